"""Examples that check what a rule makes: gives, proves, refutes and never."""

import pytest

RULES = """
boat: +word(%X, barge | ferry) ==> boat(%X). {boat}
again: +word(%X, barge) ==> boat(%X). {again}
doubt: +word(%X, perhaps | reportedly) ==> doubt(%X).
trust: doubt(%X), +word(%X, reportedly) ==> 0. {trust}
stage match.
same: +boat(h:%H), +boat(t:%T), -doubt(%%) ==> proved("both speak of boats"), alike(h:%H, t:%T). {same}
clash: +word(t:%%, sank), +word(h:%%, swam) ==> conflict("it sank"). {clash}
count boats(%X): +boat(%X). {boats}
"""


@pytest.fixture
def check(run, write):
    def check(rule, example):
        places = dict.fromkeys(["boat", "again", "trust", "same", "clash", "boats"], "")
        write("main.rules", RULES.format(**places | {rule: example}))
        return run("test")

    return check


@pytest.mark.parametrize(
    ("rule", "example"),
    [
        ("boat", "gives [word(a, barge), word(b, cart)] => [boat(a)]"),
        ("boat", "gives [word(a, cart)] => []"),
        ("boat", 'gives "A Barge hit a ferry." => [boat(ferry), boat(Barge)]'),
        ("boat", 'gives "A barge hit a barge." => [boat("barge#1"), boat("barge#2")]'),
        ("boat", 'gives "A barge sank." => "A ferry sank." => [boat(t:barge), boat(h:ferry)]'),
        ("again", 'gives "A barge sank." => []'),
        (
            "same",
            'gives "A barge sank." => "A ferry sank." => [alike(h:ferry, t:barge), proved("both speak of boats")]',
        ),
        ("same", 'proves "A barge sank." => "A ferry sank."'),
        ("boat", 'proves "A barge sank." => "A ferry sank."'),
        ("boat", 'proves "A barge sank." => "A ferry sank. A barge sank."'),
        ("trust", 'proves "A barge reportedly sank." => "A ferry sank."'),
        ("clash", 'refutes "A barge sank." => "A ferry swam."'),
        ("same", 'never "A barge sank." => "A cart sank."'),
        ("same", 'never "A barge sank." => "A ferry swam."'),
        ("same", 'never "A barge sank." => "A ferry sank. A cart sank."'),
    ],
)
def test_a_true_example_passes(check, rule, example):
    assert check(rule, example) == (0, "1 passed, 0 failed\n", "")


@pytest.mark.parametrize(
    ("rule", "example", "reason"),
    [
        ("boat", "gives [word(a, barge)] => [boat(b)]", "lacks boat(b) and also adds boat(a)"),
        ("boat", 'gives "A cart sank." => [boat(cart)]', "does not fire"),
        ("same", 'gives "A barge sank." => []', "runs only on pairs"),
        ("boats", "gives [boat(a)] => []", "a count adds no facts"),
        ("same", 'proves "A barge sank." => "A cart sank."', "should be proved, but is left open"),
        ("same", 'proves "A barge sank." => "A ferry swam."', "should be proved, but is refuted: it sank"),
        ("again", 'proves "A barge sank." => "A ferry sank."', "like facts come from boat"),
        ("trust", 'proves "A barge sank." => "A ferry sank."', "is proved without this rule, which does not fire"),
        ("same", 'refutes "A barge sank." => "A ferry swam."', "is refuted without this rule"),
        ("same", 'never "A barge sank." => "A ferry sank."', "is proved: both speak of boats"),
    ],
)
def test_a_false_example_says_why(check, rule, example, reason):
    status, out, _ = check(rule, example)
    assert status == 1 and reason in out


def test_a_failing_gives_prints_the_example_that_passes(check):
    out = check("boat", 'gives "A barge hit a barge." => "A ferry sank." => []')[1]
    assert check("boat", out.splitlines()[0].partition("it really ")[2])[0] == 0


def test_a_verdict_needs_a_pair(check):
    status, _, errors = check("same", 'proves "A barge sank."')
    assert status == 2 and "proves needs a pair" in errors


def test_a_verdict_example_agrees_with_decide_where_a_sentence_alone_conflicts(run, write):
    """The whole text is proved, but its first sentence by itself is refuted."""
    pair = '"The barge sank. It rose." => "The barge swam."'
    rules = """stage match.
    same: +word(t:%%, rose), +word(h:%%, swam) ==> proved("it rose"). {}
    clash: +word(t:%%, sank), +word(h:%%, swam), -word(t:%%, rose) ==> conflict("it sank"). {}"""
    write("main.rules", rules.format(f"never {pair}", f"refutes {pair}"))
    assert run("test")[:2] == (0, "2 passed, 0 failed\n")
    write("main.rules", rules.format(f"proves {pair}", ""))
    assert "should be proved, but is refuted" in run("test")[1]
