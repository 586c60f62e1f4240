"""A program's paraphrases and glossaries, as indexed data that the library's rules call on."""

from rewrite.pairs.phrasebook.paraphrases import Paraphrases
from rewrite.pairs.phrasebook.terms import Terms

__all__ = ["Paraphrases", "Terms"]
