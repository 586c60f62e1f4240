"""What a change to the rules did on a corpus, as plain text and as JSON."""

from typing import Any

from rewrite.authoring.diff import Flip, Tally
from rewrite.authoring.project import written_at
from rewrite.corpus.scoring import Prediction

MOST_NAMES = 5
MOST_CHARACTERS = 400

MARKS = {"starts": "+", "stops": "-", "differs": "~"}


def show_flip(flip: Flip, kind: str) -> str:
    """The pair and its verdicts; then the rules that now fire (+), no longer fire (-) or fire differently (~)."""
    pair = flip.old.pair
    label = f" (labelled {pair.label})" if pair.label else ""
    rows = [
        ("text", clipped(pair.text)),
        ("hypothesis", clipped(pair.hypothesis)),
        ("was", _verdict(flip.old)),
        ("now", _verdict(flip.new)),
        ("rules", some_names([MARKS[how] + rule.name for rule, how, edited in flip.rules if edited])),
        ("in turn", some_names([MARKS[how] + rule.name for rule, how, edited in flip.rules if not edited])),
        ("counts", some_names([f"{name} {old:.3g} -> {new:.3g}" for name, (old, new) in flip.counts.items()])),
    ]
    headline = f"{kind} {clipped(pair.id)}: {flip.old.label} -> {flip.new.label}{label}"
    return "\n".join([headline, *(f"  {name:<10}  {value}" for name, value in rows if value), ""])


def flip_data(flip: Flip, kind: str) -> dict[str, Any]:
    pair = flip.old.pair
    rules = [
        {
            "name": rule.name,
            "change": how,
            "edited": edited,
            "file": written_at(rule).file,
            "line": written_at(rule).line,
        }
        for rule, how, edited in flip.rules
    ]
    old, new = ({key: value for key, value in one._asdict().items() if key != "pair"} for one in (flip.old, flip.new))
    data = {"id": pair.id, "change": kind, "text": pair.text, "hypothesis": pair.hypothesis, "label": pair.label}
    return data | {"old": old, "new": new, "rules": rules, "counts": flip.counts}


def show_tally(corpus: str, tally: Tally) -> str:
    line = f"{corpus}: {tally.fixed} fixed, {tally.broken} broken, {tally.changed} otherwise changed, of {tally.pairs}"
    if tally.old_accuracy is not None and tally.new_accuracy is not None:
        old, new = 100 * tally.old_accuracy, 100 * tally.new_accuracy
        line += f"; {'three' if tally.three_way else 'two'}-way accuracy {old:.1f}% -> {new:.1f}% ({new - old:+.1f})"
    return line + (f"; {tally.undecided} left out with errors" if tally.undecided else "")


def _verdict(outcome: Prediction) -> str:
    reason = "".join(f": {reason}" for reason in outcome.reasons[:1])
    return clipped(f"by the {outcome.basis}, {outcome.score:.2f}{reason}")


def some_names(names: list[str]) -> str:
    more = f" and {len(names) - MOST_NAMES} more" if len(names) > MOST_NAMES else ""
    return ", ".join(names[:MOST_NAMES]) + more


def clipped(text: str) -> str:
    line = " ".join(text.split())
    return line if len(line) <= MOST_CHARACTERS else f"{line[:MOST_CHARACTERS]}..."
