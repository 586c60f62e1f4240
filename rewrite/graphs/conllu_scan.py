"""An index over CoNLL-U that is not yet split into cells, for a search that passes through a file once.

Splitting took most of such a search's time. Here numpy finds the cells in a batch's bytes, and vouches for the
sentences that are plainly well formed. Those are split only if something asks for more than a word with some constant.
Any other sentence goes to `conllu.read`, which alone decides what is an error.
"""

import unicodedata
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rewrite.graphs import conllu
from rewrite.graphs.conllu import DEPREL, DEPS, HEAD, ID, MISC, UNSET, Sentence
from rewrite.graphs.graph import Block, Graph, attempt
from rewrite.graphs.index import Index, Selection
from rewrite.language.terms import NODE, Fact

_Array = NDArray[Any]
_COLUMNS = {(name, 2): conllu.COLUMNS.index(name) for name in ("form", "lemma", "upos", "xpos")} | {("dep", 3): DEPREL}
_TAB, _LINE_FEED, _RETURN, _HASH, _DASH, _COLON, _BAR, _UNDERSCORE, _ZERO = b"\t\n\r#-:|_0"
_DIGITS = 3
"""In a number that is read here, so a sentence has under 2 ** 10 words."""


class _Unsplit(Sentence):
    def __init__(self, block: Block) -> None:
        self.block, self.file, self.line = block, block.file, block.line

    def __getattr__(self, name: str) -> Any:
        if name not in ("comments", "others", "columns", "nodes", "heads"):
            raise AttributeError(name)
        vars(self).update(vars(conllu.read(self.block)))
        return vars(self)[name]


