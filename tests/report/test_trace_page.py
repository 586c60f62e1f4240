"""The trace page, in headless Chromium."""

import html
import re

import pytest

import rewrite

LONG = (
    "After a winter of storms that closed the harbour for nineteen days, the council of Belmar voted to replace the "
    "old ferry, which had carried islanders and their sheep since the war. The mayor, a retired pilot who once ran the "
    "lifeboat station, said that a new vessel would cost more than the town collects in a year, and she asked the "
    "province for a loan. Several fishermen objected, because the larger hull may need a deeper channel, but the "
    "shopkeepers welcomed the plan and promised to paint the pier before the first tourists arrive in the spring."
)


def test_a_word_or_a_line_shows_its_partner_and_its_rule_and_the_host_learns_the_rule(sale, browse):
    seen = browse(
        sale.to_html(),
        """
        const seen = { before: texts(".lit"), tags: texts(".tag"), graph: texts(".graph.text :is(.frame, .role)") };
        Object.assign(seen, { gaps: texts(".pairing.gap .node"), blocked: texts(".pairing.gap .link") });
        const main = every(".firing").length;
        saying(".word", "poodle").click();
        Object.assign(seen, { words: texts(".word.lit"), rules: texts(".pairing[open] .rule b") });
        seen.narrowed = every(".firing").length < main && texts(".firing").every(text => /poodle|dog/.test(text));
        saying(".pairing[open] .rule", "hyponym").click();
        seen.firing = texts(".firing[aria-pressed] .added");
        saying(".link", "synonym").click();
        seen.line = texts(".word.lit");
        dispatchEvent(new KeyboardEvent("keydown", { key: "Escape" }));
        seen.after = texts(".lit");
        saying(".firing", "match(h:dog, t:poodle, hyponym)").click();
        return { ...seen, nodes: texts(".graph .lit:not(.again)") };
        """,
    )
    assert seen["before"] == seen["after"] == []
    assert seen["words"] == seen["nodes"] == ["poodle", "dog"]
    assert seen["line"] == ["bought", "purchased"]
    assert seen["rules"][0] == "hyponym"
    assert seen["firing"] == ["match(h:dog, t:poodle, hyponym)"]
    assert seen["narrowed"]
    assert {"Commerce_buy", "Buyer"} <= set(seen["graph"])
    assert set(seen["tags"]) == {"possible"}
    assert {"noisy", "bark", "barked"} <= set(seen["gaps"])
    assert "same word, but blocked by modality" in seen["blocked"]
    line = sale.pipeline.program.named("hyponym")[0].place.line
    rule = {"rule": "hyponym", "file": "builtin:match/words", "line": line, "place": f"match/words.rules:{line}"}
    assert seen["heard"] == [rule, rule]


@pytest.mark.parametrize("width", [pytest.param(1280, marks=pytest.mark.slow), 390])
def test_a_hundred_words_open_on_what_decided(recognizer, browse, width):
    hypothesis = "The council voted to replace the ferry, and the shopkeepers did not welcome the plan."
    trace = recognizer.trace(LONG, hypothesis)
    seen = browse(
        trace.to_html(),
        """
        const box = one => one.getBoundingClientRect();
        const isOnTop = one => one.contains(document.elementFromPoint(box(one).left + 4, box(one).top + 9));
        const boxes = every(".cell > *, .link, .row > *").map(box);
        const meet = (a, b) => a !== b && a.left < b.right - 1 && b.left < a.right - 1
          && a.top < b.bottom - 1 && b.top < a.bottom - 1;
        const pairs = every(".pairing").map(row => [...row.querySelectorAll(".node")].map(node => box(node).top));
        return {
          inSight: every(".word.conflict, .pairing.conflict .node").filter(isOnTop).map(one => one.textContent),
          overlaps: boxes.filter(one => boxes.some(other => meet(one, other))).length,
          cut: every(".node, .link, .row > *").filter(one => one.scrollWidth > one.clientWidth + 1).length,
          outside: boxes.filter(one => one.left < 0 || one.right > innerWidth).length + isWide(),
          unlevel: pairs.filter(tops => Math.abs(tops[0] - tops.at(-1)) > 1).length,
          nodes: every(".graph .node:not(.again)").length,
          sentences: texts(".sentences p"),
        };
        """,
        width,
    )
    assert seen.pop("inSight") == ["welcomed", "welcome"] * 2
    assert seen.pop("nodes") == len(trace.to_networkx()) > 50
    assert seen == {"overlaps": 0, "cut": 0, "outside": 0, "unlevel": 0, "sentences": [LONG, hypothesis]}


@pytest.mark.slow
def test_each_sentence_can_be_seen_in_the_colours_of_its_verdict_and_markup_stays_text(recognizer, browse):
    markup = 'The clerk wrote </script><img src=x onerror="document.title=1"> & left.'
    sentences = ["Ana sold a poodle.", "The dog cost 500 euros.", markup.replace("</", "`</").replace(" &", "` &")]
    trace = recognizer.trace("Ana sold a poodle. The dog cost 300 euros.", " ".join(sentences))
    seen = browse(
        trace.to_html(),
        """
        const now = () => [texts(".sentences p")[1], colour(".pairing"), colour("nav [aria-pressed=true] .pill")];
        const opened = now(), figures = texts(".pairing.conflict .node");
        const each = every("nav button").map(tab => (tab.click(), now()));
        const foreign = document.querySelectorAll("img, [src], [href]").length;
        return { opened, figures, each, foreign: foreign + performance.getEntriesByType("resource").length };
        """,
    )
    words, rows, verdicts = zip(*seen["each"], strict=True)
    assert words == (*sentences[:2], markup)
    assert seen["opened"] == seen["each"][1]
    assert rows == verdicts and len(set(rows)) == 3
    assert (seen["figures"], seen["foreign"]) == (["300 euros", "500 euros"], 0)
    assert [one.verdict.label for one in trace.sentences] == ["entailment", "contradiction", "neutral"]


@pytest.mark.slow
def test_words_that_a_rule_has_made_alike_are_not_called_the_same(write):
    write("main.rules", 'include "builtin:main".\nextend syntax.\nslang: pred(%Verb, croak) ==> pred(%Verb, die).')
    page = rewrite.Recognizer(rules="main.rules", tracing=True).trace("The mice croaked.", "A mouse died.").to_html()
    assert html.unescape(page).count('both read as "die"') == page.count("same word") == 1


def test_a_system_with_no_alignment_has_a_page():
    page = rewrite.Recognizer(system="overlap", tracing=True).trace("Ships sail.", "Ships sink.").to_html()
    assert "the model decided" in page and "Supported by the text" not in page


def test_a_notebook_gets_the_page_in_a_frame(sale):
    [page] = re.fullmatch(
        r'<iframe [^>]*sandbox="allow-scripts"[^>]* srcdoc="([^"]*)"></iframe>', sale._repr_html_()
    ).groups()
    assert html.unescape(page) == sale.to_html()
