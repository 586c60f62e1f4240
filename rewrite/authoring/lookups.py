"""The answers of attachments, kept on disk. In a new process, the lexicon takes half the time of the match stages."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

from rewrite.engine.attachments import Attachment
from rewrite.language.terms import Term
from rewrite.store import Store

_WORTH_ADDING = 1.02
"""The answers are stored again when they have grown by this factor."""

_Result = TypeVar("_Result")
_Answers = dict[tuple[Term, ...], Any]


@dataclass
class _Memo:
    """Stands in for an attachment's `call`."""

    call: Callable[..., Any]
    answers: _Answers

    def __call__(self, *terms: Term) -> Any:
        if (answer := self.answers.get(terms)) is None:
            answer = self.answers[terms] = self.call(*terms)
        return answer


def with_lookups(
    attachments: Mapping[str, Attachment], store: Store, version: str, job: str, work: Callable[[], _Result]
) -> _Result:
    """Do some work, with the answers that were needed whenever that job was done before, whatever the rules were then.

    Only rules that are compiled from the first call on are served.
    """
    answers: dict[str, _Answers] = store.find(version, [job]).get(job, {})
    known = sum(map(len, answers.values()))
    for name, attachment in attachments.items():
        if not isinstance(attachment.call, _Memo):
            attachment.call = _Memo(attachment.call, {})
        attachment.call.answers = answers.setdefault(name, {})
    result = work()
    if sum(map(len, answers.values())) > _WORTH_ADDING * known:
        store.put(version, {job: answers})
    return result
