"""Graphs in CoNLL-U, PENMAN and networkx: reading, searching, rewriting and writing them. It knows no English."""
