"""Fits the small log-linear models that rewrite.lexicon.labelling reads."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np
from scipy import optimize, sparse

from rewrite.lexicon.labelling import SCALE

NOTHING = ""
"""The option of choosing nothing, whose score is fixed at 0."""
STEPS = 120


class Choice(NamedTuple):
    """A training example. Only options that were chosen somewhere in the scope compete."""

    scope: str
    cues: tuple[str, ...]
    option: str


def fit(choices: Mapping[Choice, float], *, penalty: float, least: float) -> dict[str, Any]:
    """The weights of each scope, from examples and how much each counts. Weights below `least` are dropped.

    Scopes share nothing, so each is fitted alone.
    """
    scopes: dict[str, dict[Choice, float]] = defaultdict(dict)
    for choice, importance in sorted(choices.items()):
        scopes[choice.scope][choice] = importance
    fitted = {scope: _fit_scope(examples, penalty, least) for scope, examples in scopes.items()}
    return {scope: row for scope, row in fitted.items() if row[0]}


def _fit_scope(examples: dict[Choice, float], penalty: float, least: float) -> tuple[list[str], dict[str, Any]]:
    chosen: Counter[str] = Counter()
    for choice, importance in examples.items():
        chosen[choice.option] += importance
    options = [option for option, _ in chosen.most_common()]
    columns: dict[str, int] = {}
    cells = [(row, columns.setdefault(cue, len(columns))) for row, one in enumerate(examples) for cue in one.cues]
    seen = sparse.csr_array((np.ones(len(cells)), tuple(zip(*cells, strict=True))))
    gold = np.zeros((len(examples), len(options)))
    gold[np.arange(len(examples)), [options.index(choice.option) for choice in examples]] = list(examples.values())
    free = np.ones((len(columns), 1)) * [option != NOTHING for option in options] > 0
    weights = _minimise(seen, gold, free, penalty)
    weights = _minimise(seen, gold, np.abs(weights) >= least, penalty)  # What is left makes up for what was dropped.
    rounded = np.rint(weights[:, [option != NOTHING for option in options]] * SCALE).astype(int).tolist()
    pairs = {cue: [pair for pair in enumerate(rounded[column]) if pair[1]] for cue, column in columns.items()}
    return [option for option in options if option != NOTHING], {cue: found for cue, found in pairs.items() if found}


def _minimise(seen: Any, gold: Any, free: Any, penalty: float) -> Any:
    """Softmax regression with a ridge penalty, over the weights that are marked free."""
    weights = np.zeros(free.shape)
    importance, transposed = gold.sum(axis=1, keepdims=True), seen.T.tocsr()

    def loss(values: Any) -> tuple[float, Any]:
        weights[free] = values
        scores = seen @ weights
        scores -= scores.max(axis=1, keepdims=True)
        scores -= np.log(np.exp(scores).sum(axis=1, keepdims=True))
        gradient = (transposed @ (importance * np.exp(scores) - gold))[free]
        return penalty / 2 * values @ values - (gold * scores).sum(), gradient + penalty * values

    if free.any():
        limits = {"maxiter": STEPS, "ftol": 1e-5}
        weights[free] = optimize.minimize(loss, weights[free], jac=True, method="L-BFGS-B", options=limits).x
    return weights
