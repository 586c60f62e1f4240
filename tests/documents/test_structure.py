"""Documents are read as they are laid out, by `check` and by `decide`, whether they are short or long."""

import json
from pathlib import Path

import pytest
import yaml

from rewrite import Recognizer
from rewrite.documents.checking import Check
from rewrite.parallel.workers import Workers

FOLDER = Path(__file__).parent / "samples"
CASES = [json.loads(line) for line in (FOLDER / "cases.jsonl").read_text("utf-8").splitlines()]
CLAIMS = yaml.safe_load((FOLDER / "claims.yaml").read_text("utf-8"))
PADDING = "Zebras graze on the plain in the dry season.\n\n" * 40


@pytest.fixture(scope="module")
def recognizer():
    return Recognizer()


def as_parameter(case):
    marks = [pytest.mark.xfail(reason=case["known_failure"], strict=True)] if "known_failure" in case else []
    return pytest.param(case, id=case["kind"], marks=marks)


def standing(statuses):
    if "contradicted" in statuses or statuses == {"proved"}:
        return "contradicted" if "contradicted" in statuses else "proved"
    return "likely" if statuses <= {"proved", "likely"} else "unsupported"


@pytest.mark.parametrize("case", [as_parameter(case) for case in CASES])
def test_check_and_decide_agree_with_the_layout_at_any_length(recognizer, case):
    text, hypothesis = case["text"], case["hypothesis"]
    allowed = {"unsupported", "contradicted"} if case["expect"] == "not_entailed" else {case["expect"]}
    assert standing({claim.status for claim in recognizer.check({"claims": hypothesis}, {"source": text})}) in allowed
    for source in (text, PADDING + text):
        verdict = recognizer.decide(source, hypothesis)
        entailed = "proved" if verdict.basis == "rules" else "likely"
        assert {"entailment": entailed, "contradiction": "contradicted"}.get(verdict.label, "unsupported") in allowed


@pytest.mark.parametrize(
    ("layout", "harmless", "harmful", "hypothesis"),
    [
        (
            "{}\n\n" + PADDING + "Every student must pay.",
            "Rain fell.",
            "Students are exempt.",
            "Every student must pay.",
        ),
        ("Price: $40. {}", "Rain fell.", "That is a lie.", "The price is $40."),
        ("Owner: Bo.\n\n{}", "Rain fell.", "That is false.", "The owner is Bo."),
        ("{}\n\nPrice: $40.", "Rain fell.", "Bo told a lie.", "The price was $40."),
        ("The mill closed.\n\n{}", "Shade: taupe.", "Correction: it did not.", "The mill closed."),
    ],
    ids=["far before", "after two wordings", "after a field", "before a second wording", "in a field"],
)
def test_another_sentence_stops_a_proof_as_in_plain_text(recognizer, layout, harmless, harmful, hypothesis):
    verdicts = [recognizer.decide(layout.format(other), hypothesis) for other in (harmless, harmful)]
    assert [(one.label, one.basis) == ("entailment", "rules") for one in verdicts] == [True, False]


@pytest.mark.parametrize("name", CLAIMS)
def test_many_true_claims_about_a_document_are_proved_and_no_false_one(recognizer, name):
    def proved(kind):
        checked = recognizer.check(
            {str(number): claim for number, claim in enumerate(CLAIMS[name][kind])}, FOLDER / name
        )
        return [claim.reading for claim in checked if claim.status == "proved"]

    assert proved("unsupported") == []
    assert len(proved("supported")) >= 0.3 * len(CLAIMS[name]["supported"])


def test_the_reason_shows_the_reading_and_the_evidence_quotes_the_source(recognizer):
    source = "## Pets\n\nThe Tenant shall not:\n\n(a) keep **pets**; or\n(b) paint the walls.\n"
    [claim] = recognizer.check({"claims": "The Tenant may keep pets."}, {"lease": source})
    [evidence] = claim.evidence
    assert 'with its context, the text reads "The Tenant shall not keep pets."' in claim.reasons
    assert source[evidence.start : evidence.end] == evidence.text == "keep **pets**; or"
    assert (evidence.line, evidence.context) == (5, ("Pets", "The Tenant shall not:"))


def test_what_is_no_claim_is_listed(recognizer):
    task = Check({"claims": "Sure! Here is a summary:\n\n## Facts\n\nIt rained [1] (Venn, 2020)."}, {"s": "It rained."})
    [claim] = task.run(recognizer.pipeline, recognizer.referee, Workers(1, None))
    assert claim.status == "proved"
    assert [(part.kind, part.text) for part in task.not_claims] == [
        ("courtesy", "Sure!"),
        ("courtesy", "Here is a summary:"),
        ("heading", "Facts"),
        ("citation", "(Venn, 2020)"),
        ("citation", "[1]"),
    ]


def test_a_changed_name_is_named_on_both_sides(recognizer):
    [claim] = recognizer.check({"claims": "Omar Haddad wrote the report."}, {"source": "Elsa Korn wrote the report."})
    assert any('"Elsa Korn"' in reason and '"Omar Haddad"' in reason for reason in claim.reasons)


def test_an_unknown_heading_stops_a_proof_but_is_no_veto(recognizer):
    [claim] = recognizer.check({"claims": "The board hired a pilot."}, {"s": "## Daydreams\nThe board hired a pilot."})
    assert claim.basis == "model" and any("Daydreams" in reason for reason in claim.reasons)


ELIDED = pytest.mark.xfail(
    strict=True, reason="no rule denies an alternative by a bare 'does not', and the model refuses"
)


@pytest.mark.parametrize("premise", [pytest.param("Ana does not.", marks=ELIDED), "Ana does not have the key."])
def test_a_premise_that_adds_no_word_of_the_claim_is_found_in_a_long_text(recognizer, premise):
    text = f"Either Ana or Bo has the key. {premise}"
    short, long = (recognizer.decide(padding + text, "Bo has the key.") for padding in ("", PADDING))
    assert (long.label, long.basis) == ("entailment", short.basis)


def test_a_date_that_is_read_with_its_owner_cites_both_cells(recognizer):
    source = "| Task | Owner | Due |\n|---|---|---|\n| Oil the gate | Ana Lund | 3 May |\n"
    [claim] = recognizer.check({"claims": "Ana Lund is due to oil the gate by 3 May."}, {"actions": source})
    assert (claim.status, [one.text for one in claim.evidence]) == ("proved", ["Ana Lund", "3 May"])
