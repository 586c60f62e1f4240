"""A shipped model has its sums for claims first, and then those for pairs. Each part is rebuilt without the other."""

from pathlib import Path

from rewrite.model.formulas import Sum, Test, Tree
from rewrite.model.model import Model
from rewrite.pairs.referee import LEAST_SENTENCES

IS_DOCUMENT = Test("source:sentences", above=True, cut=LEAST_SENTENCES - 1)

Branches = list[tuple[tuple[Test, ...], Sum]]


def with_claims(model: Model, branches: Branches, notes: object) -> Model:
    """The model with these sums for claims, in the place of any that it has."""
    formula = _divided(model)[1]
    for tests, claims in reversed(branches):
        formula = Tree(tests, claims, formula)
    return Model(formula, {**model.training, "claims": notes})


def keeping_claims(model: Model, shipped: Path) -> Model:
    """A new model for pairs, with the shipped one's sums for claims."""
    old = Model.load(shipped)
    return with_claims(model, _divided(old)[0], old.training.get("claims"))


def _divided(model: Model) -> tuple[Branches, Tree | Sum]:
    branches, formula = [], model.formula
    while isinstance(formula, Tree) and IS_DOCUMENT in formula.tests:
        assert isinstance(formula.then, Sum) and isinstance(formula.otherwise, Tree | Sum)
        branches.append((formula.tests, formula.then))
        formula = formula.otherwise
    return branches, formula
