"""Attachments for rules/values: the string handling and arithmetic that rules cannot do. They know no English."""

import re
from collections.abc import Callable
from decimal import Decimal
from functools import cache, lru_cache
from typing import Any

from rewrite.errors import RewriteError
from rewrite.imports import hidden
from rewrite.locks import process_lock

_turn = process_lock()
"""pint's registry adds units as it meets them."""

_LONGEST_JOINED = 1_000_000

_NUMERAL = re.compile(
    r"(?P<prefix>[a-z]+[-$]?|)(?P<number>-?(?:[0-9]{1,3}(?:,[0-9]{3}){1,7}|[0-9]{1,24}|(?=\.[0-9]))(?:\.[0-9]{1,24})?)"
    r"(?P<suffix>[a-z]*)(?:(?<=[a-z])\.)?"
)


def digits(word: str) -> tuple[str, float, int, str] | None:
    """A number in a word: its prefix, value, width in characters and suffix. "1.2bn" gives "", 1.2, 3, "bn"."""
    match = _NUMERAL.fullmatch(word)
    if match is None:
        return None
    prefix, number, suffix = match.groups()
    return prefix, float(number.replace(",", "")), len(number), suffix


def digit_groups(word: str) -> tuple[str, list[int], str] | None:
    """Whole numbers with one kind of separator, and a suffix. "10:30am" gives ":", [10, 30], "am"."""
    match = re.fullmatch(r"([0-9]{1,4}([/:.-])[0-9]{1,4}(?:\2[0-9]{1,4})?)([a-z]*)", word)
    return (match[2], [int(group) for group in match[1].split(match[2])], match[3]) if match else None


def quotient(dividend: int, divisor: int) -> int | None:
    """Division that rounds down."""
    return dividend // divisor if divisor else None


def rounded(value: float) -> float:
    """Without the noise of binary fractions, so that 1.1 * 1000000 equals 1100000."""
    return value if isinstance(value, int) else float(f"{value:.13g}")


def last_place(value: float) -> float:
    """What the last digit that is not 0 counts: 100 for 1,200, and 0.1 for 2.5."""
    return float(Decimal(1).scaleb(int(Decimal(f"{value:.13g}").normalize().as_tuple().exponent)))


def in_base_units(value: float, unit: str) -> tuple[float, str] | None:
    """A measure in grams, meters, seconds, kelvins and bits; nothing if pint does not know the unit."""
    if conversion := _conversion(unit):
        factor, offset, base = conversion
        return rounded(value * factor + offset), base
    return None


@lru_cache(1024)
def _conversion(unit: str) -> tuple[float, float, str] | None:
    with _turn:
        quantity = _registry().Quantity
        try:
            zero, one = (quantity(value, unit).to_root_units() for value in (0, 1))
        except Exception:  # pint evaluates the unit as an expression, and fails in many ways.
            return None
        return one.magnitude - zero.magnitude, zero.magnitude, f"{one.units:C}"


@cache
def _registry() -> Any:
    try:
        with hidden("dask"):  # pint would take longer to import that than itself.
            import pint

        return pint.UnitRegistry()
    except Exception as error:  # A release that does not fit its own dependencies fails with any kind of error.
        raise RewriteError(f"cannot load pint, which converts units ({error}); upgrade or reinstall pint") from error


def joined(first: str, separator: str, second: str) -> str:
    """Two atoms as one. A rule that joins its own results can double them at each turn, so the length is limited."""
    if len(first) + len(separator) + len(second) > _LONGEST_JOINED:
        raise RewriteError(
            f"joined would make an atom of over {_LONGEST_JOINED:,} characters; make the rule stop sooner"
        )
    return first + separator + second


def initials(words: str, skipped: list[str]) -> str | None:
    """The first letters of two or more words that are joined by underscores, leaving some words out."""
    letters = "".join(word[:1] for word in words.split("_") if word not in skipped)
    return letters if len(letters) > 1 else None


def undotted(word: str) -> str:
    """An abbreviation without its stops: "u.s." gives "us", but "amazon.com" stays."""
    return word.replace(".", "") if re.fullmatch(r"(?:\w\.)+\w?|\w+\.", word) else word


ATTACHMENTS: dict[str, Callable[..., Any]] = {
    function.__name__: function
    for function in (digits, digit_groups, quotient, rounded, last_place, in_base_units, joined, initials, undotted)
}
