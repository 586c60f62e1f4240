"""What an editor asks of rule files. In a text, ¦ is the cursor."""

import unicodedata

import pytest

from rewrite.authoring import editing
from rewrite.authoring.editing import Workspace

WORDS = """\
declare bird(node) "It has feathers.".
declare kind(heavy, %Bird) "Too heavy to fly.".
declare kind(tame, %Bird) "Kept at home.".
private ringed(node) "It wears a ring.".
# The bird is a penguin.
penguin(%B) := +bird(%B), kind(heavy, %B).
$few := 3.
|- kind(heavy, emu), kind(tame, hen).
stage birds.
ring: +bird(%B), kind(%%, %B) ==> ringed(%B).
"""


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "main.rules").write_text('include "words.rules".\ninclude "parts/own.rules".\n')
    (tmp_path / "words.rules").write_text(WORDS)
    (tmp_path / "parts").mkdir()
    (tmp_path / "parts/own.rules").write_text("")
    return tmp_path.resolve()


@pytest.fixture
def ask(folder):
    def ask(question, text, file="parts/own.rules"):
        lines = text.partition("¦")[0].split("\n")
        workspace = Workspace({folder / file: text.replace("¦", "")})
        return question(workspace, folder / file, len(lines), len(lines[-1]) + 1)

    return ask


@pytest.fixture
def faults(folder):
    """For each diagnostic: its file, its kind, and the text that it marks."""

    def faults(text, file="parts/own.rules", **others):
        workspace = Workspace({folder / file: text} | {folder / f"{name}.rules": one for name, one in others.items()})
        found = (one for some in editing.diagnostics(workspace, folder / file).values() for one in some)
        return [(one.span.path.name, one.kind, marked(workspace, one.span)) for one in found]

    return faults


def marked(workspace, span):
    return workspace.document(span.path).lexemes.lines[span.line - 1][span.column - 1 : span.end - 1]


def test_an_included_file_is_checked_in_its_program_and_nothing_is_saved(faults, folder):
    assert faults("swim: @penguin(%B) ==> swims(%B).") == []
    assert faults("swim: +brid(%B), @penguin(%B) ==> swims(%B).") == [("own.rules", "unmade", "+brid")]
    assert faults("# lint: allow unmade\nswim: +brid(%B) ==> swims(%B).") == []
    assert (folder / "parts/own.rules").read_text() == ""


def test_a_file_beside_it_may_be_the_program(faults, folder):
    (folder / "main.rules").rename(folder / "birds.rules")
    assert faults("swim: @penguin(%B) ==> swims(%B).") == []


@pytest.mark.parametrize("form", ["NFC", "NFD"])
@pytest.mark.parametrize("start", ["", "\ufeff", "# é\r\n", "# é\r"])
def test_a_place_is_right_past_any_characters(faults, form, start):
    text = start + unicodedata.normalize(form, 'é: +bird("🐧 Zoë 한글"), @pinguïn(a) ==> b.')
    assert faults(text) == [("own.rules", "error", unicodedata.normalize(form, "@pinguïn"))]


def test_each_rule_that_does_not_compile_is_marked(faults):
    text = "a: +bird(%B), {nope(%B)} ==> a(%B).\nb: +bird(%B), {never(%B)} ==> b(%B)."
    assert faults(text) == [("own.rules", "error", "{nope"), ("own.rules", "error", "{never")]


def test_an_error_in_another_file_is_not_taken_for_a_clean_bill(faults):
    found = faults("a ==> b.", words="a ==> ==> b.")
    assert found == [("own.rules", "unchecked", "a ==> b."), ("words.rules", "error", "==>")]


@pytest.mark.parametrize("text", ["a(", '"', "\0", 'include "\\u0000".', 'include "own.rules".', "a(" * 5000, "@", "{"])
def test_any_text_gets_answers(ask, faults, text):
    assert [kind for _, kind, _ in faults(text)] == ["error"]
    for question in (editing.hover, editing.definitions, editing.references):
        assert not ask(question, text + "¦")
    assert isinstance(ask(editing.completions, text + "¦"), list)


