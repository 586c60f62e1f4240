"""FrameNet's frames, their roles, the words that evoke them, and the relations between them."""

from collections.abc import Iterator
from typing import NamedTuple

from rewrite.lexicon.tables import keys, lookup
from rewrite.lexicon.wordnet import cached, spelling

Mapping = dict[str, str]


class Frame(NamedTuple):
    """A frame's roles by kind (core, peripheral, extra_thematic), and its relations with their role mappings."""

    roles: dict[str, list[str]]
    relations: list[tuple[str, str, Mapping]]


@cached
def _frame(name: str) -> Frame:
    return Frame(*(lookup("framenet", "frame", name) or ({}, [])))


def frame_names() -> list[str]:
    """The names of all frames."""
    return keys("framenet", "frame")


def role_names() -> list[str]:
    """The names of the roles of all frames."""
    return sorted({role for frame in frame_names() for role, _ in frame_role(frame)})


@cached
def frames_of(lemma: str, pos: str) -> list[str]:
    """The frames that FrameNet lists for a word."""
    return lookup("framenet", "unit", f"{spelling(lemma)} {pos}") or []


def evokes(lemma: str, pos: str) -> Iterator[str]:
    """Each frame that FrameNet lists for a word."""
    yield from frames_of(lemma, pos)


def frame_role(frame: str) -> Iterator[tuple[str, str]]:
    """Each role of a frame, and whether it is core, peripheral or extra_thematic."""
    for kind, roles in _frame(frame).roles.items():
        yield from ((role, kind) for role in roles)


def _follow(frame: str, relation: str, mapping: Mapping) -> Iterator[tuple[str, Mapping]]:
    """Take one more step, carrying a role mapping along."""
    for kind, other, step in _frame(frame).relations:
        if kind == relation:
            yield other, {role: step[middle] for role, middle in mapping.items() if middle in step}


@cached
def _relations(frame: str) -> list[tuple[str, str, Mapping]]:
    """FrameNet's own relations, then `converse` for another perspective on one scene and `descends_from`."""
    found = list(_frame(frame).relations)
    for kind, middle, mapping in found:  # Grows as it is read, which takes inheritance all the way up.
        if kind == "perspective_on":
            views = _follow(middle, "perspectivized_in", mapping)
            found.extend(("converse", other, roles) for other, roles in views if other != frame)
        elif kind in ("inherits_from", "descends_from"):
            found.extend(("descends_from", *step) for step in _follow(middle, "inherits_from", mapping))
    return found


def frame_relation(frame: str) -> Iterator[tuple[str, str]]:
    """Each relation that leads from a frame, and the frame that it leads to."""
    yield from dict.fromkeys((kind, other) for kind, other, _ in _relations(frame))


def role_mapping(frame: str, other: str, role: str) -> Iterator[str]:
    """What a role of one frame is called in a related frame."""
    yield from dict.fromkeys(roles[role] for _, name, roles in _relations(frame) if name == other and role in roles)
