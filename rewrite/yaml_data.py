"""The one YAML loader, for pair files, suites, models and recipes, and the checks on their fields.

It keeps line numbers, and refuses aliases, repeated keys and deep nesting. Tags build nothing. Keys are strings, and
a plain value is a string unless it is null, true, false or a decimal number: `no`, `007` and `2020-01-02` stay text.
"""

import io
import re
from collections import deque
from collections.abc import Iterator
from itertools import islice
from typing import Any, TextIO, TypeGuard

import yaml

from rewrite.errors import Place, RewriteError, did_you_mean
from rewrite.files import PathLike, read_text

LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
"""The two differ in what they accept, so all reading uses one."""
MAX_DEPTH = 100
MAX_VALUE = 20_000_000
LINE_END = re.compile("[\n\x85\u2028\u2029]")
HASH = re.compile(r"(?P<gap>[ \t]+)#(?P<space>\s|$)?")
WRAPPED_HASH = re.compile(r"\s+#\w[^:]*")
ENDS_IN_STOP = re.compile(r"""[.!?]["'”’)]*$""")
NULLS = ("", "~", "null")
INTEGER = re.compile(r"-?(0|[1-9][0-9]{0,17})")
DECIMAL = re.compile(r"-?[0-9]+\.[0-9]+(e[-+]?[0-9]+)?")


class Fields(dict[str, Any]):
    """A mapping that knows where it and each of its keys stand."""

    def __init__(self, place: Place) -> None:
        super().__init__()
        self.place = place
        self.places: dict[str, Place] = {}
        self.cuts: dict[str, RewriteError] = {}
        """For each key whose unquoted value, if it is a sentence, may have lost words to YAML's syntax."""

    def place_of(self, key: str) -> Place:
        return self.places.get(key, self.place)


def load_yaml(path: PathLike, *, typed: bool = True) -> Any:
    """A file's one document, with every mapping as Fields. Without `typed`, numbers and booleans stay as written."""
    return parse_yaml(read_text(path), str(path), typed=typed)


def parse_yaml(text: str, name: str, *, typed: bool = True) -> Any:
    builder = Builder(io.StringIO(text), name, typed)
    documents = [builder.value(event) for event in builder.documents()]
    if len(documents) > 1:
        raise RewriteError("this file holds several YAML documents; remove the --- between them", Place(name))
    return documents[0] if documents else None


def dump_yaml(data: object, *, compact: bool = False) -> str:
    """YAML in the order given, which `load_yaml` reads back. `compact` puts each innermost collection on one line."""

    class Dumper(yaml.SafeDumper):
        def ignore_aliases(self, data: object) -> bool:
            return True

    Dumper.add_representer(Fields, Dumper.represent_dict)
    flow = None if compact else False
    return yaml.dump(data, Dumper=Dumper, sort_keys=False, allow_unicode=True, width=116, default_flow_style=flow)


def check_version(fields: Fields, newest: int) -> None:
    """Refuse a file in a format that this release does not know. No version means the first."""
    version = str(fields.get("version", 1))
    if version not in map(str, range(1, newest + 1)):
        message = f"this file has format version {version}, and this release reads up to {newest}; upgrade Rewrite"
        raise RewriteError(message, fields.place_of("version"))


def require_fields(data: object, place: Place, *required: str, optional: tuple[str, ...] = ()) -> Fields:
    """The mapping that `data` must be, with every required key and none that is unknown."""
    known = required + optional
    if not isinstance(data, Fields):
        raise RewriteError(f"a mapping is needed here; give the fields {', '.join(known)}", place)
    for key in data:
        if key not in known:
            remedy = did_you_mean(key, known, f"the fields are {', '.join(known)}")
            raise RewriteError(f"{key} is not a field here; {remedy}", data.place_of(key))
    for key in required:
        if key not in data:
            raise RewriteError(f"the field {key} is missing; add it", data.place)
    return data


class _Source:
    """Feeds the parser a line at a time, and keeps the lines with a # that it has not yet passed."""

    def __init__(self, stream: TextIO, name: str) -> None:
        self.stream, self.name = stream, name
        self.marked: deque[tuple[int, str]] = deque()
        self.count = 0
        self.pending = 0
        """Characters given since the parser's last event."""

    def read(self, _: int = -1, /) -> str:
        text = self.stream.readline(MAX_VALUE + 1)
        self.pending += len(text)
        if self.pending > MAX_VALUE:
            message = f"this line or value has more than {MAX_VALUE:,} characters; split it"
            raise RewriteError(message, Place(self.name, self.count + 1))
        lines = LINE_END.split(text)
        self.marked.extend(entry for entry in enumerate(lines, self.count) if "#" in entry[1])
        self.count += len(lines) - 1
        return text

    def cuts_at(self, number: int, column: int, value: str) -> bool:
        """Whether a # after a value that ends there could be a part of the sentence. Lines count from 0."""
        while self.marked and self.marked[0][0] < number:
            self.marked.popleft()
        is_finished = bool(ENDS_IN_STOP.search(value[-5:]))
        for at, line in islice(self.marked, 2):
            if at == number and (found := HASH.match(line, column)):
                is_comment = found["space"] is not None and (is_finished or found["gap"] != " ")
                return not is_comment
            if at == number + 1 and value and not is_finished:
                return bool(WRAPPED_HASH.fullmatch(line))
        return False


