"""Paraphrases that close the gap between a pair and its proof: for one pair, and for a corpus."""
