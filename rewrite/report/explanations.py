"""The answers of `rewrite why`, as plain text and as JSON."""

from collections.abc import Iterator
from typing import Any

from rewrite.authoring.gaps import Gap
from rewrite.authoring.suggestions.proposals import Line
from rewrite.authoring.why import Answer, Miss, TriedCondition, nearest_miss
from rewrite.authoring.wording import cite, some, where
from rewrite.engine import Firing
from rewrite.language.syntax import Ratio
from rewrite.language.terms import quote, signature
from rewrite.pairs.sides import HYPOTHESIS, TEXT
from rewrite.report.traces import WIDTH, RunView, TraceView

MOST_FIRINGS = 3
MOST_PREMISES = 3
MOST_CONDITION = 48
CLOSES = "if it is true, this line proves the pair"

_RUNS = {TEXT: "text", HYPOTHESIS: "hypothesis"}
_MARKS = {"holds": "ok", "fails": "FAILS", "untried": "?"}


def show_gaps(view: TraceView, gaps: list[Gap], closing: Line | None = None) -> str:
    lines = [view.headline()]
    for gap in gaps:
        lines += ["", _title(view, gap)]
        if gap.firing:
            lines += [f"  by {cite(gap.firing.rule)}", f"    from {some(_matched(view, gap.firing), MOST_PREMISES)}"]
        if miss := gap.miss:
            while miss.cause and miss.failures == 1 and not miss.cause.side:
                miss = miss.cause
            lines += _brief(miss, "nearest rule:")
    lines += ["", f"{CLOSES}:", f"  {closing}"] * bool(closing)
    return "\n".join(lines if gaps else [*lines, "nothing is missing; rewrite trace shows the proof"])


def gaps_data(view: TraceView, gaps: list[Gap], closing: Line | None = None) -> dict[str, Any]:
    def data(gap: Gap) -> dict[str, Any]:
        return {
            "kind": gap.fact[0],
            "summary": _title(view, gap),
            "firing": gap.firing and view.firing_data(gap.firing),
            "nearest": gap.miss and _miss_data(view, gap.miss),
        }

    return view.trace.verdict.to_data() | {"gaps": list(map(data, gaps)), "suggestion": closing and str(closing)}


def show_answers(view: RunView, answers: list[Answer], word: str | None) -> str:
    """A rule that runs on each side is explained in full only where it came nearer, and only if it never fired."""
    nearest = nearest_miss(answers)
    lines = view.preface()
    return "\n".join(lines + [line for one in answers for line in _answer(view, one, word, one.miss is nearest)])


def _answer(view: RunView, answer: Answer, word: str | None, full: bool) -> list[str]:
    step, count = answer.step, len(answer.firings)
    run = f"on the {_RUNS.get(answer.side, view.subject)}"
    if word is not None:
        run = f"on {quote(word)}" + f" in the {_RUNS.get(answer.side, view.subject)}" * bool(answer.side)
    if answer.value is not None:
        quotient = f": {step.numerator} / {step.denominator}" if isinstance(step, Ratio) else ""
        lines = [f"{cite(step)} is {answer.value:g} on the {_RUNS.get(answer.side, view.subject)}{quotient}"]
    elif count:
        lines = [f"{cite(step)} fired {'once' if count == 1 else f'{count} times'} {run}"]
    else:
        lines = [f"{cite(step)} did not fire {run}"]
    for firing in answer.firings[:MOST_FIRINGS]:
        added = ", ".join(view.fact(fact) for fact in firing.added) or "0"
        lines += [f"  {', '.join(_matched(view, firing))}", f"    ==> {added}"]
    if count > MOST_FIRINGS:
        lines.append(f"  and {count - MOST_FIRINGS} more; see rewrite trace --rule, or choose with --word")
    for fact, firing in list(answer.undone.items())[:MOST_FIRINGS]:
        lines.append(f"  {view.fact(fact)} was later consumed by {cite(firing.rule)}")
    if answer.miss:
        lines[0] += f": {_tally(answer.miss)}"
        failed = (f"; {check.condition} fails" for check in answer.miss.checks if check.status == "fails")
        lines = [*lines, *_table(answer.miss)] if full else [lines[0] + next(failed, "")]
    return lines


