"""Paraphrases and glossaries, as a rule author uses them."""

import json

import pytest

import rewrite
from rewrite.analysis.values import joined
from rewrite.errors import RewriteError
from rewrite.language.formatter import format_rules
from rewrite.language.program import load_program
from rewrite.pairs.pipeline import Pipeline

RULES = """include "builtin:main".

paraphrase wipe: "X:organization scrubs Y" => "X deletes Y".
  proves "The ledger was scrubbed by the company." => "The company deleted the ledger."
  never "The clerk scrubbed the ledger." => "The clerk deleted the ledger."
paraphrase "X ferries Y to Z" <=> "Z gets Y from X".

glossary "terms.csv".
  proves "Ana fitted a TRV." => "Ana fitted a radiator valve."
"""
TERMS = "term,relation,other\nTRV,same,thermostatic valve\nthermostatic valves,kind,radiator valve\n"
WIPED = "The company scrubbed the ledger.", "The company deleted the ledger."


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    folder = tmp_path_factory.mktemp("entries")
    (folder / "main.rules").write_text(RULES)
    (folder / "terms.csv").write_text(TERMS)
    return folder / "main.rules"


@pytest.fixture
def printed(run):
    return lambda *arguments: run(*map(str, arguments))[1]


@pytest.fixture(scope="module")
def recognizer(project):
    return rewrite.Recognizer(rules=project, strict=True)


@pytest.mark.parametrize(
    ("text", "hypothesis", "label"),
    [
        (*WIPED, "entailment"),
        ("The company will scrub the ledger.", "The company will delete the ledger.", "entailment"),
        ("The company, which scrubbed the ledger, grew.", "The company deleted the ledger.", "entailment"),
        ("The company grew. It scrubbed the ledger.", "The company deleted the ledger.", "entailment"),
        ("The company may scrub the ledger.", "The company deleted the ledger.", "neutral"),
        ("The company did not scrub the ledger.", "The company did not delete the ledger.", "neutral"),
        ("The company scrubbed the ledger.", "The company did not delete the ledger.", "contradiction"),
        ("Ana ferried the crates to Teo.", "Teo got the crates from Ana.", "entailment"),
        ("Ana ferried the crates to Teo.", "Ana got the crates from Teo.", "neutral"),
        ("Ana fitted two TRVs.", "Ana fitted two radiator valves.", "entailment"),
        ("Ana fitted no radiator valve.", "Ana fitted no TRV.", "entailment"),
        ("Ana fitted a radiator valve.", "Ana fitted a TRV.", "neutral"),
        ("Ana fitted a trv.", "Ana fitted a thermostatic valve.", "neutral"),
    ],
)
def test_an_entry_holds_in_any_form_and_context(recognizer, text, hypothesis, label):
    assert recognizer.decide(text, hypothesis).label == label


def test_a_proof_names_its_entry(recognizer):
    assert any(reason.endswith("by the entry: wipe") for reason in recognizer.decide(*WIPED).reasons)


def test_examples_and_drills_pass(printed, project):
    assert printed("test", project, "--entries") == "7 passed, 0 failed\n"


def test_a_failing_example_says_how_far_the_entry_got(printed, tmp_path):
    rules = RULES.replace("by the company", "by the clerk").replace("The company deleted", "The clerk deleted")
    (tmp_path / "main.rules").write_text(rules)
    (tmp_path / "terms.csv").write_text(TERMS)
    assert "the text has the words of" in printed("test", tmp_path)


def test_trace_and_why_cite_the_entry(printed, project):
    firings = json.loads(printed("trace", *WIPED, "--rules", project, "--rule", "wipe", "--json"))["firings"]
    assert {(one["rule"], one["file"], one["line"]) for one in firings} == {("wipe", str(project), 3)}
    answer = printed("why", WIPED[0], "The company deleted the disk.", "--rules", project, "--rule", "wipe")
    assert "did not fire: both phrases are there" in answer
    assert "[scrub -obj-> Y, scrub -subj-> X:organization]" in answer


def test_facts_shows_a_pattern(printed):
    assert printed("facts", "--pattern", "X takes a nap").startswith("# [take -obj-> nap, take -subj-> X]\n")


def test_diff_names_the_entry(printed, project, tmp_path):
    corpus = tmp_path / "pairs.tsv"
    corpus.write_text("text\thypothesis\tlabel\n" + "\t".join(WIPED) + "\tentailment\n")
    flip = json.loads(printed("diff", corpus, "--rules", project, "--strict", "--json").splitlines()[0])
    assert [one["name"] for one in flip["rules"] if one["edited"]] == ["wipe"]