class Builder:
    """Values from the parser's events."""

    def __init__(self, stream: TextIO, name: str, typed: bool) -> None:
        self.name = name
        self.typed = typed
        self.source = _Source(stream, name)
        self.events = self._parse()
        self.cut: RewriteError | None = None
        """Found in the value that is being built, and not yet noted under its key."""

    def _parse(self) -> Iterator[yaml.Event]:
        try:
            for event in yaml.parse(self.source, LOADER):
                if isinstance(event, yaml.AliasEvent):
                    remedy = "write the value out, or quote text that starts with *"
                    raise RewriteError(f"YAML aliases can expand without limit; {remedy}", self.place(event))
                self.source.pending = 0
                yield event
        except yaml.MarkedYAMLError as error:
            mark = error.problem_mark
            place = Place(self.name, mark.line + 1, mark.column + 1) if mark else Place(self.name)
            remedy = (
                "check the indentation, use no tab or no-break space, "
                "and quote text that holds a colon or starts with a quote or a backtick"
            )
            raise RewriteError(f"this is not valid YAML ({error.problem}); {remedy}", place) from None
        except (yaml.YAMLError, UnicodeError):
            message = "this is not UTF-8 text, or holds control characters; save it as plain UTF-8"
            raise RewriteError(message, Place(self.name)) from None

    def place(self, event: yaml.Event) -> Place:
        return Place(self.name, event.start_mark.line + 1 if event.start_mark else 0)

    def documents(self) -> Iterator[yaml.Event]:
        """The first event of each document's value."""
        return (next(self.events) for event in self.events if isinstance(event, yaml.DocumentStartEvent))

    def children(self) -> Iterator[yaml.Event]:
        """The first event of each item of the collection just opened."""
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield event

    def entries(self, opening: yaml.MappingStartEvent, fields: Fields) -> Iterator[tuple[str, yaml.Event]]:
        """Each key of the mapping just opened, noted in `fields`, with the first event of its value."""
        unquoted = ""
        for key in self.children():
            if not isinstance(key, yaml.ScalarEvent):
                raise RewriteError("this key is a list or a mapping; quote it", self.place(key))
            if key.value in fields.places:
                raise RewriteError(
                    f"{key.value} is given twice; remove one, or start a new item with -", self.place(key)
                )
            fields.places[key.value] = self.place(key)
            start, self.cut = next(self.events), None
            if unquoted and opening.flow_style and _is_stray(key, start):
                fields.cuts[unquoted] = self._cut(key, "ends this unquoted text at the comma")
            yield key.value, start
            unquoted = key.value if _is_plain(start) else ""
            if self.cut:
                fields.cuts[key.value], self.cut = self.cut, None

    def value(self, event: yaml.Event, depth: int = 0) -> Any:
        if isinstance(event, yaml.ScalarEvent):
            if event.style:
                return event.value
            if event.end_mark and self.source.cuts_at(event.end_mark.line, event.end_mark.column, event.value):
                self.cut = self._cut(event, "takes the # for the start of a comment, and drops the rest")
            elif event.anchor or event.tag and not event.tag.startswith("tag:"):
                self.cut = self._cut(event, "drops a first word that starts with & or !")
            return self._plain(event.value)
        if depth > MAX_DEPTH:
            raise RewriteError(f"this YAML is nested more than {MAX_DEPTH} deep; flatten it", self.place(event))
        if isinstance(event, yaml.SequenceStartEvent):
            return [self.value(child, depth + 1) for child in self.children()]
        assert isinstance(event, yaml.MappingStartEvent)
        fields = Fields(self.place(event))
        for key, start in self.entries(event, fields):
            fields[key] = self.value(start, depth + 1)
        return fields

    def _cut(self, event: yaml.Event, cause: str) -> RewriteError:
        return RewriteError(f"YAML {cause}; put the whole text in quotes", self.place(event))

    def _plain(self, text: str) -> str | int | float | None:
        if text in NULLS:
            return None
        if self.typed:
            if text.lower() in ("true", "false"):
                return text.lower() == "true"
            if INTEGER.fullmatch(text):
                return int(text)
            if DECIMAL.fullmatch(text):
                return float(text)
        return text


def _is_plain(event: yaml.Event) -> TypeGuard[yaml.ScalarEvent]:
    return isinstance(event, yaml.ScalarEvent) and not event.style


def _is_stray(key: yaml.ScalarEvent, value: yaml.Event) -> bool:
    """Whether a key between braces has neither a colon nor a value, as `he left` in `{text: Yes, he left}`."""
    if not (_is_plain(value) and key.end_mark and value.start_mark) or value.value:
        return False
    return " " in key.value or key.end_mark.index == value.start_mark.index
