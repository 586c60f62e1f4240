"""Guesses at the paraphrase that one run of the rules lacks.

The words and edges of the hypothesis that have no support make the right phrase, and what hangs on them its variables.
The left phrase is whatever joins the same things in the text.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any, NamedTuple

from rewrite.analysis.phrases import VARIABLE, classes, with_classes
from rewrite.authoring.suggestions.phrasing import ARGUMENTS, MODIFIERS, Arc, Graph, Phrasing, Piece, class_of
from rewrite.errors import Place
from rewrite.language.syntax import Paraphrase
from rewrite.language.terms import Term, quote
from rewrite.pairs.pipeline import Comparison
from rewrite.pairs.sides import HYPOTHESIS, TEXT, is_sided

MOST_WORDS = 3
"""In one phrase, apart from articles, prepositions and the like. More make a sentence, and no rule."""
MOST_PROPOSALS = 8
VARIABLES = "XYZW"

_MENTIONS = ("predicate", "coreferent", "fuller_name")
_GOALS = ("to", "from", "into", "onto")
_OPPOSED = ("antonym", "converse")


class Line(NamedTuple):
    left: str
    right: str
    both_ways: bool = False

    def __str__(self) -> str:
        return f"paraphrase {quote(self.left)} {self._arrow} {quote(self.right)}."

    @property
    def entry(self) -> Paraphrase:
        return Paraphrase(Place("<suggestion>"), f"{self.left} {self._arrow} {self.right}", *self)

    @property
    def reversed(self) -> "Line":
        """With its variables named in their new order. One that the right side lacks becomes a fault of the line."""
        kinds = classes(self.left)
        names = dict(zip(classes(self.right) | kinds, VARIABLES, strict=False))
        left, right = (VARIABLE.sub(lambda found: names[found[1]], one) for one in (self.right, self.left))
        return Line(with_classes(left, {names[name]: kind for name, kind in kinds.items()}), right, self.both_ways)

    @property
    def _arrow(self) -> str:
        return "<=>" if self.both_ways else "=>"


class Proposal(NamedTuple):
    line: Line
    left: tuple[str, ...]
    """The lemmas of the left phrase that the right one lacks."""
    right: tuple[str, ...]
    """And the other way round."""
    kinds: frozenset[str]
    """The types of the matches that the rules did find between the words of the two."""


def proposals(comparison: Comparison) -> list[Proposal]:
    """The likeliest first. None has been tried."""
    if comparison.outcome in ("proved", "conflict"):
        return []
    return list(dict.fromkeys(islice(_Gap(comparison).proposals(), MOST_PROPOSALS)))


class _Gap:
    def __init__(self, comparison: Comparison) -> None:
        def rows(name: str, arity: int) -> list[Any]:
            facts = (fact for fact in comparison.result.named(name) if len(fact) == arity + 1)
            return [[part[2] if is_sided(part) else part for part in fact[1:]] for fact in facts]

        def graph(side: str) -> Graph:
            links: list[Any] = [fact for fact in comparison.result.named("link") if len(fact) == 4]
            own = (one for one in links if is_sided(one[1]) and is_sided(one[3]) and one[1][1] == side)
            return Graph(comparison.side(side), (Arc(one[1][2], one[2], one[3][2]) for one in own))

        self.text, self.claim = graph(TEXT), graph(HYPOTHESIS)
        self.unsupported = {node for [node] in rows("unsupported", 1)}
        if not self.unsupported and rows("dropped", 2):  # Under "no", a new word is excused, and the old one missed.
            self.unsupported = {node for [node] in rows("excused", 1)}
        self.aligned = {ours: theirs for ours, theirs in rows("aligned", 2) if ours not in self.unsupported}
        self.loose = {Arc(*row) for row in rows("unsupported_edge", 3)}
        self.matches: dict[Term, dict[Term, set[str]]] = defaultdict(dict)
        for ours, theirs, kind in rows("match", 3):
            self.matches[ours].setdefault(theirs, set()).add(kind)

    def proposals(self) -> Iterator[Proposal]:
        for ours in self._claim_pieces():
            for theirs, images in self._text_pieces(ours) if ours.is_general else ():
                direction = "up" if self._one_is_denied(theirs, ours) else self.claim.monotone.get(ours.head)
                if theirs.is_general and self._may_follow(theirs, ours, is_downward=direction == "down"):
                    yield from (_directed(one, direction) for one in self._worded(theirs, ours, images))

    def _claim_pieces(self) -> Iterator[Piece]:
        """The least tree that has all that is unsupported, and then that tree with the word above it."""
        core = self.unsupported | {arc.head for arc in self.loose if self.unsupported.isdisjoint(arc)}
        if not 0 < len(core) <= MOST_WORDS:
            return
        spans = ((head, _paths(self.claim, head, [{one} for one in core - {head}])) for head in self.claim.pred)
        trees = [(head, found[0]) for head, found in spans if found]
        trees = [tree for tree in trees if all(arc in self.claim.above(arc.node) for arc in tree[1])]  # Said edges.
        for head, arcs in sorted(trees, key=lambda tree: (len(tree[1]), not self.claim.has("clause", tree[0])))[:1]:
            for top, inner in (head, arcs), *((arc.head, [arc, *arcs]) for arc in self.claim.above(head)[:1]):
                if len(inner) < MOST_WORDS:
                    yield from self._with_variables(top, inner)

    def _with_variables(self, head: Term, inner: list[Arc]) -> Iterator[Piece]:
        """An adjunct that both sides have alike is left out, unless it is likely to fix the sense: "lives in Y"."""
        graph, words = self.claim, {head, *(arc.node for arc in inner)}
        is_clause = graph.has("clause", head) or graph.category.get(head) in ("verb", "adjective")
        outer = [arc for word in sorted(words) for arc in graph.below(word) if arc.node not in words]
        outer = [arc for arc in outer if arc.label != "subj" or (is_clause and arc.head == head)]
        own = [arc for arc in outer if arc.head != head and _is_own(graph, arc)]
        outer = [arc for arc in outer if arc not in own and arc.node in self.aligned]
        outer = [arc for arc in outer if arc.label not in ("mod", "amount")]
        needed = [arc for arc in outer if arc.label in ARGUMENTS or not self._is_shared(arc)]
        things = [arc for arc in outer if arc not in needed and not class_of(graph, arc.node)]
        things = [arc for arc in things if is_clause and (len(needed) < 2 or arc.label in _GOALS)]
        for chosen in dict.fromkeys(map(tuple, (needed + things[:1], needed, outer))):
            piece = Piece(graph, head, (*inner, *own, *chosen), tuple(arc.node for arc in chosen))
            if len({*piece.variables}) == len(chosen) < len(VARIABLES) and (chosen or not piece.is_clause):
                yield piece

    def _is_shared(self, arc: Arc) -> bool:
        return any(one.label == arc.label for image in self._images(arc.node) for one in self.text.above(image))

    def _images(self, node: Term) -> set[Term]:
        """The text's mentions of what a node of the hypothesis is aligned with."""
        if node not in self.aligned:
            return set()
        alike = (other for other, kinds in self.matches[node].items() if not kinds.isdisjoint(_MENTIONS))
        return {self.aligned[node], *alike}

    def _text_pieces(self, ours: Piece) -> Iterator[tuple[Piece, list[Term]]]:
        """Each with what stands in it for the hypothesis's variables."""
        graph, wanted = self.text, list(map(self._images, ours.variables))
        taken = {theirs for node, theirs in self.aligned.items() if node not in ours.words}
        in_place = {
            one.node
            for arc in self.claim.above(ours.head)
            for image in self._images(arc.head)
            for one in graph.below(image)
            if one.label == arc.label or {one.label, arc.label} <= {*MODIFIERS}
        }
        related = self.matches[ours.head]
        heads = [one for one in graph.pred if one not in taken and (wanted or one in in_place or one in related)]
        found = [(head, *paths) for head in heads if (paths := _paths(graph, head, wanted, taken))]
        found.sort(key=lambda one: (len(one[1]), one[0] not in in_place, one[0] not in related))
        for head, arcs, images in found[:2]:
            bare = Piece(graph, head, tuple(arcs), tuple(images))
            # A word that is nothing like the hypothesis's is more likely to head an idiom.
            for whole in (False, True) if head in related else (True, False):
                piece = self._completed(bare, taken, whole, ours.is_clause)
                if len(piece.words) <= MOST_WORDS and len(piece.variables) <= len(VARIABLES):
                    yield piece, images

    def _completed(self, piece: Piece, taken: set[Term], whole: bool, is_clause: bool) -> Piece:
        """With what its words cannot go without and, if `whole`, the other plain words that the hypothesis lacks."""
        graph, arcs, variables, words = piece.graph, [*piece.arcs], [*piece.variables], piece.words
        for word in words:  # The list grows meanwhile.
            for arc in graph.below(word):
                if arc.node in (*words, *variables) or any(one[:2] == arc[:2] for one in piece.arcs):
                    continue
                is_free = arc.node not in taken and graph.is_word(arc.node)
                if arc.label == "subj":
                    if word != piece.head or not is_clause or any(one[:2] == arc[:2] for one in arcs):
                        continue
                    variables.append(arc.node)
                elif (word != piece.head and _is_own(graph, arc)) or (arc.node not in taken and _is_filler(graph, arc)):
                    pass
                elif is_free and (whole or arc.label in (*ARGUMENTS, "compound")):
                    words.append(arc.node)
                elif arc.label in ARGUMENTS:
                    variables.append(arc.node)
                else:
                    continue
                arcs.append(arc)
        return Piece(graph, piece.head, tuple(arcs), tuple(variables))

    def _may_follow(self, theirs: Piece, ours: Piece, is_downward: bool) -> bool:
        """False if the hypothesis plainly says something else, or just more."""
        lemmas = [{piece.graph.pred[word] for word in piece.words} for piece in (theirs, ours)]
        left, right = lemmas[::-1] if is_downward else lemmas
        of_nouns = self._between(theirs, (one for one in ours.words if self.claim.category[one] == "noun"))
        denies_opposite = self._one_is_denied(theirs, ours) and self.claim.truth.get(ours.head) == "no"
        is_opposed = not (self._between(theirs, ours.words).isdisjoint(_OPPOSED) or denies_opposite)
        is_narrower = ("hyponym" if is_downward else "hypernym") in of_nouns and len(left - right) == 1
        has_same_head = self.text.pred[theirs.head] == self.claim.pred[ours.head]
        adds = (has_same_head and left < right) or len(right - left) > len(left - right) + 1
        return theirs.is_clause == ours.is_clause and not (is_opposed or is_narrower or adds)

    def _between(self, theirs: Piece, words: Iterable[Term]) -> frozenset[str]:
        return frozenset(kind for one in words for other in theirs.words for kind in self.matches[one].get(other, ()))

    def _one_is_denied(self, theirs: Piece, ours: Piece) -> bool:
        return (self.text.truth.get(theirs.head) == "no") != (self.claim.truth.get(ours.head) == "no")

    def _worded(self, theirs: Piece, ours: Piece, images: list[Term]) -> Iterator[Proposal]:
        """In the present and then, if the text tells what made a thing what it is, with the left in the past."""
        denied = [self._one_is_denied(theirs, ours) and one.graph.truth.get(one.head) == "no" for one in (theirs, ours)]
        lemmas = [[piece.graph.pred[word] for word in piece.words] for piece in (theirs, ours)]
        own = [tuple(word for word in one if word not in other) for one, other in (lemmas, lemmas[::-1])]
        marks = {node: f"<{number}>" for number, node in enumerate(theirs.variables)}
        marked = str(Phrasing(theirs, marks))
        if not all(mark in marked for mark in marks.values()):  # Such as a second subject, which has no place.
            return
        ordered = sorted(theirs.variables, key=lambda node: marked.find(marks[node]))
        letters = dict(zip(ordered, VARIABLES, strict=False))
        classed = {node: f"{letter}:{class_of(self.text, node)}".rstrip(":") for node, letter in letters.items()}
        names = {node: letters[image] for node, image in zip(ours.variables, images, strict=True)}
        right = str(Phrasing(ours, names, negated=denied[1]))
        kinds = [(one.graph.category[one.head] == "verb", one.graph.tense.get(one.head)) for one in (theirs, ours)]
        for past in (False, True) if kinds == [(True, "past"), (False, "present")] else (False,):
            if str(Phrasing(theirs, letters, negated=denied[0])) != right:
                line = Line(str(Phrasing(theirs, classed, past, denied[0])), right)
                yield Proposal(line, own[0], own[1], self._between(theirs, ours.words))


