"""Tools for rule authors: test, lint, diff, why and init."""
