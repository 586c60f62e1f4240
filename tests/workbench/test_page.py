"""The page, in headless Chromium, on the starter project."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

pytestmark = pytest.mark.slow
expect.set_options(timeout=120_000)

PINCH = "A girl pinched my scarf.", "A girl stole my scarf."
ENTRY = "|- word_entails(pinch, steal)."
RUNAWAY = """
spin: +word(%A, %Lone), +word(%B, %%), +word(%C, %%), +word(%D, %%), +word(%E, %%), +word(%F, %%), +word(%G, %%),
  +word(%H, %%), +word(%I, %%), +word(%J, %%), {[%A, %B, %C, %D, %E] = [%F, %G, %H, %I, [%J]]} ==> spun(%A).
"""


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium")):
        pytest.skip("Chromium is not installed")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def page(browser, server, furnish):
    """No script may fail, and no request may go anywhere but to the server."""
    furnish(server.folder)
    with browser.new_context(viewport={"width": 1440, "height": 900}) as context:
        faults, home = [], server.address.partition("#")[0]
        context.on("weberror", lambda error: faults.append(error.error))
        context.on("request", lambda request: request.url.startswith((home, "data:")) or faults.append(request.url))
        (page := context.new_page()).set_default_timeout(120_000)
        page.goto(server.address)
        expect(page.locator(".cm-content")).to_contain_text("kick_the_bucket")
        yield page
        assert faults == []


def judge(page, text, hypothesis):
    page.fill("[name=text]", text)
    page.fill("[name=hypothesis]", hypothesis)


def append(page, text):
    page.locator(".cm-content").press("Control+End")
    page.keyboard.insert_text(text)


def report(page, view):
    return page.frame_locator(f"#{view} iframe:only-child:not(.loading)")


def test_an_edit_moves_the_verdict_and_outlasts_a_reload(page, server):
    file = server.folder / "idioms.rules"
    assert "token" not in page.url
    judge(page, *PINCH)
    expect(page.locator("#verdict .pill")).to_have_text("neutral")
    expect(page.locator("#gaps")).to_contain_text("unsupported: h:stole")
    append(page, ENTRY)
    page.reload()
    expect(page.locator("#verdict .pill")).to_have_text("entailment")
    assert ENTRY not in file.read_text()
    page.keyboard.press("Control+s")
    expect(page.locator("#save")).to_have_text("Saved")
    assert file.read_text().endswith(ENTRY)


def test_a_firing_opens_its_rule_and_markup_stays_text(page):
    judge(page, "The miller kicked the bucket.", "The miller <img src=x> died.")
    expect(report(page, "pair").locator("body")).to_contain_text("<img src=x>")
    assert page.locator("img").count() == report(page, "pair").locator("img").count() == 0
    judge(page, "The miller kicked the bucket.", "The miller died.")
    expect(page.locator("#verdict .pill")).to_have_text("entailment")
    expect(report(page, "pair").locator("body")).not_to_contain_text("img src")
    for name, shipped in ("same_predicate", True), ("kick_the_bucket", False):
        report(page, "pair").locator(".firing:visible", has_text=name).first.click()
        expect(page.locator(".cm-line.here")).to_contain_text(f"{name}:")
        assert page.locator("#read-only").is_visible() == shipped
    page.fill("#why [name=rule]", "kick_the_bucket")
    expect(page.locator("#why .result")).to_contain_text("fired once on the text")


def test_the_editor_colours_completes_and_marks_errors(page):
    judge(page, *PINCH)
    expect(page.locator(".is-function", has_text="kick_the_bucket")).to_be_visible()
    append(page, '# 🦀\nlarge: +pred(%Ü, "🦀"), +determ')
    page.keyboard.type("i")
    page.locator(".cm-tooltip-autocomplete li", has_text="determiner(").first.dispatch_event("mousedown")
    page.keyboard.insert_text("(%Ü, a), {%Sizee > 1} ==> large(%Ü).")
    expect(page.locator("#problems .error")).to_contain_text("%Sizee")
    expect(page.locator(".cm-lintRange-error")).to_have_text("%Sizee")
    expect(page.locator(".is-variable", has_text="%Ü")).to_have_count(3)
    expect(page.locator("#pair > .failure")).to_contain_text("idioms.rules:")
    expect(page.locator("#verdict")).to_be_hidden()


def test_a_change_on_disk_is_followed_or_shown_but_never_overwritten(page, server):
    file = server.folder / "idioms.rules"
    file.write_text("# First.\n")
    expect(page.locator(".cm-content")).to_have_text("# First.")
    append(page, "# Mine.")
    file.write_text("# Theirs.\n")
    page.click("#save")
    expect(page.locator("#conflict")).to_be_visible()
    page.reload()
    expect(page.locator(".cm-deletedChunk")).to_contain_text("# Theirs.")
    assert file.read_text() == "# Theirs.\n"
    page.click("#theirs")
    expect(page.locator(".cm-content")).to_have_text("# Theirs.")
    page.locator(".cm-content").press("Control+z")
    expect(page.locator(".cm-content")).to_contain_text("# Mine.")


def test_two_tabs_share_an_edit(page):
    (other := page.context.new_page()).goto(page.url)
    expect(other.locator(".cm-content")).to_contain_text("kick_the_bucket")
    append(page, "# One.")
    expect(other.locator(".cm-content")).to_contain_text("# One.")
    append(other, " Two.")
    expect(page.locator(".cm-content")).to_contain_text("# One. Two.")


def test_a_corpus_is_compared_filtered_and_kept_as_a_test(page, server):
    rows = page.locator("#corpus article")
    page.click("nav [data-view=corpus]")
    page.select_option("#corpus [name=name]", "pairs.tsv")
    expect(page.locator("#corpus-badge")).to_have_text("+1−0")
    expect(page.locator("#left-out")).to_contain_text("1 row could not be read")
    append(page, ENTRY)
    expect(page.locator("#corpus-badge")).to_have_text("+2−1")
    expect(rows).to_contain_text(["A crab pinched"])
    page.click(".tile[name=wrong]")
    for name, value, sentence in ("label", "entailment", "The valve"), ("rule", "listed_entailment", "A crab"):
        expect(rows).to_have_count(2)
        page.select_option(f"#filters [name={name}]", value)
        expect(rows).to_have_count(1)
        expect(rows).to_contain_text(sentence)
        page.select_option(f"#filters [name={name}]", "")
    rows.first.get_by_text("Keep as a test").click()
    expect(page.locator("#toast")).to_have_text("Kept in kept.yaml.")
    assert "A crab stole my toe.\n    label: neutral" in (server.folder / "kept.yaml").read_text()
    rows.first.locator(".sentences").click()
    expect(page.locator("#verdict")).to_contain_text("labelled neutral")
    page.click("nav [data-view=test]")
    expect(page.locator("#test pre")).to_contain_text("should be neutral, but is entailment")


def test_a_suggested_rule_is_accepted_in_one_click(page, server):
    rule = 'paraphrase "X pinches Y" => "X steals Y".'
    judge(page, *PINCH)
    page.get_by_role("button", name="Accept").click()
    expect(page.locator("#verdict")).to_contain_text("was neutral")
    expect(page.locator("#verdict .pill")).to_have_text("entailment")
    expect(page.locator(".is-keyword", has_text="paraphrase")).to_be_visible()
    assert (server.folder / "main.rules").read_text().endswith(f"\n\n{rule}\n")


def test_a_rule_that_a_corpus_suggests_is_accepted_in_one_click(page, server):
    page.click("nav [data-view=corpus]")
    page.select_option("#corpus [name=name]", "pairs.tsv")
    page.get_by_role("button", name="Suggest rules").click()
    expect(page.locator("#suggest")).to_contain_text('It breaks "A crab pinched my toe."')
    page.locator("#suggest").get_by_role("button", name="Accept").click()
    expect(page.locator("#corpus-badge .fixed")).to_have_text("+2")
    assert '"X steals Y".\n  proves "A girl pinched' in (server.folder / "main.rules").read_text()


def test_a_new_glossary_joins_the_program(page, server):
    judge(page, "The MI was mild.", "The heart attack was mild.")
    page.click("#new")
    page.fill("#naming input", "../terms.csv")
    page.keyboard.press("Enter")
    expect(page.locator("#naming .failure")).to_contain_text("outside the project")
    page.fill("#naming input", "terms.csv")
    page.keyboard.press("Enter")
    expect(page.locator("#naming")).to_be_hidden()
    append(page, "MI,same,heart attack")
    expect(page.locator("#verdict .pill")).to_have_text("entailment")
    assert (server.folder / "main.rules").read_text().endswith('glossary "terms.csv".\n')
    append(page, "\nCVA,sane,stroke")
    expect(page.locator("#problems .error")).to_contain_text("terms.csv:3 ")


def test_claims_are_checked_and_a_corpus_is_searched_on_a_phone(page):
    page.set_viewport_size({"width": 390, "height": 800})
    page.click("nav [data-view=check]")
    page.fill("[name=claims]", "The miller died. The mill did not close.")
    page.fill("[name=source]", "The miller kicked the bucket. The mill closed.")
    expect(report(page, "check").locator("body")).to_contain_text("1 proved, 1 contradicted")
    page.click("nav [data-view=search]")
    page.select_option("#search [name=name]", "pairs.tsv")
    page.fill("[name=pattern]", "pred(%Verb, pinch), edge(%Verb, obj, %Thing)")
    page.keyboard.press("Enter")
    expect(page.locator("#search mark")).to_have_text(["pinched", "scarf", "pinched", "toe"])
    for view in "rules", "pair", "corpus", "check", "search", "test":
        page.click(f"nav [data-view={view}]")
        assert page.locator(f"#{view}").evaluate("view => view.scrollWidth <= 390 && view.checkVisibility()")


def test_a_runaway_rule_is_stopped_and_can_be_mended(page):
    judge(page, "After a long night at sea, a tired girl from the harbour pinched my old red scarf.", PINCH[1])
    expect(page.locator("#verdict .pill")).to_have_text("neutral")
    with page.expect_request("**/api/pair"):
        append(page, RUNAWAY)
    expect(page.locator("#problems")).to_contain_text("%Lone")
    page.click("#stop")
    expect(page.locator("#pair > .failure")).to_contain_text("Stopped.")
    page.click("#revert")
    expect(page.locator("#verdict .pill")).to_be_visible()


def test_without_the_token_the_page_says_what_to_do(browser, server):
    with browser.new_context() as context:
        (page := context.new_page()).goto(server.address.partition("#")[0])
        expect(page.locator("#offline")).to_contain_text("open the address that rewrite serve printed")
        expect(page.locator("main")).to_be_hidden()
