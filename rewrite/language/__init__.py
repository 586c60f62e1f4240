"""Rule text to a checked syntax tree, and back. The only place that sees Lark."""
