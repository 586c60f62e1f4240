"""The syntax tree of a rule file. A term in it is a ground term (see `terms`) that may hold variables.

Each condition prints as it is written. `place` is where it stands, and `via` the macro and template calls that
brought it there, the innermost first.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar, dataclass_transform

from rewrite.errors import Place, RewriteError
from rewrite.language.terms import LIST, Fact, Term, show, show_fact

VERDICT_EXAMPLES = ("proves", "never", "refutes")
EXAMPLES = ("fires", "skips", "gives", *VERDICT_EXAMPLES)

ANONYMOUS = "%"
COPY = "'"
"""Joins a variable's name to the number that expansion gives it, which no written name can clash with."""

_Class = TypeVar("_Class")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def _node(kind: type[_Class]) -> type[_Class]:
    """A dataclass that only the type checker holds frozen. A frozen one is several times slower to make and to load."""
    return dataclass(slots=True, unsafe_hash="__hash__" not in vars(kind))(kind)


@_node
class Variable:
    """A variable. A choice such as `nsubj | csubj` is an anonymous one that is limited to the values `among`."""

    name: str
    place: Place = field(compare=False)
    among: tuple[Term, ...] = field(default=(), compare=False)

    def __str__(self) -> str:
        return " | ".join(map(show, self.among)) or f"%{self.name.partition(COPY)[0]}"

    def __hash__(self) -> int:
        return hash(self.name)


@_node
class Reference:
    """A name in a `use` statement, or `$name` in a term, which expansion replaces by the constant's value."""

    name: str
    place: Place = field(compare=False)

    def __str__(self) -> str:
        return self.name


@_node
class OpenList:
    """`[%First, %Second | %Rest]`"""

    items: tuple[Any, ...]
    tail: Variable

    def __str__(self) -> str:
        return f"[{', '.join(map(show, self.items))} | {self.tail}]"


@_node
class Operation:
    operator: str
    left: Any
    right: Any

    def __str__(self) -> str:
        def side(operand: Any, least: int) -> str:
            loose = isinstance(operand, Operation) and (operand.operator in "*/") < least
            return f"({operand})" if loose else show(operand)

        binding = self.operator in "*/"
        return f"{side(self.left, binding)} {self.operator} {side(self.right, binding + 1)}"


@_node
class Placed:
    place: Place = field(compare=False)
    via: tuple[Place, ...] = field(default=(), compare=False, kw_only=True)

    def error(self, message: str, place: Place | None = None) -> RewriteError:
        return RewriteError(message, place or self.place, self.via)


@_node
class Literal(Placed):
    """A fact that may hold variables, outside a left side."""

    term: Fact

    def __str__(self) -> str:
        return show_fact(self.term)


@_node
class Pattern(Placed):
    term: Fact
    kept: bool

    def __str__(self) -> str:
        return "+" * self.kept + show_fact(self.term)


@_node
class Guard(Placed):
    operator: str
    left: Any
    right: Any

    def __str__(self) -> str:
        return f"{{{show(self.left)} {self.operator} {show(self.right)}}}"


@_node
class Call(Placed):
    """A call of an attachment."""

    term: Fact
    chosen: bool = field(default=False, compare=False)
    """Whether it is a call of `member` that was written as a choice."""

    def __str__(self) -> str:
        if self.chosen:
            return f"{{{show(self.term[1])} = {' | '.join(map(show, self.term[2][1:]))}}}"
        return f"{{{show_fact(self.term)}}}"


@_node
class MacroCall(Placed):
    term: Fact

    def __str__(self) -> str:
        return f"@{show_fact(self.term)}"


@_node
class Negation(Placed):
    body: "Left"
    keyword: str = field(default="-", compare=False)
    """What made it: `-`, `unless`, `otherwise`, or `forall`, whose body ends in the negation of what must hold."""
    name: str = field(default="", compare=False)
    """Of an exception."""

    def __str__(self) -> str:
        only, last = self.body[0], self.body[-1]
        if self.name:
            return f"unless {self.name} [ {show_left(self.body)} ]"
        if self.keyword == "forall" and isinstance(last, Negation):
            return f"forall [ {show_left(self.body[:-1])} => {show_left(last.body)} ]"
        if len(self.body) == 1 and isinstance(only, Pattern):
            return f"-{show_fact(only.term)}"
        if len(self.body) == 1 and not isinstance(only, Negation | Aggregate):
            return f"-{only}"
        return f"-({show_left(self.body)})"


@_node
class Disjunction(Placed):
    branches: tuple["Left", ...]
    ordered: bool = False
    """Whether it is written with `otherwise`. Expansion spells that out with negations."""

    def __str__(self) -> str:
        return f"({(' otherwise ' if self.ordered else ' | ').join(map(show_left, self.branches))})"


@_node
class Aggregate(Placed):
    """`%N = count(%X) [ body ]`"""

    result: Any
    function: str
    keys: tuple[Any, ...]
    body: "Left"

    def __str__(self) -> str:
        keys = ", ".join(map(show, self.keys))
        return f"{show(self.result)} = {self.function}({keys}) [ {show_left(self.body)} ]"


Condition = Pattern | Guard | Call | MacroCall | Negation | Disjunction | Aggregate
Left = tuple[Condition, ...]


