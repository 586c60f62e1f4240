import json
import shutil

import pytest

from rewrite import Recognizer, lexicon
from rewrite.authoring.judge import Judge
from rewrite.authoring.reach import Reach
from rewrite.corpus import Pair, read_labelled
from rewrite.documents.decider import Decider
from rewrite.engine import RuleSet
from rewrite.language.program import load_program
from rewrite.pairs.pipeline import Pipeline

OLD = """
|- vessel(barge).
boat: +word(%X, %Word), vessel(%Word) ==> boat(%X).
+word(%X, sank) ==> sinks(%X).
stage match.
boats: +boat(h:%%), +boat(t:%%) ==> proved("both speak of boats").
count missing(%Word): +word(h:%%, %Word), -word(t:%%, %Word).
"""
DENIAL = 'denial: +word(h:%%, not | never) ==> conflict("the hypothesis denies it").'
PAIRS = """id\ttext\thypothesis\tlabel
a\tA barge sank.\tA barge did not sink.\tcontradiction
b\tA barge never left.\tA barge never left.\tentailment
c\tA barge sank.\tA ferry sank.\tneutral
d\tA cart broke.\tA cart did not burn.\t-
e\tA cart broke.\tA cart never broke.\tcontradiction
"""


@pytest.fixture
def diff(run, write):
    write("old.rules", OLD)
    write("pairs.tsv", PAIRS)
    write("model.yaml", "tree: {if: missing <= 0, then: 0.8, else: 0.2}")

    def diff(new, *options):
        write("new.rules", new)
        return run(
            "diff", "pairs.tsv", "--rules", "new.rules", "--against", "old.rules", "--model", "model.yaml", *options
        )

    return diff


def flips(out):
    *rows, _ = map(json.loads, out.splitlines())
    return {row["id"]: (row["change"], [(rule["change"], rule["name"]) for rule in row["rules"]]) for row in rows}


def test_flips_are_fixed_or_broken_with_the_change_in_accuracy(diff):
    status, out, errors = diff(OLD + DENIAL)
    assert (status, errors) == (0, "")
    headlines = [line.partition(":")[0] for line in out.splitlines() if line[:1].isalpha()]
    assert headlines == ["changed d", "fixed a", "fixed e", "broken b", "pairs.tsv"]
    assert "  now         by the rules, 0.01: the hypothesis denies it\n  rules       +denial\n" in out
    tally = "pairs.tsv: 2 fixed, 1 broken, 1 otherwise changed, of 5; three-way accuracy 50.0% -> 75.0% (+25.0)\n"
    assert out.endswith(tally) and diff(OLD + DENIAL, "--brief")[1] == tally


def test_an_edit_to_a_word_list_shows_in_both_halves_and_a_moved_rule_does_not(diff):
    out = diff("\n\n|- vessel(ferry)." + OLD, "--json")[1]
    assert flips(out) == {"c": ("broken", [("differs", "boat"), ("starts", "boats")])}
    assert "  rules       ~boat\n  in turn     +boats\n" in diff("|- vessel(ferry)." + OLD)[1]


def test_a_disabled_rule_stops(diff):
    assert flips(diff('include "old.rules". disable boats.', "--json")[1]) == {"a": ("changed", [("stops", "boats")])}


def test_an_edited_count_is_named(diff):
    assert "  counts      missing 1 -> 0\n" in diff(OLD.replace("%Word).\n", "%Word), {%Word != ferry}.\n"))[1]


def test_only_what_an_edit_touched_runs_again(diff, monkeypatch, cached_parser):
    shutil.rmtree(cached_parser.folder, ignore_errors=True)  # Or the latest runs would be another test's.
    diff(OLD + DENIAL)
    ran, compare = [], Pipeline.compare
    monkeypatch.setattr(Pipeline, "compare", lambda self, *sides: ran.append(sides[1].text) or compare(self, *sides))

    def run_again(rules):
        ran.clear()
        diff(rules, "--brief")
        return set(ran)

    assert run_again("# Only a comment.\n" + OLD + DENIAL) == set()
    assert run_again(OLD + DENIAL + "+word(%X, tram) ==> car(%X).") == set()
    assert run_again("|- vessel(ferry)." + OLD + DENIAL) == {"A ferry sank."}
    assert len(run_again(OLD + DENIAL.replace("not | never", "never"))) == 5


