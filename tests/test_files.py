import gzip
import sys

import pytest

from rewrite import files
from rewrite.corpus import read_pairs
from rewrite.documents.sources import load_documents
from rewrite.errors import RewriteError

ANLI = b'{"uid": "a1", "context": "The raft sank.", "hypothesis": "It sank.", "label": "e"}\n'
PACKED = gzip.compress(ANLI, mtime=0)


@pytest.fixture(params=["file", "packed", "piped"])
def give(request, tmp_path, monkeypatch):
    """Makes an input of some bytes, in each way in turn."""
    path = tmp_path / ("a.txt.gz" if request.param == "packed" else "a.txt")
    path.touch()
    with path.open() as stream:
        monkeypatch.setattr(sys, "stdin", stream)

        def give(data):
            path.write_bytes(gzip.compress(data) if request.param == "packed" else data)
            return "-" if request.param == "piped" else path

        yield give


def test_offsets_do_not_depend_on_how_the_bytes_come(give):
    [document], _ = load_documents(give("\ufeffZoë sang.\r\n\r\nBo left.\r\n".encode()), "source")
    assert document.quote(*document.sentences[1][:2])[1:] == (3, 11, 19, "Bo left.")


def test_the_size_limit_holds_for_the_text(give, monkeypatch):
    monkeypatch.setattr(files, "MAX_FILE", 100)
    with pytest.raises(RewriteError, match="more than 100 characters"):
        files.read_text(give(b"a" * 101))


def test_a_context_is_a_text(give):
    assert [pair[:4] for pair in read_pairs(give(ANLI))] == [("a1", "The raft sank.", "It sank.", "entailment")]


@pytest.mark.parametrize("read", [files.read_text, lambda path: list(read_pairs(path))])
@pytest.mark.parametrize("data", [ANLI, PACKED[:-20], PACKED[:10] + b"\xff" * 40, PACKED[:-8] + bytes(8)])
def test_a_damaged_gzip_file_is_named(tmp_path, read, data):
    (tmp_path / "a.gz").write_bytes(data)
    with pytest.raises(RewriteError, match="a.gz: this is not a gzip file, or is damaged"):
        read(tmp_path / "a.gz")


def test_an_empty_file_in_a_folder_is_passed_over(write):
    write("notes/empty.txt", "")
    write("notes/picture.md", "![](raft.png)\n")
    with pytest.raises(RewriteError, match="notes: every document here is empty"):
        load_documents("notes", "source")
    files.write_text("notes/raft.md.gz", "The raft sank.")
    [document], passed_over = load_documents("notes", "source")
    assert (document.text, passed_over) == ("The raft sank.", ["notes/empty.txt", "notes/picture.md"])
    with pytest.raises(RewriteError, match="empty.txt: the source is empty"):
        load_documents(["notes", "notes/empty.txt"], "source")
