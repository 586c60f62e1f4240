"""Writing to the terminal, where users' text must stay text."""

import json
import re
import sys
from collections.abc import Iterable, Iterator
from typing import Any, TypeVar

_Item = TypeVar("_Item")

# Control characters but the line feed and the tab, marks that reorder text, and halves of surrogate pairs.
_UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def harmless(text: str) -> str:
    """Text with an escape in the place of anything that could drive a terminal."""
    return _UNSAFE.sub(lambda found: f"\\u{ord(found[0]):04x}", text)


def say(text: str) -> None:
    print(harmless(text), flush=True)


def say_json(data: Any) -> None:
    say(json.dumps(data, ensure_ascii=False))


def warn(text: object) -> None:
    print(harmless(str(text)), file=sys.stderr)


def progress(items: Iterable[_Item], description: str, total: int | None = None) -> Iterator[_Item]:
    """The items, with a progress bar on standard error if that is a terminal."""
    if not sys.stderr.isatty():
        yield from items
        return
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    with Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=sys.stdout.isatty()) as bar:
        yield from bar.track(items, total=total, description=description)
