import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rewrite.analysis.sentences import is_one_sentence, read_prose

WRAPPED = (
    "The harbour board, which had met only twice that winter, appointed Ada\n"
    "Quill as its surveyor, and she began the work in March with her cousin\n"
    "Bo Lund.\n"
)


def sentences(text, kinds=("paragraph", "item")):
    prose = read_prose(text)
    return [" ".join(prose.text[start:end].split()) for start, end, kind in prose.sentences if kind in kinds]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Ada met Bo. Bo left! Did he? 40 stayed.", ["Ada met Bo.", "Bo left!", "Did he?", "40 stayed."]),
        ('She said "Go." He went.', ['She said "Go."', "He went."]),
        ("Dr. J. K. Lund of Acme Inc. paid 3.5 euros, e.g. for No. 4.", None),
        ("The U.S. Navy came on Jan. 5.", None),
        ("They moved to the U.S. The firm stayed.", ["They moved to the U.S.", "The firm stayed."]),
        ("the van left . it was red .", ["the van left .", "it was red ."]),
        ("the van left. mr. lund stayed.", ["the van left.", "mr. lund stayed."]),
        ("a well - fed ox ate 1, 200 oats in 2. 5 days.", ["a well - fed ox ate 1,200 oats in 2.5 days."]),
        ("it fed 4, 000 oxen.", ["it fed 4,000 oxen."]),
        ("The van left.The tram stayed.", ["The van left.", "The tram stayed."]),
        ("Call http.Client first.", None),
        ("On May 1, 200 well-fed oxen ate - slowly.", None),
        ("THE VAN LEFT. IT WAS RED.", ["THE VAN LEFT.", "IT WAS RED."]),
        ("The van is red\r\nAda sold it\r\nBo left.", ["The van is red", "Ada sold it", "Bo left."]),
        ("the van is red\nthe van is old", ["the van is red", "the van is old"]),
        ("The van belongs to\nAda and was\nsold.", ["The van belongs to Ada and was sold."]),
        (WRAPPED, [" ".join(WRAPPED.split())]),
        ("- a van\n  for Ada\n* [x] a tram\n2) a bus. It left", ["a van for Ada", "a tram", "a bus.", "It left"]),
        ("> The **red** _van_ has [a `bell`](x_(y).md)[^1] <b>on</b>", ["The red van has a bell on"]),
        ("It is ~~blue~~ red<!-- a\nnote -->.", ["It is red ."]),
        ("Set max_row_count to 2 * 3 * 4, or -5.", None),
        ("| Item | Cost |\n|---|---|\n| Roof | 40 |\n| Door | 9 |", ["Roof , 40", "Door , 9"]),
    ],
)
def test_sentences(text, expected):
    assert sentences(text) == (expected or [text])


def test_headings_and_code_are_kept_apart():
    text = "# Mills\nOne burned.\n\nWeirs\n-----\n```sh\nrun it\n```\nOne broke."
    assert sentences(text) == ["One burned.", "One broke."]
    assert (sentences(text, ["heading"]), sentences(text, ["code"])) == (["Mills", "Weirs"], ["run it"])


def test_line_breaks_alone_do_not_divide_a_hypothesis_that_ends_in_a_stop():
    assert is_one_sentence("Ada met\n\nBo.")
    assert not any(map(is_one_sentence, ["Ada left\nBo stayed", "- Ada left\n- Bo stayed.", "Ada left. Bo stayed."]))


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(st.lists(st.sampled_from([*"\n\r .!#-*_`|[]()>", "\n\n", "van", "Ada", "1.", "```", "é"])).map("".join))
def test_every_word_is_in_one_sentence_at_its_own_offset(text):
    prose = read_prose(text)
    inside = [offset for start, end, _ in prose.sentences for offset in range(start, end)]
    words = {offset for offset, letter in enumerate(prose.text) if letter.isalnum()}
    assert len(prose.text) == len(text) and inside == sorted(set(inside))
    assert words <= set(inside) and all(text[offset] == prose.text[offset] for offset in words)