def test_a_run_that_held_is_held_only_against_the_next_edit(diff, monkeypatch, cached_parser):
    shutil.rmtree(cached_parser.folder, ignore_errors=True)
    project = "+word(%X, tram) ==> car(%X)." + OLD
    diff(project)
    probed, touches = [], Reach.touches
    monkeypatch.setattr(Reach, "touches", lambda self, *run: probed.append(self._rules.steps) or touches(self, *run))
    assert flips(diff(project.replace("boats: ", "disable boats. boats: "), "--json")[1]).keys() == {"a"}
    assert probed and not any(probed)


EDITS = [
    ("vessel(barge)", "vessel(cart)"),
    ("|- vessel(barge).", ""),
    ("boat: +word", "word(%X, barge) ==> gone(%X). boat: +word"),
    ("boat: +word", "+word(%X, cart) ==> brief(%X). brief(%X) ==> 0. boat: +word"),
    ("boat: +word", "+word(%X, cart) ==> brief(%X). +brief(%X) ==> boat(%X). brief(%X) ==> 0. boat: +word"),
    ("boats: ", "+sinks(h:%%), +word(h:%%, tram) ==> veto(wet). boats: "),
    ("boats: ", "+sinks(h:%%), +tag(t:%%, VBD) ==> veto(wet). boats: "),
    ("boats: ", "+word(h:%X, %W), -vessel(%W), %N = count(%Y) [ +word(%Y, %W) ], {%N < 2} ==> veto(%W). boats: "),
    ("boats: ", "|- vessel(ferry). +word(h:%%, sank), -(+word(h:%%, %W), vessel(%W)) ==> veto(dry). boats: "),
    ("boats: ", "+word(h:%%, sank), -(+word(h:%%, %W), vessel(%W)) ==> veto(dry). boats: "),
    ("boats: ", "-word(%%, barge) ==> veto(none). boats: "),
    ("-word(t:%%, %Word).", "+word(t:%%, %Word)."),
    ("count missing", "word(h:%X, not | never) ==> 0. count missing"),
    ("-word(t:%%, %Word).", "-word(t:%%, %Word). word(h:%X, not | never) ==> 0."),
]  # fmt: skip


def test_any_series_of_edits_gives_the_verdicts_of_a_fresh_start(diff, cached_parser):
    pairs = list(read_labelled("pairs.tsv"))
    for edit in EDITS:
        program = load_program("<rules>", OLD.replace(*edit))
        fresh = Recognizer(rules=program, model="model.yaml", parser=cached_parser)
        expected = [fresh.decide(pair.text, pair.hypothesis) for pair in pairs]
        found = Judge(program, "model.yaml", cached_parser, strict=False).decide(pairs)
        assert [(one.label, one.score, one.reasons) for one in found] == [
            (one.label, one.score, one.reasons) for one in expected
        ], edit


def test_the_lexicon_is_asked_once_whatever_the_edit(diff, monkeypatch):
    asked = []

    def crosses(word: str) -> bool:
        asked.append(word)
        return word == "ferry"

    monkeypatch.setitem(lexicon.ATTACHMENTS, "crosses", crosses)
    monkeypatch.setattr(lexicon, "fingerprint", lambda: "with crosses")
    rule = "+word(h:%%, %Word), {crosses(%Word)} ==> proved(one)."
    assert "broken c" in diff(OLD + rule, "--strict")[1] and "ferry" in asked
    asked.clear()
    out = diff(OLD + rule.replace("one", "other"), "--strict", "--brief")[1]
    assert "1 broken" in out and asked == []


def test_the_model_and_strictness_are_part_of_the_key(diff, write):
    assert "accuracy 50.0% -> 50.0%" in diff(OLD)[1]
    write("model.yaml", "tree: {if: missing <= 1, then: 0.8, else: 0.2}")
    assert "accuracy 25.0% -> 25.0%" in diff(OLD)[1]
    _, out, errors = diff(OLD, "--strict")
    assert "accuracy 50.0% -> 50.0%" in out and "the same rules" in errors


def test_a_cold_or_damaged_cache_gives_the_same_report(diff, cached_parser):
    expected = diff(OLD + DENIAL)
    for file in cached_parser.folder.iterdir():
        file.write_bytes(b"rubbish" * 1000)
    assert diff(OLD + DENIAL) == expected
    shutil.rmtree(cached_parser.folder)
    assert diff(OLD + DENIAL) == expected


