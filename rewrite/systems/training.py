"""Trains the model that a recipe describes."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from rewrite.corpus.scoring import Evaluation, evaluate
from rewrite.errors import RewriteError
from rewrite.model.learning import Sample, Training, check_learner, train, trial
from rewrite.model.model import DEFAULT_MODEL, NEURAL_MODEL, Model
from rewrite.model.neural.questions import COUNTS
from rewrite.systems.deciding import two_way
from rewrite.systems.ensemble import MEMBER, TASK, Ensemble, task_counts, vote
from rewrite.systems.lessons import Lesson, train_on
from rewrite.systems.recipe import VOTE, Recipe

FEW_PAIRS = 500
LEAST_OF_TASK = 20
"""The pairs of each label that a task needs for a model of its own."""


def check_learners(recipe: Recipe) -> None:
    for key, learner in {"learner": recipe.learner, "combine": recipe.combine}.items():
        try:
            if learner and (key, learner) != ("combine", VOTE):
                check_learner(learner)
        except RewriteError as error:
            place = recipe.fields.place_of(key) if recipe.fields.get(key) == learner else None
            raise RewriteError(error.message, place) from None
    for system in recipe.systems:
        check_learners(system)


def shipped_start(counts: Sequence[str], lessons: Sequence[Lesson]) -> Model | None:
    """The shipped model, if the rules have its counts and leave too few pairs open to learn a model afresh."""
    model = Model.load(NEURAL_MODEL if set(COUNTS) <= set(counts) else DEFAULT_MODEL)
    pairs = sum(not row.settled for lesson in lessons for row in lesson.measured)
    return model if pairs < FEW_PAIRS and set(model.features) <= set(counts) else None


def train_from(
    start: Model, names: list[str], lessons: Sequence[Lesson], folds: int = 5, three_way: bool = False
) -> tuple[Training, list[Evaluation]]:
    """As `train_recipe`, by adapting a model. Its part for contradictions is kept, if no corpus can teach that."""
    fit = partial(train, features=names, folds=folds)
    labels = {row.pair.label for lesson in lessons for row in lesson.measured}
    three_way |= bool(start.contradiction) and {"neutral", "contradiction"} <= labels
    second = partial(fit, start=start.contradiction) if three_way else None
    training, evaluations = train_on(lessons, partial(fit, start=start.formula), second)
    model = replace(training.model, contradiction=training.model.contradiction or start.contradiction)
    return training._replace(model=model), evaluations


def train_recipe(
    recipe: Recipe, lessons: Sequence[Lesson], folds: int = 5, three_way: bool = False
) -> tuple[Training, list[Evaluation]]:
    """The model, and its cross-validated scores on each corpus."""
    tagged = [
        lesson._replace(
            measured=[row._replace(counts={**row.counts, **task_counts(row.pair.task)}) for row in lesson.measured]
        )
        for lesson in lessons
    ]
    fit = partial(learn, recipe, folds=folds)
    training, evaluations = train_on(tagged, fit, fit if three_way else None)
    if recipe.name:
        evaluations = [
            evaluate([one._replace(label=two_way(one.label)) for one in each.outcomes]) for each in evaluations
        ]
    return training, evaluations


def learn(recipe: Recipe, examples: Sequence[Sample], folds: int = 5) -> Training:
    """An example's counts have its task among them, which only a recipe that asks for it reads."""
    tasks = sorted({name for example in examples for name in example.counts if name.startswith(TASK)})
    if recipe.task == "apart":
        return _by_task(replace(recipe, task=None), examples, tasks, folds)
    tags = tasks if recipe.task == "feature" else []
    if recipe.combine:
        return _combined(recipe, examples, tags, folds)
    fit = partial(train, learner=recipe.learner, most_features=recipe.select, folds=folds)
    return _with_tags(fit, examples, recipe.features, tags)


def _with_tags(fit: Callable[..., Training], examples: Sequence[Sample], names: list[str], tags: list[str]) -> Training:
    """Each pair is shown with its tag and without, so that the model learns what to do when there is none."""
    if not tags:
        return fit(examples, features=names)
    tagged = [example._replace(weight=example.weight / 2) for example in examples]
    untagged = [example._replace(counts={**example.counts, **dict.fromkeys(tags, 0)}) for example in tagged]
    both = fit(tagged + untagged, features=names + tags)
    return _whole(both.model, both.chosen.setting, both.held_out[: len(examples)], examples)


def _combined(recipe: Recipe, examples: Sequence[Sample], tags: list[str], folds: int) -> Training:
    """The meta-classifier learns from the scores that the members gave to pairs they had not seen."""
    alone = replace(recipe, combine=None, task=None)
    recipes = {each.name: each for each in recipe.systems}
    recipes = recipes or {name: alone.changed(list(group)) for name, group in recipe.groups.items()}
    members = {name: learn(each, examples, folds) for name, each in recipes.items()}
    seconds = [
        example._replace(
            counts={**example.counts, **{MEMBER + name: one.held_out[row] for name, one in members.items()}}
        )
        for row, example in enumerate(examples)
    ]
    models = {name: member.model for name, member in members.items()}
    if recipe.combine == VOTE:
        formula = vote(members)
        scores = [formula.score(example.counts) for example in seconds]
        model = Ensemble(formula, {"learner": VOTE, "folds": folds}, members=models)
        return _whole(model, "majority", scores, examples)
    fit = partial(train, learner=str(recipe.combine), folds=folds)
    meta = _with_tags(fit, seconds, [MEMBER + name for name in members], tags)
    return meta._replace(model=Ensemble(meta.model.formula, meta.model.training, members=models))


def _by_task(recipe: Recipe, examples: Sequence[Sample], tasks: list[str], folds: int) -> Training:
    """The model of all the pairs decides those with no task, or with one that had too few."""
    general = learn(recipe, examples, folds)
    scores, models = list(general.held_out), {}
    for task in tasks:
        rows = [row for row, example in enumerate(examples) if task in example.counts]
        if LEAST_OF_TASK <= sum(examples[row].entailed for row in rows) <= len(rows) - LEAST_OF_TASK:
            own = learn(recipe, [examples[row] for row in rows], folds)
            models[task] = own.model
            for row, score in zip(rows, own.held_out, strict=True):
                scores[row] = score
    model = replace(Ensemble.of(general.model), tasks=models)
    return _whole(model, f"{len(models)} of {len(tasks)} tasks apart", scores, examples)


def _whole(model: Model, setting: str, scores: list[float], examples: Sequence[Sample]) -> Training:
    """The training of a model whose held-out scores were put together here."""
    result = trial(setting, scores, [each.entailed for each in examples], [each.weight for each in examples])
    notes = {**model.training, "pairs": len(examples), **result._asdict()}
    return Training(replace(model, training=notes), result, [result], scores)
