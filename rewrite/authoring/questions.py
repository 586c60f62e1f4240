"""What a run asks of the paraphrases and glossaries. After an edit to them, it is asked again without the run."""

import marshal
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import cached_property, partial
from typing import Any

from rewrite.pairs.pipeline import Pipeline

Answers = Mapping[str, bytes]
"""For each kind of question, the arguments and answers, packed."""


class Questions:
    """Listens in on a pipeline's phrasebook."""

    def __init__(self, pipeline: Pipeline) -> None:
        self._paraphrases, self._terms = pipeline.paraphrases, pipeline.terms
        self._noted: dict[str, dict[Any, Any]] | None = None
        self._functions: dict[str, Callable[..., Any]] = {}
        for name in (*pipeline.paraphrases.attachments, "listed_terms"):
            self._listen(name, pipeline.rules.planner.attachments[name], "call")
        self._listen("paraphrase_leads", pipeline.paraphrases, "rewordings")
        self._listen("term_leads", pipeline.terms, "rewordings")

    @cached_property
    def versions(self) -> dict[str, str]:
        """For each kind of question, all that its answers depend on."""
        return {
            **dict.fromkeys(("listed_paraphrase", "paraphrase_leads"), self._paraphrases.version),
            **dict.fromkeys(("listed_terms", "term_leads"), self._terms.version),
            **dict.fromkeys(("phrase_pattern", "phrase_variable"), self._paraphrases.pattern_version),
        }

    @contextmanager
    def noting(self) -> Iterator[Answers]:
        """Gives the answers of meanwhile, once it ends."""
        answers: dict[str, bytes] = {}
        self._noted = noted = dict[str, dict[Any, Any]]()
        try:
            yield answers
        finally:
            self._noted = None
        answers |= {name: marshal.dumps(found) for name, found in noted.items()}

    def differ(self, answers: Answers, names: Iterable[str]) -> bool:
        asked = ((self._functions[name], marshal.loads(answers[name])) for name in names if name in answers)
        return any(ask(*arguments) != answer for ask, found in asked for arguments, answer in found.items())

    def _listen(self, name: str, owner: object, attribute: str) -> None:
        self._functions[name] = getattr(owner, attribute)
        setattr(owner, attribute, partial(self._ask, name))

    def _ask(self, name: str, *arguments: Any) -> Any:
        answer = self._functions[name](*arguments)
        if self._noted is not None:
            self._noted.setdefault(name, {})[arguments] = answer
        return answer
