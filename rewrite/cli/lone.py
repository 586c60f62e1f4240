"""The work of `trace`, `why` and `diff` on one text or graph."""

import shutil

from rewrite.authoring.lone import Examiner, LoneTrace
from rewrite.authoring.lone_diff import difference
from rewrite.authoring.why import Inquiry
from rewrite.errors import RewriteError
from rewrite.language.syntax import Step
from rewrite.report import explanations
from rewrite.report.lone import LoneView, difference_data, show_difference
from rewrite.report.terminal import say, say_json, warn
from rewrite.report.traces import WIDTH


def width() -> int:
    return shutil.get_terminal_size((WIDTH, 0)).columns


def traced(text: str, rules: str | None, parser: str | None, format: str | None, sentence: str | None) -> LoneTrace:
    examiner = Examiner(rules, parser)
    trace = examiner.trace(examiner.one(text, format, sentence))
    if not trace.pipeline.program.steps:
        raise RewriteError("there are no rules to run on this graph; name a file of yours with --rules")
    return trace


def print_trace(trace: LoneTrace, rule: str | None, everything: bool, json: bool) -> None:
    view, whole = LoneView(trace), everything or rule is not None
    steps = view.program.steps if rule is None else _named(trace, rule)
    if json:
        say_json(view.to_data(view.firings_of(steps) if whole else list(view.shown)))
    else:
        say(view.listing(steps) if whole else view.summary(width()))


def print_why(trace: LoneTrace, rule: str, word: str | None, json: bool) -> None:
    view = LoneView(trace)
    answers = Inquiry(trace.pipeline, trace.result, {"": trace.side}).about(_named(trace, rule), word)
    if not json:
        say(explanations.show_answers(view, answers, word))
    for answer in answers if json else ():
        say_json(explanations.answer_data(view, answer))


def _named(trace: LoneTrace, rule: str) -> list[Step]:
    steps = trace.pipeline.program.named(rule)
    ran = set(map(id, (trace.pipeline.side_rules if trace.is_analysis else trace.pipeline.rules).steps))
    if not (here := [step for step in steps if id(step) in ran]):
        raise RewriteError(f"{rule} runs only on pairs; give a hypothesis too")
    return here


def print_diff(argument: str, format: str | None, old: Examiner, new: Examiner, brief: bool, json: bool) -> bool:
    """False if a sentence could not be read. With no old rules, those that do without the library start from none."""
    from_nothing = old.loader.rules is None and not new.loader.has_analysis
    total = changed = failed = 0
    for graph in new.read(argument, format):
        if not isinstance(graph, RewriteError):
            for examiner in (new,) if from_nothing else (new, old):
                examiner.prepare(graph)
        try:
            if isinstance(graph, RewriteError):
                raise graph
            found = difference(None if from_nothing else old.trace(graph), new.trace(graph))
        except RewriteError as error:
            warn(error if isinstance(graph, RewriteError) or not graph.file else f"{graph.place}: {error}")
            failed += 1
            continue
        total, changed = total + 1, changed + bool(found)
        if found and not brief:
            say_json(difference_data(found)) if json else say(show_difference(found))
    if json:
        say_json({"corpus": argument, "graphs": total, "changed": changed, "undecided": failed})
    else:
        say(f"{argument}: {changed} changed, of {total}" + f"; {failed} left out with errors" * bool(failed))
    return not failed
