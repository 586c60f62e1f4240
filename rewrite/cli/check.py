"""`rewrite check`"""

from enum import StrEnum
from typing import Annotated

from typer import Argument, Exit, Option

from rewrite.cli.options import (
    Force,
    Jobs,
    Json,
    ModelFile,
    Neural,
    NeuralName,
    ParserName,
    Rules,
    Scheduler,
    Strict,
    chosen,
)
from rewrite.cli.outputs import PAGE, Output, guarded
from rewrite.errors import RewriteError
from rewrite.report.terminal import progress, say, say_json, warn


class Accept(StrEnum):
    proved = "proved"
    likely = "likely"
    unrefuted = "unrefuted"


class Format(StrEnum):
    github = "github"
    sarif = "sarif"
    junit = "junit"


def check(
    claims: Annotated[
        str | None, Argument(metavar="CLAIMS", help="A text, Markdown, HTML, Word or PDF file; - is standard input.")
    ] = None,
    source: Annotated[list[str] | None, Option(metavar="PATH...", help="Files and folders to check against.")] = None,
    more_sources: Annotated[list[str] | None, Argument(metavar="", hidden=True)] = None,
    rows: Annotated[
        str | None, Option("--input", metavar="ROWS", help="Answers with their contexts, as JSON lines, JSON or CSV.")
    ] = None,
    form: Annotated[Format | None, Option("--format", case_sensitive=False, help="Print a report for CI.")] = None,
    accept: Annotated[Accept, Option(case_sensitive=False, help="The weakest claim that exits 0.")] = Accept.proved,
    min_score: Annotated[float | None, Option(metavar="SCORE", help="The least score of a likely claim.")] = None,
    all_evidence: Annotated[bool, Option("--all-evidence", help="Rank every sentence that entails a claim.")] = False,
    html: Annotated[str | None, Option(metavar="FILE", help="Save claims and evidence side by side.")] = None,
    rules: Rules = None,
    model: ModelFile = None,
    parser: ParserName = None,
    neural: Neural = False,
    neural_model: NeuralName = None,
    strict: Strict = False,
    jobs: Jobs = 1,
    scheduler: Scheduler = None,
    force: Force = False,
    json: Json = False,
) -> None:
    """Check each sentence and list item of a file against documents. Exits 0 only if all are proved."""
    from rewrite.api import Recognizer
    from rewrite.cli.check_rows import print_rows
    from rewrite.corpus.answer_rows import read_rows
    from rewrite.documents.answers import AnswerChecker
    from rewrite.documents.checking import Check
    from rewrite.parallel.workers import Workers
    from rewrite.report import checks, ci, findings

    paths, workers = [*(source or ()), *(more_sources or ())], Workers(jobs, scheduler)
    if rows is not None and (claims or paths or html):
        raise RewriteError("each row has its own claims and sources; give --input without CLAIMS, --source or --html")
    if rows is None and not (claims and source):
        raise RewriteError("something to check is missing; give CLAIMS with --source PATH, or --input ROWS")
    if form and json:
        raise RewriteError("there is one output; give either --format or --json")
    if claims == "-" and "-" in paths:
        raise RewriteError("standard input can be the claims or a source, but not both; save one to a file")
    with guarded(page := Output(html, PAGE), force=force):
        task = Check(claims, paths) if claims else None
        recognizer = Recognizer(
            rules=rules,
            model=model,
            parser=parser,
            strict=strict,
            neural=chosen(neural, neural_model),
            min_score=min_score,
        )
    if task is None:
        checker = AnswerChecker(recognizer.pipeline, recognizer.referee, all_evidence)
        raise Exit(print_rows(checker.rows(read_rows(rows or ""), workers), accept, form, json))
    if task.passed_over:
        warn(checks.show_passed_over(task.passed_over))
    results, checked = [], task.run(recognizer.pipeline, recognizer.referee, workers, all_evidence)
    for result in progress(checked, "Checking", len(task.found)):
        results.append(result)
        if not form:
            say_json({"id": str(len(results))} | result.to_data()) if json else say(checks.show_claim(result))
    for part in task.not_claims:
        if part.kind != "code" and not form:
            (warn if json else say)(checks.show_not_claim(part))
    if form:
        for text in ci.FORMATS[form](findings.file_findings(task, results, accept)):
            say(text)
    elif not json:
        say(checks.show_tally(task, results))
    if html:
        from rewrite.report.check_page import check_page

        page.save(check_page(task, results))
    raise Exit(0 if all(result.passes(accept) for result in results) else 1)
