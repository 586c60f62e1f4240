import pytest

from rewrite import lexicon
from rewrite.engine import RuleSet
from rewrite.errors import RewriteError
from rewrite.lexicon.senses import commonest_sense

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
    rules = RuleSet.parse('include "builtin:frames/senses".', attachments=lexicon.ATTACHMENTS)
    result = rules.apply([("profile", "a", "buy", "verb", "verb"), ("profile", "b", "sell", "verb", "verb")])
    assert result.named("concept") == [("concept", "a", "Buying"), ("concept", "b", "verb.possession")]


def test_the_mappings_are_part_of_the_fingerprint(folder, monkeypatch):
    (folder / "WordNetMappings30-verb.txt").write_text(MAPPINGS)
    with_sumo = lexicon.fingerprint()
    monkeypatch.delenv("REWRITE_SUMO")
    assert lexicon.fingerprint() != with_sumo
    assert commonest_sense("buy", "verb") == ("buy.v.01", "verb.possession")


def test_a_folder_without_mappings_is_refused(folder):
    with pytest.raises(RewriteError, match="there is no WordNetMappings30.*REWRITE_SUMO"):
        commonest_sense("buy", "verb")


def test_a_file_without_mappings_is_refused(folder):
    (folder / "WordNetMappings30-verb.txt").write_text("(subclass Buying Getting)\n")
    with pytest.raises(RewriteError, match="verb.txt: this maps no sense"):
        commonest_sense("buy", "verb")
