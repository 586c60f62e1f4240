"""Paraphrases, glossaries and `seek` lead the search to a sentence in other words."""

import pytest

from rewrite import Recognizer

RULES = """include "builtin:main".
paraphrase "X mothballs Y" => "X idles Y".
glossary "terms.csv".
extend frames.
sought: +pred(%%, secretive) ==> seek([[whisper, "lock up"], vault]).
extend verdict.
shown: +pred(h:%%, secretive), +pred(t:%Vault, vault) ==> proved("it is in the vault"), evidence(t:%Vault).
  fires "The vault is shut." => "Ana is secretive."
"""
NOISE = [f"Norvik painted crane {number} near the kiln, where a valve leaked." for number in range(40)]


@pytest.fixture(scope="module")
def recognizer(tmp_path_factory):
    folder = tmp_path_factory.mktemp("leads")
    (folder / "terms.csv").write_text("TRV,same,thermostatic valve,noun\n")
    (folder / "main.rules").write_text(RULES)
    return Recognizer(rules=folder / "main.rules")


@pytest.mark.parametrize(
    ("sentence", "claim"),
    [
        ("The TRV leaked.", "The thermostatic valve leaked."),
        ("Norvik mothballed the kiln.", "Norvik idled the kiln."),
        ("They locked the papers up in two vaults.", "Norvik is secretive."),
    ],
)
def test_a_sentence_in_other_words_is_found(recognizer, sentence, claim):
    text = "\n\n".join([*NOISE[:30], "# Results", sentence, "# Notes", *NOISE[30:]])
    verdict = recognizer.decide(text, claim)
    assert (verdict.label, verdict.basis) == ("entailment", "rules")
    assert sentence in [text[start:end] for start, end in verdict.evidence]


@pytest.mark.parametrize("end", [":", ":-", " -", "."])
def test_a_definition_that_breaks_off_gives_no_other_name(recognizer, end):
    text = f'# Terms\n\n"Goods" means{end}\n\n- rope\n- nails\n\nThe Goods arrived.'
    assert recognizer.decide(text, "The Goods arrived.").label == "entailment"
