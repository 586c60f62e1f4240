"""HTML, Word and PDF files fill the same model as text does. The files are made here."""

import zipfile

import docx
import pytest
from docx.opc.constants import CONTENT_TYPE, RELATIONSHIP_TYPE
from docx.opc.packuri import PackURI
from docx.opc.part import Part
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from rewrite import Recognizer, RewriteError
from rewrite.documents import formats
from rewrite.documents.formats import word
from rewrite.documents.formats.html import read_html
from rewrite.documents.formats.pdf import read_pdf
from rewrite.documents.sources import load_documents


def read(path):
    [document], _ = load_documents(path, "source")
    return [(document.text[one.start : one.end], *one.context) for one in document.sentences]


def pdf(*pages, trailer=""):
    """Each page is a list of (size, left, height, text), or the drawing commands of a page with no text."""
    objects = ["<</Type/Catalog/Pages 2 0 R>>", "", "<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>"]
    for page in pages:
        lines = [page] if isinstance(page, str) else ["BT /F {} Tf {} {} Td ({}) Tj ET".format(*one) for one in page]
        stream = "\n".join(lines)
        resources = "/MediaBox[0 0 600 800]/Resources<</Font<</F 3 0 R>>>>"
        objects.append(f"<</Type/Page/Parent 2 0 R{resources}/Contents {len(objects) + 2} 0 R>>")
        objects.append(f"<</Length {len(stream)}>>stream\n{stream}\nendstream")
    kids = " ".join(f"{4 + 2 * number} 0 R" for number in range(len(pages)))
    objects[1] = f"<</Type/Pages/Kids[{kids}]/Count {len(pages)}>>"
    body = "".join(f"{number} 0 obj\n{one}\nendobj\n" for number, one in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer\n<</Root 1 0 R{trailer}>>\n%%EOF".encode()


def test_html_keeps_its_offsets_and_its_structure(tmp_path):
    (path := tmp_path / "a.html").write_text(
        "<title>Fees</title><style>p {}</style><h2>Fees</h2><!-- Fees rose. --><p>Fees &amp; tolls <b>fell</b>. "
        "<del>Tolls rose.</del></p><p>We sell:<ul><li>rope<ul><li>by the metre</ul></ul>"
        "<table><tr><th>Depot<th>Vans<tr><td>Leeds<td>4</table>"
    )
    assert read(path) == [
        ("Fees",),
        ("Fees &amp; tolls <b>fell</b>.", "Fees"),
        ("We sell:", "Fees"),
        ("rope", "Fees", "We sell:"),
        ("by the metre", "Fees", "We sell:", "rope"),
        ("4", "Fees", "Leeds", "Vans"),
    ]


def test_word_has_headings_lists_and_tables_but_no_struck_out_text(tmp_path):
    document = docx.Document()
    document.add_heading("Fleet", 2)
    paragraph = document.add_paragraph("The van is ")
    paragraph.add_run("blue ").font.strike = True
    paragraph.add_run("red.")
    document.add_paragraph("We sell:")
    document.add_paragraph("rope", "List Bullet")
    document.add_paragraph("by the metre", "List Bullet 2")
    for cell, text in zip(document.add_table(2, 2)._cells, ["Depot", "Vans", "Leeds", "4"], strict=True):
        cell.text = text
    document.save(path := str(tmp_path / "a.docx"))
    assert read(path)[1:] == [
        ("The van is red.", "Fleet"),
        ("We sell:", "Fleet"),
        ("rope", "Fleet", "We sell:"),
        ("by the metre", "Fleet", "We sell:", "rope"),
        ("4", "Fleet", "Leeds", "Vans"),
    ]


def test_a_footnote_in_word_is_read_under_its_own_heading_and_cuts_into_no_list(tmp_path):
    document = docx.Document()
    document.add_heading("Fleet", 2)
    document.add_paragraph("We sell:")
    mark = parse_xml(f'<w:footnoteReference {nsdecls("w")} w:id="2"/>')
    document.add_paragraph("rope", "List Bullet").add_run().element.append(mark)
    document.add_paragraph("nails", "List Bullet")
    document.add_heading("Myths", 2)
    note = '<w:footnote w:id="2"><w:p><w:r><w:t>Rope is scarce.</w:t></w:r></w:p></w:footnote>'
    notes = f"<w:footnotes {nsdecls('w')}>{note}</w:footnotes>".encode()
    part = Part(PackURI("/word/footnotes.xml"), CONTENT_TYPE.WML_FOOTNOTES, notes, document.part.package)
    document.part.relate_to(part, RELATIONSHIP_TYPE.FOOTNOTES)
    document.save(path := str(tmp_path / "a.docx"))
    assert read(path)[3:] == [("nails", "Fleet", "We sell:"), ("Rope is scarce.", "Fleet"), ("Myths",)]


def test_a_pdf_gives_pages_headings_and_tables(tmp_path):
    first = [(16, 50, 750, "Results"), (10, 50, 720, "The old ferry sank in the"), (10, 50, 708, "storm.")]
    table = [(10, 50, 680, "Depot"), (10, 200, 680, "Vans"), (10, 50, 668, "Leeds"), (10, 200, 668, "4")]
    second = [(10, 50, 750, "The mill closed."), (16, 50, 700, "Myths"), (10, 50, 670, "The dam burst.")]
    pages = [*first, *table, (8, 300, 20, "Page 1")], [*second, (8, 300, 20, "Page 2")], "0 0 9 9 re f"
    (path := tmp_path / "a.pdf").write_bytes(pdf(*pages))
    claims = {"claims": "The ferry sank. Leeds has 4 vans. The mill closed. The dam burst."}
    with pytest.warns(UserWarning, match=r"a.pdf \(page 3\)"):
        checked = Recognizer().check(claims, path)
    found = [(claim.status, claim.evidence[0].page) for claim in checked]
    assert found == [("proved", 1), ("proved", 1), ("proved", 2), ("unsupported", 2)]


LINE = "BT /F 10 Tf 50 700 Td {} ET "
JUSTIFIED = "(not a bean) Tj 0 -12 Td 20 Tw (a b c) Tj 0 -12 Td (a b c) Tj 0 -12 Td (a b c) Tj 0 Tw 0 -12 Td (fell.) Tj"
MARGINS = [(8, 50, 780, "Notes"), (8, 50, 20, "Printed today")]
PDF = {
    "power": ([LINE.format("(It is 10) Tj /F 7 Tf 4 Ts (3) Tj /F 10 Tf 0 Ts ( m.) Tj")], ["It is 10^3 m."]),
    "struck out": ([LINE.format("(It is 55 44.) Tj") + "68 702.5 12 0.6 re f"], ["It is 44."]),
    "underlined": ([LINE.format("(It is 55 44.) Tj") + "68 698.5 12 0.6 re f"], ["It is 55 44."]),
    "ruled form": ([LINE.format("(It is 55 44.) Tj") + "68 702.5 400 0.6 re f"], ["It is 55 44."]),
    "justified": ([LINE.format(JUSTIFIED)], ["not a bean a b c a b c a b c fell."]),
    "margins drawn last": (
        [[(10, 50, 400, words), *MARGINS] for words in ("Nobody says that", "the dam burst.")],
        ["Nobody says that the dam burst."],
    ),
}


@pytest.mark.parametrize("name", PDF)
def test_a_pdf_as_it_looks(tmp_path, name):
    pages, expected = PDF[name]
    (path := tmp_path / "a.pdf").write_bytes(pdf(*pages))
    [document], _ = load_documents(path, "source")
    assert [sentence.text for sentence in document.sentences] == expected


LOCK = f"/Encrypt<</Filter/Standard/V 1/R 2/O({'o' * 32})/U({'u' * 32})/P -4>>/ID[(a)(a)]"


@pytest.mark.parametrize(
    ("name", "data", "message"),
    [
        ("a.pdf", pdf("0 0 9 9 re f"), "may be a scan"),
        ("a.pdf", pdf([(10, 50, 750, "It fell.")], trailer=LOCK), "is encrypted"),
        ("a.pdf", b"%PDF-1.4 cut", "is damaged"),
        ("a.docx", b"\xd0\xcf\x11\xe0", "is encrypted"),
        ("a.docx", b"PK cut", "is damaged"),
        ("a.html", b"<div>" * 300 + b"It fell.", "nested more than"),
        ("a.md", b">" * 300 + b" It fell.", "nested about"),
    ],
    ids=["scan", "locked pdf", "cut pdf", "locked word", "cut word", "deep html", "deep markdown"],
)
def test_a_file_that_cannot_be_read_says_why(tmp_path, name, data, message):
    (tmp_path / name).write_bytes(data)
    with pytest.raises(RewriteError, match=f"{name}: .*{message}"):
        read(tmp_path / name)


def test_a_word_file_has_a_limit_on_its_unpacked_size(tmp_path, monkeypatch):
    monkeypatch.setattr(word, "MAX_UNPACKED", 1000)
    with zipfile.ZipFile(path := tmp_path / "a.docx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("word/document.xml", " " * 1001)
    with pytest.raises(RewriteError, match="unpacks to more than 1,000 bytes"):
        read(path)


def test_a_missing_extra_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr(formats, "find_spec", lambda name: None)
    (path := tmp_path / "a.pdf").write_bytes(b"%PDF")
    with pytest.raises(RewriteError, match=r"\.\[documents\]"):
        read(path)


def test_the_release_of_a_reader_is_in_the_fingerprint_only_if_it_read_a_file(tmp_path, monkeypatch):
    recognizer = Recognizer()
    (path := tmp_path / "a.pdf").write_bytes(pdf([(10, 50, 750, "The mill closed.")]))

    def fingerprints():
        sources = path, {"source": "The mill closed."}
        return [recognizer.check({"claims": "The mill closed."}, source)[0].fingerprint for source in sources]

    before = fingerprints()
    (tmp_path / "pypdfium2-99.dist-info").mkdir()
    (tmp_path / "pypdfium2-99.dist-info/METADATA").write_text("Name: pypdfium2\nVersion: 99\n")
    monkeypatch.syspath_prepend(tmp_path)
    assert [old == new for old, new in zip(before, fingerprints(), strict=True)] == [False, True]


def test_a_cell_spans_any_number_of_rows_and_the_columns_of_a_wide_table():
    rows = "".join(f"<tr><td>{number}" for number in range(1, 70))
    [tall] = read_html(f"<table><tr><td rowspan=70>Graz<td>0{rows}</table>")
    assert [cell.text for cell in tall.rows[-1]] == ["Graz", "69"]
    [wide] = read_html("<table><tr><td colspan=60>Graz<td>Linz<tr>" + "<td>1" * 61 + "</table>")
    assert [cell.text for cell in wide.rows[0][59:]] == ["Graz", "Linz"]


def test_a_page_that_would_take_minutes_is_refused():
    with pytest.raises(RewriteError, match="nested more than"):
        read_html("<div>" * 200_000)
    with pytest.raises(RewriteError, match="columns of a table"):
        read_html("<table>" + "<tr><td rowspan=99 colspan=50>x" * 30)


def test_a_pdf_may_draw_its_bullets_and_boxes(tmp_path):
    shapes = ["55 702 3 3 re f", "50 659 9 9 re S", "50 619 9 9 re S 52 623 m 54 621 l 57 626 l S", "20 583 40 1 re f"]
    words = ["rope", "Sail set.", "Hull checked.", "We left."]
    lines = [f"BT /F 10 Tf 65 {700 - 40 * number} Td ({one}) Tj ET" for number, one in enumerate(words)]
    text = read_pdf(pdf(" ".join(shapes + lines))).text
    assert text.splitlines() == ["• rope", "☐ Sail set.", "☑ Hull checked.", "We left."]