@pytest.mark.slow
def test_diff_runs_again_only_the_pairs_that_an_edited_entry_can_touch(printed, write, monkeypatch):
    pairs = [WIPED, ("Ana fitted a TRV.", "Ana fitted a gizmo."), ("The ferry sank.", "A boat sank.")]
    write("pairs.tsv", "text\thypothesis\n" + "".join(f"{text}\t{hypothesis}\n" for text, hypothesis in pairs))
    ran, compare = [], Pipeline.compare
    monkeypatch.setattr(Pipeline, "compare", lambda self, *sides: ran.append(sides[0].text) or compare(self, *sides))

    def flips(paraphrase, row):
        ran.clear()
        write("terms.csv", row)
        write("main.rules", f'include "builtin:main".\nglossary "terms.csv".\nparaphrase {paraphrase}.')
        return printed("diff", "pairs.tsv", "--rules", "main.rules", "--strict", "--brief").split(", ")[2][0], set(ran)

    assert flips('"X naps" => "X rests"', "TRV,kind,tap")[0] == "0"
    assert flips('"X scrubs Y" => "X deletes Y"', "TRV,kind,tap") == ("1", {WIPED[0]})
    assert flips('"X scrubs Y" => "X deletes Y"', "TRV,kind,gizmo") == ("2", {pairs[1][0]})
    assert flips('"X naps" => "X dozes"', "TRV,kind,valve") == ("0", {WIPED[0], pairs[1][0]})


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ('"X buys Y" => "X owns Z"', "Z stands only on the right"),
        ('"X buys Y" <=> "X shops"', "Y is lost in"),
        ('"X:persn buys Y" => "X owns Y"', "did you mean person"),
        ('"X:person buys Y" => "X:place owns Y"', "X has 2 classes"),
        ('"X must buy Y" => "X owns Y"', "is read as .buy -subj-> X, buy -obj-> Y., which has a modal"),
        ('"x buys y" => "x owns y"', "is no variable; .* such as X"),
        ('"%Who buys Y" => "%Who owns Y"', '"%Who" in .* is no variable; .* such as W'),
        ('"buy Y" => "get Y"', "which is a command"),
        ('"X is Y" => "X equals Y"', "in which Y is the main word"),
        ('"X sings. Y dances" => "X meets Y"', "not one clause"),
        ('"X" => "X sings"', "is no phrase"),
    ],
)
def test_a_bad_paraphrase_is_an_error_at_its_line(line, message, cached_parser):
    program = load_program("bad.rules", f'include "builtin:main".\nparaphrase {line}.')
    with pytest.raises(RewriteError, match=f"bad.rules:2:1: .*{message}"):
        Pipeline(program, cached_parser).paraphrases.check()


def test_an_unchanged_file_is_not_parsed_again(project):
    Pipeline(project).check()
    again = Pipeline(project)
    again.check()
    assert "_annotator" not in vars(again.parser)


def test_an_edited_glossary_is_read_again(tmp_path):
    (tmp_path / "main.rules").write_text('include "builtin:main".\nglossary "terms.csv".')
    for other in ("valve", "pump"):
        (tmp_path / "terms.csv").write_text(f"TRV,kind,{other}\n")
        found = Pipeline(tmp_path / "main.rules").run("Ana fitted a TRV.", "Ana fitted a valve.").outcome
        assert (found == "proved") == (other == "valve")


def test_an_entry_can_be_disabled_by_its_name_or_its_text(project):
    off = 'disable wipe.\ndisable "TRV,same,thermostatic valve".\ndisable "X ferries Y to Z <=> Z gets Y from X".'
    names = (
        load_program(project, f"{RULES}{off}").entry_places.keys() - load_program("builtin:main").entry_places.keys()
    )
    assert names == {"thermostatic valves,kind,radiator valve"}


def test_lint_reports_every_unreadable_or_idle_entry(printed, tmp_path):
    lines = ['"X must go" => "X goes"', '"X naps" => "X naps"', '"X naps" => "X rests"', '"X naps" => "X rests"']
    (tmp_path / "main.rules").write_text('include "builtin:main".\n' + "".join(f"paraphrase {one}.\n" for one in lines))
    found = [json.loads(line) for line in printed("lint", tmp_path, "--json").splitlines()]
    assert [(one["line"], one["kind"]) for one in found] == [(2, "phrase"), (3, "idle_entry"), (5, "idle_entry")]


def test_entries_are_formatted():
    assert format_rules(RULES.replace(" => ", "=>").replace("wipe: ", "wipe :")) == RULES
    long = f'paraphrase name: "X {"a" * 60} Y" <=> "X {"b" * 60} Y".\n'
    assert format_rules(format_rules(long)) == format_rules(long) != long


def test_entries_need_the_library():
    with pytest.raises(RewriteError, match="builtin:main"):
        load_program("lone.rules", 'paraphrase "X naps" => "X rests".')


def test_only_the_patterns_of_entries_are_kept_for_the_next_process(project, monkeypatch):
    listed, other = "X ferries Y to Z", "X rows Y to Z"
    first = Pipeline(project).paraphrases
    pattern = list(first.phrase_pattern(listed))
    assert pattern == first.reader.read(listed) and list(first.phrase_pattern(other))
    read = []
    monkeypatch.setattr(type(first.reader), "read", lambda _, phrase: read.append(phrase) or [])
    second = Pipeline(project).paraphrases
    assert list(second.phrase_pattern(listed)) == pattern
    second.phrase_pattern(other)
    Pipeline(project, attachments={"joint": joined}).paraphrases.phrase_pattern(listed)
    assert read == [other, listed]
