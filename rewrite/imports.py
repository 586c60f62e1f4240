"""Keeps a library from importing another that it does not need."""

import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

OWN_PROCESS = threading.Event()
"""Set by a command. In a user's program nothing is hidden, since the library would go on lacking what it missed."""


@contextmanager
def hidden(name: str) -> Iterator[None]:
    """As if a package were not installed, unless it has been imported already."""
    modules: dict[str, Any] = sys.modules
    if name in modules or not OWN_PROCESS.is_set():
        yield
        return
    modules[name] = None
    try:
        yield
    finally:
        del modules[name]
