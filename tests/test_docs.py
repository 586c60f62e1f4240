"""The manual's links lead somewhere, and its examples run. The tutorial has a test of its own."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

from rewrite.language.parser import parse_rules

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])
BLOCK = re.compile(r"^```(\w*)\n(.*?)^```", re.DOTALL | re.MULTILINE)

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def prose(page):
    return BLOCK.sub("", page.read_text(encoding="utf-8"))


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@each_page
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#\s]*)#?([^)\s]*)\)", prose(page)):
        target = page.parent / file if file else page
        assert target.exists() and (not anchor or anchor in anchors(target)), f"{file}#{anchor}"


@each_page
def test_the_tools_named_exist(page):
    named = re.findall(r"\btools/[\w/]+\.py", page.read_text(encoding="utf-8"))
    assert [tool for tool in named if not (ROOT / tool).exists()] == []


def test_the_readme_opens_with_the_proof_that_is_printed(run):
    """Its score is the model's, and does not count."""
    command, shown = BLOCK.search((ROOT / "README.md").read_text(encoding="utf-8"))[2].split("\n", 1)
    output = run(*shlex.split(command)[2:])[1]
    assert re.sub(r"[\d.]+\)", "", output) == re.sub(r"[\d.]+\)", "", shown)


def test_the_readmes_rules_work_as_it_says(run, write):
    blocks = BLOCK.findall((ROOT / "README.md").read_text(encoding="utf-8"))
    line, program = (code for language, code in blocks if language == "rules")
    assert run("init", "mine")[0] == 0 and line in Path("mine/idioms.rules").read_text(encoding="utf-8")
    write("idiom.rules", program)
    assert run("test", "idiom.rules")[:2] == (0, "2 passed, 0 failed\n")


@each_page
def test_examples_run(page, write):
    write("pairs.tsv", "text\thypothesis\nThe old ferry sank.\tThe ferry sank.\n")
    for language, code in BLOCK.findall(page.read_text(encoding="utf-8")):
        if language == "rules":
            assert parse_rules(code)
        elif language == "python" and code.startswith(">>>"):
            example = doctest.DocTestParser().get_doctest(code, {}, page.name, str(page), 0)
            assert not doctest.DocTestRunner().run(example).failed
        elif language == "python":
            exec(code, {})
