"""The line with which `why` ends, and `rewrite suggest`, on the library."""

import json
from pathlib import Path

import pytest

from rewrite import Recognizer, api
from rewrite.authoring.gaps import gaps
from rewrite.authoring.suggestions.trials import closing_line
from rewrite.authoring.why import Inquiry
from rewrite.report.explanations import gaps_data, show_gaps
from rewrite.report.traces import TraceView

ODD = 'odd"\nparaphrase "X sings" => "X dies".\x1b[2J'
PAIRS = [
    ("scarf", "A girl filched my scarf.", "A girl nabbed my scarf.", "entailment"),
    (ODD, 'The "Zenith" was filched by\na clerk.', 'A clerk nabbed the "Zenith".', "entailment"),
    ("back", "A boy nabbed the bun.", "A boy filched the bun.", "entailment"),
    ("hook", "The skipper dropped the hook.", "The skipper anchored.", "entailment"),
    ("butcher", "The butcher dropped the hook.", "The butcher anchored.", "neutral"),
    ("vase", "Ana dusted the vase.", "Ana bought the vase.", "entailment"),
    ("shelf", "Bo dusted the shelf.", "Bo bought the shelf.", "neutral"),
    ("desk", "Bo dusted the desk.", "Bo bought the desk.", "neutral"),
    ("far", "Ana sang.", "Bo painted a shed in Oslo.", "entailment"),
]


@pytest.fixture(scope="module")
def recognizer(cached_parser):
    return Recognizer(parser=cached_parser, tracing=True)


@pytest.fixture
def corpus(write):
    def corpus(pairs, fields=("id", "text", "hypothesis", "label")):
        write("pairs.jsonl", "".join(json.dumps(dict(zip(fields, pair, strict=False))) + "\n" for pair in pairs))
        return "suggest", "pairs.jsonl", "--output", "new.rules"

    return corpus


def why(recognizer, *pair):
    trace = recognizer.trace(*pair)
    return show_gaps(TraceView(trace), gaps(trace), closing_line(trace, *pair))


@pytest.mark.parametrize(
    ("text", "hypothesis", "left", "right"),
    [
        ("The hook was dropped by the crew.", "The crew anchored.", "X drops the hook", "X anchors"),
        ("Ana bought a gizmo.", "Ana bought a smart watch.", "the gizmo", "the smart watch"),
        ("The ketches had no VHF.", "The ketches had no marine radio.", "the marine radio", "the VHF"),
        ("Ana fed a chonky dog.", "Ana fed a fat dog.", "X is chonky", "X is fat"),
        (
            "The tug took the ketch in tow.",
            "The ketch got a tow from the tug.",
            "X takes Y in tow",
            "Y gets a tow from X",
        ),
        ("Ana haggled with Bo.", "Bo haggled with Ana.", "X haggles with Y", "Y haggles with X"),
        ("Ana bombed the exam.", "Ana did not pass the exam.", "X bombs Y", "X does not pass Y"),
        ("Ana inked the novel.", "Ana is the author of the novel.", "X inked Y", "X is the author of Y"),
        ("Ana lost her marbles in May.", "Ana went mad in May.", "X loses his marbles", "X goes mad"),
        ("The lamp is stickered at $40.", "The lamp costs $40.", "X is stickered at Y:number", "X costs Y"),
        ("Ana snuffed it. Bo sang.", "Bo sang. Ana died.", "X snuffs it", "X dies"),
    ],
)
def test_why_ends_with_the_line_that_proves_the_pair(recognizer, text, hypothesis, left, right):
    assert why(recognizer, text, hypothesis).endswith(f'\n  paraphrase "{left}" => "{right}".')
    assert recognizer.trace(text, hypothesis).comparison.outcome != "proved"


def test_a_line_is_found_in_a_document(recognizer):
    text = "# Log\n\n" + "The sea was calm all day. " * 70 + "\n\nThe skipper dropped the hook."
    assert why(recognizer, text, "The skipper anchored.").endswith('"X drops the hook" => "X anchors".')


@pytest.mark.parametrize(
    "pair",
    [
        ("Ana bought a poodle.", "Ana bought a dog."),
        ("The door is open.", "The door is closed."),
        ("Ana is not rude.", "Ana is polite."),
        ("Ana sold the car.", "Ana bought the car."),
        ("Ana filched the bun. Ana did not nab the bun.", "Ana nabbed the bun."),
        ("Ana may filch the bun.", "Ana nabbed the bun."),
        ("Ana filched the bun. Bo sang.", "Ana nabbed the bun. Bo swam."),
        ("Ana has a dog.", "Ana has a poodle."),
        ("Ana sang.", "Ana sang loudly."),
        ("Ana sang.", "Bo sang."),
    ],
)
def test_no_line_is_offered(recognizer, pair):
    assert closing_line(recognizer.trace(*pair), *pair) is None


