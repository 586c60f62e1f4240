import pickle
import random
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from rewrite.analysis import Parser
from rewrite.errors import RewriteError
from rewrite.pairs.cache import CachedParser

TEXTS = ["Ada mended the gate.", "The gate was mended.", "Ada mended the gate."]


@pytest.fixture(scope="module")
def loaded():
    return CachedParser()


@pytest.fixture
def parser(loaded, tmp_path):
    loaded.__init__(folder=tmp_path / "parses")
    return loaded


def stored(parser):
    return sqlite3.connect(parser.folder / "parses.sqlite").execute("SELECT count(*) FROM parses").fetchone()[0]


def test_a_warm_cache_gives_the_same_facts_without_the_model(parser):
    expected = Parser.parse(parser, TEXTS)
    assert parser.parse(TEXTS) == expected
    code = f"import pickle, sys; p = pickle.load(sys.stdin.buffer); print(p.parse({TEXTS}), '_annotator' in vars(p))"
    printed = subprocess.check_output([sys.executable, "-c", code], input=pickle.dumps(parser))
    assert printed.decode().strip() == f"{expected} False"
    assert parser.folder.stat().st_mode & 0o077 == 0


def test_another_parser_shares_no_entry(parser, monkeypatch):
    parser.parse(TEXTS)
    monkeypatch.setattr(parser, "fingerprint", "another")
    parser.parse(TEXTS)
    assert stored(parser) == 4


def test_a_bad_text_is_still_refused(parser):
    with pytest.raises(RewriteError, match="empty"):
        parser.parse([" "])


def test_damage_never_changes_a_parse(parser):
    expected = parser.parse(TEXTS)
    path = parser.folder / "parses.sqlite"
    sound = path.read_bytes()
    chance = random.Random(0)
    for position in chance.sample([i for i, byte in enumerate(sound) if byte], 300):
        path.write_bytes(sound[:position] + chance.randbytes(1) + sound[position + 1 :])
        assert parser.parse(TEXTS) == expected
    path.write_bytes(b"not a database" * 100)
    assert parser.parse(TEXTS) == expected
    assert stored(parser) == 2


def test_a_folder_that_cannot_be_made_only_costs_time(parser):
    parser.folder.write_text("a file in the way")
    assert parser.parse(TEXTS) == Parser.parse(parser, TEXTS)


def test_the_cache_stays_within_its_bound(parser):
    parser.max_bytes = 20_000
    for number in range(80):
        parser.parse([f"Gate {number} fell."])
    assert 0 < stored(parser) < 60
    assert (parser.folder / "parses.sqlite").stat().st_size < 30_000


def test_writers_can_share_it(parser):
    texts = [f"Gate {number} fell." for number in range(20)]
    expected = [Parser.parse(parser, [text]) for text in texts]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda text: parser.parse([text]), texts * 2)) == expected * 2
    assert stored(parser) == 20
