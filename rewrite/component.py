"""The spaCy component `rewrite`, which analyses each Doc from the parse that it has and sets `doc._.facts`.

spaCy imports this module whenever it makes a pipeline, so the rest of Rewrite is imported only when it is used.
"""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, Any

from spacy.language import Language
from spacy.tokens import Doc

if TYPE_CHECKING:
    from rewrite.pairs.pipeline import Pipeline

_STORED, _TOKEN = "rewrite.facts", "$token"


class Component:
    def __init__(self, rules: str | None) -> None:
        self.rules = rules
        Doc.set_extension("facts", getter=_facts, force=True)

    @cached_property
    def pipeline(self) -> "Pipeline":
        from rewrite.pairs.pipeline import Pipeline

        return Pipeline(self.rules)

    def __reduce__(self) -> tuple[Any, ...]:
        return Component, (self.rules,)

    def __call__(self, doc: Doc) -> Doc:
        """The facts are stored as plain values, so that the Doc can be saved, and sent between processes."""
        doc.user_data[_STORED] = ()
        if any(map(str.isalnum, doc.text)):
            [side] = self.pipeline.analyse([doc])
            numbers = {token.idx: token.i for token in doc}
            tokens = {node: (_TOKEN, numbers[start]) for node, (start, _) in side.tokens.items() if start in numbers}
            doc.user_data[_STORED] = tuple(_replaced(fact, tokens.get) for fact in side.facts)
        return doc


@Language.factory("rewrite", default_config={"rules": None}, requires=["token.dep", "token.head"])
def make_component(nlp: Language, name: str, rules: str | None) -> Component:
    return Component(rules)


def _facts(doc: Doc) -> list[tuple[Any, ...]] | None:
    """With the Doc's own tokens for nodes; None if the component has not seen this Doc."""
    if _STORED not in doc.user_data:
        return None
    return [_replaced(one, lambda term: doc[term[1]] if term[0] == _TOKEN else None) for one in doc.user_data[_STORED]]


def _replaced(term: Any, new: Callable[[Any], Any]) -> Any:
    if not isinstance(term, tuple | list):
        return term
    found = new(term)
    return tuple(_replaced(part, new) for part in term) if found is None else found
