"""The Python interface: a recognizer that decides pairs and checks claims, and its traces."""

import html
import warnings
from collections.abc import Iterable, Iterator, Mapping, Sized
from functools import partial
from typing import TYPE_CHECKING, Any

from rewrite.analysis.live import ParserChoice
from rewrite.documents.answers import AnswerChecker
from rewrite.documents.checking import Check, CheckedClaim
from rewrite.documents.decider import Decider
from rewrite.documents.finding import look_ahead
from rewrite.documents.sources import Given
from rewrite.engine import Attachments, Facts
from rewrite.errors import RewriteError
from rewrite.files import PathLike
from rewrite.language.program import Program
from rewrite.memory import uncollected
from rewrite.model.model import Model
from rewrite.model.neural.questions import Choice, NeuralModel
from rewrite.pairs.parses import Readable
from rewrite.pairs.pipeline import Pipeline
from rewrite.pairs.referee import Referee
from rewrite.pairs.verdict import TracedVerdict, Undecided, Verdict
from rewrite.parallel.workers import Prepared, Workers
from rewrite.systems.deciding import TwoWayReferee, for_task, trained
from rewrite.systems.ensemble import Ensemble
from rewrite.systems.recipe import Recipe

if TYPE_CHECKING:
    import networkx


class Trace(TracedVerdict):
    """A verdict with the run that gave it. It prints as `rewrite trace` does, and a notebook shows it as a page."""

    def __str__(self) -> str:
        from rewrite.report.terminal import harmless
        from rewrite.report.traces import TraceView

        return harmless(TraceView(self).summary())

    def __repr__(self) -> str:
        return f"<Trace: {self.verdict.label}, {len(self.firings)} firings>"

    def to_html(self) -> str:
        """One page that needs nothing else."""
        from rewrite.report.trace_page import trace_page

        return trace_page(self)

    def to_networkx(self) -> "networkx.MultiDiGraph":
        """The graphs of the text and the hypothesis, with the matches between them."""
        from rewrite.report.match_graph import match_graph

        return match_graph(self)

    def _repr_html_(self) -> str:
        """In a frame, which keeps the page's styles and script apart from the notebook's."""
        style = "width: 100%; height: 48rem; border: 1px solid #8884; resize: vertical"
        page = html.escape(self.to_html())
        return f'<iframe title="Trace" sandbox="allow-scripts" style="{style}" srcdoc="{page}"></iframe>'


class Recognizer:
    """Decides whether a text entails a hypothesis. Make one and call it often, from any number of threads.

    `rules` is the file of the whole program, `model` a file from `rewrite train`, and `parser` a spaCy pipeline, or
    its name or folder; each defaults to what is shipped. `attachments` names Python functions for the rules to call.
    With `strict`, whatever the rules do not settle is neutral. `tracing` saves start-up time if you call only `trace`.

    With `neural`, an entailment model helps to decide what the rules leave open: True for the default one, or a name
    on Hugging Face, or a folder. It needs the extra `neural`. `min_score` is the least score of a `likely` claim.

    With `system`, a published system's name or a recipe's file, the verdict is `entailment` or `not_entailment`.
    It gives the defaults for `rules` and `model`. A pair's `task`, such as QA, reaches only a system that asks for it.
    """

    @uncollected()
    def __init__(
        self,
        *,
        system: PathLike | None = None,
        rules: PathLike | Program | None = None,
        model: PathLike | Model | None = None,
        parser: ParserChoice = None,
        attachments: Attachments | None = None,
        strict: bool = False,
        neural: Choice | NeuralModel = None,
        min_score: float | None = None,
        tracing: bool = False,
    ) -> None:
        if system is not None:
            recipe = Recipe.load(system)
            rules, model = rules or recipe.program(), model or trained(recipe)
        if model:
            model = Ensemble.of(model) if isinstance(model, Model) else Ensemble.load(model)
        self.pipeline = Pipeline(rules, parser, attachments)
        self.pipeline.check(traced=tracing)
        kind = Referee if system is None else TwoWayReferee
        self.referee = kind.of(self.pipeline, model, strict, NeuralModel.of(neural), min_score)

    @property
    def model(self) -> Model:
        return self.referee.model

    @property
    def fingerprint(self) -> str:
        """What each of its verdicts carries."""
        return self.referee.fingerprint

    @uncollected()
    def decide(self, text: Readable, hypothesis: Readable, task: str | None = None) -> Verdict:
        """The text may be a whole document. A hypothesis of several sentences is entailed only if all are.

        Either may come with its parse, as a spaCy `Doc` or `Span`, or in CoNLL-U.
        """
        return self._decider(task).decide(text, hypothesis)

    @uncollected()
    def trace(self, text: Readable, hypothesis: Readable, task: str | None = None) -> Trace:
        """The verdict of `decide`, with every fact and firing that led to it."""
        return Trace(**vars(self._decider(task).trace(text, hypothesis)))

    @uncollected()
    def analyse(self, text: Readable) -> Facts:
        """One text's facts after the stages before `match`, as `rewrite facts` prints them."""
        return self.pipeline.analyse([text])[0].facts

    def _decider(self, task: str | None) -> Decider:
        return Decider(self.pipeline, for_task(self.referee, task))

    def decide_many(
        self, pairs: Iterable[tuple[Any, ...]], *, jobs: int = 1, scheduler: str | None = None
    ) -> Iterator[Verdict | Undecided]:
        """The verdicts on some tuples of `decide`'s arguments, lazily and in order. A bad pair does not stop the rest.

        They are the same from any number of processes, `jobs`, and from the Dask cluster at `scheduler`.
        """
        prepared = Prepared(self._attempt, partial(look_ahead, self.pipeline))
        live = isinstance(pairs, Iterator) and jobs == 1 and scheduler is None  # Its next pair may wait for a verdict.
        return Workers(jobs, scheduler).map(self._attempt if live else prepared, pairs)

    def _attempt(self, pair: tuple[Any, ...]) -> Verdict | Undecided:
        if isinstance(pair, str | Mapping) or not isinstance(pair, Sized) or len(pair) not in (2, 3):
            return Undecided(RewriteError(f"{pair!r:.40} is not a pair; give each as a tuple, (text, hypothesis)"))
        try:
            return self.decide(*pair)
        except RewriteError as error:
            return Undecided(error)

    def check(
        self, claims: Given, sources: Given, *, all_evidence: bool = False, jobs: int = 1, scheduler: str | None = None
    ) -> list[CheckedClaim]:
        """Each sentence and list item of the claims against the sources.

        Both are a path to a text or Markdown file or to a folder, a list of paths, or `{name: text}`.
        """
        task = Check(claims, sources)
        if task.passed_over:
            warnings.warn(f"these files were left out: {', '.join(task.passed_over)}", stacklevel=2)
        return list(task.run(self.pipeline, self.referee, Workers(jobs, scheduler), all_evidence))

    def check_answer(
        self, answer: str, contexts: str | Iterable[str], *, question: str | None = None, all_evidence: bool = False
    ) -> list[CheckedClaim]:
        """As `check`, but every string is a text and never a path. The `question` completes a short answer."""
        texts: list[Any] = [contexts] if isinstance(contexts, str | Mapping) else list(contexts)
        if not all(isinstance(text, str) for text in (answer, question or "", *texts)):
            raise RewriteError("this takes only text; give the answer, the question and each context as a string")
        return AnswerChecker(self.pipeline, self.referee, all_evidence).check(answer, texts, question or "")[0]
