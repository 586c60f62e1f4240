"""What became of a paraphrase, or a glossary's row, in a traced run."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from rewrite.analysis.phrases import show_pattern
from rewrite.engine import Firing, TracedResult
from rewrite.language.entries import Appliers, applied
from rewrite.language.program import Program
from rewrite.language.syntax import Paraphrase, Step
from rewrite.language.terms import quote
from rewrite.pairs.pipeline import Pipeline


def firings_by(steps: Sequence[Step], firings: Iterable[Firing]) -> Iterator[Firing]:
    """The firings of some steps or, if the steps stand for entries, those that apply one of them."""
    wanted = set(map(id, steps))
    found = (firing for firing in firings if id(firing.rule) in wanted)
    return (one for one in found if not isinstance(steps, Appliers) or not steps.names.isdisjoint(applied(one.added)))


def source_of(firing: Firing, program: Program) -> Step:
    """The rule of a firing, with the name and place of the entry if it applies one."""
    for name in applied(firing.added):
        if name in program.entry_places:
            return replace(firing.rule, name=name, place=program.entry_places[name], via=())
    return firing.rule


def readings(names: Iterable[str], pipeline: Pipeline) -> list[str]:
    """A line for each phrase of the paraphrases with those names."""
    entries = (one for one in pipeline.program.entries if isinstance(one, Paraphrase) and one.name in names)
    patterns = (item for entry in entries for item in pipeline.paraphrases.patterns(entry).items())
    return [f"{quote(phrase)} is read as {show_pattern(pattern)}" for phrase, pattern in patterns]


def why_not_applied(names: frozenset[str], result: TracedResult) -> str:
    """How far some entries got on a pair to which none applies."""
    made = result.tracer.origins

    def rows(predicate: str) -> list[tuple[object, ...]]:
        return [fact[1:] for fact in made if fact[0] == predicate]

    if any(row[0] in names for row in rows("paired")):
        return "both phrases are there, but a variable does not stand for the same thing in both, or a modal differs"
    found = {(row[0][1], row[1]) for row in rows("heads_phrase")}  # type: ignore[index]
    tried = sorted(row[1:3] for row in rows("worth_trying") if row[0] in names)
    for theirs, ours in sorted(tried, key=lambda row: -(("t", row[0]) in found) - (("h", row[1]) in found))[:1]:
        for side, called, phrase in (("t", "text", theirs), ("h", "hypothesis", ours)):
            if (side, phrase) not in found:
                causes = "they hang together otherwise, a lesser word differs, or a variable is not of its class"
                return f"the {called} has the words of {quote(str(phrase))}, but not the phrase: {causes}"
        return "both phrases are there, but in a tense or a polarity that the paraphrase does not cover"
    if any(row[0] in names for row in rows("terms")):
        return "both terms are there, but one is part of a longer name or phrase, or of another part of speech"
    return "the text and the hypothesis do not each have the words of one of its sides"
