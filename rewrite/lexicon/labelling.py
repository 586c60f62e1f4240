"""The statistical choice of frames and roles.

Both models add up whole-number weights. A weight belongs to a scope (a word for frames, a frame for roles), a cue from
the deep graph, and an option. tools/train_frames.py fits them, with the cues defined here.
"""

from typing import NamedTuple

from rewrite.lexicon.framenet import frames_of
from rewrite.lexicon.tables import lookup
from rewrite.lexicon.wordnet import cached

SCALE = 10
"""Weights are log-odds times this."""


class Weights(NamedTuple):
    """One scope of a model."""

    options: list[str]
    cues: dict[str, list[list[int]]]
    """For each cue, pairs of an index into the options and a weight."""

    def best(self, cues: list[str]) -> tuple[str, int]:
        """The option with the highest score, the first on a tie, and that score."""
        scores = [0] * len(self.options)
        for pairs in filter(None, map(self.cues.get, cues)):
            for index, weight in pairs:
                scores[index] += weight
        score = max(scores)
        return self.options[scores.index(score)], score


@cached
def _weights(table: str, scope: str) -> Weights | None:
    row = lookup("frame_models", table, scope)
    return Weights(*row) if row else None


def frame_cues(context: list[list[str]]) -> list[str]:
    """What the frame model sees of a word's links, each given as its way, label, word and concept."""
    cues = {""}
    for way, label, word, concept in context:
        if way != "self":
            cues.update((f"{way} {label}", f"{way} {label} {concept}", f"{way} {label}={word}", f"={word}", concept))
    return list(cues)


def role_cues(lemma: str, category: str, way: str, label: str, word: str, concept: str) -> list[str]:
    """What the role model sees of one link from a word with a frame."""
    link = f"{way} {label}"
    return [
        way,
        link,
        f"{category} {link}",
        f"{category} {way}",
        f"{link} {concept}",
        f"{way} {concept}",
        f"{lemma} {link}",
        f"{way}={word}",
    ]


def sole_frame(lemma: str, pos: str) -> tuple[str, str] | None:
    """The frame of a word that needs no choice, and its source: `lexicon`, or `detour` if FrameNet lacks the word."""
    if frames := frames_of(lemma, pos):
        return (frames[0], "lexicon") if len(frames) == 1 else None
    frame = lookup("frame_models", "detour", f"{lemma} {pos}")
    return (frame, "detour") if frame else None


def has_several_frames(lemma: str, pos: str) -> bool:
    """FrameNet lists more than one frame for the word."""
    return len(frames_of(lemma, pos)) > 1


def likeliest_frame(lemma: str, pos: str, context: list[list[str]]) -> str | None:
    """The best of a word's frames, given its links as lists of way, label, word and concept."""
    weights = _weights("frame", f"{lemma} {pos}")
    return weights.best(frame_cues(context))[0] if weights else next(iter(frames_of(lemma, pos)), None)


def likeliest_role(frame: str, lemma: str, category: str, way: str, label: str, word: str, concept: str) -> str | None:
    """The best role for the far end of a link, if that is likelier than no role."""
    if weights := _weights("role", frame):
        role, score = weights.best(role_cues(lemma, category, way, label, word, concept))
        return role if score > 0 else None
    return None
