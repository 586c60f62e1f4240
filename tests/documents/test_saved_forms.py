"""Documents as word processors, browsers, site builders and terminals really save them."""

import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from rewrite import Recognizer, RewriteError
from rewrite.documents.formats import read_file
from rewrite.documents.sources import Document

FLEET = ["Leeds > Vans > 4", "Leeds > Cars > 9"]
DEPOT = "<table><tr><th>Depot<th>Stock<tr><td>Leeds<td>"
SOLD = ["Leeds > Stock > We sell:", "Leeds > Stock > We sell: > rope", "Leeds > Stock > We sell: > tar"]
NESTED = ["Leeds > Stock > North > Vans > 4"]


def read(path):
    """Each sentence after what it stands under, with a box if it is not ticked."""
    sentences = [one for one in Document(path.name, read_file(str(path)), "source").sentences if one.kind != "code"]
    return [" > ".join([*one.context, one.text]) + " ☐" * (one.ticked is False) for one in sentences]


@pytest.mark.parametrize(
    ("page", "expected"),
    [
        ("<p>Sales were $<ix:nonFraction>4.2</ix:nonFraction> million.", ["Sales were $4.2 million."]),
        ("<p>It is in <a1:place><a1:city>Leeds</a1:city></a1:place>.", ["It is in Leeds."]),
        ("<doc><name>Myths</name> <text>It fell.</text></doc>", ["Myths", "Myths > It fell."]),
        ("<p>Do not press<button>Stop</button>twice.", ["Do not press Stop twice."]),
        ('<div>Nobody says <div style="display: inline">Venn</div> left.</div>', ["Nobody says Venn left."]),
        ('<head><title/></head><p>It rose.</p><script src="a.js"/><p>It fell.</p>', ["It rose.", "It fell."]),
        ('<body style="visibility:hidden"><p>It fell.', ["It fell."]),
        (
            "<style>.a{text-decoration:line-through}.b{vertical-align:super}</style>"
            "<p>It is <span class='x a'>5</span> 10<span class=b>3</span> m.",
            ["It is 10^3 m."],
        ),
        ("<ul><li>rope</li><ul><li>by the metre</ul><li>tar</ul>", ["rope", "rope > by the metre", "tar"]),
        ("<p>We sell:<p>· Rope", ["We sell:", "We sell: > Rope"]),
        ("<table><tr><th><th>Vans<th>Cars<tr hidden><td>Hull<td>3<tr><td>Leeds<td hidden>0<td>4<td>9</table>", FLEET),
        ("<table><tr><td><h4>Myths</h4><p>It fell.</table>", ["Myths", "Myths > It fell."]),
        ("<table><tr><td><input type=CHECKBOX><td>It was oiled.</table>", ["It was oiled. ☐"]),
        (f"{DEPOT}<p>We sell:<ul><li>rope<li>tar</ul>", SOLD),
        (f"{DEPOT}<h3>Myths</h3>It fell.", ["Leeds > Stock > Myths", "Leeds > Stock > Myths > It fell."]),
        (f"{DEPOT}<table><tr><th>Yard<th>Vans<tr><td>North<td>4</table>", NESTED),
        (f"{DEPOT}<p>4 vans<p>per yard", ["Leeds > Stock > 4 vans per yard"]),
    ],
)
def test_html(tmp_path, page, expected):
    (path := tmp_path / "a.html").write_text(page, encoding="utf-8")
    assert read(path) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("---\nlayout: post\ntags:\n- news\n---\nIt fell.", ["It fell."]),
        ('+++\ntitle = "Myths"\n+++\nIt fell.', ["Myths", "Myths > It fell."]),
        ("---\ntitle: Page\n---\n# Myths\nIt fell.", ["Myths", "Myths > It fell."]),
        ("---\nIt rose.\n\n---\nIt fell.", ["It rose.", "It fell."]),
        ("#\xa0Myths\n\xa0\nIt fell.", ["Myths", "Myths > It fell."]),
        ("It rose.\n\n\ufeff## Myths\nIt fell.", ["It rose.", "Myths", "Myths > It fell."]),
        ("We sell:\u2028- rope\v- tar", ["We sell:", "We sell: > rope", "We sell: > tar"]),
        ("We sell:\n\n    - rope\n    - tar", ["We sell:", "We sell: > rope", "We sell: > tar"]),
        ("- rope\n\n\x1b[32mIt was un\x1b[1m\x1b[Ksafe.\x1b[0m", ["rope", "It was unsafe."]),
        ("The box is 2*3*4 m, *not* more.", ["The box is 2*3*4 m, not more."]),
        ("<del>\n\nIt rose.\n\n</del>\n\nIt <span hidden>never</span> fell.", ["It fell."]),
        ("<table>\n<tr><th><th>Vans<th>Cars\n\n<tr><td>Leeds<td>4<td>9\n</table>", FLEET),
        ("| | Vans |\n|-|-|\n| Leeds | 4 | none run |", ["Leeds > Vans > 4", "? > Leeds > none run"]),
        ("| Job | Who |\n|-|-|\n| [ ] Oiling | Ana |", ["[ ] Oiling > Who > Ana ☐"]),
        ("| Depot | Stock |\n|-|-|\n| Leeds | We sell:<br>- rope<br>- tar |", SOLD),
        ("| Depot | Change |\n|-|-|\n| Leeds | - 5 |", ["Leeds > Change > - 5"]),
    ],
)
def test_markdown_and_plain_text(tmp_path, text, expected):
    (path := tmp_path / "a.md").write_text(text, encoding="utf-8")
    assert read(path) == expected


