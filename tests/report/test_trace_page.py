"""The trace page, in headless Chromium."""

import html
import json
import os
import re
import shutil
import subprocess

import pytest

FLAGS = "--headless --disable-gpu --no-first-run --disable-background-networking --disable-component-update"
LONG = (
    "After a winter of storms that closed the harbour for nineteen days, the council of Belmar voted to replace the "
    "old ferry, which had carried islanders and their sheep since the war. The mayor, a retired pilot who once ran the "
    "lifeboat station, said that a new vessel would cost more than the town collects in a year, and she asked the "
    "province for a loan. Several fishermen objected, because the larger hull may need a deeper channel, but the "
    "shopkeepers welcomed the plan and promised to paint the pier before the first tourists arrive in the spring."
)


@pytest.fixture
def browse(tmp_path):
    """Opens a page, and gives the value of a script that runs in it."""
    if not (chromium := shutil.which("chromium")):
        pytest.skip("Chromium is not installed")

    def browse(page, script):
        report = f"document.body.textContent = JSON.stringify((() => {{ {script} }})())"
        (file := tmp_path / "page.html").write_text(f"{page}<script>{report}</script>", encoding="utf-8")
        sandbox = ["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
        profile = f"--user-data-dir={tmp_path / 'profile'}"
        command = [chromium, *FLAGS.split(), *sandbox, profile, "--window-size=1280,800", "--dump-dom", file.as_uri()]
        shown = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=120, check=True).stdout
        return json.loads(html.unescape(re.search(r"<body>(.*)</body>", shown, re.DOTALL)[1]))

    return browse


def test_choosing_a_firing_lights_up_its_nodes_and_words(sale, browse):
    seen = browse(
        sale.to_html(),
        """
        const texts = selector => all(selector).map(one => one.textContent);
        const listed = () => all(".firing:not([hidden])");
        const seen = { before: texts(".lit"), frames: texts("#text .frame"), roles: texts("#text .role") };
        listed().find(one => one.textContent.includes("match(h:dog, t:poodle, hyponym)")).click();
        Object.assign(seen, { words: texts(".word.lit"), nodes: texts(".lit[id]"), lines: texts(".match.lit text") });
        Object.assign(seen, { blocked: texts(".match.blocked text"), unsupported: texts("[id].unsupported") });
        const main = listed().length;
        byId("t:1").click();
        seen.narrowed = listed().length < main && listed().every(one => one.textContent.includes("t:Maria"));
        return seen;
        """,
    )
    assert seen["before"] == []
    assert seen["words"] == seen["nodes"] == ["poodle", "dog"]
    assert seen["lines"] == ["hyponym"]
    assert "Commerce_buy" in seen["frames"]
    assert "Buyer" in seen["roles"]
    assert seen["blocked"] == ["✕ modality · predicate"]
    assert seen["unsupported"] == ["noisy"]
    assert seen["narrowed"]


def test_a_hundred_words_stay_readable_and_markup_stays_text(recognizer, browse):
    hypothesis = 'The council wrote </script><img src=x onerror="document.title=1"> & replaced the ferry.'
    trace = recognizer.trace(LONG, hypothesis)
    seen = browse(
        trace.to_html(),
        """
        const visible = () => all(".node[id]").filter(node => node.offsetParent).length, folded = visible();
        byId("whole").click();
        const boxes = all(".row > :not(.leader)").map(one => one.getBoundingClientRect());
        const meet = (a, b) => a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
        return {
          overlaps: boxes.filter(one => boxes.some(other => meet(one, other))).length,
          wide: document.documentElement.scrollWidth > innerWidth,
          nodes: visible(),
          unfolded: visible() > folded,
          cut: boxes.filter(box => box.left < 0).length,
          undrawn: all(".match path").filter(path => !(path.getTotalLength() > 0)).length,
          sentences: all(".sentences p").map(one => one.textContent),
          foreign: all("img, [src], [href]").length + performance.getEntriesByType("resource").length,
        };
        """,
    )
    nodes = len(trace.to_networkx())
    expected = {"overlaps": 0, "wide": False, "nodes": nodes, "unfolded": True, "cut": 0, "undrawn": 0, "foreign": 0}
    assert seen == expected | {"sentences": [LONG, hypothesis]}
    assert nodes > 50


def test_a_notebook_gets_the_page_in_a_frame(sale):
    [page] = re.fullmatch(
        r'<iframe [^>]*sandbox="allow-scripts"[^>]* srcdoc="([^"]*)"></iframe>', sale._repr_html_()
    ).groups()
    assert html.unescape(page) == sale.to_html()