def _directed(proposal: Proposal, direction: str | None) -> Proposal:
    """Under a denial it is the hypothesis's phrase that must lead to the text's. With no direction, each must."""
    line, left, right, kinds = proposal
    if direction == "down":
        return Proposal(line.reversed, right, left, kinds)
    return Proposal(line._replace(both_ways=direction == "none"), left, right, kinds)


def _is_own(graph: Graph, arc: Arc) -> bool:
    return arc.label == "poss" and graph.category.get(arc.node) == "pronoun"


def _is_filler(graph: Graph, arc: Arc) -> bool:
    """As in "snuffed it" and "hurt herself"."""
    return arc.label == "obj" and (graph.word[arc.node] == "it" or graph.word[arc.node].endswith(("self", "selves")))


def _paths(
    graph: Graph, head: Term, wanted: list[set[Term]], closed: Iterable[Term] = ()
) -> tuple[list[Arc], list[Term]] | None:
    """The arcs from a head down to the nearest node of each set, and those nodes. No path passes a `closed` one."""
    ways: dict[Term, list[Arc]] = {head: []}
    waiting, ends = [head], {*closed}
    for node in waiting:  # The list grows meanwhile.
        for arc in sorted(graph.below(node), key=lambda arc: arc.label != "subj"):
            if arc.node not in ways:
                ways[arc.node] = [*ways[node], arc]
                waiting += [arc.node] * (arc.node not in ends and len(ways[arc.node]) < MOST_WORDS)
    found = [node for nodes in wanted for node in islice((one for one in ways if one in nodes and one != head), 1)]
    if len({*found}) < len(wanted):
        return None
    return list(dict.fromkeys(arc for node in found for arc in ways[node])), found
