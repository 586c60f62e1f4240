"""Other tools' labels, as ours."""

import re
from collections.abc import Callable, Mapping

from rewrite.corpus.records import squash
from rewrite.errors import RewriteError, did_you_mean

LABELS = ("entailment", "neutral", "contradiction", "not_entailment")
UNLABELLED = ("", "-", "-1")
SPELLINGS = {
    **dict.fromkeys(("entailment", "entails", "entailed", "entail", "yes", "true", "e"), "entailment"),
    **dict.fromkeys(("neutral", "unknown", "n"), "neutral"),
    **dict.fromkeys(("contradiction", "contradicts", "contradictory", "c"), "contradiction"),
    **dict.fromkeys(("notentailment", "nonentailment", "noentailment", "notentailed", "no", "false"), "not_entailment"),
    "supported": "entailment",
    **dict.fromkeys(("partiallysupported", "notsupported", "unsupported"), "not_entailment"),
}


def parse_label_map(text: str | None) -> dict[str, str] | None:
    """A map as the command line gives it, if it gives one.

    >>> parse_label_map("0=entailment, 1=not_entailment")
    {'0': 'entailment', '1': 'not_entailment'}
    """
    if not text:
        return None
    labels = {}
    for entry in text.split(","):
        theirs, equals, ours = (part.strip() for part in entry.rpartition("="))
        if not equals:
            raise RewriteError(f"{entry!r} is not part of a label map; write 0=entailment,1=neutral,2=contradiction")
        labels[theirs] = ours
    return labels


class LabelReader:
    """Turns a file's labels into ours. `no` is contradiction if `three_way()`, and otherwise not_entailment."""

    def __init__(self, given: Mapping[str, str] | None, three_way: Callable[[], bool]) -> None:
        self.three_way = three_way
        self.given: dict[str, str | None] = dict.fromkeys(UNLABELLED)
        for theirs, ours in (given or {}).items():
            if ours not in UNLABELLED and squash(ours) not in SPELLINGS:
                remedy = did_you_mean(ours, LABELS, f"use {', '.join(LABELS)} or -")
                raise RewriteError(f"the label map gives {ours!r}, which is not a label; {remedy}")
            self.given[_key(theirs)] = SPELLINGS.get(squash(ours))

    def __call__(self, label: object) -> str | None:
        """Our label, or None for an unlabelled pair. Raises KeyError for one that is not known."""
        key = _key(label)
        if key in self.given:
            return self.given[key]
        return "contradiction" if key == "no" and self.three_way() else SPELLINGS[squash(key)]


def marks_three_way(label: object) -> bool:
    """Whether a file with this label tells neutral from contradiction."""
    return _key(label) in ("unknown", "neutral")


def is_integer(label: object) -> bool:
    return _key(label).isdigit()


def _key(label: object) -> str:
    """Spreadsheets and pandas write the label 1 as 1.0."""
    return "" if label is None else re.sub(r"(?<=\d)\.0$", "", str(label).strip().lower())
