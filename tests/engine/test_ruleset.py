from collections.abc import Iterator

import pytest

from rewrite import RewriteError, RuleSet, parse_facts
from rewrite.engine import run


def apply(rules, facts, **attachments):
    return str(RuleSet.parse(rules, attachments=attachments).apply(parse_facts(facts))).replace("\n", " ")


def test_a_derivation_leads_back_to_the_input():
    rules = "first: a(%X) ==> b(%X).\nother: z ==> y.\nsecond: b(%X), +c ==> d(%X)."
    result = RuleSet.parse(rules).trace(parse_facts("a(1). a(2). c. z."))
    first, second = result.derivation(("d", 2))
    assert (first.rule.name, first.rule.place.line, first.bindings, first.sources) == ("first", 1, {"X": 2}, (None,))
    assert (second.matched, second.removed, second.added) == ((("b", 2), ("c",)), (("b", 2),), (("d", 2),))
    assert second.sources == (first, None)


def test_a_fact_made_twice_rests_on_its_latest_making():
    rules = "one: +seed ==> a. eat: a ==> 0. two: +seed ==> a. again: +seed ==> a."
    assert [one.rule.name for one in RuleSet.parse(rules).trace([("seed",)]).derivation(("a",))] == ["two"]


def test_the_trace_does_not_depend_on_the_order_of_the_facts():
    rules = RuleSet.parse("+e(%A, %B), +e(%B, %C) *=> e(%A, %C).")
    facts = list(parse_facts("e(a, 1). e(1, f(b)). e(f(b), c). e(c, 2)."))
    one, other = ([(f.bindings, f.turn) for f in rules.trace(order).firings] for order in (facts, facts[::-1]))
    assert one == other and len(one) == 10


def test_an_untraced_run_has_no_tracing_code():
    assert "tracer" not in RuleSet.parse("pets: cat(%X) ==> pet(%X).").source


def test_a_rule_in_a_bad_order_is_planned_without_a_cross_product():
    rules = RuleSet.parse("+subj(%E,%A), +obj(%F,%B), +pred(%E,lift), +pred(%F,lift), +subj(%F,%A) ==> p(%A, %B).")
    [join] = rules.planner.joins(rules.steps[0].left)
    assert (join.crossings, str(join.conditions[0])) == ((), "+pred(%E, lift)")


def test_attachments_test_compute_and_enumerate():
    def long(word: str) -> bool:
        return len(word) > 2

    def half(number: float) -> float | None:
        return number / 2 if number else None

    def letters(word: str) -> Iterator[tuple[int, str]]:
        return enumerate(word)

    def halves(words: list[str]) -> list[list[str]]:
        return [words[:1], words[1:]]

    assert apply("w(%W), {long(%W)} ==> l(%W).", "w(ab). w(abc). w(1234).", long=long) == "l(abc). w(1234). w(ab)."
    assert apply("n(%N), {half(%N, %H)} ==> h(%H).", "n(4). n(0). n(a).", half=half) == "h(2). n(0). n(a)."
    assert apply("w(%W), {letters(%W, %N, a)} ==> at(%N).", "w(aba).", letters=letters) == "at(0). at(2)."
    assert apply("w(%L), {halves(%L, %H)} ==> h(%H).", "w([a, b]). w(a).", halves=halves) == "h([a]). h([b]). w(a)."


def test_a_failing_attachment_is_named_with_its_rule():
    def inverse(number: int) -> float:
        return 1 / number

    with pytest.raises(RewriteError, match="rule invert stopped: the attachment inverse raised ZeroDivisionError"):
        apply("invert: n(%N), {inverse(%N, %I)} ==> i(%I).", "n(0).", inverse=inverse)
    with pytest.raises(RewriteError, match="takes 2 arguments, not 1"):
        apply("n(%N), {inverse(%N)} ==> i.", "", inverse=inverse)
    with pytest.raises(RewriteError, match="types of the attachment bare are not known"):
        apply("a ==> b.", "", bare=lambda word: True)


@pytest.mark.parametrize(
    "rule",
    [
        "cross: +n(%A), +n(%B), +n(%C), +n(%D) ==> m(%A, %B, %C, %D).",
        "cross: +n(%A), +n(%B), +n(%C), +n(%D) ==> m(%New).",
        "count cross(%A, %B, %C, %D): +n(%A), +n(%B), +n(%C), +n(%D).",
        "cross: +n(%%) *=> n(%New).",
    ],
)
def test_a_cross_product_ends_in_an_error_with_its_name(rule, monkeypatch):
    monkeypatch.setattr(run, "MAX_FACTS", 10_000)
    with pytest.raises(RewriteError, match="the rule cross stopped: it goes beyond the limit"):
        RuleSet.parse(rule).apply([("n", number) for number in range(500)])


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        (f"a({'f(' * 5000}x{')' * 5000}) ==> b.", "nested"),
        (f"a(%X), {{%Y = {'%X + ' * 5000}1}} ==> b(%Y).", "nested"),
        (f"{'-(a, ' * 3000}a{')' * 3000} ==> b.", "nested"),
        ("".join(f"m{n} := @m{n + 1}." for n in range(60)) + "m60 := a. @m0 ==> b.", "nested more than 50"),
        ("".join(f"m{n} := @m{n + 1}, @m{n + 1}." for n in range(40)) + "m40 := +a. @m0 ==> b.", "1,000 conditions"),
        (f"|- p({', '.join(['a | b | c | d'] * 20)}).", "expands to more"),
        (", ".join(["(a | b)"] * 20) + " ==> c.", "256 branches"),
    ],
    ids=["term", "sum", "negation", "macro depth", "macro size", "choices", "branches"],
)
def test_rules_past_a_limit_are_refused(rules, cause):
    with pytest.raises(RewriteError, match=cause):
        RuleSet.parse(rules)