@_node
class Rule(Placed):
    """`left ==> right`, `left *=> right`, or `left ** [ inner ]`. In a loaded program every rule has a name."""

    name: str
    left: Left
    arrow: str
    right: tuple[Literal, ...] = ()
    inner: "Rule | None" = None


@_node
class Measure(Placed):
    """A `count`, `sum`, `max` or `min` statement."""

    name: str
    function: str
    keys: tuple[Any, ...]
    left: Left


@_node
class Ratio(Placed):
    name: str
    numerator: str
    denominator: str


Step = Rule | Measure | Ratio
"""What takes a turn when a program runs."""


@_node
class Macro(Placed):
    head: Fact
    body: Left
    private: bool = False


@_node
class TemplateCall(Placed):
    term: Fact


@_node
class Template(Placed):
    head: Fact
    body: tuple[Rule | TemplateCall, ...]
    private: bool = False


@_node
class Constant(Placed):
    """`$name := value.` The value is a term or a choice."""

    name: str
    value: Any
    private: bool = False


Definition = Macro | Template | Constant


@_node
class Static(Placed):
    facts: tuple[Literal, ...]


@_node
class Directive(Placed):
    """An `include`, `stage`, `extend` or `disable` statement."""

    keyword: str
    argument: str


@_node
class Declaration(Placed):
    """A `declare` statement, or a `private` one about a predicate."""

    term: Fact
    meaning: str
    private: bool = False

    @property
    def part(self) -> str | None:
        """The part of a list that is meant, as in `word_class(ergative, %Verb)`. With no variable, atoms are names."""
        return self.term[1] if variables(self.term) and type(self.term[1]) is str else None


@_node
class Use(Placed):
    """`use name, @macro, $constant from "file".`"""

    names: tuple[Reference, ...]
    path: str


@_node
class Example(Placed):
    """One of `EXAMPLES`, on a text, a text with a hypothesis, or facts."""

    keyword: str
    text: str | None = None
    hypothesis: str | None = None
    facts: tuple[Fact, ...] = ()
    added: tuple[Fact, ...] = ()
    """What a `gives` example expects."""
    exception: str = ""
    """The exception that a `skips` example is about."""

    @property
    def fires(self) -> bool:
        """Whether it shows its rule at work."""
        return bool(self.added) if self.keyword == "gives" else self.keyword not in ("skips", "never")


@_node
class Paraphrase(Placed):
    """`paraphrase name: "X buys Y" => "X gets Y".` One with no name is known as `X buys Y => X gets Y`."""

    name: str
    left: str
    right: str
    both_ways: bool


class GlossaryRow(NamedTuple):
    line: int
    term: str
    relation: str
    other: str
    limit: str
    """A part of speech, a sense of the term, or nothing."""

    @property
    def name(self) -> str:
        return ",".join(self[1:]).removesuffix(",")


@_node
class Glossary(Placed):
    """`glossary "terms.csv".` In a loaded program it has its rows, and the path by which they were read."""

    path: str
    rows: tuple[GlossaryRow, ...] = ()


Entry = Paraphrase | Glossary
"""What is said in English, and compiled to data that the library's rules read."""

Statement = Step | Definition | TemplateCall | Static | Directive | Use | Declaration | Example | Entry


def show_left(left: Left) -> str:
    return ", ".join(map(str, left))


def join_list(items: tuple[Any, ...], tail: Any, place: Place) -> Any:
    """The list `[items | tail]`, in its simplest form."""
    if isinstance(tail, Variable):
        return OpenList(items, tail)
    if isinstance(tail, OpenList):
        return OpenList(items + tail.items, tail.tail)
    if type(tail) is tuple and tail[0] == LIST:
        return LIST, *items, *tail[1:]
    raise RewriteError(f"{show(tail)} cannot be the rest of a list; write a list or a variable after the bar", place)


def variables(*parts: Any) -> list[Variable]:
    """Every occurrence of a variable in some terms, conditions or rules, in written order."""
    found: list[Variable] = []
    _find(parts, found)
    return found


def _find(parts: Iterable[Any], found: list[Variable]) -> None:
    for part in parts:
        kind = type(part)
        if kind is Variable:
            found.append(part)
        elif kind is tuple:
            _find(part, found)
        elif kind in _FIELDS:
            for name in _FIELDS[kind]:
                _find(value if type(value := getattr(part, name)) is tuple else (value,), found)


def conditions(left: Iterable[Condition], negations: int = 0) -> Iterator[tuple[Condition, int]]:
    """Every condition at any depth, with the number of negations around it. An aggregate counts as two."""
    for condition in left:
        yield condition, negations
        if isinstance(condition, Disjunction):
            for branch in condition.branches:
                yield from conditions(branch, negations)
        elif isinstance(condition, Negation | Aggregate):
            yield from conditions(condition.body, negations + 1 + isinstance(condition, Aggregate))


_FIELDS: dict[type, tuple[str, ...]] = {
    OpenList: ("items", "tail"),
    Operation: ("left", "right"),
    Literal: ("term",),
    Pattern: ("term",),
    Guard: ("left", "right"),
    Call: ("term",),
    MacroCall: ("term",),
    Negation: ("body",),
    Disjunction: ("branches",),
    Aggregate: ("result", "keys", "body"),
    Rule: ("left", "right", "inner"),
    Measure: ("keys", "left"),
}
