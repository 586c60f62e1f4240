"""Properties of the verdict, over seeded samples of the pairs in corpora/."""

import random
import re
import zlib
from functools import cache
from pathlib import Path

import pytest

from rewrite import Recognizer
from rewrite.authoring.suites import read_suite
from rewrite.pairs.pipeline import SHORT_TEXT

CASES = [case for path in sorted(Path(__file__).parents[1].glob("corpora/*.yaml")) for case in read_suite(path)]
PAIRS = [(case.text, case.hypothesis) for case in CASES]
ENTAILED = [(case.text, case.hypothesis) for case in CASES if (case.label, case.basis) == ("entailment", "rules")]
SAMPLE = 40

UNRELATED = ["A heron stood in the reeds.", "The violins were not tuned.", "Basalt is a dark rock."]
PERSON = re.compile(r"\b(Ana|Bo|Dana|Ines|Lena|Mika|Ravi|Rufo|Teo|Tomas)\b")
OTHER_NAMES = ["Maria", "Daniel", "Priya", "Kwame"]
AUXILIARY = re.compile(r"\b(is|are|was|were|will|must|did|does)\b(?! not)")


@pytest.fixture(scope="module")
def decide():
    return cache(Recognizer().decide)


def sample(items):
    """A new case in a suite changes the sample by one at most."""
    return sorted(items, key=lambda item: zlib.crc32(ascii(item).encode()))[:SAMPLE]


def is_proof(verdict):
    return (verdict.label, verdict.basis) == ("entailment", "rules")


def negations(sentence):
    yield f"It is not true that {re.sub(r'^(The|An?|Some|Every|No|It|If) ', lambda word: word[0].lower(), sentence)}"
    if AUXILIARY.search(sentence) and not sentence.startswith(("A ", "An ", "Some ")):
        yield AUXILIARY.sub(r"\1 not", sentence, count=1)


def test_a_text_entails_itself(decide):
    texts = sample(sorted({sentence for pair in PAIRS for sentence in pair}))
    assert [text for text in texts if not is_proof(decide(text, text))] == []


@pytest.mark.parametrize("text", ["Nobody claims that Eng. Venn signed it.", "The mayor lied. That is untrue."])
def test_a_text_entails_itself_though_one_of_its_parts_does_not_follow(decide, text):
    assert is_proof(decide(text, text))


def test_the_negation_of_a_proved_hypothesis_is_not_entailed(decide):
    proved = [pair for pair in sample(ENTAILED) if is_proof(decide(*pair))]
    negated = [(text, negation) for text, hypothesis in proved for negation in negations(hypothesis)]
    assert len(proved) > len(sample(ENTAILED)) / 2
    assert [pair for pair in negated if decide(*pair).label == "entailment"] == []


@pytest.mark.parametrize(("before", "after"), [(0, 2), (2, 0), (35, 35)])
def test_unrelated_sentences_change_no_label_and_no_basis(decide, before, after):
    chance, changed = random.Random(1), []
    for text, claim in sample([pair for pair in PAIRS if pair[0].endswith(".")])[: SAMPLE // 2]:
        if re.search(r" \w\.$", text):  # Before another sentence, the last letter may be read as an initial.
            continue
        gap = "\n\n" if "\n" in text else " "  # A heading must start its line.
        padded = gap.join([*chance.choices(UNRELATED, k=before), text, *chance.choices(UNRELATED, k=after)])
        assert (len(padded) > SHORT_TEXT) == bool(before and after) or len(text) > SHORT_TEXT
        old, new = decide(text, claim), decide(padded, claim)
        if (old.label, old.basis) != (new.label, new.basis):
            changed.append((text, claim))
    assert changed == []


def test_renaming_a_person_changes_no_proof(decide):
    chance, renamed = random.Random(2), {}
    for pair in sample([pair for pair in PAIRS if PERSON.search(pair[0])]):
        if re.search(r"(?i)\b(she|her|he|his|him)\b", " ".join(pair)):  # A name may show whom the pronoun means.
            continue
        name, other = chance.choice(PERSON.findall(pair[0])), chance.choice(OTHER_NAMES)
        renamed[pair] = tuple(re.sub(rf"\b{name}\b", other, side) for side in pair)
    assert [new for old, new in renamed.items() if is_proof(decide(*old)) != is_proof(decide(*new))] == []


def test_whitespace_changes_nothing(decide):
    chance = random.Random(3)

    def spaced(text):
        return re.sub("^| |$", lambda _: chance.choice([" ", "  ", "\t", "\n", "\r\n", "\N{NO-BREAK SPACE}"]), text)

    def outcome(text, hypothesis):
        verdict = decide(text, hypothesis)
        return verdict.label, verdict.basis, verdict.score

    # In a text with no full stop, a line break is layout.
    changed = {pair: tuple(map(spaced, pair)) for pair in sample(PAIRS) if all(side.endswith(".") for side in pair)}
    assert [new for old, new in changed.items() if outcome(*old) != outcome(*new)] == []
