"""A system's model, which may decide from other models' scores, and may read the task tag."""

import hashlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from rewrite.errors import Place, RewriteError
from rewrite.model.formulas import Counts, Factor, Steps, Sum, Tree
from rewrite.model.model import Model
from rewrite.yaml_data import Fields

TASK, MEMBER = "task:", "score:"
"""What the names of the counts begin with that stand for a pair's task tag, and for a member's score."""
PARTS = ("members", "tasks")

_BALLOT = Steps((0.4999999,), (-1.0, 1.0))
_TIE = -0.01


def task_counts(task: str | None) -> dict[str, float]:
    return {TASK + "_".join(task.lower().split()): 1} if task else {}


def vote(members: Iterable[str]) -> Sum:
    """Each member adds one to the log odds or takes one away. A tie is no entailment."""
    return Sum(_TIE, dict.fromkeys((MEMBER + name for name in members), _BALLOT))


@dataclass(frozen=True)
class Ensemble(Model):
    """With neither members nor tasks it is a plain model, and so is its file."""

    members: Mapping[str, Model] = field(default_factory=dict)
    """The formula reads the score of each as the count `score:NAME`."""
    tasks: Mapping[str, Model] = field(default_factory=dict)
    """By a task's count, the model that decides its pairs in the formula's stead."""
    given: Counts = field(default_factory=dict)
    """The task of the pair in hand."""

    @classmethod
    def of(cls, model: Model) -> "Ensemble":
        return model if isinstance(model, cls) else cls(model.formula, model.training, model.place, model.contradiction)

    @classmethod
    def from_data(cls, data: object, place: Place) -> "Ensemble":
        parts = {part: cls._parts(data, part) for part in PARTS if isinstance(data, Fields) and part in data}
        plain = cls.of(Model.from_data(data, place))
        return replace(plain, members=parts.get("members", {}), tasks=parts.get("tasks", {}))

    @classmethod
    def _parts(cls, data: Fields, part: str) -> dict[str, Model]:
        if not isinstance(models := data.pop(part), Fields):
            raise RewriteError(f"{part} is not a mapping; give a model under each name", data.place_of(part))
        return {name: cls.from_data(models[name], models.place_of(name)) for name in models}

    def to_data(self) -> dict[str, Any]:
        parts = {part: {name: one.to_data() for name, one in getattr(self, part).items()} for part in PARTS}
        return super().to_data() | {part: models for part, models in parts.items() if models}

    def for_task(self, task: str | None) -> "Ensemble":
        return replace(self, given=task_counts(task))

    @cached_property
    def features(self) -> tuple[str, ...]:
        own = set(self._plain.features) - {MEMBER + name for name in self.members}
        names = own.union(*(model.features for model in (*self.members.values(), *self.tasks.values())))
        return tuple(sorted(name for name in names if not name.startswith(TASK)))

    @cached_property
    def fingerprint(self) -> str:
        parts = [(name, model.fingerprint) for name, model in sorted({**self.members, **self.tasks}.items())]
        own = self._plain.fingerprint
        return hashlib.sha256(f"{own} {parts}".encode()).hexdigest()[:16] if parts else own

    def score(self, counts: Counts) -> float:
        decider, counts = self._decider(counts)
        return decider.score(counts)

    def explain(self, counts: Counts) -> list[Factor]:
        decider, counts = self._decider(counts)
        return decider.explain(counts)

    @property
    def _plain(self) -> Model:
        return Model(self.formula, contradiction=self.contradiction)

    def _decider(self, counts: Counts) -> tuple[Model | Sum | Tree, Counts]:
        counts = {**counts, **self.given}
        if own := next((model for task, model in self.tasks.items() if task in counts), None):
            return own, counts
        return self.formula, counts | {MEMBER + name: model.score(counts) for name, model in self.members.items()}
