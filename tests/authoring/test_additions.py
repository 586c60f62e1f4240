import pytest

from rewrite.authoring.additions import new_case, with_case
from rewrite.authoring.suites import read_suite
from rewrite.errors import RewriteError

CASE = {"text": 'No: "#1" fell,\n\n  - twice.', "hypothesis": "yes", "label": "neutral"}
OLD = "- text: It fell.  # Mine.\n  hypothesis: It dropped.\n  label: entailment"


@pytest.mark.parametrize(
    "suite",
    ["", "# Mine.", "version: 2\ncases:\n", OLD, f"cases:\n{OLD}\n", "cases:\n    " + OLD.replace("\n", "\n    ")],
)
def test_a_case_is_added_after_what_is_written(write, tmp_path, suite):
    write("suite.yaml", text := with_case(suite, "suite.yaml", CASE))
    *others, last = read_suite(tmp_path / "suite.yaml")
    assert text.startswith(suite) and len(others) == suite.count("text")
    assert {key: getattr(last, key) for key in CASE} == CASE


@pytest.mark.parametrize("suite", ["cases: []", f"cases:\n{OLD}\nnote: last", "just words"])
def test_a_suite_that_would_be_damaged_is_refused(suite):
    with pytest.raises(RewriteError, match="cannot be added"):
        with_case(suite, "suite.yaml", CASE)


def test_a_pair_is_kept_once():
    with pytest.raises(RewriteError, match="suite.yaml:3.* is a test already"):
        with_case(with_case("", "suite.yaml", CASE), "suite.yaml", CASE)


@pytest.mark.parametrize(
    ("verdict", "basis", "pinned"),
    [("entailment", "rules", True), ("entailment", "model", False), ("neutral", "rules", False)],
)
def test_only_what_the_rules_get_right_pins_the_basis(verdict, basis, pinned):
    assert ("basis" in new_case("It fell.", "It dropped.", "entailment", verdict, basis)) == pinned
