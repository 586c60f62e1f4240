"""`rewrite evaluate` and `rewrite train`"""

import math
from collections.abc import Iterable, Iterator, Sequence, Sized
from functools import partial
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option

from rewrite.cli.options import (
    Force,
    Jobs,
    Json,
    Labels,
    ModelFile,
    Neural,
    NeuralName,
    ParserName,
    Rules,
    Scheduler,
    Strict,
    System,
    chosen,
)
from rewrite.cli.outputs import PAGE, Kind, Output, guarded
from rewrite.errors import RewriteError, did_you_mean
from rewrite.files import stem_of
from rewrite.report.terminal import progress, say, say_json, warn

if TYPE_CHECKING:
    from rewrite.api import Recognizer
    from rewrite.authoring.ranking import Use
    from rewrite.corpus import Corpus, Pair
    from rewrite.corpus.scoring import Evaluation
    from rewrite.pairs.verdict import Undecided, Verdict
    from rewrite.parallel.workers import Workers

Corpora = Annotated[list[str], Argument(metavar="CORPUS...", help="Pair files with labels.", show_default=False)]


def evaluate(
    paths: Corpora,
    system: System = None,
    rules: Rules = None,
    model: ModelFile = None,
    parser: ParserName = None,
    neural: Neural = False,
    neural_model: NeuralName = None,
    strict: Strict = False,
    labels: Labels = None,
    brief: Annotated[bool, Option("--brief", help="Print one line for each corpus.")] = False,
    by_rule: Annotated[bool, Option("--by-rule", help="Rank the rules by how often they are wrong.")] = False,
    errors: Annotated[str | None, Option(metavar="FILE", help="Save the wrong verdicts as a YAML suite.")] = None,
    html: Annotated[str | None, Option(metavar="FILE", help="Save a report with charts, as one page.")] = None,
    jobs: Jobs = 1,
    scheduler: Scheduler = None,
    force: Force = False,
    json: Json = False,
) -> None:
    """Score the verdicts on labelled corpora, overall, by task and by basis."""
    from rewrite.api import Recognizer
    from rewrite.pairs.cache import CachedParser
    from rewrite.parallel.workers import Workers
    from rewrite.report import scores

    suite = Output(errors, Kind("suite of errors", "# {}", lambda text: scores.is_error_suite(text, corpora)))
    with guarded(suite, page := Output(html, PAGE), force=force):
        corpora = _load(paths, labels)
        cached = CachedParser(parser)
        asked = cached.neural(chosen(neural, neural_model))
        recognizer = Recognizer(system=system, rules=rules, model=model, parser=cached, strict=strict, neural=asked)
    pairs = [(pair.text, pair.hypothesis, pair.task) for corpus in corpora for pair in corpus.pairs]
    verdicts = recognizer.decide_many(pairs, jobs=jobs, scheduler=scheduler)
    results = []
    for corpus in corpora:
        evaluation = _evaluate(corpus, islice(verdicts, len(corpus.pairs)))
        results.append((corpus, evaluation))
        if json:
            say_json(scores.evaluation_data(corpus, evaluation) | {"fingerprint": recognizer.fingerprint})
        elif not brief:
            say(scores.show_evaluation(corpus, evaluation) + ("\n" if len(corpora) > 1 else ""))
    if not json and (brief or len(corpora) > 1):
        say(scores.show_summary(results))
    if by_rule:
        _rank_rules(recognizer, [evaluation for _, evaluation in results], Workers(jobs, scheduler), json)
    if errors:
        suite.save(scores.error_suite(results))
    if html:
        from rewrite.report.score_page import decider, score_page

        wrong = [one.pair for _, evaluation in results for one in evaluation.errors]
        uses = dict(zip(wrong, _uses(recognizer, wrong, Workers(jobs, scheduler)), strict=True))
        named = decider(system, rules, model, strict=strict, neural=asked is not None)
        page.save(score_page(results, recognizer.fingerprint, named, uses))
    raise Exit(2 if any(corpus.bad_rows for corpus in corpora) else 0)


