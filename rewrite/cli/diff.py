"""`rewrite diff`"""

import gc
from typing import Annotated

from typer import Argument, Exit, Option

from rewrite.cli.options import (
    Format,
    Jobs,
    Json,
    Labels,
    ModelFile,
    Neural,
    NeuralName,
    ParserName,
    Scheduler,
    Strict,
    chosen,
    program_file,
)
from rewrite.errors import RewriteError
from rewrite.files import suffix_of
from rewrite.report.terminal import progress, say, say_json, warn


def diff(
    paths: Annotated[
        list[str], Argument(metavar="CORPUS...", help="Pair files, or files of graphs.", show_default=False)
    ],
    rules: Annotated[
        str, Option(metavar="NEW", callback=program_file, help="The changed program.", show_default=False)
    ],
    against: Annotated[
        str | None, Option(metavar="OLD", callback=program_file, help="The old program; by default, the library.")
    ] = None,
    model: ModelFile = None,
    against_model: Annotated[str | None, Option(metavar="FILE", help="The old rules' model, if it differs.")] = None,
    parser: ParserName = None,
    neural: Neural = False,
    neural_model: NeuralName = None,
    strict: Strict = False,
    labels: Labels = None,
    brief: Annotated[bool, Option("--brief", help="Print only one line for each corpus.")] = False,
    facts: Annotated[
        bool,
        Option("--facts", help="Compare facts, not verdicts: each argument is a text, or a file of text or graphs."),
    ] = False,
    format: Format = None,
    jobs: Jobs = 1,
    scheduler: Scheduler = None,
    json: Json = False,
) -> None:
    """Show the verdicts that a change to the rules fixes and breaks, or the facts that it changes."""
    from rewrite.authoring.diff import Tally, decide_both, explain, flip_kind
    from rewrite.authoring.judge import Judge
    from rewrite.corpus import BadRow, Pair, parse_label_map, read_labelled
    from rewrite.documents.collection import SUFFIXES
    from rewrite.pairs.cache import CachedParser
    from rewrite.parallel.workers import Workers
    from rewrite.report import flips

    if facts or format or any(SUFFIXES.get(suffix_of(path), "text") != "text" for path in paths):
        from rewrite.authoring.lone import Examiner
        from rewrite.cli.lone import print_diff

        if model or against_model or neural or neural_model or strict or labels or jobs != 1 or scheduler:
            raise RewriteError("facts are compared in one process, with no model; leave out the options for verdicts")
        versions = Examiner(against, parser), Examiner(rules, parser)
        done = [print_diff(path, format, *versions, brief, json) for path in paths]
        raise Exit(0 if all(done) else 2)
    corpora = [read_labelled(path, parse_label_map(labels)) for path in paths]
    cached, complete = CachedParser(parser), True
    asked = cached.neural(chosen(neural, neural_model))
    new, old = Judge(rules, model, cached, strict, asked), Judge(against, against_model or model, cached, strict, asked)
    gc.freeze()  # The two programs last as long as the process, and searching them for garbage is slow.
    if old.verdict_key == new.verdict_key:
        warn("the two programs have the same rules; to judge an edit in place, give a copy from before it as --against")
    for path, rows in zip(paths, corpora, strict=True):
        pairs = [row for row in rows if isinstance(row, Pair)]
        results = list(progress(decide_both(old, new, pairs, Workers(jobs, scheduler)), "Deciding", len(pairs)))
        outcomes = [result for result in results if not isinstance(result, RewriteError)]
        errors = [row.error for row in rows if isinstance(row, BadRow)]
        errors += [result for result in results if isinstance(result, RewriteError)]
        if not outcomes:  # Most likely for one cause, which is enough to say.
            raise errors[-1]
        for error in errors:
            warn(error)
        tally, complete = Tally.of(outcomes, len(errors)), complete and not errors
        # The broken ones come last, where the eye falls.
        for kind in () if brief else ("changed", "fixed", "broken"):
            for was, now in outcomes:
                if flip_kind(was, now, tally.three_way) == kind:
                    flip = explain(old, new, was, now)
                    if json:
                        say_json({"corpus": path} | flips.flip_data(flip, kind))
                    else:
                        say(flips.show_flip(flip, kind))
        say_json({"corpus": path} | tally._asdict()) if json else say(flips.show_tally(path, tally))
    raise Exit(0 if complete else 2)
