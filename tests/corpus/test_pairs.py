import csv
import io
import json
import subprocess
import sys

import pytest

from rewrite.corpus import BadRow, Pair, families, parse_label_map, read_labelled, read_pairs
from rewrite.errors import RewriteError

TEXT, HYPOTHESIS = '"Stop," said Zoë.', "Zoë spoke."
QUOTED = '"""Stop,"" said Zoë."'
OBJECT = json.dumps({"text": TEXT, "hypothesis": HYPOTHESIS, "label": "entailment", "id": 7}, ensure_ascii=False)
FORMATS = {
    "rte.xml": f'<any><pair id="7" entailment="YES">\n<t>{TEXT}</t><h>{HYPOTHESIS}</h></pair></any>',
    "rte1.xml": f'<!DOCTYPE a SYSTEM "d"><a><PAIR ID="7" value="TRUE"><T>{TEXT}</T><H>Zo&euml; spoke.</H></PAIR></a>',
    "glue.tsv": f"index\tsentence1\tsentence2\tlabel\n7\t{TEXT}\t{HYPOTHESIS}\tentailment\n",
    "sick.txt": f"pair_ID\tsentence_A\tsentence_B\tentailment_judgment\n7\t{TEXT}\t{HYPOTHESIS}\tENTAILMENT",
    "quoted.tsv": f'"id"\t"text"\t"hypothesis"\t"label"\n7\t{QUOTED}\t"{HYPOTHESIS}"\t"yes"\n',
    "spreadsheet.tsv": f"id\ttext\thypothesis\tlabel\n7\t{QUOTED}\t{HYPOTHESIS}\tyes\n",
    "plain.csv": f"id,text,hypothesis,label\n7,{QUOTED},{HYPOTHESIS},entailment\n",
    "saved.csv": f"Pairs;;;\n\n ID ; Premise;HYPOTHESIS;Gold Label;\n;;;\n7;{QUOTED};{HYPOTHESIS}; Entailment ;\n\n",
    "lines.jsonl": f"\n{OBJECT}\n\n",
    "lines.json": OBJECT,
    "array.json": f"[\n  {OBJECT}\n]\n",
    "wrapped.json": f'{{\n"pairs": [{OBJECT}]}}',
    "hanging.json": f'{{"data": [\n{OBJECT}\n]}}',
    "list.yaml": f"# Pairs\n- id: 7\n  text: '{TEXT}'\n  hypothesis: {HYPOTHESIS}\n  label: yes\n  fires: [a_rule]\n",
    "suite.yml": f"version: 1\ncases:\n- {OBJECT}\n",
}


@pytest.fixture
def save(tmp_path):
    def save(name, contents):
        (tmp_path / name).write_bytes(contents.encode() if isinstance(contents, str) else contents)
        return tmp_path / name

    return save


def outline(rows):
    return [row.text if isinstance(row, Pair) else row.error.place.line for row in rows]


@pytest.mark.parametrize("name", FORMATS)
def test_every_format_gives_the_same_pair_however_it_is_saved(save, name):
    windows = "\ufeff" + FORMATS[name].replace("\n", "\r\n")
    for path in save(name, FORMATS[name]), save("W" + name.upper(), windows), save("no_suffix", FORMATS[name]):
        assert [pair[:4] for pair in read_pairs(path)] == [("7", TEXT, HYPOTHESIS, "entailment")]


def test_fracas_joins_premises_and_names_sections(save):
    xml = """<fracas-problems><comment class="section"> 2 PLURALS </comment>
      <problem id="081" fracas_answer="no"><p idx="1"> Ada sang. </p><p idx="2">
        Bo sang. </p><q>Who?</q><h>Nobody sang.</h></problem>
      <problem id="082" fracas_answer="undef"><p>A.</p><h>B.</h></problem></fracas-problems>"""
    first, second = read_pairs(save("f.xml", xml))
    assert first[:5] == ("081", "Ada sang. Bo sang.", "Nobody sang.", "contradiction", "plurals")
    assert (first.place.line, second.label) == (2, None)


def test_xml_follows_its_declared_encoding(save):
    xml = '<?xml version="1.0" encoding="windows-1252"?>' + FORMATS["rte.xml"]
    assert outline(read_pairs(save("a.xml", xml.encode("cp1252")))) == [TEXT]


def labelled(*labels):
    return "text,hypothesis,label\n" + "".join(f"a,b,{label}\n" for label in labels)


@pytest.mark.parametrize("read", [read_pairs, read_labelled])
@pytest.mark.parametrize(
    ("written", "labels"),
    [
        (["NO", "YES"], ["not_entailment", "entailment"]),
        (["NO", "UNKNOWN"], ["contradiction", "neutral"]),
        (["non-entailment", "FALSE", "-", "-1", ""], ["not_entailment", "not_entailment", None, None, None]),
    ],
)
def test_labels_become_ours(save, read, written, labels):
    assert [pair.label for pair in read(save("a.csv", labelled(*written)))] == labels