def train(
    paths: Corpora,
    output: Annotated[str, Option(metavar="MODEL", help="Where to save the model, as YAML.", show_default=False)],
    learner: Annotated[
        str | None, Option(metavar="NAME", help="Learn afresh, by threshold, rule, tree, logitboost or logistic.")
    ] = None,
    start: Annotated[
        str | None, Option(metavar="MODEL", help="Adapt this model. With few pairs, the default is the shipped one.")
    ] = None,
    three_way: Annotated[bool, Option("--three-way", help="Also learn to find contradictions.")] = False,
    weight: Annotated[
        list[str] | None, Option(metavar="CORPUS=NUMBER", help="What each pair of a corpus weighs, if not 1.")
    ] = None,
    features: Annotated[str | None, Option(metavar="COUNT,...", help="Learn from these counts only.")] = None,
    select: Annotated[int | None, Option(min=1, metavar="N", help="Select at most N of the counts.")] = None,
    folds: Annotated[int, Option(min=2, metavar="N", help="Folds of the cross-validation.")] = 5,
    system: System = None,
    rules: Rules = None,
    parser: ParserName = None,
    neural: Neural = False,
    neural_model: NeuralName = None,
    labels: Labels = None,
    jobs: Jobs = 1,
    scheduler: Scheduler = None,
    force: Force = False,
    json: Json = False,
) -> None:
    """Learn a model that decides, from the rules' counts, the pairs that the rules leave open."""
    from rewrite.documents.finding import look_ahead
    from rewrite.model.model import Model, is_trained_model
    from rewrite.model.neural.questions import COUNTS
    from rewrite.pairs.cache import CachedParser
    from rewrite.pairs.pipeline import Pipeline
    from rewrite.pairs.referee import SOURCE_COUNTS
    from rewrite.parallel.workers import Prepared, Workers
    from rewrite.report.scores import show_training, training_data
    from rewrite.systems.lessons import Lesson, measure
    from rewrite.systems.recipe import Recipe
    from rewrite.systems.training import check_learners, shipped_start, train_from, train_recipe

    listed = [name.strip() for name in features.split(",")] if features else None
    with guarded(saved := Output(output, Kind("model", "# {}", is_trained_model)), force=force):
        afresh = learner or select or system
        if start and afresh:
            raise RewriteError("--start adapts a model; leave out --learner, --select and --system")
        if three_way and system:
            raise RewriteError("a system answers two ways; leave out --three-way or --system")
        first = Model.load(start) if start else None
        recipe = (Recipe() if system is None else Recipe.load(system)).changed(listed, learner, select)
        check_learners(recipe)
        weights = _weights(paths, weight or [])
        corpora = _load(paths, labels)
        cached = CachedParser(parser)
        pipeline = Pipeline(recipe.program() if recipe.rules and not rules else rules, cached)
        asked = cached.neural(chosen(neural, neural_model))
    pipeline.check()
    recipe = recipe.over(counts := [*pipeline.count_names, *SOURCE_COUNTS, *(COUNTS if asked else ())])
    if first:
        first.check(counts)
    lessons = []
    work = Prepared(partial(measure, pipeline, neural=asked), partial(look_ahead, pipeline))
    rows = Workers(jobs, scheduler).map(work, (pair for each in corpora for pair in each.pairs))
    for corpus in corpora:
        measured = []
        for pair, row in zip(progress(corpus.pairs, "Counting", len(corpus.pairs)), rows, strict=False):
            corpus.give_up(pair, row) if isinstance(row, RewriteError) else measured.append(row)
        _report_bad_rows(corpus, measured)
        lessons.append(Lesson(corpus, weights[corpus.name], measured))
    if first := first or (None if afresh or listed else shipped_start(counts, lessons)):
        training, evaluations = train_from(first, recipe.features, lessons, folds, three_way)
    else:
        training, evaluations = train_recipe(recipe, lessons, folds, three_way)
    saved.save(training.model.to_yaml())
    results = list(zip(corpora, evaluations, strict=True))
    if json:
        say_json(training_data(training, results, output))
    else:
        say(show_training(training, results, output))
    raise Exit(2 if any(corpus.bad_rows for corpus in corpora) else 0)


def _load(paths: Sequence[str], labels: str | None) -> list["Corpus"]:
    from rewrite.corpus import Corpus, parse_label_map

    return [Corpus.load(path, parse_label_map(labels)) for path in paths]


def _evaluate(corpus: "Corpus", verdicts: Iterator["Verdict | Undecided"]) -> "Evaluation":
    from rewrite.corpus import scoring
    from rewrite.pairs.verdict import Undecided

    outcomes = []
    for pair, verdict in zip(corpus.pairs, progress(verdicts, "Deciding", len(corpus.pairs)), strict=True):
        if isinstance(verdict, Undecided):
            corpus.give_up(pair, verdict.error)
        else:
            outcomes.append(
                scoring.Prediction(pair, verdict.label, verdict.score, verdict.basis, verdict.reasons, verdict.evidence)
            )
    _report_bad_rows(corpus, outcomes)
    return scoring.evaluate(outcomes)


def _rank_rules(recognizer: "Recognizer", evaluations: list["Evaluation"], workers: "Workers", json: bool) -> None:
    from rewrite.authoring.ranking import rank, settled
    from rewrite.report.rankings import record_data, show_ranking

    pairs = settled(evaluations)
    records = rank(pairs, _uses(recognizer, [pair for pair, _ in pairs], workers))
    if json:
        for record in records:
            say_json(record_data(record))
    else:
        say("\n" + show_ranking(records))


def _uses(recognizer: "Recognizer", pairs: list["Pair"], workers: "Workers") -> Iterable[set["Use"]]:
    from rewrite.authoring.ranking import uses_in

    return progress(workers.map(partial(uses_in, recognizer.trace), pairs), "Tracing", len(pairs))


def _report_bad_rows(corpus: "Corpus", decided: Sized) -> None:
    if not decided:  # Most likely for one cause, which is enough to say.
        raise corpus.bad_rows[-1].error
    for row in corpus.bad_rows:
        warn(row.error)


def _weights(paths: Sequence[str], settings: Sequence[str]) -> dict[str, float]:
    """A setting names a corpus by its path, its file name, or that without the suffix."""
    weights = dict.fromkeys(paths, 1.0)
    for setting in settings:
        name, _, number = setting.rpartition("=")
        try:
            weight = float(number)
        except ValueError:
            weight = math.nan
        if not (name and 1e-6 <= weight <= 1e6):
            raise RewriteError(f"{setting!r} is not a weight; write CORPUS=0.2, with a number from 1e-6 to 1e6")
        named = [path for path in paths if name in (path, Path(path).name, stem_of(path))]
        if not named:
            raise RewriteError(f"{name} is not one of the corpora; {did_you_mean(name, paths, 'give its path')}")
        weights |= dict.fromkeys(named, weight)
    return weights
