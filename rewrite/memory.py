"""What Python remembers, and when it looks for what to forget."""

import gc
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import TypeVar

_REMEMBERED_OBJECTS = 30_000
_AGINGS_IN_A_ROW = 100

_Object = TypeVar("_Object")
_Value = TypeVar("_Value")


def by_identity(function: Callable[[_Object], _Value]) -> Callable[[_Object], _Value]:
    """Remember a function's value for each very object. Syntax trees are slow to hash, and equal in other places."""
    known: dict[int, tuple[_Object, _Value]] = {}

    @wraps(function)
    def remembering(one: _Object) -> _Value:
        if (entry := known.get(id(one))) is None:
            if len(known) > _REMEMBERED_OBJECTS:
                known.clear()
            entry = known[id(one)] = one, function(one)
        return entry[1]

    return remembering


@contextmanager
def uncollected() -> Iterator[None]:
    """Pause the cycle collector, which took a fifth of the time. Facts and rules hold no cycles.

    Only a caller that finds it running touches it, so no order of threads can leave it off.
    """
    if not gc.isenabled():
        yield
        return
    gc.disable()
    try:
        yield
    finally:
        _age_survivors()
        gc.enable()


def _age_survivors() -> None:
    """Most new objects are now answers to be remembered. Python would search them twice before it took them for old.

    Now and then it must still have its own turn, since only then does it think of searching the old ones.
    """
    young, passes, agings = gc.get_count()
    if young > gc.get_threshold()[0] > 0 and (passes or (agings + 1) % _AGINGS_IN_A_ROW):
        gc.collect(1)