def test_pairs_with_errors_are_reported_and_left_out(diff, write):
    write("pairs.tsv", PAIRS + "f\tA cart.\t\tneutral\ng\tA cart.\t\u200b\tneutral\n")
    status, out, errors = diff(OLD + DENIAL)
    assert status == 2 and out.endswith("; 2 left out with errors\n")
    assert [line[:11] for line in errors.splitlines() if "hypothesis" in line] == ["pairs.tsv:7", "pairs.tsv:8"]


def test_an_error_in_the_new_rules_is_said_once(diff):
    status, out, errors = diff("+word(%X, %%), {%Y > 1} ==> big(%X)." + OLD)
    assert (status, out, errors.count("new.rules:1:")) == (2, "", 1)


def test_rules_that_differ_have_different_fingerprints():
    def key(rules):
        program = load_program("<rules>", "m(%X) := +p(%X, %Y), +q(%Y). " + rules)
        return RuleSet.of(program).fingerprint

    different = [
        "@m(%X) ==> r(%X).",
        "@m(%X) ==> r(%Y).",
        "+p(%X, %Y), +q(%Y) ==> r(%Y).",
        "+p(%X, %Y), q(%Y) ==> r(%Y).",
        "+p(%X, %Y), q(%Y) *=> r(%Y).",
        "+p(%X, %Y) ** [ q(%Y) ==> r(%Y) ].",
        "+p(a | b) ==> r.",
        "+p(a | c) ==> r.",
        "+p(1) ==> r.",
        '+p("1") ==> r.',
        "+p(1) ==> r. |- p(1).",
        "+p(1) ==> r. |- p(2).",
        "+p(1) ==> r. |- other(var(9)).",
        "count n(%X): +p(%X, %Y).",
        "count n(%Y): +p(%X, %Y).",
        "sum n(%Y): +p(%X, %Y).",
    ]
    assert len(set(map(key, different))) == len(different)
    assert key("\nnamed: @m(%X) ==> r(%X). fires [] |- other(a).") == key(different[0])


PHRASED = [
    Pair("a", "Ana ferried the crate to Teo.", "Teo got the crate from Ana."),
    Pair("b", "Teo was let go by the company.", "The company dismissed Teo."),
    Pair("c", "Ana fitted a TRV.", "Ana fitted a valve."),
    Pair("d", "# Cargo\n\nThe tide turned. Ana ferried the crate to Teo.", "Teo got the crate from Ana."),
    Pair("e", "# Weather\n\nThe tide turned. Rain fell.", "Rain fell."),
]


@pytest.mark.parametrize(
    ("edit", "flipped", "run_again"),
    [
        ('paraphrase "X ferries Y to Z" => "Z gets Y from X".', "ad", "ad"),
        ('glossary "terms.csv".', "c", "c"),
        ("extend syntax. +word(%Verb, lets), pred(%Verb, %%) ==> pred(%Verb, rent).", "b", "b"),
    ],
    ids=["a paraphrase", "a glossary", "a rule that changes only how a phrase is read"],
)
def test_an_edit_reaches_the_pairs_whose_phrases_it_changes(
    edit, flipped, run_again, write, cached_parser, monkeypatch
):
    shutil.rmtree(cached_parser.folder, ignore_errors=True)
    write("terms.csv", "TRV,kind,valve\n")
    write("new.rules", f'include "builtin:main".\n{edit}')
    before = Judge(None, None, cached_parser, strict=True).decide(PHRASED)
    fresh = Recognizer(rules="new.rules", parser=cached_parser, strict=True)
    expected = [fresh.decide(pair.text, pair.hypothesis).label for pair in PHRASED]
    ran, decide = [], Decider.decide
    monkeypatch.setattr(Decider, "decide", lambda self, *pair: ran.append(pair) or decide(self, *pair))
    after = Judge("new.rules", None, cached_parser, strict=True).decide(PHRASED)
    assert [one.label for one in after] == expected
    assert "".join(now.pair.id for was, now in zip(before, after, strict=True) if was.label != now.label) == flipped
    assert "".join(pair.id for pair in PHRASED if pair[1:3] in ran) == run_again
