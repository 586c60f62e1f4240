"""`rewrite suggest`"""

from typing import Annotated

from typer import Argument, Exit, Option

from rewrite.cli.options import Force, Jobs, Json, Labels, Neural, NeuralName, ParserName, Rules, Scheduler, chosen
from rewrite.cli.outputs import Kind, Output, guarded
from rewrite.report.terminal import progress, say, say_json, warn

SUGGESTIONS = Kind("file of suggestions", "# {}", lambda _: False)


def suggest(
    paths: Annotated[list[str], Argument(metavar="CORPUS...", help="Pair files.", show_default=False)],
    output: Annotated[str, Option("--output", metavar="FILE", help="The rule file to write.", show_default=False)],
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
    """Write the paraphrases that would prove more of a corpus's entailments, best first."""
    from rewrite.authoring.suggestions.corpus import Suggester
    from rewrite.corpus import BadRow, Pair, parse_label_map, read_labelled
    from rewrite.pairs.cache import CachedParser
    from rewrite.pairs.pipeline import Pipeline
    from rewrite.parallel.workers import Workers
    from rewrite.report import suggestions

    workers = Workers(jobs, scheduler)
    with guarded(file := Output(output, SUGGESTIONS), force=force):
        rows = [row for path in paths for row in read_labelled(path, parse_label_map(labels))]
        cached = CachedParser(parser)
        suggester = Suggester(Pipeline(rules, cached), cached.neural(chosen(neural, neural_model)))
    pairs = [row for row in rows if isinstance(row, Pair)]
    errors = [row.error for row in rows if isinstance(row, BadRow) and not row.set_aside]
    if errors and not pairs:
        raise errors[0]
    for _ in progress(suggester.search(pairs, workers), "Suggesting", 2 * len(pairs)):
        pass
    findings = suggester.findings
    for error in (errors := errors + findings.errors):
        warn(error)
    file.save(suggestions.rule_file(findings))
    if json:
        for data in suggestions.findings_data(findings, output):
            say_json(data)
    else:
        say(suggestions.show_findings(findings, output))
    raise Exit(2 if errors else 0)
