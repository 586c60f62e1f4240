"""Reading, splitting and scoring corpora of pairs."""

from rewrite.corpus.families import families
from rewrite.corpus.labelled import Corpus
from rewrite.corpus.labels import LABELS, parse_label_map
from rewrite.corpus.pairs import BadRow, Pair, read_labelled, read_pairs
from rewrite.corpus.yaml_files import Fields, check_version, dump_yaml, load_yaml

__all__ = [
    "LABELS",
    "BadRow",
    "Corpus",
    "Fields",
    "Pair",
    "check_version",
    "dump_yaml",
    "families",
    "load_yaml",
    "parse_label_map",
    "read_labelled",
    "read_pairs",
]