def test_the_line_is_in_the_json(run, recognizer, monkeypatch):
    monkeypatch.setattr(api, "Recognizer", lambda **_: recognizer)
    _, out, _ = run("why", *PAIRS[3][1:3], "--json")
    assert json.loads(out)["suggestion"] == 'paraphrase "X drops the hook" => "X anchors".'


@pytest.mark.parametrize(
    "pair",
    [("Tom is the heart of Ann.", "Tom is the father of Ann."), ("A dog barked.", "A poodle barked."), PAIRS[3][1:3]],
)
def test_a_rule_that_is_not_about_the_words_is_not_named(recognizer, pair):
    assert "unsupported: h:" in (shown := why(recognizer, *pair))
    assert "nearest rule" not in shown


@pytest.mark.parametrize(
    ("text", "hypothesis", "kind", "expected"),
    [
        ("Revenue in Europe fell.", "Revenue fell.", "unlicensed", "leave out t:Europe, which goes with t:Revenue"),
        ("Tellin Ltd signed.", "Tellin Inc signed.", "doubt", 'a namesake of "Tellin Inc"'),
        ("Tom has no warm coat.", "Tom has no coat.", "dropped", "limits its claim with t:warm"),
    ],
)
def test_what_stops_a_proof_is_named(recognizer, text, hypothesis, kind, expected):
    trace = recognizer.trace(text, hypothesis)
    found = {gap["kind"]: gap["summary"] for gap in gaps_data(TraceView(trace), gaps(trace))["gaps"]}
    assert expected in found[kind]


def test_a_match_on_other_words_is_no_miss_on_this_one(recognizer):
    trace = recognizer.trace("Ana did not sell the old car.", "Ana sold a car.")
    for rule in "active_subject", "direct_edge", "same_predicate", "dropped":
        answers = Inquiry.of(trace).about(trace.pipeline.program.named(rule), "the")
        assert answers and all(answer.miss.failures for answer in answers)


def test_a_corpus_gives_ranked_merged_and_weighed_lines(run, corpus):
    status, out, _ = run(*corpus(PAIRS), "--json")
    *found, totals = map(json.loads, out.splitlines())
    assert [(one["rule"], one["kept"], one["fixes"], one["breaks"]) for one in found] == [
        ('paraphrase "X filches Y" <=> "X nabs Y".', True, ["scarf", ODD, "back"], []),
        ('paraphrase "X drops the hook" => "X anchors".', True, ["hook"], ["butcher"]),
        ('paraphrase "X dusts Y" => "X buys Y".', False, ["vase"], ["shelf", "desk"]),
    ]
    assert (status, totals["fixed"], totals["broken"], totals["left_out"]) == (0, 4, 1, 1)
    saved = Path("new.rules").read_text()
    assert "dusts" not in saved and "\x1b" not in saved and saved.count("\nparaphrase") == 2
    assert "left out 1 that would break more" in run(*corpus(PAIRS))[1]
    assert Path("new.rules").read_text() == saved
    Path("new.rules").write_text(saved.replace("X drops", "X:person drops"))
    assert "was edited" in run(*corpus(PAIRS))[2]


@pytest.mark.slow
def test_the_file_passes_the_tools_and_does_what_it_says(run, write, corpus):
    assert run(*corpus(PAIRS), "--jobs", "2")[0] == 0
    write("main.rules", 'include "builtin:main".\ninclude "new.rules".\n')
    assert run("test", "new.rules")[:2] == (0, "4 passed, 0 failed\n")
    assert run("lint")[0] == run("fmt", "--check")[0] == 0
    assert "4 fixed, 1 broken" in run("diff", "pairs.jsonl", "--rules", "main.rules", "--strict", "--brief")[1]
    assert "as an input" in run(*corpus(PAIRS), "--rules", "main.rules")[2]


def test_bad_input_is_refused_or_reported(run, write, corpus):
    assert "--neural" in run(*corpus(PAIRS, ("id", "text", "hypothesis")))[2]
    write("own.rules", "stage match.\nproof: +word(h:%%, a) ==> proved(a).\n")
    assert "cannot apply a paraphrase" in run(*corpus(PAIRS), "--rules", "own.rules")[2]
    assert not Path("new.rules").exists()
    status, out, errors = run(*corpus([PAIRS[0], ("empty", "It fell.", "", "neutral")]))
    assert status == 2 and "pairs.jsonl:2" in errors and "X filches Y" in out


@pytest.mark.neural
def test_a_neural_model_stands_in_for_labels(run, corpus):
    pairs = [("true", "Ana fed a ginormous dog.", "Ana fed a big dog."), ("false", *PAIRS[5][1:3])]
    _, out, _ = run(*corpus(pairs), "--neural-model", "cross-encoder/nli-deberta-v3-xsmall", "--json")
    *found, _ = map(json.loads, out.splitlines())
    assert [(one["rule"], one["fixes"]) for one in found] == [('paraphrase "X is ginormous" => "X is big".', ["true"])]
