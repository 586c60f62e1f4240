"""Views of verdicts, traces and scores: terminal, JSON and HTML."""
