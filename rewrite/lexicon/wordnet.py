"""WordNet's entries and synsets as records, and the attachments that speak of single senses, such as dog.n.01."""

from collections.abc import Iterator
from functools import lru_cache
from operator import methodcaller
from typing import NamedTuple

from rewrite.lexicon.tables import keys, lookup

PARTS_OF_SPEECH = ("noun", "verb", "adjective", "adverb")
LETTERS = "nvar"

# The tables hold WordNet's own pointer symbols, which are short.
POINTERS = {
    "hypernym": "@",
    "hyponym": "~",
    "instance_of": "@i",
    "part_of": "#p",
    "member_of": "#m",
    "substance_of": "#s",
    "has_part": "%p",
    "has_member": "%m",
    "entails": "*",
    "causes": ">",
    "similar_to": "&",
    "attribute": "=",
    "verb_group": "$",
    "see_also": "^",
    "antonym": "!",
    "derivation": "+",
    "pertainym": "\\",
}
UPWARD = ("hypernym", "instance_of")

cached = lru_cache(maxsize=1 << 15)
_parted = methodcaller("partition", " ")


class Entry(NamedTuple):
    """A lemma in one part of speech."""

    synsets: list[int]
    """The commonest first; a sense's rank is its place here, from 1."""
    counts: list[int]
    """How often each sense was tagged, without the zeros at the end."""
    links: dict[str, list[tuple[int, str, int, int]]]
    """For each pointer between words: this word's rank, the other word, its part of speech and its rank."""


class Synset(NamedTuple):
    """A set of synonyms. Its number is four times its offset in WordNet's files, plus its part of speech."""

    entries: list[str]
    """Each lemma, followed by the rank that this sense has for it unless that is 1."""
    supersense: int
    weight: int
    """How often it or anything below it was tagged, plus one for each of those synsets."""
    links: dict[str, list[int]]

    @property
    def members(self) -> list[tuple[str, int]]:
        """Each lemma, with its rank."""
        return [(lemma, int(rank or 1)) for lemma, _, rank in map(_parted, self.entries)]


_UNLISTED = Entry([], [], {})


def spelling(lemma: str) -> str:
    """How the tables write a word or a name."""
    return lemma.lower().replace(" ", "_")


@cached
def entry(lemma: str, pos: str) -> Entry:
    """The entry for a word; one with no senses if WordNet lacks it."""
    row = lookup("wordnet", pos, spelling(lemma)) if pos in PARTS_OF_SPEECH else None
    return Entry(*row, *([], {})[len(row) - 1 :]) if row else _UNLISTED


@cached
def synset(number: int) -> Synset:
    """The synset with that number."""
    return Synset._make(lookup("wordnet", "synset", number))


def neighbours(number: int, relation: str) -> list[int]:
    """The synsets one step away."""
    return synset(number).links.get(POINTERS[relation], [])


@cached
def closure(number: int, relations: tuple[str, ...] = UPWARD) -> dict[int, int]:
    """Each synset that the relations lead to, with its distance; the start is at 0."""
    distances = {number: 0}
    queue = [number]
    pointers = [POINTERS[relation] for relation in relations]
    for current in queue:
        links = synset(current).links
        for pointer in pointers:
            for other in links.get(pointer, ()):
                if other not in distances:
                    distances[other] = distances[current] + 1
                    queue.append(other)
    return distances


def sense_shares(senses: int, counts: list[int]) -> list[float]:
    """The probability of each sense. Where counts are missing, earlier senses are still taken to be commoner."""
    weights = [(counts[index] if index < len(counts) else 0) + 1 / (index + 1) for index in range(senses)]
    total = sum(weights)
    return [weight / total for weight in weights]


@cached
def shares(lemma: str, pos: str) -> dict[int, float]:
    """Each synset of a word, the commonest first, with its share of the word's uses."""
    synsets, counts, _ = entry(lemma, pos)
    return dict(zip(synsets, sense_shares(len(synsets), counts), strict=True))


def number_at(offset: int, letter: str) -> int:
    """The number of the synset at an offset in one of WordNet's files, where s marks a satellite adjective."""
    return offset * 4 + LETTERS.index(letter.replace("s", "a"))


@cached
def name_of(number: int) -> str:
    """A synset's name: its first lemma, its part of speech, and its rank for that lemma."""
    lemma, rank = synset(number).members[0]
    return f"{lemma}.{LETTERS[number % 4]}.{rank:02}"


@cached
def number_of(sense: str) -> int | None:
    """The synset that a name such as dog.n.01 stands for."""
    lemma, letter, rank = ["", "", *sense.rsplit(".", 2)][-3:]
    if len(letter) != 1 or letter not in LETTERS or not (rank.isdecimal() and len(rank) <= 2):
        return None
    synsets = entry(lemma, PARTS_OF_SPEECH[LETTERS.index(letter)]).synsets
    return synsets[int(rank) - 1] if 0 < int(rank) <= len(synsets) else None


@cached
def _supersense_name(index: int) -> str:
    return str(lookup("wordnet", "supersense", index))


def supersense_names() -> list[str]:
    return [_supersense_name(index) for index in keys("wordnet", "supersense")]


def supersense_of(number: int) -> str:
    """The broad class of a synset, such as noun.person or verb.motion."""
    return _supersense_name(synset(number).supersense)


def word_sense(lemma: str, pos: str) -> Iterator[tuple[str, int, float]]:
    """Each sense of a word, with its rank and its share of the word's uses."""
    for rank, (number, share) in enumerate(shares(lemma, pos).items(), 1):
        yield name_of(number), rank, round(share, 3)


@cached
def commonest(lemma: str, pos: str) -> int | None:
    """A word's commonest synset. Without counts, a kind goes before an individual: a heron is a bird."""
    synsets, counts, _ = entry(lemma, pos)
    if counts or len(synsets) == 1:
        return synsets[0]
    return min(synsets, key=lambda number: bool(neighbours(number, "instance_of")), default=None)


def first_sense(lemma: str, pos: str) -> str | None:
    """The commonest sense of a word."""
    number = commonest(lemma, pos)
    return None if number is None else name_of(number)


def supersense(lemma: str, pos: str) -> str | None:
    """The broad class of a word's commonest sense."""
    number = commonest(lemma, pos)
    return None if number is None else supersense_of(number)


def sense_word(sense: str) -> Iterator[tuple[str, int]]:
    """Each word that has a sense, and the rank of the sense for that word."""
    if (number := number_of(sense)) is not None:
        yield from synset(number).members


def sense_hypernym(sense: str) -> Iterator[tuple[str, int]]:
    """Each sense above a sense, with its distance."""
    if (number := number_of(sense)) is not None:
        yield from ((name_of(above), distance) for above, distance in closure(number).items() if distance)


def sense_link(sense: str) -> Iterator[tuple[str, str]]:
    """Each relation that leads from a sense, and the sense that it leads to."""
    if (number := number_of(sense)) is not None:
        yield from ((relation, name_of(other)) for relation in POINTERS for other in neighbours(number, relation))


def sense_supersense(sense: str) -> str | None:
    """The broad class of a sense."""
    number = number_of(sense)
    return None if number is None else supersense_of(number)
