"""The learners. Each fits a table at every setting that it offers, simplest first, for cross-validation to choose."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.special import expit, logit
from sklearn.linear_model import LogisticRegression
from sklearn.tree import DecisionTreeClassifier

from rewrite.model.formulas import Line, Steps, Sum, Test, Tree

Floats = NDArray[np.float64]
Fits = Iterator[tuple[str, Tree | Sum]]

RULE_LENGTHS = range(1, 6)
TREE_DEPTHS = range(1, 7)
PENALTIES = (3000, 1000, 300, 100, 30, 10, 3, 1, 0.1)
ROUNDS = (10, 20, 35, 50, 75, 100, 150, 200, 300, 450, 700)
SHRINKAGE = 0.1
STUMP_PENALTY = 5.0
"""Added to the curvature on each side of a stump, so that a handful of pairs cannot earn a large step."""
STEP_CUTS = 16
"""The most cuts on one count. Few keep its table readable, and leave less noise to fit."""
TEST_CUTS = 256
LEAST_LEAF = 0.01
"""The share of the weight that each side of a test must have."""


class Table(NamedTuple):
    """A row for each pair and a column for each count."""

    names: list[str]
    values: Floats
    entailed: NDArray[np.bool_]
    weights: Floats

    def rows(self, chosen: NDArray[np.bool_]) -> "Table":
        return Table(self.names, self.values[chosen], self.entailed[chosen], self.weights[chosen])

    def columns(self, names: list[str]) -> "Table":
        return self._replace(names=names, values=self.values[:, [self.names.index(name) for name in names]])

    def standards(self) -> tuple[Floats, Floats]:
        """Each count's mean, and its standard deviation or else 1."""
        centres = np.average(self.values, axis=0, weights=self.weights)
        spreads = np.sqrt(np.average((self.values - centres) ** 2, axis=0, weights=self.weights))
        return centres, np.where(np.ptp(self.values, axis=0) > 0, spreads, 1)

    def probability(self, chosen: NDArray[np.bool_] | slice = slice(None)) -> float:
        """The share of entailments among some rows, smoothed so that it is never certain."""
        weights = self.weights[chosen]
        return short((weights @ self.entailed[chosen] + 1) / (weights.sum() + 2))


class Stumps:
    """The tests `count > cut` worth trying on a table, with sums over the rows that pass each."""

    def __init__(self, table: Table, most: int) -> None:
        cuts = [_cuts(column, most) for column in table.values.T]
        self.tests = [Test(name, True, cut) for name, own in zip(table.names, cuts, strict=True) for cut in own]
        # A row is entered under the highest cut that it passes, so a running sum gives the rows above each cut.
        sizes = np.array([len(own) for own in cuts], dtype=int)
        self.ends = np.repeat(sizes.cumsum(), sizes)
        passed = np.array([np.searchsorted(*each) for each in zip(cuts, table.values.T, strict=True)], dtype=int)
        passed = passed.reshape(len(cuts), len(table.weights))
        columns, rows = passed.nonzero()
        highest = (sizes.cumsum() - sizes)[columns] + passed[columns, rows] - 1
        shape = (len(self.tests), len(table.weights))
        self.entries = sparse.csr_array((np.ones(len(rows)), (highest, rows)), shape=shape)

    def above(self, amounts: Floats) -> Floats:
        running = np.concatenate([[0], (self.entries @ amounts).cumsum()])
        return np.asarray(running[self.ends] - running[:-1])


def threshold(table: Table) -> Fits:
    """The one cut on one count that gets the most pairs right."""
    yield "one test", next(rule(table))[1]


def rule(table: Table) -> Fits:
    """A conjunction for entailment or one against it, whichever gets more pairs right."""
    stumps = Stumps(table, TEST_CUTS)
    worth = np.where(table.entailed, table.weights, -table.weights)
    grown = zip(RULE_LENGTHS, _conjunctions(table, stumps, worth), _conjunctions(table, stumps, -worth), strict=False)
    for length, *both in grown:
        tests, covered = max(both, key=lambda each: round(abs(worth @ each[1] - worth @ ~each[1]), 6))
        yield f"at most {length} tests", Tree(tests, table.probability(covered), table.probability(~covered))


def tree(table: Table) -> Fits:
    """A decision tree, grown by information gain."""
    learner = DecisionTreeClassifier(
        criterion="entropy", max_depth=max(TREE_DEPTHS), min_weight_fraction_leaf=LEAST_LEAF, random_state=0
    )
    nodes = learner.fit(table.values, table.entailed, sample_weight=table.weights).tree_

    def branch(node: int, rows: NDArray[np.bool_], depth: int) -> Tree | float:
        if not depth or nodes.feature[node] < 0:
            return table.probability(rows)
        column = table.values[rows, nodes.feature[node]]
        low = column.astype(np.float32) <= nodes.threshold[node]  # scikit-learn compares in single precision.
        test = Test(table.names[nodes.feature[node]], True, _between(column[low].max(), column[~low].min()))
        passing = _passing(table, test)
        then = branch(nodes.children_right[node], rows & passing, depth - 1)
        return Tree((test,), then, branch(nodes.children_left[node], rows & ~passing, depth - 1))

    for depth in TREE_DEPTHS:
        root = branch(0, np.ones(len(table.weights), dtype=bool), depth)
        yield f"depth {depth}", root if isinstance(root, Tree) else Tree((), root, root)


