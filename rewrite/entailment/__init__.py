"""Pairs and documents to verdicts."""
