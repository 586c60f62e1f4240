"""A parse that the user brings, as a text that carries its own base facts."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from rewrite.analysis.cleaning import Cleaned, clean
from rewrite.analysis.excerpts import Piece, join_parses
from rewrite.analysis.parse import Parse, top
from rewrite.analysis.schemes import for_library
from rewrite.analysis.tokens import Fact, base_facts
from rewrite.errors import Place, RewriteError

if TYPE_CHECKING:
    from spacy.tokens import Doc, Span

SpacyText: TypeAlias = "Doc | Span"


class Parsed(str):
    """A text with its base facts, which every parser hands on. It equals only the same text with the same facts."""

    facts: frozenset[Fact]

    def __new__(cls, text: str, facts: Iterable[Fact] = ()) -> "Parsed":
        parsed = super().__new__(cls, text)
        parsed.facts = frozenset(facts)
        return parsed

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Parsed) and super().__eq__(other) and self.facts == other.facts

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash(self.facts)

    def sentences(self) -> list["Parsed"]:
        """The same text once for each sentence, with that sentence's facts alone."""
        numbers = {fact[1]: fact[3] for fact in self.facts if fact[0] == "position"}
        groups = defaultdict(list)
        for fact in self.facts:
            groups[numbers[fact[1]]].append(fact)
        return [Parsed(self, groups[number]) for number in sorted(groups)]

    @classmethod
    def joined(cls, parts: Sequence["Parsed"]) -> "Parsed":
        """Some texts as one, with a space between each two."""
        pieces, start = [], 0
        for part in parts:
            pieces.append(Piece(list(part.facts), start, follows=True))
            start += len(part) + 1
        return cls(" ".join(parts), join_parses(pieces))


class Word(NamedTuple):
    """One token of a given parse. Tokens are counted from 0, and a root is its own head."""

    form: str
    start: int
    end: int
    tag: str
    upos: str
    features: Iterable[tuple[str, str]]
    head: int
    label: str
    opens: bool
    place: Place | None = None


def from_words(text: str, words: Sequence[Word], entities: Iterable[tuple[int, int, str]] = ()) -> Parsed:
    """An entity is its first token, the one after its last, and its type."""
    forms = [clean(word.form).text.strip() or word.form for word in words]
    offsets, starts, ends = list[int](), list[int](), list[int]()
    for word, form in zip(words, forms, strict=True):
        offsets.append(len(starts))
        starts += [word.start] * len(form)
        ends += [word.end] * len(form)
    heads, labels = [word.head for word in words], [word.label for word in words]
    named = [(start, end, top(heads, start, end), kind) for start, end, kind in entities]
    parse = Parse(forms, offsets, [word.tag for word in words], heads, labels, [word.opens for word in words], named)
    facts = base_facts(Cleaned("".join(forms), starts, ends), [(0, parse)])
    for number, word in enumerate(words, 1):
        facts += ("upos", ("var", number), word.upos), *(("feat", ("var", number), *one) for one in word.features)
    return Parsed(text, for_library(text, facts, {word.start: word.place for word in words}.get))


def is_spacy(given: Any, *kinds: str) -> bool:
    """Whether something is of one of spaCy's classes, found out without importing spaCy."""
    return any(one.__name__ in kinds and one.__module__.startswith("spacy.") for one in type(given).__mro__)


def from_doc(given: SpacyText, source: tuple[str, Cleaned] | None = None) -> Parsed:
    """If the Doc was made from a cleaned text, `source` has the original and the way back to it."""
    doc: Any = given.as_doc() if is_spacy(given, "Span") else given  # type: ignore[union-attr]
    if len(doc) and not doc.has_annotation("DEP"):
        raise RewriteError("this Doc has no parse; make it with a pipeline that has a tagger and a parser")
    text, (_, starts, ends) = source or (doc.text, Cleaned("", range(len(doc.text)), range(1, len(doc.text) + 1)))
    kept = {token.i: number for number, token in enumerate(token for token in doc if not token.is_space)}
    words = []
    for sentence in doc.sents:
        for number, token in enumerate(token for token in sentence if token.i in kept):
            start, end = starts[token.idx], ends[token.idx + len(token) - 1]
            head = next((one for one in token.ancestors if one.i in kept), token)
            features = list(_features(token.morph.to_dict()))
            words.append(
                Word(
                    token.text, start, end, token.tag_, token.pos_, features, kept[head.i], token.dep_, opens=not number
                )
            )
    entities = (([kept[token.i] for token in entity if token.i in kept], entity.label_) for entity in doc.ents)
    return from_words(text, words, [(inside[0], inside[-1] + 1, kind) for inside, kind in entities if inside])


def _features(morphology: dict[str, str]) -> Iterator[tuple[str, str]]:
    return ((name, value) for name, values in morphology.items() for value in values.split(","))