def logistic(table: Table) -> Fits:
    """Logistic regression on standardised counts, with a penalty on the squares of the weights."""
    centres, scales = table.standards()
    values = (table.values - centres) / scales
    learner = LogisticRegression(max_iter=1000, warm_start=True)
    for penalty in PENALTIES:
        learner.set_params(C=1 / penalty).fit(values, table.entailed, sample_weight=table.weights)
        lines = zip(table.names, learner.coef_[0], scales, centres, strict=True)
        terms = {
            name: Line(short(weight / scale), short(centre, 6))
            for name, weight, scale, centre in sorted(lines, key=lambda line: -round(abs(line[1]), 6))
            if round(weight, 6)
        }
        yield f"penalty {penalty}", Sum(short(learner.intercept_[0]), terms)


def logitboost(table: Table) -> Fits:
    """LogitBoost (Friedman, Hastie and Tibshirani 2000) over stumps, those on one count merged into a step table."""
    jumps: dict[Test, float] = {}
    rounds = _boost(table)
    bias = float(logit(table.probability()))
    for done, wanted in zip((0, *ROUNDS), ROUNDS, strict=False):
        for _, (test, below, above) in zip(range(wanted - done), rounds, strict=False):
            bias += below
            jumps[test] = jumps.get(test, 0) + above - below
        yield f"{wanted} rounds", _merge(table, bias, jumps)


def select(table: Table, most: int) -> Table:
    """Keep the first counts that boosting finds a use for."""
    chosen: set[str] = set()
    for _, (test, _, _) in zip(range(max(ROUNDS)), _boost(table), strict=False):
        chosen.add(test.name)
        if len(chosen) == most:
            break
    return table.columns(sorted(chosen)) if chosen else table


LEARNERS: dict[str, Callable[[Table], Fits]] = {
    learner.__name__: learner for learner in (threshold, rule, tree, logitboost, logistic)
}


def _conjunctions(table: Table, stumps: Stumps, worth: Floats) -> Iterator[tuple[tuple[Test, ...], NDArray[np.bool_]]]:
    """For ever, some tests and the rows that pass them all, grown by the test that leaves those rows the most worth."""
    options = stumps.tests + [test._replace(above=False) for test in stumps.tests]
    tests: tuple[Test, ...] = ()
    covered = np.ones(len(worth), dtype=bool)
    while True:
        total, above = worth[covered].sum(), stumps.above(worth * covered)
        gains = np.concatenate([above, total - above]).round(6)
        if options and (not tests or gains.max() > round(total, 6)):
            tests += (options[gains.argmax()],)
            covered = covered & _passing(table, tests[-1])
        yield tests, covered


def _boost(table: Table) -> Iterator[tuple[Test, float, float]]:
    """For ever, the stump whose Newton step most lowers the log loss, with its shrunken step on each side."""
    stumps = Stumps(table, STEP_CUTS)
    odds = np.full(len(table.weights), logit(table.probability()))
    while stumps.tests:
        probabilities = expit(odds)
        slope = table.weights * (table.entailed - probabilities)
        curvature = table.weights * probabilities * (1 - probabilities)
        slope_above, curvature_above = stumps.above(slope), stumps.above(curvature)
        slopes = np.array([slope.sum() - slope_above, slope_above])
        steps = slopes / (np.array([curvature.sum() - curvature_above, curvature_above]) + STUMP_PENALTY)
        best = (slopes * steps).sum(axis=0).round(9).argmax()
        below, above = SHRINKAGE * steps[:, best]
        odds += np.where(_passing(table, stumps.tests[best]), above, below)
        yield stumps.tests[best], below, above


def _merge(table: Table, bias: float, jumps: dict[Test, float]) -> Sum:
    """Each table is centred on the training pairs, so that its effect says how a pair differs from the usual."""
    terms: dict[str, Line | Steps] = {}
    for name in dict.fromkeys(test.name for test in jumps):
        tests = sorted(test for test in jumps if test.name == name)
        usual = sum(jumps[test] * np.average(_passing(table, test), weights=table.weights) for test in tests)
        effects = np.cumsum([-usual, *(jumps[test] for test in tests)])
        terms[name] = Steps(tuple(test.cut for test in tests), tuple((effects.round(3) + 0).tolist()))
        bias += usual
    return Sum(short(bias), terms)


def _passing(table: Table, test: Test) -> NDArray[np.bool_]:
    return np.asarray((table.values[:, table.names.index(test.name)] > test.cut) == test.above)


def _cuts(column: Floats, most: int) -> list[float]:
    """Cuts between neighbouring values: all of them, or else `most` at even quantiles."""
    distinct = np.unique(column)
    lows = np.arange(len(distinct) - 1)
    if len(lows) > most:
        inner = column[(column > distinct[0]) & (column < distinct[-1])]  # Ratios and counts pile up at their ends.
        quantiles = np.quantile(inner, np.linspace(0, 1, most)[1:-1], method="lower")
        lows = np.unique([0, *np.searchsorted(distinct, quantiles), lows[-1]])
    return [_between(distinct[low], distinct[low + 1]) for low in lows]


def _between(low: float, high: float) -> float:
    """The middle of two values, in as few digits as keep it between them."""
    middles = (short((low + high) / 2, digits) for digits in range(1, 17))
    return next((middle for middle in middles if low < middle < high), float(low))


def short(number: float, digits: int = 4) -> float:
    return float(f"{number:.{digits}g}")
