"""The corpora of claims about documents, QAGS, SummEdits and WiCE, whose rows are not shaped as pairs."""

from collections.abc import Iterator
from typing import Any

_SUMMEDITS_LABELS = {"1": "entailment", "0": "not_entailment"}


def unfold(row: Any) -> Iterator[Any]:
    """The pairs in a row of one of these corpora, under our own field names. Any other row stays as it is."""
    match row:
        case {"article": article, "summary_sentences": [_, *_] as sentences}:
            for sentence in sentences:
                yield _qags(article, sentence)
        case {"doc": text, "summary": summary, "edit_types": _, **rest}:
            label = _SUMMEDITS_LABELS.get(str(rest.get("label")), rest.get("label"))
            yield {"id": rest.get("id"), "text": text, "hypothesis": summary, "label": label}
        case {"evidence": list() as text, "claim": claim, "meta": {"id": name}, **rest}:
            yield rest | {"id": name, "text": text, "hypothesis": claim}
        case _:
            yield row


def _qags(article: Any, sentence: Any) -> Any:
    """A summary's sentence is entailed if most of its judges said yes."""
    match sentence:
        case {"sentence": hypothesis, "responses": [_, *_] as responses}:
            votes = sum(isinstance(vote, dict) and vote.get("response") == "yes" for vote in responses)
            label = "entailment" if 2 * votes > len(responses) else "not_entailment"
            return {"text": article, "hypothesis": hypothesis, "label": label}
    return sentence
