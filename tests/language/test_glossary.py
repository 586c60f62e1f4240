import pytest

from rewrite.errors import RewriteError
from rewrite.language.glossary import read_glossary

ENTRIES = [("MI", "same", "cardiac", ""), ("bank", "kind", "a, b", "bank.n.02")]


@pytest.mark.parametrize(
    "text",
    [
        'term,relation,other,sense\nMI,same,cardiac\nbank,kind,"a, b",bank.n.02\n',
        'MI,same,cardiac\nbank,kind,"a, b",bank.n.02',
        "Our terms\n\nTerm\tRelation\tOther\tPOS\t\n\t\t\nMI\tSame\tcardiac \nbank\tKIND\ta, b\tbank.n.02\n",
        '"other";"note";"term";"relation";"only"\n# Heart\ncardiac;x;MI;same\na, b;;bank;kind;bank.n.02\n',
        "term|relation|other|only\nMI | same | cardiac\nterm|relation|other|only\nbank|kind|a, b|bank.n.02",
    ],
)
def test_a_glossary_reads_alike_however_it_is_saved(text):
    assert [row[1:] for row in read_glossary(text, "terms.csv")] == ENTRIES


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("a,samee,b", "terms.csv:2: the column relation holds 'samee'; did you mean same"),
        ("a,same,", "terms.csv:2: the column other holds"),
        ("a,same,b,nuon", "terms.csv:2: .* did you mean noun"),
        ("\na,same,b,noun,c", "terms.csv:3: this row has more cells"),
        ('a,same,"b\nc,same,d', "terms.csv:2: a quoted cell does not end"),
    ],
)
def test_a_bad_row_is_an_error_at_its_line(rows, message):
    with pytest.raises(RewriteError, match=message):
        read_glossary(f"term,relation,other,pos\n{rows}\n", "terms.csv")


def test_a_file_with_other_columns_is_refused():
    with pytest.raises(RewriteError, match="begin the file with the row: term,relation,other"):
        read_glossary("word,meaning\nMI,cardiac\n", "terms.csv")
