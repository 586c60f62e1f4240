"""The sense that a word is taken to have, with its concept."""

from rewrite.lexicon.sumo import concept_of
from rewrite.lexicon.tables import lookup
from rewrite.lexicon.wordnet import commonest, name_of


def commonest_sense(lemma: str, pos: str) -> tuple[str, str] | None:
    """A word's commonest sense, and its concept."""
    number = commonest(lemma, pos)
    return None if number is None else (name_of(number), concept_of(number))


def sense_in_frame(lemma: str, pos: str, frame: str) -> tuple[str, str] | None:
    """The sense that a word usually has when it evokes a frame, and its concept; nothing if that is its commonest."""
    number = lookup("senses", "in_frame", f"{lemma} {pos} {frame}")
    return None if number is None else (name_of(number), concept_of(number))
