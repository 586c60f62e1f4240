import pytest

from rewrite import RewriteError, lexicon
from rewrite.lexicon.verbocean import VARIABLE, verb_relation


def test_relations_come_only_from_a_named_file(tmp_path, monkeypatch):
    monkeypatch.delenv(VARIABLE, raising=False)
    without = lexicon.fingerprint()
    assert verb_relation("wreck", "dent") == []
    (tmp_path / "verbs.txt").write_text("# dent [similar] wreck :: 1\nwreck [stronger-than] dent :: 9.5\n")
    monkeypatch.setenv(VARIABLE, str(tmp_path / "verbs.txt"))
    assert (verb_relation("wreck", "dent"), verb_relation("dent", "wreck")) == (["stronger-than"], [])
    assert lexicon.fingerprint() != without


def test_another_kind_of_file_is_refused(tmp_path, monkeypatch):
    (tmp_path / "verbs.txt").write_text("wreck, dent")
    monkeypatch.setenv(VARIABLE, str(tmp_path / "verbs.txt"))
    with pytest.raises(RewriteError, match="set REWRITE_VERBOCEAN"):
        verb_relation("wreck", "dent")