class Scan(Index):
    """`found` has, for each block, its sentence, why it has none, or None if it has only comments."""

    def __init__(self, blocks: Sequence[Block]) -> None:
        sources = [_plain_bytes(block.source) for block in blocks]
        self._data = np.frombuffer(b"".join([b"\n", *sources, b" " * 2 * _DIGITS]), np.uint8)
        is_sound = self._find_words(np.cumsum([len(source) for source in sources]))
        self.found = [
            _Unsplit(one) if sound else attempt(conllu.read, one)
            for one, sound in zip(blocks, is_sound.tolist(), strict=True)
        ]
        super().__init__([one for one in self.found if isinstance(one, Graph)])
        self._numbers = (np.cumsum([isinstance(one, Graph) for one in self.found]) - 1)[self._owners]
        self._is_sound = is_sound[self._owners]
        self._split = {number for number, one in enumerate(self.graphs) if type(one) is Sentence}

    def _find_words(self, ends: _Array) -> _Array:
        """Notes each word's block, ID, head and the separators round its cells. Returns which blocks are sound."""
        data = self._data
        marks = np.flatnonzero((data == _TAB) | (data == _LINE_FEED))
        breaks = np.flatnonzero(data[marks] == _LINE_FEED)
        first, owners = data[marks[breaks[:-1]] + 1], np.searchsorted(ends, marks[breaks[1:]])
        is_row = (np.diff(breaks) == len(conllu.COLUMNS)) & (first != _HASH)
        is_sound = np.ones(len(ends), bool)
        is_late = np.append(False, is_row[:-1] & (owners[1:] == owners[:-1]))[: len(is_row)]
        is_sound[owners[~(is_row | (first == _LINE_FEED) | (first == _RETURN) | ((first == _HASH) & ~is_late))]] = False
        cells, owners = marks[breaks[:-1][is_row, None] + np.arange(len(conllu.COLUMNS) + 1)], owners[is_row]
        ids, after = self._number(cells[:, ID] + 1)
        is_word = data[after] == _TAB
        sizes = np.bincount(owners[is_word], minlength=len(ends))
        offsets = np.cumsum(sizes) - sizes
        heads, after_head = self._number(cells[:, HEAD] + 1)
        last, after_last = self._number(after + 1)
        is_range = (data[after] == _DASH) & (data[after_last] == _TAB) & (ids < last) & (last <= sizes[owners])
        has_head = is_word & (data[after_head] == _TAB) & (heads >= 0) & (heads <= sizes[owners])
        is_due = ids == np.cumsum(is_word) - offsets[owners] + ~is_word
        misc = data[cells[:, MISC] + 1]
        is_sound[owners[~(is_due & (has_head | is_range) & (misc > ord(" ")) & (misc < 128))]] = False
        is_sound[np.searchsorted(ends, marks[1:][(np.diff(marks) == 1) & (data[marks[:-1]] == _TAB)])] = False
        is_sound[np.searchsorted(ends, self._odd_dependencies(cells))] = False
        self._cells, self._owners, self._ids, self._heads = (one[is_word] for one in (cells, owners, ids, heads))
        above = np.append(0, np.where(has_head & (heads > 0), offsets[owners] + heads, 0)[is_word])
        for _ in range(10):
            above = above[above]
        is_sound[self._owners[above[1:] > 0]] = False
        return is_sound & (sizes > 0)

    def _odd_dependencies(self, cells: _Array) -> _Array:
        """Where an item of DEPS is anything but a number, a colon and a label."""
        data, starts, ends = self._data, cells[:, DEPS] + 1, cells[:, DEPS + 1]
        bars = np.flatnonzero(data == _BAR)
        bars = bars[np.searchsorted(starts, bars, "right") > np.searchsorted(ends, bars)]
        items = np.append(starts[(data[starts] != _UNDERSCORE) | (ends > starts + 1)], bars + 1)
        heads, after = self._number(items)
        is_odd = (heads < 0) | (data[after] != _COLON) | (data[after + 1] == _BAR) | (data[after + 1] == _TAB)
        return items.compress(is_odd)

    def _number(self, starts: _Array) -> tuple[_Array, _Array]:
        """The number at each place, or -1, and where it ends. A zero ends a number that it starts."""
        digits = self._data[starts] - np.uint8(_ZERO)
        values, ends = np.where(digits < 10, digits.astype(np.intp), -1), starts + (digits < 10)
        for _ in range(_DIGITS - 1):
            digits = self._data[ends] - np.uint8(_ZERO)
            goes_on = (digits < 10) & (values > 0)
            values, ends = np.where(goes_on, 10 * values + digits, values), ends + goes_on
        return values, ends

    def is_quick(self, selection: Selection) -> bool:
        return selection.predicate in _COLUMNS and selection.positions == (2,) and UNSET not in selection.values[0]

    def facts(self, selection: Selection, numbers: Collection[int]) -> Iterable[tuple[int, Iterable[Fact]]]:
        if not self.is_quick(selection):
            return super().facts(selection, numbers)
        return [*super().facts(selection, self._split.intersection(numbers)), *self._scanned(selection, numbers)]

    def _scanned(self, selection: Selection, numbers: Collection[int]) -> Iterator[tuple[int, Iterable[Fact]]]:
        name, column = selection.predicate[0], _COLUMNS[selection.predicate]
        is_wanted = np.zeros(len(self.found) + 1, bool)
        is_wanted[list(numbers)] = True
        starts = self._cells[:, column] + 1
        lengths = np.where(self._is_sound & is_wanted[self._numbers], self._cells[:, column + 1] - starts, -1)
        for value in {value for value in selection.values[0] if isinstance(value, str)}:
            spelling = value.encode(errors="surrogatepass")
            words = np.flatnonzero(lengths == len(spelling))
            for at, byte in enumerate(spelling):
                words = words[self._data[starts[words] + at] == byte]
            for number, head, word in zip(
                *(one[words].tolist() for one in (self._numbers, self._heads, self._ids)), strict=True
            ):
                if name != "dep":
                    yield number, ((name, (NODE, word), value),)
                elif head:
                    yield number, ((name, (NODE, head), value, (NODE, word)),)


def _plain_bytes(source: str) -> bytes:
    """Nothing, if `Block.lines` would change or refuse the text."""
    if "\0" in source or ("\r" in source and source.count("\r") != source.count("\r\n")) or source[-1:] != "\n":
        return b""
    try:
        return source.encode() if unicodedata.is_normalized("NFC", source) else b""
    except UnicodeEncodeError:
        return b""
