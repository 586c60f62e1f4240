"""Facts, join planning, generated code and traces. It knows no English."""

from rewrite.engine.facts import Facts, parse_facts
from rewrite.engine.ruleset import Attachments, Result, RuleSet, TracedResult
from rewrite.engine.run import Budget, Log, OverrunError
from rewrite.engine.trace import Firing, Tracer

__all__ = [
    "Attachments",
    "Budget",
    "Facts",
    "Firing",
    "Log",
    "OverrunError",
    "Result",
    "RuleSet",
    "TracedResult",
    "Tracer",
    "parse_facts",
]
