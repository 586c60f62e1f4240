"""Training that starts from a model, and models that answer three ways."""

import random

import pytest

from rewrite.corpus import Corpus, Pair
from rewrite.errors import RewriteError
from rewrite.model.formulas import Line, Steps, Sum, Tree
from rewrite.model.formulas import Test as Cut
from rewrite.model.learning import Sample, train
from rewrite.model.model import DEFAULT_MODEL, Model
from rewrite.systems.lessons import Lesson, Measured
from rewrite.systems.training import shipped_start, train_from

START = Sum(0, {"known": Line(6, 0.5)})


def counted(number):
    chance = random.Random(0)
    return [{"known": chance.random(), "new": chance.randint(0, 1)} for _ in range(number)]


def lesson(label, number=90):
    pairs = [
        (Pair(str(row), f"t{row}", f"h{row}", label(counts)), counts) for row, counts in enumerate(counted(number))
    ]
    corpus = Corpus("pairs.tsv", [pair for pair, _ in pairs], 0, [])
    return Lesson(corpus, 1, [Measured(pair, counts, None) for pair, counts in pairs])


def three_ways(counts):
    return "entailment" if counts["known"] > 0.5 else "contradiction" if counts["new"] else "neutral"


def test_a_weight_that_the_pairs_do_not_bear_on_stays_and_a_new_count_is_learnt():
    examples = [Sample({"known": 0.5, "new": row % 2}, bool(row % 2), str(row)) for row in range(60)]
    terms = train(examples, start=START).model.formula.terms
    assert terms["known"] == START.terms["known"] and terms["new"].weight > 1


def test_every_kind_of_leaf_takes_the_correction():
    start = Tree((Cut("known", True, 0.5),), 0.5, Sum(0, {"known": Steps((0.2,), (-0.1, 0.1))}))
    examples = [Sample(counts, bool(counts["new"]), str(row)) for row, counts in enumerate(counted(60))]
    model = train(examples, start=start).model
    assert [model.score(one.counts) > 0.5 for one in examples] == [one.entailed for one in examples]


def test_a_three_way_model_is_learnt_saved_and_kept(tmp_path):
    training, [scores] = train_from(Model(START), ["new"], [lesson(three_ways)], three_way=True)
    assert "contradiction" in {one.label for one in scores.outcomes}
    training.model.save(tmp_path / "model.yaml")
    model = Model.load(tmp_path / "model.yaml")
    assert model.denial({"new": 1}) > 0.5 > model.denial({"new": 0})
    assert model.fingerprint != Model(model.formula).fingerprint
    two_way = lesson(lambda counts: "entailment" if counts["known"] > 0.5 else "not_entailment")
    assert train_from(model, ["new"], [two_way])[0].model.contradiction == model.contradiction
    with pytest.raises(RewriteError, match="0 contradictions and 0 neutral pairs are too few"):
        train_from(Model(START), ["new"], [two_way], three_way=True)


def test_only_few_pairs_with_the_librarys_counts_start_from_the_shipped_model():
    shipped = Model.load(DEFAULT_MODEL)
    assert shipped_start(shipped.features, [lesson(three_ways)]) == shipped
    assert not shipped_start(shipped.features, [lesson(three_ways, 500)])
    assert not shipped_start(["known"], [lesson(three_ways)])
