"""Training a model, with its setting chosen by cross-validation."""

import hashlib
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from rewrite.errors import RewriteError, did_you_mean
from rewrite.model.adapting import adapt
from rewrite.model.formulas import Counts, Sum, Tree
from rewrite.model.learners import LEARNERS, Floats, Table, select
from rewrite.model.model import Model

SUREST = 1e-6


class Sample(NamedTuple):
    counts: Counts
    entailed: bool
    group: str
    """Examples of one group are never split between folds; see `rewrite.corpus.families`."""
    weight: float = 1.0


class SettingScore(NamedTuple):
    """How one setting did on the folds that it was not fitted to. Both figures are weighted."""

    setting: str
    accuracy: float
    log_loss: float


class Training(NamedTuple):
    model: Model
    chosen: SettingScore
    trials: list[SettingScore]
    held_out: list[float]
    """Each example's score, at the chosen setting, from the model that did not see its fold."""


def train(
    examples: Sequence[Sample],
    learner: str = "logistic",
    *,
    features: Iterable[str] | None = None,
    most_features: int | None = None,
    folds: int = 5,
    start: Tree | Sum | None = None,
) -> Training:
    """Fit a learner to all the examples, at the setting whose cross-validated log loss is least.

    `features` are the counts that it may read (by default all), and `most_features` has it select among them, anew
    in each fold. With `start`, that formula is adapted, and no learner is used. The result depends neither on chance
    nor on the order of the examples.
    """
    check_learner(learner)
    names = sorted(set(features) if features is not None else {name for each in examples for name in each.counts})
    names = sorted({*names, *(start.features() if start else ())})
    rows = [([each.counts.get(name, 0) for name in names], each.entailed, each.weight) for each in examples]
    order = sorted(range(len(examples)), key=lambda index: (examples[index].group, rows[index]))
    ordered = [examples[index] for index in order]
    fold_of = _deal(ordered, folds)
    if not names:
        raise RewriteError("the rules have no counts to learn from; add a count statement")
    values, entailed, weights = zip(*(rows[index] for index in order), strict=True)
    table = Table(names, np.array(values, dtype=float), np.array(entailed), np.array(weights, dtype=float))

    def fit(part: Table) -> dict[str, Tree | Sum]:
        if start:
            return dict(adapt(start, part))
        return dict(LEARNERS[learner](select(part, most_features) if most_features else part))

    formulas = fit(table)
    scores = {setting: np.zeros(len(ordered)) for setting in formulas}
    for fold in np.unique(fold_of):
        held = np.flatnonzero(fold_of == fold)
        for setting, formula in fit(table.rows(fold_of != fold)).items():
            scores[setting][held] = [formula.score(ordered[index].counts) for index in held]
    trials = [trial(setting, scores[setting], table.entailed, table.weights) for setting in formulas]
    chosen = min(trials, key=lambda trial: trial.log_loss)
    learner = "adapted" if start else learner
    notes = {"learner": learner, "setting": chosen.setting, "pairs": len(ordered), "folds": int(fold_of.max()) + 1}
    model = Model(formulas[chosen.setting], notes | {"accuracy": chosen.accuracy, "log_loss": chosen.log_loss})
    return Training(model, chosen, trials, scores[chosen.setting][np.argsort(order)].tolist())


def check_learner(learner: str) -> None:
    if learner not in LEARNERS:
        remedy = did_you_mean(learner, LEARNERS, f"choose from {', '.join(LEARNERS)}")
        raise RewriteError(f"there is no learner named {learner}; {remedy}")


def _deal(examples: Sequence[Sample], folds: int) -> Floats:
    """Deal whole groups into folds like shuffled cards, sorted by label so that every fold can learn from both."""
    labels: dict[str, set[bool]] = {}
    for example in examples:
        labels.setdefault(example.group, set()).add(example.entailed)
    groups = sorted(labels, key=lambda group: (sorted(labels[group]), hashlib.sha256(group.encode()).digest()))
    fold_of = {group: number % folds for number, group in enumerate(groups)}
    if any(len({fold_of[group] for group in groups if label in labels[group]}) < 2 for label in (True, False)):
        entailed = sum(example.entailed for example in examples)
        cause = f"{entailed} entailed and {len(examples) - entailed} other pairs are too few to cross-validate"
        raise RewriteError(f"{cause}; give more of each that the rules leave open, with different texts")
    return np.array([fold_of[example.group] for example in examples])


def trial(setting: str, held_out: ArrayLike, entailed: ArrayLike, weights: ArrayLike) -> SettingScore:
    scores, weights = np.asarray(held_out), np.asarray(weights, dtype=float)
    accuracy = np.average((scores >= 0.5) == entailed, weights=weights)
    likelihoods = np.where(entailed, scores, 1 - scores).clip(SUREST)
    log_loss = -np.average(np.log(likelihoods), weights=weights)
    return SettingScore(setting, round(float(accuracy), 4), round(float(log_loss), 4))
