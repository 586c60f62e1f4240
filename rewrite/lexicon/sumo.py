"""SUMO's classes for WordNet's senses, from mapping files that the user supplies. Their licence bars shipping them."""

import hashlib
import os
import re
from functools import cache
from pathlib import Path

from rewrite.errors import Place, RewriteError
from rewrite.files import read_text
from rewrite.lexicon.wordnet import number_at, supersense_of

VARIABLE = "REWRITE_SUMO"
FILES = "WordNetMappings30-*.txt"

# A line of WordNet's data, then a class that the sense equals, falls under or is an instance of. Other marks negate.
_MAPPING = re.compile(r"^[ \t]*(\d{8})\s+\d\d\s+([nvasr])\s.*?&%([\w-]+)[=+@]", re.MULTILINE)


@cache
def _classes(location: str) -> dict[int, str]:
    if not location:
        return {}
    path = Path(location).expanduser()
    files = sorted(path.glob(FILES)) if path.is_dir() else [path]
    if not files:
        raise RewriteError(f"there is no {FILES} here; set {VARIABLE} to the folder that has them", Place(location))
    classes = {}
    for file in files:
        mappings = _MAPPING.findall(read_text(file))
        if not mappings:
            raise RewriteError(f"this maps no sense to SUMO; set {VARIABLE} to SUMO's {FILES}", Place(str(file)))
        for offset, letter, name in mappings:
            classes[number_at(int(offset), letter)] = name
    return classes


def concept_of(number: int) -> str:
    """The SUMO class of a synset if REWRITE_SUMO names mapping files that have it, and otherwise its supersense."""
    return _classes(os.environ.get(VARIABLE, "")).get(number) or supersense_of(number)


def digest() -> str:
    """A hash of the mappings in use; empty if there are none."""
    classes = _classes(os.environ.get(VARIABLE, ""))
    return hashlib.sha256(repr(classes).encode()).hexdigest() if classes else ""
