"""Filling the HTML templates, where users' text must stay text."""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from pathlib import PurePath
from typing import Any

import jinja2

from rewrite.authoring.wording import where
from rewrite.errors import Place
from rewrite.language.sources import library_name
from rewrite.report.terminal import harmless


def render(template: str, **values: Any) -> str:
    return harmless(_environment().get_template(template).render(values))


def short_names(names: Iterable[str]) -> dict[str, str]:
    """Pages are passed on, so of an absolute path they show only as much of the end as tells it from the others."""
    parts = {name: PurePath(name).parts for name in names}
    endings = Counter(one[start:] for one in set(parts.values()) for start in range(len(one)))

    def short(own: tuple[str, ...]) -> str:
        unique = (own[start:] for start in reversed(range(len(own))) if endings[own[start:]] == 1)
        return PurePath(*next(unique, own)).as_posix()

    return {name: short(own) if PurePath(name).is_absolute() else name for name, own in parts.items()}


def rule_attributes(name: str, place: Place) -> dict[str, object]:
    """What an element needs to tell a host page of its rule. A file of the library goes by its `builtin:` name."""
    file = library_name(place.file) or place.file
    return {"data-rule": name, "data-place": where(place), "data-file": file, "data-line": place.line}


@cache
def _environment() -> jinja2.Environment:
    return jinja2.Environment(
        loader=jinja2.PackageLoader("rewrite.report"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
