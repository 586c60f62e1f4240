import pytest

from rewrite import lexicon
from rewrite.engine import RuleSet
from rewrite.errors import RewriteError
from rewrite.lexicon.sumo import sense_concept

# The offsets are those of buy.v.01 and sell.v.01.
MAPPINGS = """;; A comment that mentions &%Nothing=
02207206 40 v 01 buy 0 000 | get for money &%Buying=
02242464 40 v 01 sell 0 000 | give for money &%Keeping[
"""


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("REWRITE_SUMO", str(tmp_path))
    return tmp_path


@pytest.mark.parametrize("saved", [MAPPINGS, "\ufeff" + MAPPINGS.replace("\n", "\r\n\r\n")])
def test_a_class_replaces_the_supersense(folder, saved):
    (folder / "WordNetMappings30-verb.txt").write_bytes(saved.encode())
    rules = RuleSet.parse('include "builtin:frames/concepts".', attachments=lexicon.ATTACHMENTS)
    senses = [("sense", "a", "buy.v.01"), ("sense", "b", "sell.v.01")]
    result = rules.apply([*senses, ("concept", "a", "verb.possession"), ("concept", "b", "verb.possession")])
    assert result.named("concept") == [("concept", "a", "Buying"), ("concept", "b", "verb.possession")]


def test_the_mappings_are_part_of_the_fingerprint(folder, monkeypatch):
    (folder / "WordNetMappings30-verb.txt").write_text(MAPPINGS)
    with_sumo = lexicon.fingerprint()
    monkeypatch.delenv("REWRITE_SUMO")
    assert lexicon.fingerprint() != with_sumo
    assert sense_concept("buy.v.01") == "verb.possession"


def test_a_folder_without_mappings_is_refused(folder):
    with pytest.raises(RewriteError, match="there is no WordNetMappings30.*REWRITE_SUMO"):
        sense_concept("buy.v.01")


def test_a_file_without_mappings_is_refused(folder):
    (folder / "WordNetMappings30-verb.txt").write_text("(subclass Buying Getting)\n")
    with pytest.raises(RewriteError, match="verb.txt: this maps no sense"):
        sense_concept("buy.v.01")
