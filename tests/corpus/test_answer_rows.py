import json

import pytest

from rewrite.corpus.answer_rows import read_rows
from rewrite.errors import RewriteError

CONTEXTS = ["Ada's mill closed.", "It was old, and wet."]
ROW = {"question": "Did it close?", "answer": "Yes.", "contexts": CONTEXTS}
RAGAS = {"user_input": "Did it close?", "response": "Yes.", "retrieved_contexts": CONTEXTS, "reference": "No."}
DEEPEVAL = {"input": "Did it close?", "actual_output": "Yes.", "context": ["Ideal."], "retrieval_context": CONTEXTS}


def table(header, cell):
    return '{}\r\nDid it close?,Yes.,"{}"\r\n'.format(header, cell.replace('"', '""'))


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.jsonl", json.dumps(ROW)),
        ("a.jsonl", "\ufeff" + json.dumps(RAGAS) + "\r\n\r\n"),
        ("a.json", json.dumps([DEEPEVAL], indent=2)),
        ("a.json", json.dumps({"data": [ROW]}, indent=2)),
        ("a.json", json.dumps({name: [value] for name, value in ROW.items()})),
        ("a", json.dumps(ROW | {"contexts": [{"page_content": text} for text in CONTEXTS]})),
        ("a.csv", table("Question,Answer,Contexts", json.dumps(CONTEXTS))),
        ("a.csv", "Run of May\n\n" + table("user_input,response,retrieved_contexts", repr(CONTEXTS))),
        ("a.csv", table("question,answer,contexts", "[{!r}\n {!r}]".format(*CONTEXTS))),
        ("a.csv", table("input,actual_output,retrieval_context", "|".join(CONTEXTS))),
    ],
)
def test_every_form_gives_the_same_row(write, name, text):
    write(name, text)
    assert [row[:4] for row in read_rows(name)] == [("1", "Yes.", tuple(CONTEXTS), "Did it close?")]


@pytest.mark.parametrize("text", ["[1] The mill closed.", "|Plan|Fee|\n|-|-|\n|Basic|$2|", "Rope | nails"])
def test_a_context_that_is_no_list_stays_whole(write, text):
    write("a.csv", table("input,actual_output,retrieval_context", text))
    assert [row.contexts for row in read_rows("a.csv")] == [(text,)]


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        ({"answer": "Yes."}, "has no contexts"),
        ({"contexts": []}, "has no answer"),
        (ROW | {"answer": True}, "answer is not a string"),
        (ROW | {"contexts": [{"score": 1}]}, "context is not a string"),
        (ROW | {"contexts": "['Cut sh"}, "open like a list"),
        (ROW | {"response": "No."}, "answer field is given twice"),
        (ROW | {"answer": "\udce9"}, "not UTF-8"),
        ("words", "not a row"),
    ],
)
def test_a_bad_row_has_its_place_and_spoils_no_other(write, bad, cause):
    write("a.jsonl", "\n".join(map(json.dumps, [ROW, bad, ROW])))
    first, second, third = read_rows("a.jsonl")
    assert str(second.error).startswith("a.jsonl:2: ") and cause in str(second.error)
    assert first.answer == third.answer == "Yes."


def test_a_row_that_lacks_a_cell_is_no_row_with_an_empty_context(write):
    write("a.csv", "answer,contexts\nYes.\nYes.,\n")
    short, empty = read_rows("a.csv")
    assert "has no contexts" in str(short.error) and empty.contexts == ("",)


def test_a_file_that_is_cut_short_keeps_the_rows_above(write):
    write("a.json", json.dumps([ROW, ROW], indent=1)[:-20])
    first, rest = read_rows("a.json")
    assert first.answer == "Yes." and "nothing below can be read" in str(rest.error)


@pytest.mark.parametrize(("text", "cause"), [("[]", "no rows"), ("text,hypothesis\na,b\n", "no header")])
def test_a_file_without_rows_is_refused(write, text, cause):
    write("a", text)
    with pytest.raises(RewriteError, match=cause):
        list(read_rows("a"))


@pytest.mark.parametrize(
    ("name", "part"),
    [
        ("a.csv", "answer,contexts\nIt sank.,The\0ferry sank.\n"),
        ("a.jsonl", '{"answer": "It sank.", "contexts": []}\n'),
    ],
)
def test_files_that_were_joined_with_their_byte_order_marks(tmp_path, name, part):
    (path := tmp_path / name).write_bytes(part.encode("utf-8-sig") * 2)
    assert [row.answer for row in read_rows(path)] == ["It sank."] * 2


def test_a_stray_comma_is_noticed_though_it_pushes_out_only_an_empty_cell(tmp_path):
    (path := tmp_path / "a.csv").write_text("answer,contexts,note\nIt sank, or not.,It sank.,\nIt sank.,It sank.,,\n")
    bad, good = read_rows(path)
    assert "more cells than the header" in bad.error.message and good.contexts == ("It sank.",)


def test_a_table_as_pandas_writes_it_by_default(tmp_path):
    (path := tmp_path / "a.json").write_text('{"answer":{"0":"A.","1":"B."},"contexts":{"1":["b"],"0":["a"]}}')
    assert [(row.answer, row.contexts) for row in read_rows(path)] == [("A.", ("a",)), ("B.", ("b",))]