def test_offsets_count_what_is_not_seen():
    text = "\x1b[1m---\na: b\n---\n\x1b[31mIt \x1b[0mrose.\x1b[0m It\xa0fell."
    found = [text[one.start : one.end] for one in Document("", text, "source").sentences]
    assert found == ["a: b", "It \x1b[0mrose.", "It\xa0fell."]


def test_the_paragraphs_of_a_cell_keep_their_offsets():
    page = f"<html>{DEPOT}<p>It <b>rose</b> &amp; fell.</p>\n<p>It sank\n  twice.</p>"
    found = [page[one.start : one.end] for one in Document("", page, "source").sentences]
    assert found == ["It <b>rose</b> &amp; fell.", "It sank\n  twice."]


def test_a_table_in_a_cell_that_spans_rows_is_read_once():
    level = "<table><tr><th>Depot<th>Stock<tr><td>Leeds<td rowspan=2>{}<tr><td>Hull</table>"
    page = level.format(level.format(level.format("It fell.")))
    assert [one.text for one in Document("a.html", page, "source").sentences] == ["It fell."] * 2


def test_a_null_that_an_extractor_left_in_a_context_is_a_space():
    [claim] = Recognizer().check({"answer": "The ferry sank."}, {"context": "The old ferry\0sank."})
    assert claim.status == "proved"


def test_a_format_that_is_not_read_is_not_taken_for_text(tmp_path):
    (path := tmp_path / "a.rtf").write_text(r"{\rtf1 The van is {\strike blue} red.}")
    with pytest.raises(RewriteError, match=r"\.rtf files are not read; save this one as"):
        read(path)


def paragraph(*parts):
    runs = (part if part[0] == "<" else f'<w:r><w:t xml:space="preserve">{part}</w:t></w:r>' for part in parts)
    return f"<w:p>{''.join(runs)}</w:p>"


def cells(*texts, settings=""):
    return "".join(f"<w:tc><w:tcPr>{settings}</w:tcPr>{paragraph(text)}</w:tc>" for text in texts)


def table(*rows):
    return f"<w:tbl>{''.join(f'<w:tr>{row}</w:tr>' for row in rows)}</w:tbl>"


def depot(stock):
    return table(cells("Depot", "Stock"), cells("Leeds") + f"<w:tc>{stock}</w:tc>")


BULLET = '<w:pPr><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr>'
CONTROL = "<w:sdt><w:sdtContent>{}</w:sdtContent></w:sdt>"
BOX = '<w:r><w:fldChar><w:ffData><w:checkBox><w:default w:val="0"/>{}</w:checkBox></w:ffData></w:fldChar></w:r>'
HEAD = cells("Depot", "Vans", "Cars")
WORD = {
    "control in a row": (table(HEAD, cells("Leeds") + CONTROL.format(cells("4")) + cells("9")), FLEET),
    "merged cells": (
        table(cells("Depot", settings="<w:vMerge/>") + cells("Vans", settings='<w:gridSpan w:val="2"/>'))[:-8]
        + table(cells("Leeds", "4", "5"), cells(" ", settings="<w:vMerge/>") + cells("6"))[7:],
        [f"Leeds > Vans > {number}" for number in "456"],
    ),
    "box round text": (
        table(f"<w:tc>{paragraph('We sell:')}{paragraph('(a) rope')}</w:tc>"),
        ["We sell:", "We sell: > rope"],
    ),
    "list in a cell": (depot(paragraph("We sell:") + paragraph(BULLET, "rope") + paragraph(BULLET, "tar")), SOLD),
    "table in a cell": (depot(table(cells("Yard", "Vans"), cells("North", "4")) + "<w:p/>"), NESTED),
    "paragraphs in a cell": (depot(paragraph("4 vans") + paragraph("per yard")), ["Leeds > Stock > 4 vans per yard"]),
    "formula": (paragraph("It is ", "<m:oMath><m:r><m:t>-</m:t></m:r></m:oMath>", "5."), ["It is -5."]),
    "symbol": (paragraph("Take 5 ", '<w:r><w:sym w:font="Symbol" w:char="F06D"/></w:r>', "g."), ["Take 5 µg."]),
    "form": (
        paragraph(BOX.format(""), " It rose.") + paragraph(BOX.format("<w:checked/>"), " It fell."),
        ["It rose. ☐", "It fell."],
    ),
    "page break": (paragraph("It", '<w:r><w:br w:type="page"/></w:r>', "fell."), ["It fell."]),
    "deleted break": (
        paragraph("<w:pPr><w:rPr><w:del/></w:rPr></w:pPr>", "Nobody says that ") + paragraph("Venn left."),
        ["Nobody says that Venn left."],
    ),
}


@pytest.mark.parametrize("name", WORD)
def test_word(tmp_path, name):
    document, (body, expected) = docx.Document(), WORD[name]
    document.element.body[:0] = list(parse_xml(f"<w:body {nsdecls('w', 'm')}>{body}</w:body>"))
    document.save(path := tmp_path / "a.docx")
    assert read(path) == expected
