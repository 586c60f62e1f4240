"""Filling the HTML templates, where users' text must stay text."""

from typing import Any

import jinja2

from rewrite.report.terminal import harmless


def render(template: str, **values: Any) -> str:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("rewrite.report"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    return harmless(environment.get_template(template).render(values))
