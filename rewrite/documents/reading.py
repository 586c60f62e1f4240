"""Has the rules of the stage `structure` read a sentence with what it stands under, and builds what they ask for.

The Tenant shall not:   and   (b) sublet the flat; or   give   The Tenant shall not sublet the flat.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache, partial
from typing import Any, NamedTuple

from rewrite.analysis import Parser
from rewrite.analysis.excerpts import Piece, join_parses
from rewrite.analysis.sentences import ends_in_stop
from rewrite.documents.outline import Frame, Sentence, as_fields, title_of
from rewrite.language.terms import LIST, Fact, Term
from rewrite.pairs.pipeline import Pipeline
from rewrite.pairs.sides import Side, Span

STRUCTURE_STAGE = "structure"
MOST_WORDINGS = 64
"""Past this many, a sentence's other ways of being put are not kept."""
_REMEMBERED = 1024
_MARKS = {
    "holds_for": "bound_to",
    "may_hold_for": "perhaps_bound_to",
    "unclear": "in_doubt",
    "writer": "written_by",
    "reader": "addressed_to",
    "corrects": "in_correction",
}
"""What the rules answer of a sentence, and the name under which the pair's rules see that on its tokens."""


class Scene(NamedTuple):
    """What the rules see at one step: some texts by their roles, and facts about how they are laid out."""

    pieces: tuple[tuple[str, str], ...]
    layout: tuple[Fact, ...]

    def facts(self, parser: Parser) -> tuple[str, list[Fact]]:
        """The pieces as one text, and its base facts."""
        texts = [text for _, text in self.pieces]
        starts = [sum(len(text) + 1 for text in texts[:number]) for number in range(len(texts))]
        facts = join_parses(Piece(*piece, False) for piece in zip(parser.parse(texts), starts, strict=True))
        spans = [fact for fact in facts if fact[0] == "span"]
        for (role, text), start in zip(self.pieces, starts, strict=True):
            tokens = [token for _, token, offset, _ in spans if start <= offset < start + len(text)]
            facts += [("piece_ends", role, tokens[0], tokens[-1]), *(("in_piece", token, role) for token in tokens)]
        return "\n".join(texts), [*facts, *self.layout]


class Reading(NamedTuple):
    """A sentence as the rules read it in its place."""

    wordings: tuple[tuple[int, str], ...]
    """Sentences with their ranks. Those of rank 1 say all of it, and the rest say it again in other words."""
    marks: frozenset[tuple[str, str, str]] = frozenset()
    """For its tokens: a predicate such as `bound_to`, its word or reason, and the context that is the cause."""
    passed_over: tuple[tuple[str, str], ...] = ()
    """What is no claim: the reason and the words."""

    @property
    def text(self) -> str:
        return " ".join(text for rank, text in self.wordings if rank == 1)


class _Answer(NamedTuple):
    wordings: list[tuple[int, str]]
    marks: list[tuple[str, str]]
    passed_over: list[tuple[str, Span]]
    aliases: list[tuple[str, str, bool]]


class Reader:
    """Reads from the inside out: a cell with its headers, that with its lead-in, that with its heading, and so on."""

    def __init__(self, pipeline: Pipeline) -> None:
        self._ask = lru_cache(_REMEMBERED)(partial(_answer, pipeline))

    def read(self, sentence: Sentence, as_claim: bool = False) -> Reading:
        reading = Reading(((1, sentence.text),))
        if as_claim or sentence.kind != "prose" or sentence.ticked is not None:
            reading = self._alone(sentence, as_claim)
        frames = sentence.frames
        if sentence.headers and reading.wordings:
            read = self._step(reading, [cell_scene(sentence, reading.text)], " / ".join(sentence.context[-2:]))
            if read.wordings == reading.wordings:
                frames = *as_fields(dict(sentence.headers)), *frames
            reading = read
        for frame in frames:
            scenes = [frame_scene(sentence, frame, text) for _, text in reading.wordings]
            reading = self._step(reading, scenes, frame.text)
        is_closed = not sentence.is_open and (not as_claim or reading.text != sentence.text)
        return reading._replace(wordings=tuple((rank, _closed(text, is_closed)) for rank, text in reading.wordings))

    def as_answer(self, sentence: Sentence, reading: Reading, question: str) -> list[Reading]:
        """What a sentence claims in answer to a question. "No, it is blue" makes two claims."""
        if sentence.rows or not reading.text:
            return [reading]
        answer = self._ask(answer_scene(question, reading.text, is_listed=bool(sentence.frames)))
        marks = reading.marks | {(*mark, question or "no single question") for mark in answer.marks}
        whole = [Reading(((1, _closed(text, True)),), marks) for _, text in answer.wordings]
        return whole or [Reading(reading.wordings, marks)]

    def aliases(self, sentence: Sentence) -> list[tuple[str, str, bool]]:
        """The terms that a sentence defines, each with what it stands for, and whether that holds both ways."""
        found = self._ask(own_scene(sentence, ("layout", "definition"))).aliases
        return [(term, name, is_mutual) for term, name, is_mutual in found if term and name]

    def _alone(self, sentence: Sentence, as_claim: bool) -> Reading:
        answer = self._ask(own_scene(sentence, *[("layout", "claim")] * as_claim))
        text, passed_over = sentence.text, []
        for why, (start, end) in sorted(answer.passed_over, key=lambda one: (-one[1].end, one[1].start)):
            if end <= len(text):
                passed_over.append((why, text[start:end]))
                text = text[:start].rstrip() + text[end:]
        wordings = ((1, text.strip()),) if any(map(str.isalnum, text)) else ()
        return Reading(wordings, frozenset((*mark, sentence.text) for mark in answer.marks), tuple(passed_over[::-1]))

    def _step(self, reading: Reading, scenes: Iterable[Scene], context: str) -> Reading:
        wordings, marks = [], set(reading.marks)
        for (rank, text), answer in zip(reading.wordings, map(self._ask, scenes), strict=True):
            wordings += [(rank, text)] * all(new != 1 for new, _ in answer.wordings)
            wordings += [(max(rank, new), words) for new, words in answer.wordings]
            marks.update((*mark, context) for mark in answer.marks)
        kept = (one for number, one in enumerate(dict.fromkeys(wordings)) if one[0] == 1 or number < MOST_WORDINGS)
        return reading._replace(wordings=tuple(kept), marks=frozenset(marks))