def answer_data(view: RunView, answer: Answer) -> dict[str, Any]:
    firings = list(map(view.firing_data, answer.firings))
    return view.rule_data(answer.step) | {
        "on": _RUNS.get(answer.side, view.subject),
        "fired": bool(firings or answer.value),
        "value": answer.value,
        "firings": firings,
        "consumed_later": {view.wording.fact(fact): firing.rule.name for fact, firing in answer.undone.items()},
        "nearest": answer.miss and _miss_data(view, answer.miss),
    }


def _title(view: TraceView, gap: Gap) -> str:
    term = view.wording.term
    match gap.fact:
        case ("unsupported", node) if gap.instead:
            types = some([term(match[-1]) for match in gap.instead], MOST_FIRINGS)
            return f"unsupported: {term(node)}, which matches {term(gap.instead[0][2])} only as {types}"
        case ("unsupported", node) if gap.counterpart:
            return f"unsupported: {term(node)}, which does not match {term(gap.counterpart)}, the word in its place"
        case ("unsupported", node):
            return f"unsupported: {term(node)}" + ", which matches nothing" * bool(gap.miss)
        case ("unsupported_edge", *parts):
            instead = f"; the text has {some(list(map(view.fact, gap.instead)), MOST_PREMISES)}" * bool(gap.instead)
            return f"unsupported: {view.fact(('edge', *parts))}{instead}"
        case ("blocked", ours, theirs, why):
            return f"blocked: {term(ours)} with {term(theirs)}, for {term(why)}"
        case ("doubt", token, why):
            return (
                f"doubt: {view.fact(gap.instead[0]).partition(': ')[2] if gap.instead else term(token)} ({term(why)})"
            )
        case ("dropped", ours, theirs):
            return f"dropped: the text limits its claim with {term(theirs)}, and {term(ours)} has no such limit"
        case ("unlicensed", head, node):
            what = f"a part of {term(node)}" if head == node else f"{term(node)}, which goes with {term(head)}"
            return f"unlicensed: no licence lets the hypothesis leave out {what}"
        case ("proved", _):
            return "nothing is unsupported or blocked, but no rule proves the pair"
    return view.fact(gap.fact)


def _matched(view: RunView, firing: Firing) -> list[str]:
    """The facts that a firing read, with the listed ones last."""
    facts = sorted(dict.fromkeys(firing.matched), key=lambda fact: signature(fact) in view.program.statics)
    return list(map(view.fact, facts)) or ["no facts"]


def _tally(miss: Miss) -> str:
    branch = f" in the best of {miss.branches} branches" * (miss.branches > 1)
    if not miss.failures:
        return "it matched at its turn, but had nothing to add, or undid the match by an earlier firing"
    return f"{miss.held} of {len(miss.checks)} conditions hold{branch}"


def _table(miss: Miss) -> Iterator[str]:
    """Each condition as it is written, beside what it found."""
    width = max((len(text) for check in miss.checks if len(text := str(check.condition)) <= MOST_CONDITION), default=0)
    for check in miss.checks:
        condition, findings = str(check.condition), check.findings + _origin(check)
        if len(condition) > width:
            findings = ["", *findings]
        yield f"  {_MARKS[check.status]:<5}  {condition:<{width}}  {''.join(findings[:1])}".rstrip()
        yield from (f"{'':<{width + 11}}{finding}" for finding in findings[1:])
    while miss.cause:
        miss = miss.cause
        yield from _brief(miss, "nearest to making what is missing:")


def _origin(check: TriedCondition) -> list[str]:
    """Where to look for a failed condition that a macro or a template supplied."""
    if check.status != "fails" or not check.condition.via:
        return []
    return [f"(written at {where(check.condition.place)})"]


def _brief(miss: Miss, label: str) -> Iterator[str]:
    words = f" for {some(miss.words, MOST_PREMISES + 1)}" * bool(miss.words)
    yield f"  {label} {cite(miss.step)}{words}"
    for check in miss.checks:
        if check.status == "fails":
            lines = [f"    {check.condition} fails:", *(f"      {finding}" for finding in check.findings)]
            joined = f"{lines[0]} {check.findings[0]}"
            yield from [joined, *lines[2:]] if len(joined) <= WIDTH else lines


def _miss_data(view: RunView, miss: Miss) -> dict[str, Any]:
    conditions = [
        {"condition": str(one), "file": one.place.file, "line": one.place.line, "status": status, "findings": findings}
        for one, status, findings in miss.checks
    ]
    cause = miss.cause and _miss_data(view, miss.cause)
    return view.rule_data(miss.step) | {
        "on": _RUNS.get(miss.side, view.subject),
        "words": miss.words,
        "conditions": conditions,
        "cause": cause,
    }
