"""`rewrite trace` and `rewrite why`"""

from typing import Annotated

from typer import Option

from rewrite.cli.options import (
    AnyHypothesis,
    Force,
    Format,
    Json,
    Lone,
    ModelFile,
    Neural,
    NeuralName,
    ParserName,
    Rules,
    Sentence,
    Strict,
    System,
    Task,
    chosen,
    side_of_pair,
)
from rewrite.cli.outputs import PAGE, Output, guarded
from rewrite.errors import RewriteError
from rewrite.report.terminal import say, say_json

RuleName = Annotated[
    str | None, Option("--rule", metavar="NAME", help="A rule, a paraphrase, a count, a template or one call of it.")
]


def trace(
    text: Lone,
    hypothesis: AnyHypothesis = None,
    everything: Annotated[bool, Option("--all", help="Every firing and count, in full.")] = False,
    rule: RuleName = None,
    html: Annotated[str | None, Option("--html", metavar="FILE", help="Also write the trace as a page.")] = None,
    sentence: Sentence = None,
    format: Format = None,
    system: System = None,
    task: Task = None,
    rules: Rules = None,
    model: ModelFile = None,
    parser: ParserName = None,
    neural: Neural = False,
    neural_model: NeuralName = None,
    strict: Strict = False,
    force: Force = False,
    json: Json = False,
) -> None:
    """Show the firings that a verdict rests on, or those on one text or graph."""
    from rewrite.api import Recognizer
    from rewrite.cli import lone
    from rewrite.report.traces import TraceView

    if hypothesis is None:
        _refuse_for_lone(system, task, model, neural or neural_model, strict, html)
        lone.print_trace(lone.traced(text, rules, parser, format, sentence), rule, everything, json)
        return
    _refuse_for_pair(sentence, format)
    with guarded(page := Output(html, PAGE), force=force):
        recognizer = Recognizer(
            system=system,
            rules=rules,
            model=model,
            parser=parser,
            strict=strict,
            neural=chosen(neural, neural_model),
            tracing=True,
        )
    program = recognizer.pipeline.program
    steps = program.steps if rule is None else program.named(rule)
    traced = recognizer.trace(side_of_pair(text), side_of_pair(hypothesis), task)
    view = TraceView(traced)
    if html is not None:
        page.save(traced.to_html())
    whole = everything or rule is not None
    if json:
        say_json(view.to_data(view.firings_of(steps) if whole else view.grounds))
    else:
        say(view.listing(steps) if whole else view.summary(lone.width()))


def why(
    text: Lone,
    hypothesis: AnyHypothesis = None,
    rule: RuleName = None,
    word: Annotated[str | None, Option("--word", metavar="WORD", help="With --rule: on this word.")] = None,
    sentence: Sentence = None,
    format: Format = None,
    system: System = None,
    task: Task = None,
    rules: Rules = None,
    model: ModelFile = None,
    parser: ParserName = None,
    neural: Neural = False,
    neural_model: NeuralName = None,
    strict: Strict = False,
    json: Json = False,
) -> None:
    """Say what is missing for entailment, or why a rule did or did not fire."""
    from rewrite.api import Recognizer
    from rewrite.authoring.gaps import gaps
    from rewrite.authoring.suggestions.trials import closing_line
    from rewrite.authoring.why import Inquiry
    from rewrite.cli import lone
    from rewrite.language.entries import Appliers
    from rewrite.report import explanations
    from rewrite.report.entries import entry_data, show_entry
    from rewrite.report.traces import TraceView

    if word is not None and rule is None:
        raise RewriteError("--word asks about one rule; name it with --rule")
    if hypothesis is None:
        _refuse_for_lone(system, task, model, neural or neural_model, strict)
        if rule is None:
            raise RewriteError("there is no verdict to explain; give a hypothesis, or ask about a rule with --rule")
        lone.print_why(lone.traced(text, rules, parser, format, sentence), rule, word, json)
        return
    _refuse_for_pair(sentence, format)
    recognizer = Recognizer(
        system=system,
        rules=rules,
        model=model,
        parser=parser,
        strict=strict,
        neural=chosen(neural, neural_model),
        tracing=True,
    )
    steps = [] if rule is None else recognizer.pipeline.program.named(rule)
    sides = side_of_pair(text), side_of_pair(hypothesis)
    view = TraceView(recognizer.trace(*sides, task))
    if not steps:
        found = view, gaps(view.trace), closing_line(view.trace, *sides)
        say_json(explanations.gaps_data(*found)) if json else say(explanations.show_gaps(*found))
    elif isinstance(steps, Appliers):
        say_json(entry_data(view, steps)) if json else say(show_entry(view, steps))
    elif json:
        for answer in Inquiry.of(view.trace).about(steps, word):
            say_json(explanations.answer_data(view, answer))
    else:
        say(explanations.show_answers(view, Inquiry.of(view.trace).about(steps, word), word))


def _refuse_for_lone(*values: object) -> None:
    for name, value in zip(("--system", "--task", "--model", "--neural", "--strict", "--html"), values, strict=False):
        if value:
            raise RewriteError(f"{name} is for a pair; give a hypothesis, or leave it out")


def _refuse_for_pair(sentence: str | None, format: str | None) -> None:
    if sentence or format:
        raise RewriteError("--sentence and --from are for one text or graph; leave them out, or the hypothesis")
