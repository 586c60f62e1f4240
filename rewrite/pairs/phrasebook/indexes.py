"""Keeps what is made of each file's entries from one process to the next."""

from collections.abc import Callable
from typing import Any

from rewrite import lexicon
from rewrite.language.entries import Book
from rewrite.language.program import Program
from rewrite.store import compiled


def made_of(program: Program, book: Book, make: Callable[[list[Any]], Any], version: str = "") -> Any:
    """`make` may look words up, and gives what `marshal` can write. `version` stands for all else that it reads."""
    key = f"{make.__qualname__} {lexicon.fingerprint()} {book.digest} {version}"
    return compiled("phrasebook", key, lambda: make(program.rows(book)))
