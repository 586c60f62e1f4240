"""Text to facts. The only layer that sees spaCy, which it imports for a pipeline other than the default."""

from rewrite.analysis.limits import check_text
from rewrite.analysis.parser import Parser

__all__ = ["Parser", "check_text"]
