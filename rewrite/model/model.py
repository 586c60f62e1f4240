"""The small model that decides, from the rules' counts, what the rules leave open."""

import hashlib
import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from rewrite.errors import Place, RewriteError, did_you_mean
from rewrite.files import PathLike, write_text
from rewrite.language.release.record import hint
from rewrite.model.formulas import Counts, Factor, Sum, Tree
from rewrite.yaml_data import Fields, check_version, dump_yaml, load_yaml, parse_yaml, require_fields

DEFAULT_MODEL = Path(__file__).parents[1] / "models" / "default.yaml"
NEURAL_MODEL = DEFAULT_MODEL.with_name("neural.yaml")
"""It decides in the other's stead where there are neural counts."""
VERSION = 1
SECOND = "contradiction"
SHAPES: dict[str, type[Tree | Sum]] = {"tree": Tree, "sum": Sum}
LEGENDS = {
    "tree": "# Take `then` if all the tests of an `if` hold. The number reached is the probability of entailment.\n"
    "# For terms, its log odds are the bias plus each weight * (count - centre) or its step.\n",
    "sum": "# Log odds of entailment: the bias plus, for each count, weight * (count - centre) or its step.\n",
}


@dataclass(frozen=True)
class Model:
    formula: Tree | Sum
    training: Mapping[str, Any] = field(default_factory=dict)
    """How it was made, for people to read. Deciding does not use it."""
    place: Place | None = field(default=None, compare=False)
    contradiction: Tree | Sum | None = None
    """In a three-way model, the probability that a pair which is not entailed is a contradiction."""

    @classmethod
    def load(cls, path: PathLike) -> "Model":
        return cls.from_data(load_yaml(path), Place(str(path)))

    @classmethod
    def from_data(cls, data: object, place: Place) -> "Model":
        """The model in a value from `load_yaml`, which may be a part of a larger file."""
        if isinstance(data, Fields):
            check_version(data, VERSION)
        formula, second = _formula(data, place, "version", "training", SECOND), None
        assert isinstance(data, Fields)
        if SECOND in data:
            second = _formula(data[SECOND], data.place_of(SECOND))
        return cls(formula, data.get("training") or {}, place, second)

    def to_data(self) -> dict[str, Any]:
        training = {"training": self.training} if self.training else {}
        second = {SECOND: {_shape(self.contradiction): self.contradiction.to_data()}} if self.contradiction else {}
        return {"version": VERSION, **training, _shape(self.formula): self.formula.to_data(), **second}

    def save(self, path: PathLike) -> None:
        write_text(path, self.to_yaml())

    def to_yaml(self) -> str:
        return LEGENDS[_shape(self.formula)] + dump_yaml(self.to_data(), compact=True)

    @cached_property
    def features(self) -> tuple[str, ...]:
        """The names of the counts that it reads, sorted."""
        return tuple(sorted(self.formula.features().union(self.contradiction.features() if self.contradiction else ())))

    @cached_property
    def fingerprint(self) -> str:
        """Equal for models with the same formula, however their files are laid out."""
        written = (json.dumps(one.to_data(), sort_keys=True) for one in (self.formula, self.contradiction) if one)
        return hashlib.sha256("".join(written).encode()).hexdigest()[:16]

    def score(self, counts: Counts) -> float:
        """The probability of entailment."""
        return self.formula.score(counts)

    def denial(self, counts: Counts) -> float:
        """The probability of a contradiction, if there is no entailment. A two-way model gives 0."""
        return self.contradiction.score(counts) if self.contradiction else 0

    def explain(self, counts: Counts) -> list[Factor]:
        """The tests that led to the score, in order, or the terms of the sum, weightiest first."""
        return self.formula.explain(counts)

    def check(self, available: Iterable[str]) -> None:
        """Refuse rules that lack a count which the model reads."""
        known = set(available)
        if missing := [name for name in self.features if name not in known]:
            if outdated := next(filter(None, map(hint, missing)), None):
                raise RewriteError(f"the count {outdated}", self.place)
            cause = f"the model reads counts that the rules lack: {', '.join(missing)}"
            remedy = "include the rules that it was trained with, or make a model for these with rewrite train"
            guess = did_you_mean(missing[0], known - set(self.features), "")
            raise RewriteError(f"{cause}; {remedy}" + (f" ({guess})" if guess else ""), self.place)


def _shape(formula: Tree | Sum) -> str:
    return type(formula).__name__.lower()


def _formula(data: object, place: Place, *others: str) -> Tree | Sum:
    shapes = [shape for shape in SHAPES if isinstance(data, Fields) and shape in data]
    if len(shapes) != 1:
        raise RewriteError("this is not a model, which has a tree or a sum; make one with rewrite train", place)
    [shape] = shapes
    fields = require_fields(data, place, shape, optional=others)
    return SHAPES[shape].from_data(fields[shape], fields.place_of(shape))


def is_trained_model(text: str) -> bool:
    """Whether a text has the notes of a training, and is laid out exactly as a model is saved."""
    body = next((text.removeprefix(legend) for legend in LEGENDS.values() if text.startswith(legend)), "")
    return "\ntraining:" in body and body == dump_yaml(parse_yaml(body, "the model"), compact=True)