def _answer(pipeline: Pipeline, scene: Scene) -> _Answer:
    side = pipeline.side(*scene.facts(pipeline.parser))

    def found(name: str, arity: int) -> list[Any]:
        return [fact[1:] for fact in side.facts.relations.get((name, arity), ())]

    spans = (side.tokens[token] for (token,) in found("lower_case", 1))
    lowered = {start for start, end in spans if re.fullmatch("[A-Z][a-z]*", side.text[start:end])}
    wordings = sorted((rank, _opened(_built(side, parts, lowered))) for rank, parts in found("read_as", 2))
    marks = [(mark, value) for answer, mark in _MARKS.items() for (value,) in found(answer, 1)]
    passed_over = [(why, _stretch(side, first, last)) for why, first, last in found("no_claim", 3)]
    aliases = sorted(
        (_built(side, term, ()), _built(side, name, ()), answer == "alias")
        for answer in ("alias", "short_for")
        for term, name in found(answer, 2)
    )
    return _Answer(wordings, marks, sorted(passed_over), aliases)


def own_scene(sentence: Sentence, *layout: Fact) -> Scene:
    box = {None: [], True: [("layout", "ticked")], False: [("layout", "unticked")]}[sentence.ticked]
    below = [("list_word", "opening", sentence.below)] * bool(sentence.below)
    field = [("list_word", "field", frame.text.lower()) for frame in sentence.frames[:1] if frame.kind == "field"]
    return _scene({"own": sentence.text}, ("layout", sentence.kind), *box, *below, *field, *_row(sentence), *layout)


def _row(sentence: Sentence) -> Iterator[Fact]:
    if sentence.rows and not sentence.headers:
        yield "layout", "in_cell_layout"
    for entry in (one for own, entries in sentence.rows for one in entries if one.column != own):
        words = entry.text.lower().rstrip(".")
        opening = first[0] if (first := re.search(r"\w+", words)) else ""
        yield from (("other_cell", word, opening, words) for word in re.findall(r"\w+", entry.header.lower()) or [""])


def answer_scene(question: str, answer: str, is_listed: bool = False) -> Scene:
    return _scene({"question": question, "own": answer}, ("layout", "answer"), *[("layout", "listed")] * is_listed)


def cell_scene(sentence: Sentence, text: str) -> Scene:
    return _scene({**dict(sentence.headers), "own": text})


def frame_scene(sentence: Sentence, frame: Frame, text: str) -> Scene:
    title = title_of(sentence) * (frame.kind not in ("title", "subtitle"))
    words = [("list_word", "ending", word) for word in frame.endings]
    words += [("list_word", "sequel", frame.sequel)] * bool(frame.sequel)
    words += [("list_word", "corner", frame.corner.lower().rstrip("."))] * bool(frame.corner)
    is_listed = bool(sentence.rows) or any(one.direct for one in sentence.frames)
    direct = [("layout", "direct")] * frame.direct + [("layout", "listed")] * is_listed
    return _scene({"title": title, "frame": frame.text, "own": text}, ("frame_kind", frame.kind), *direct, *words)


def _scene(pieces: Mapping[str, str], *layout: Fact) -> Scene:
    return Scene(tuple((role, text) for role, text in pieces.items() if any(map(str.isalnum, text))), layout)


def mark_facts(reading: Reading, facts: Iterable[Fact]) -> Iterator[Fact]:
    """What a reading says of each token in its parse.

    Each word of a long lead-in may be a limit, so those are told only of the token that opens a sentence.
    """
    places = sorted((fact for fact in facts if fact[0] == "position"), reverse=True) if reading.marks else []
    tokens, openers = [place[1] for place in places], {sentence: token for _, token, _, sentence in places}.values()
    for name, value, context in reading.marks:
        quoted = f'"{context}"'
        yield from ((name, token, value, quoted) for token in (openers if name == "perhaps_bound_to" else tokens))


def _stretch(side: Side, first: Term, last: Term) -> Span:
    return Span(side.tokens[first].start, side.tokens[last].end)


def _built(side: Side, parts: Any, lowered: Iterable[int]) -> str:
    """A list of atoms and of stretches, `words(First, Last)`, as text."""
    letters = list(side.text)
    for offset in lowered:
        letters[offset] = letters[offset].lower()

    def spelled(part: Any) -> Iterator[str]:
        if not isinstance(part, tuple):
            yield str(part)
        elif part[0] == LIST:
            yield from (words for inner in part[1:] for words in spelled(inner))
        else:
            yield "".join(letters[slice(*_stretch(side, *part[1:]))])

    return re.sub(r" (?=[,%]|'s\b)|(?<=[$£€]) ", "", " ".join(filter(None, spelled(parts))))


def _opened(text: str) -> str:
    return text[:1].upper() + text[1:]


def _closed(text: str, is_closed: bool) -> str:
    return text.rstrip(";,") + "." if is_closed and not ends_in_stop(text) and not text.endswith(":") else text
