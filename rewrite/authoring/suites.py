"""Suites: YAML files of texts and hypotheses, each with what is expected of it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from rewrite.corpus import LABELS
from rewrite.corpus.labels import LabelReader
from rewrite.corpus.yaml_files import SUITE_VERSION, cut_sentence
from rewrite.documents.collection import SUFFIXES
from rewrite.engine import parse_facts
from rewrite.errors import Place, RewriteError, did_you_mean
from rewrite.files import read_text, suffix_of
from rewrite.graphs import conllu, penman
from rewrite.graphs.graph import Graph
from rewrite.language.expand import Expander
from rewrite.language.parser import parse_rules
from rewrite.language.syntax import Measure
from rewrite.pairs.parses import as_text
from rewrite.yaml_data import Fields, check_version, load_yaml, require_fields

BASES = ("rules", "model")
EXPECTATIONS = ("label", "basis", "fires", "skips", "holds", "lacks")
GRAPHS = ("conllu", "penman", "facts")
OPTIONAL = ("text", *GRAPHS, "hypothesis", *EXPECTATIONS, "known_failure", "id", "task", "note")

_KEY = re.compile(r"""\b(\w{1,20})["']? ?:""")


@dataclass(frozen=True)
class KnownFailure:
    reason: str
    label: str | None = None
    basis: str | None = None
    """With `label`, the wrong verdict. A case with no hypothesis has none, nor need one in a suite of version 1."""


@dataclass(frozen=True)
class Case:
    place: Place
    id: str
    text: str
    hypothesis: str | None
    label: str | None
    basis: str | None
    rules: tuple[tuple[str, bool], ...]
    """Names of rules, each with whether it must fire."""
    facts: tuple[tuple[Measure, bool], ...]
    """Left sides, each with whether it must match the facts at the end."""
    known_failure: KnownFailure | None
    graph: Graph | None = None
    """What it has in place of a text, if it has no hypothesis."""


def is_suite(path: Path) -> bool:
    """Whether a YAML file that was found in a folder is meant as a suite. A broken suite must still count as one."""
    keys = set(_KEY.findall(read_text(path).lower()))
    return bool(keys & {"cases", "hypothesis"} or keys & {"text", *GRAPHS} and keys & set(EXPECTATIONS))


def read_suite(path: Path) -> list[Case]:
    cases, place, version = load_yaml(path, typed=False), Place(str(path)), 1
    if isinstance(cases, Fields):
        fields = _lowered(cases)
        check_version(fields, SUITE_VERSION)
        version = int(fields.get("version", 1))
        cases = require_fields(fields, place, "cases", optional=("version", "note"))["cases"]
    if not isinstance(cases, list | None):
        raise RewriteError("this is not a suite; write a list of cases, each starting with - text:", place)
    return [_case(case, number, place, version) for number, case in enumerate(cases or (), 1) if case is not None]


def _lowered(written: Fields) -> Fields:
    """`Known failure` is `known_failure`."""
    fields = Fields(written.place)
    for key, value in written.items():
        name = "_".join(key.lower().replace("-", " ").split())
        if name in fields:
            raise RewriteError(f"{name} is given twice; remove one", written.place_of(key))
        fields[name], fields.places[name] = value, written.place_of(key)
    return fields


def _case(data: object, number: int, file: Place, version: int) -> Case:
    if isinstance(data, Fields) and (cut := cut_sentence(data)):
        raise cut
    fields = require_fields(_lowered(data) if isinstance(data, Fields) else data, file, optional=OPTIONAL)
    if len(given := [key for key in ("text", *GRAPHS) if key in fields]) != 1:
        raise RewriteError(f"a case needs one text; give text, or else one of {', '.join(GRAPHS)}", fields.place)
    graph = _graph(fields, given[0]) if given[0] in GRAPHS else None
    text = graph.text if graph else _string(fields, "text") or ""
    if graph and "hypothesis" in fields:
        if not isinstance(graph, conllu.Sentence):
            raise RewriteError(f"{given[0]} takes no hypothesis; give a text, or conllu", fields.place_of("hypothesis"))
        text, graph = as_text(graph), None
    if not any(fields.get(key) for key in EXPECTATIONS):
        raise RewriteError(f"this case expects nothing; add one of {', '.join(EXPECTATIONS)}", fields.place)
    if "hypothesis" not in fields and (fields.get("label") or fields.get("basis")):
        raise RewriteError("a verdict needs a hypothesis; add one", fields.place)
    return Case(
        fields.place,
        _string(fields, "id") or str(number),
        text,
        _string(fields, "hypothesis"),
        _label(fields),
        _basis(fields),
        tuple((name, key == "fires") for key in ("fires", "skips") for name in _strings(fields, key)),
        tuple(
            (_query(left, fields.place_of(key)), key == "holds")
            for key in ("holds", "lacks")
            for left in _strings(fields, key)
        ),
        _known_failure(fields, version),
        graph,
    )