@pytest.mark.parametrize(
    ("text", "offered", "absent"),
    [
        ("a: +bi¦", {"bird", "kind", "unless"}, {"ringed", "include"}),
        ('use ringed from "../words.rules".\na: +¦', {"ringed"}, set()),
        ("use ¦", {"ringed"}, {"bird"}),
        ("a: +bird(%One),\n  @¦", {"penguin"}, {"bird"}),
        ("b(%No) ==> 0.\na: +bird(%One), +bird(%¦) ==> c(%Two).\nd(%Nor) ==> 0.", {"%One", "%Two"}, {"%No", "%Nor"}),
        ("a: {%N < $¦", {"$few"}, set()),
        ("a: {¦", {"hypernym", "member"}, {"bird"}),
        ("|- kind(¦", {"heavy", "tame"}, {"emu", "bird"}),
        ("a: +frame(%X, Comm¦", {"Commerce_buy"}, set()),
        ("extend ¦", {"birds"}, {"bird"}),
        ("disable ¦", {"ring"}, {"bird"}),
        ('include "builtin:m¦', {"builtin:main"}, set()),
        ("a: bird(%B), unless hurt [ +b(%B) ] ==> 0.\n  skips ¦", {"hurt"}, {"bird"}),
        ("a ==> b.\n  fires [a]\n  gi¦", {"gives"}, {"unless"}),
        ("made ==> here(a).\nbroken(\nb: +¦", {"here"}, set()),
    ],
)
def test_completion_offers_what_fits(ask, text, offered, absent):
    texts = {one.text for one in ask(editing.completions, text)}
    assert offered <= texts
    assert not absent & texts


@pytest.mark.parametrize("text", ["# a bi¦", 'a ==> b.\n  fires "A bi¦rd."'])
def test_prose_is_not_completed(ask, text):
    assert ask(editing.completions, text) == []


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("a: +bi¦rd(%B) ==> 0.", "It has feathers."),
        ("a: +bi¦rd(%B), ", "It has feathers."),
        ("a ==> 0.\n  fires [a, bird¦(pip)]", "It has feathers."),
        ("|- ¦kind(tame, duck).", "Kept at home."),
        ("a: ¦@penguin(%B) ==> 0.", "The bird is a penguin."),
        ('use ringed from "../words.rules".\na: ring¦ed(%B) ==> 0.', "It wears a ring."),
        ('private ringed(node) "It has a collar.".\na: ring¦ed(%B) ==> 0.', "It has a collar."),
        ('a: bird(%B), {mat¦ches(%B, "a")} ==> 0.', "Whether the whole of an atom fits the pattern."),
        ("a: bird(bi¦rd) ==> 0.", None),
    ],
)
def test_hover_gives_the_meaning(ask, text, meaning):
    found = ask(editing.hover, text)
    assert (found and found.meaning) == meaning


@pytest.mark.parametrize(
    ("text", "file", "line"),
    [
        ("a: @pen¦guin(%B) ==> 0.", "words.rules", 6),
        ("a: b(%N), {%N < $f¦ew} ==> 0.", "words.rules", 7),
        ("extend bi¦rds.", "words.rules", 9),
        ("disable ri¦ng.", "words.rules", 10),
        ('use ringed from "../wor¦ds.rules".', "words.rules", 1),
        ("a ==> made.\nma¦de ==> 0.", "own.rules", 1),
        ("b(%X) ==> 0.\nb(%X)\n  ==> c(%¦X).", "own.rules", 2),
        ("a,\n  unless hurt [ +b ] ==> 0.\n  skips hu¦rt [a, b]", "own.rules", 2),
        ("count one: a.\nratio r: one / o¦ne.", "own.rules", 1),
    ],
)
def test_definition(ask, text, file, line):
    assert [(one.path.name, one.line) for one in ask(editing.definitions, text)] == [(file, line)]


def test_references_keep_private_names_and_arities_apart(ask):
    def lines(text):
        return [(one.path.name, one.line) for one in ask(editing.references, text)]

    assert lines("private ringed(x).\nring¦ed(%X) ==> 0.\nringed(a, b) ==> 0.") == [("own.rules", 1), ("own.rules", 2)]
    shared = [("own.rules", 1), ("words.rules", 4), ("words.rules", 10)]
    assert lines('use ring¦ed from "../words.rules".') == shared


@pytest.mark.slow
def test_paraphrases_and_glossaries(ask, faults, folder):
    (folder / "main.rules").write_text('include "builtin:main".\ninclude "parts/own.rules".\n')
    (terms := folder / "parts/terms.csv").write_text("term,relation,other\nMI,same,heart attack\n")
    text = 'glossary "terms.csv".\nparaphrase axe: "X axes Y" <=> "X cancels Y".\n'
    assert faults(text) == []
    assert [one.line for one in ask(editing.definitions, text + "disable a¦xe.")] == [2]
    assert [one.path for one in ask(editing.definitions, text.replace("terms", "te¦rms"))] == [terms]
    assert [one.text for one in ask(editing.completions, 'glossary "¦')] == ["terms.csv"]
    unsaved = Workspace({folder / "parts/own.rules": text, terms: "term,relation,other\nMI,like,heart attack\n"})
    [error] = editing.diagnostics(unsaved, terms)[terms]
    assert (error.kind, error.span.line) == ("error", 2)
