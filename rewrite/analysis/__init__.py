"""Text to facts. The only layer that sees spaCy, which it imports when the first text is parsed."""

from rewrite.analysis.limits import check_text
from rewrite.analysis.parser import Parser

__all__ = ["Parser", "check_text"]