def test_integer_labels_need_a_map_only_for_scoring(save):
    path = save("a.csv", labelled(0, "1.0"))
    assert [pair.label for pair in read_pairs(path)] == [None, None]
    with pytest.raises(RewriteError, match="a.csv:2: .*--labels"):
        read_labelled(path)
    labels = parse_label_map("0=entailment, 1=neutral")
    assert [pair.label for pair in read_labelled(path, labels)] == ["entailment", "neutral"]
    with pytest.raises(RewriteError, match="did you mean neutral"):
        read_labelled(path, {"0": "nuetral"})


def test_a_misspelt_label_is_a_bad_row_for_scoring(save):
    [row] = read_labelled(save("a.csv", labelled("entailmnet")))
    assert "did you mean entailment" in str(row.error)


@pytest.mark.parametrize(
    ("name", "contents", "expected"),
    [
        ("a.tsv", "text\thypothesis\na\tb\nshort\n \tb\na\tb\tc\nz\tb", ["a", 3, 4, 5, "z"]),
        ("a.csv", 'text,hypothesis\n"two\nlines",b\n"open,b\ny,b\nz,b\n', ["two\nlines", 4, "y", "z"]),
        ("a.csv", b"text,hypothesis\nZo\xeb,b\nz,b\n", [2, "z"]),
        ("a.csv", "text,Text,hypothesis\na,b,c\n", [2]),
        ("a.jsonl", '{"text": \n[1]\n{"text": {"a": 1}, "h": "b"}\n{"t": "z", "h": "b"}', [1, 2, 3, "z"]),
        ("a.jsonl", '{"t": "\\ud800", "h": "b"}\n' + "[" * 5000, [1, 2]),
        ("a.json", '[{"t": "a", "h": "b"},\n{"t": null, "h": "b"},\n\nnull]', ["a", 2, 4]),
        ("a.yaml", "- {text: No, hypothesis: 1.50}\n- text: a\n- word\n", ["No", 2, 3]),
        ("a.xml", "<a><pair><t>a</t></pair>\n<pair><t>z <b>y</b></t><h>b</h></pair></a>", [1, "z y"]),
        ("a.xml", '<!DOCTYPE a SYSTEM "a.dtd"><a><pair><t>a &odd;</t><h>b</h></pair></a>', [1]),
    ],
)
def test_a_bad_row_has_its_line_and_spoils_no_other(save, name, contents, expected):
    assert outline(read_pairs(save(name, contents))) == expected


@pytest.mark.parametrize(
    ("name", "contents", "message"),
    [
        ("a.jsonl", "", "no pairs"),
        ("a.csv", "left,right\na,b\n", "no header"),
        ("a.csv", labelled("yes").encode("utf-16"), "not UTF-8"),
        ("a.json", f"[{OBJECT},\n", ":2: .*closing ]"),
        ("a.json", f"[{OBJECT},\n{{oops}}\n]", ":2: .*not valid JSON"),
        ("a.json", f"// Pairs\n[\n{OBJECT}\n]", ":1: .*not valid JSON"),
        ("a.json", "[\n" * 5000, "nested too deeply"),
        ("a.xml", "<a>\n<pair><t>R&D</t>", ":2:.*&amp;"),
        ("a.xml", '<!DOCTYPE a [<!ENTITY x "y">]><a>&x;</a>', "entity x"),
        ("a.xml", '<?xml version="1.0" encoding="klingon"?><a/>', "encoding"),
        ("a.yaml", "- &a {text: a, hypothesis: b}\n- *a", ":2: .*aliases"),
        ("a.yaml", "version: 99\ncases: []", ":1: .*version 99"),
    ],
)
def test_a_damaged_file_is_refused_with_its_cause(save, name, contents, message):
    with pytest.raises(RewriteError, match=message):
        list(read_pairs(save(name, contents)))


def test_a_missing_file_and_an_endless_row_are_refused(save, tmp_path):
    with pytest.raises(RewriteError, match="cannot read"):
        list(read_pairs(tmp_path / "absent.tsv"))
    with pytest.raises(RewriteError, match="more than 20,000,000"):
        list(read_pairs(save("a.tsv", "a" * 20_000_001)))


def test_a_json_array_longer_than_a_block_keeps_its_lines(save):
    pairs = [{"text": f"Row {i} " * 9, "hypothesis": "é", "sure": True} for i in range(2000)]
    for indent, last_line in (1, 9997), (None, 1):
        rows = list(read_pairs(save("a.json", json.dumps(pairs, indent=indent))))
        assert not any(isinstance(row, BadRow) for row in rows)
        assert (outline(rows), rows[-1].id, rows[-1].place.line) == ([p["text"] for p in pairs], "2000", last_line)