def _graph(fields: Fields, format: str) -> Graph:
    """It stands in the suite, or in a file that is named from the suite's folder."""
    source, place = _string(fields, format) or "", fields.place_of(format)
    if "\n" in source.strip() or suffix_of(source) not in SUFFIXES:
        file, source = place.file, "\n" * (place.line - ("\n" not in source)) + source  # Errors give the suite's line.
    else:
        file = str(Path(place.file).parent / source)
        source = read_text(file)
    if format == "facts":
        return Graph(parse_facts(source, file), file=file, line=place.line)
    graphs: Sequence[Graph] = conllu.parse(source, file) if format == "conllu" else penman.parse(source, file)
    if len(graphs) != 1:
        raise RewriteError(f"this has {len(graphs)} graphs; give each case one", place)
    return graphs[0]


def _known_failure(fields: Fields, version: int) -> KnownFailure | None:
    written, place = fields.get("known_failure"), fields.place_of("known_failure")
    if isinstance(written, Fields):
        verdict = ("label", "basis") if "hypothesis" in fields else ()
        parts = require_fields(_lowered(written), place, *verdict, "reason")
        reason, label, basis = _string(parts, "reason"), _label(parts), _basis(parts)
        if not reason or verdict and not (label and basis):
            raise RewriteError(f"a field here is empty; fill in {', '.join(parts)}", place)
        return KnownFailure(reason, label, basis)
    if not (reason := _string(fields, "known_failure")):
        return None
    if reason.lower() in ("true", "false", "yes", "no"):
        raise RewriteError("known_failure takes no yes or no; give the reason, or remove it", place)
    if version > 1 and "hypothesis" in fields:
        remedy = "write known_failure: {label: ..., basis: ..., reason: ...}"
        raise RewriteError(f"a known failure records its wrong verdict; {remedy}", place)
    return KnownFailure(reason)


def _basis(fields: Fields) -> str | None:
    if (basis := _string(fields, "basis")) and basis.lower() not in BASES:
        raise RewriteError(f"{basis} is not a basis; write {' or '.join(BASES)}", fields.place_of("basis"))
    return basis and basis.lower()


def _string(fields: Fields, key: str) -> str | None:
    value = fields.get(key)
    if value is None and key not in ("text", *GRAPHS, "hypothesis", "known_failure") or key not in fields:
        return None
    if not isinstance(value, str) or not value.strip():
        raise RewriteError(f"{key} is empty or is not text; write it in quotes", fields.place_of(key))
    return value


def _strings(fields: Fields, key: str) -> list[str]:
    value = fields.get(key) or []
    items = value if isinstance(value, list) else [value]
    if not all(isinstance(item, str) for item in items):
        raise RewriteError(f"{key} takes a text or a list of texts; put each in quotes", fields.place_of(key))
    return items


def _label(fields: Fields) -> str | None:
    written = _string(fields, "label")
    try:
        if (label := LabelReader(None, lambda: False)(written)) or not written:
            return label
    except KeyError:
        pass
    remedy = did_you_mean(str(written), LABELS, f"use one of {', '.join(LABELS)}")
    raise RewriteError(f"{written} is not a label; {remedy}", fields.place_of("label"))


def _query(left: str, place: Place) -> Measure:
    """A count that is 1 if the left side matches. It bears the left side as its name."""
    try:
        match parse_rules(f"count query: {left.strip().removesuffix('.')}\n."):
            case [Measure() as query]:
                return Expander().measure(Measure(place, left.strip(), "count", (), query.left))
        cause = "it holds several statements"
    except RewriteError as error:
        cause = error.message.partition(";")[0]
    remedy = "write patterns as on the left of a rule, in quotes if they stand between [ and ]"
    raise RewriteError(f"cannot read {left} ({cause}); {remedy}", place)
