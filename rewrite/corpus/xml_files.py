"""Pairs in the XML of the RTE challenges and of FraCaS."""

from collections.abc import Iterator
from html.entities import html5
from io import BufferedReader
from xml.parsers import expat

from rewrite.corpus.records import MAX_ROW, Record, make_record, too_long
from rewrite.errors import Place, RewriteError

BLOCK = 1 << 20
FRACAS_LABELS = {"yes": "entailment", "no": "contradiction", "unknown": "neutral", "undef": "-"}


def xml_records(stream: BufferedReader, name: str) -> Iterator[Record]:
    """Each `pair` or `problem` element, whose attributes and children are its fields."""
    reader = _Reader(name)
    unfinished = 0
    while True:
        block = stream.read1(BLOCK)
        failure = reader.feed(block)
        unfinished = 0 if reader.records else unfinished + len(block)
        yield from reader.records
        reader.records.clear()
        if failure:
            raise failure
        if unfinished > MAX_ROW:
            raise too_long(reader.here())
        if not block:
            return


class _Reader:
    """Expat's handlers, which fill `records`."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.records: list[Record] = []
        self.section = ""
        self.element: tuple[dict[str, str], Place] | None = None
        self.depth = 0
        self.children: dict[str, list[str]] = {}
        self.text: list[str] = []
        self.problem = ""
        self.parser = expat.ParserCreate()
        self.parser.specified_attributes = True
        self.parser.StartElementHandler = self.start
        self.parser.EndElementHandler = self.end
        self.parser.CharacterDataHandler = self.text.append
        self.parser.EntityDeclHandler = self.refuse_entity
        self.parser.SkippedEntityHandler = self.named_character

    def feed(self, block: bytes) -> RewriteError | None:
        """Parse a block; an empty one ends the file. A failure is returned, so the pairs before it are not lost."""
        try:
            self.parser.Parse(block, not block)
        except expat.ExpatError as error:
            cause = f"this is not well-formed XML ({expat.ErrorString(error.code)})"
            remedy = "check its tags and its encoding, and write & as &amp; and < as &lt;"
            return RewriteError(f"{cause}; {remedy}", Place(self.name, error.lineno, error.offset + 1))
        except (LookupError, ValueError):
            return RewriteError("the declared encoding cannot be read; save the file as UTF-8", self.here())
        return None

    def here(self) -> Place:
        return Place(self.name, self.parser.CurrentLineNumber)

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        if self.element:
            self.depth += 1
        elif tag.lower() in ("pair", "problem") or (tag == "comment" and attributes.get("class") == "section"):
            self.element, self.children, self.problem = (attributes, self.here()), {}, ""
        if self.depth <= 1:
            self.text.clear()

    def end(self, tag: str) -> None:
        if not self.element:
            return
        if self.depth:
            self.depth -= 1
            if not self.depth:
                self.children.setdefault("t" if tag == "p" else tag, []).append("".join(self.text))
            return
        (fields, place), self.element = self.element, None
        if tag == "comment":
            self.section = "".join(self.text).strip().lstrip("0123456789 ").lower()
            return
        fields |= {child: " ".join(" ".join(parts).split()) for child, parts in self.children.items()}
        if answer := fields.get("fracas_answer"):
            fields |= {"label": FRACAS_LABELS.get(answer, answer), "task": self.section}
        record = make_record(fields, list(fields.values()), place)
        self.records.append(record._replace(problem=self.problem or record.problem))

    def refuse_entity(self, name: str, *_: object) -> None:
        message = f"the entity {name} is declared, and entities can expand without limit; write its text in its place"
        raise RewriteError(message, self.here())

    def named_character(self, name: str, _: bool) -> None:
        """Expat passes over entities that an external DTD might declare; those are HTML's, or an error."""
        self.text.append(html5.get(f"{name};", ""))
        if f"{name};" not in html5:
            self.problem = f"the entity &{name}; is not known; write its text in its place"