def test_standard_input_is_read_as_it_comes():
    code = "from rewrite.corpus import read_pairs\nfor pair in read_pairs('-'): print(pair.id, flush=True)"
    with subprocess.Popen([sys.executable, "-c", code], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        process.stdin.write(f"{OBJECT}\n".encode())
        process.stdin.flush()
        assert process.stdout.readline().strip() == b"7"


def test_families_join_shared_texts_and_reversals():
    pairs = [Pair("", *sides) for sides in ("ba", "bc", "ab", "ad", "ce")]
    assert families(pairs) == ["a", "a", "a", "a", "c"]


@pytest.mark.parametrize("header", ["text hypothesis", "id text hypothesis label", "label hypothesis note text"])
def test_a_spreadsheets_tsv_is_read_as_it_was_written(save, header):
    cells = ["One.", "Two\nlines.", 'A "quote",\n\n"and" more"', '"Opens', 'Closes"', "Ends\n"]
    columns, saved = header.split(), io.StringIO()
    rows = [{"text": text, "hypothesis": hypothesis, "note": text} for text in cells for hypothesis in cells]
    writer = csv.DictWriter(saved, columns, delimiter="\t", extrasaction="ignore")
    writer.writeheader()
    writer.writerows(rows)
    pairs = read_pairs(save("a.tsv", saved.getvalue()))
    assert [pair[1:3] for pair in pairs] == [(row["text"], row["hypothesis"]) for row in rows]


@pytest.mark.parametrize(("label", "ending"), [("", ""), ("\tlabel", "\t"), ("\tlabel", "\tyes")])
def test_bare_quotes_between_tabs_join_no_rows(save, label, ending):
    cells = ['"Opens', 'Closes"', "None", '"Both"', '"Stop," he said.']
    rows = [(text, hypothesis) for text in cells for hypothesis in cells]
    lines = ["text\thypothesis" + label, *("\t".join(row) + ending for row in rows)]
    assert [pair[1:3] for pair in read_pairs(save("a.tsv", "\n".join(lines)))] == rows


@pytest.mark.parametrize("read", [read_pairs, read_labelled])
@pytest.mark.parametrize(
    ("name", "contents"),
    [
        ("a.csv", "text,hypothesis,label\nYes, he left,He left\nz,b,yes"),
        ("a.csv", "text,hypothesis,label,note\nYes,he left,He left.,yes\nz,b,yes"),
        ("a.csv", "text,hypothesis,label\nHe left,He left on May 3, 2020,\nz,b,yes"),
        ("a.csv", "text,hypothesis,label\nIt cost a lot,It cost 1,500\nz,b,yes"),
        ("a.csv", "text;hypothesis;task\nHe left; she stayed;He left;\nz;b;c"),
        ("a.csv", 'text,hypothesis\n"One,\ntwo, three\na "b" c",d\nz,b'),
        ("a.tsv", 'text\thypothesis\tlabel\n"a\tb\nc\nd"\te\nz\tb'),
        ("a.yaml", "- hypothesis: b\n  text: It is ranked #1 in Europe.\n- {text: z, hypothesis: b}"),
        ("a.yaml", "- h: b\n  text: It is ranked\n    #1 in Europe.\n- {text: z, hypothesis: b}"),
        ("a.yaml", "\n- {text: It rained, sadly, hypothesis: b}\n- {text: z, genre: , hypothesis: b}"),
        ("a.yaml", "- text: a\n  Claim: Press the # key.\n- {text: z, hypothesis: b}"),
        ("a.yaml", "- h: b\n  text: [We won. #proud\n  ]\n- {text: z, hypothesis: b}"),
        ("a.yaml", "\n- {text: Yes, he left, hypothesis: b}\n- {text: z, hypothesis: b, label: }"),
        ("a.yaml", "- h: b\n  text: !Kung people hunt.\n- {text: z, hypothesis: b}"),
    ],
)
def test_a_fragment_is_a_bad_row(save, read, name, contents):
    assert outline(read(save(name, contents))) == [2, "z"]


def test_the_end_of_a_broken_cell_is_no_row(save):
    assert outline(read_pairs(save("a.csv", 'text,hypothesis\n"a "b" c\nd",e\nz,b'))) == [2, 3, "z"]
    assert outline(read_pairs(save("a.tsv", 'text\thypothesis\n"a "b" c\nd"\te\nz\tb'))) == [2, 3, "z"]


def test_deciding_passes_over_labels_of_any_scheme(save):
    rows = read_pairs(save("a.csv", labelled("REFUTES", "NOT ENOUGH INFO", "not sure", " 2", "0.75", " Yes.")))
    assert outline(rows) == ["a"] * 6


def test_comments_in_yaml_stay_comments(save):
    text = (
        "- id: a #1\n  text: Zoë sang. # True\n  hypothesis: It is C#  # so\n  label: yes #sure\n- {t: 'a #1', h: b} #2"
    )
    rows = [pair[:4] for pair in read_pairs(save("a.yaml", text))]
    assert rows == [("a", "Zoë sang.", "It is C#", "entailment"), ("2", "a #1", "b", None)]


def test_json_from_powershell_is_refused_for_its_encoding(tmp_path):
    (path := tmp_path / "a.jsonl").write_text('{"text": "It sank.", "hypothesis": "It sank."}\n', encoding="utf-16")
    with pytest.raises(RewriteError, match="not UTF-8"):
        list(read_pairs(path))
