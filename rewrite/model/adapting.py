"""A learner for few pairs: it keeps a model, and learns only a correction to its log odds."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit, logit

from rewrite.model.formulas import Branch, Line, Steps, Sum, Tree
from rewrite.model.learners import Fits, Floats, Table, short

PULLS = (1000, 300, 100, 30, 10)
"""The penalties on the square of each weight's move, in standard units."""
BIAS_PULL = 1.0
LEAST_MOVE = 0.005
"""A smaller move is not made, which keeps the model's file short."""
SUREST = 1e-4


def adapt(start: Tree | Sum, table: Table) -> Fits:
    """Logistic regression with a Gaussian prior at the weights of `start`, which are 0 for a count that it lacks."""
    scores = [start.score(dict(zip(table.names, row, strict=True))) for row in table.values]
    offsets = logit(np.clip(scores, SUREST, 1 - SUREST))
    stepped = {name for leaf in _sums(start) for name, term in leaf.terms.items() if isinstance(term, Steps)}
    table = table.columns([name for name in table.names if name not in stepped])
    centres, scales = table.standards()
    values = np.column_stack([np.ones(len(offsets)), (table.values - centres) / scales])

    def loss(moves: Floats, pulls: Floats) -> tuple[float, Floats]:
        odds = offsets + values @ moves
        misfit = table.weights @ (np.logaddexp(0, odds) - table.entailed * odds)
        slope = values.T @ (table.weights * (expit(odds) - table.entailed))
        return misfit + pulls @ moves**2 / 2, slope + pulls * moves

    for pull in PULLS:
        pulls = np.array([BIAS_PULL, *[pull] * len(table.names)])
        bias, *moves = minimize(loss, np.zeros(len(pulls)), (pulls,), method="L-BFGS-B", jac=True).x
        lines = zip(table.names, moves, scales, centres, strict=True)
        terms = {name: Line(move / scale, centre) for name, move, scale, centre in lines if abs(move) >= LEAST_MOVE}
        yield f"pull {pull}", _corrected(start, bias, terms)


def _sums(branch: Branch) -> Iterator[Sum]:
    if isinstance(branch, Tree):
        yield from (*_sums(branch.then), *_sums(branch.otherwise))
    elif isinstance(branch, Sum):
        yield branch


def _corrected(branch: Branch, bias: float, lines: dict[str, Line]) -> Tree | Sum:
    """Every leaf gets the same correction."""
    if isinstance(branch, Tree):
        then, otherwise = (_corrected(way, bias, lines) for way in (branch.then, branch.otherwise))
        return replace(branch, then=then, otherwise=otherwise)
    leaf = branch if isinstance(branch, Sum) else Sum(logit(np.clip(branch, SUREST, 1 - SUREST)), {})
    terms = dict(leaf.terms)
    for name, line in lines.items():
        old = terms.get(name, Line(0, short(line.centre, 6)))
        assert isinstance(old, Line)
        terms[name] = Line(short(old.weight + line.weight), old.centre)
        bias += line.effect(old.centre)
    return Sum(short(leaf.bias + bias), terms)
