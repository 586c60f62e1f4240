"""FrameNet's names for words."""

import re

POS_OF_SUFFIX = {"n": "noun", "v": "verb", "a": "adjective", "adv": "adverb"}


def unit_lemma(name: str) -> tuple[str, str]:
    """The lemma and suffix of a lexical unit's name, without the remarks in brackets: `pass away.v`, `hold (on).v`."""
    lemma, _, suffix = name.lower().rpartition(".")
    return "_".join(re.sub(r"[(\[].*?[)\]]", " ", lemma).replace("_", " ").split()), suffix
