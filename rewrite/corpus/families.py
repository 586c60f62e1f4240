"""Which pairs are too alike to stand on different sides of a split."""

from collections.abc import Sequence

from rewrite.corpus.pairs import Pair


def families(pairs: Sequence[Pair]) -> list[str]:
    """A name for each pair, shared by pairs that have one text or are each other reversed: their least text."""
    import networkx

    sides = {(pair.text, pair.hypothesis) for pair in pairs}
    reversals = networkx.Graph((text, hypothesis) for text, hypothesis in sides if (hypothesis, text) in sides)
    names: dict[str, str] = {}
    for texts in networkx.connected_components(reversals):
        names |= dict.fromkeys(texts, min(texts))
    return [names.get(pair.text, pair.text) for pair in pairs]
