"""The jobs, as a worker answers them."""

from pathlib import Path

import pytest

from rewrite.workbench import worker
from rewrite.workbench.lane import Settings

RULES = """stage match.
|- means(boat, barge).
proof: +word(h:%%, %Ours), +word(t:%%, %Theirs), means(%Ours, %Theirs) ==> proved(listed).
  proves "A barge sank." => "A boat sank."
denial: +word(h:%%, not) ==> conflict(denied).
count denials: conflict(%%).
"""
MORE = RULES + "|- means(forest, wood), means(rose, fell).\n"
PAIRS = """text,hypothesis,label
A barge sank.,A boat sank.,entailment
The wood burned.,The forest burned.,entailment
It fell.,It rose.,neutral
It fell.,It did not rise.,entailment
It fell.,,neutral
"""
WOOD = {"text": "The wood burned.", "hypothesis": "The forest burned."}


@pytest.fixture
def answer(write, cached_parser):
    write("main.rules", RULES)
    write("pairs.csv", PAIRS)
    write("model.yaml", "version: 1\ntree: {if: [denials > 0], then: 0.1, else: 0.2}\n")
    hand = worker.Worker(Settings(model="model.yaml", strict=True))
    hand._desk.parser = hand._desk.cache = cached_parser
    return lambda job, **arguments: hand.answer({"job": job, "arguments": arguments})


@pytest.fixture
def ask(answer):
    def ask(job, **arguments):
        reply = answer(job, **arguments)
        while "ticket" in reply:
            reply = answer(job, ticket=reply["ticket"])
        assert "result" in reply, reply
        return reply["result"]

    return ask


def test_a_pair_follows_the_unsaved_text_and_the_disk(ask, write):
    def label(**drafts):
        return ask("pair", **WOOD, **drafts)["verdict"]["label"]

    assert [label(), label(drafts={"main.rules": MORE}), label()] == ["neutral", "entailment", "neutral"]
    assert Path("main.rules").read_text() == RULES
    write("main.rules", MORE)
    assert label() == "entailment"


def test_each_firing_of_the_page_has_a_place_to_open(ask):
    result = ask("pair", text="A barge sank.", hypothesis="A boat sank.")
    assert 'data-file="main.rules" data-line="3"' in result["page"]


def test_why_links_to_the_rule(ask):
    _, link, rest = ask("why", **WOOD, rule="proof", word="")
    assert link["line"] == 3 and "did not fire" in rest


def test_an_error_in_the_rules_is_no_verdict(answer, ask):
    drafts = {"main.rules": RULES + "broken: a(%X) ==> b(%X\n"}
    assert answer("pair", **WOOD, drafts=drafts)["error"]["place"] == {"file": "main.rules", "line": 7}
    assert [(one["line"], one["kind"]) for one in ask("diagnose", name="main.rules", drafts=drafts)] == [(7, "error")]


def test_a_corpus_shows_what_an_edit_fixed_and_broke(ask):
    given = {"name": "pairs.csv", "against": "saved", "drafts": {"main.rules": MORE}}
    result = ask("corpus", **given)
    changes = [(row["change"], row["wrong"]) for row in result["rows"]]
    assert changes == [(None, False), ("fixed", False), ("broken", True), (None, True)]
    assert len(result["pairs"]) == 4 and "pairs.csv:6: the hypothesis is empty" in result["errors"][0]
    assert ask("corpus", **given, known=result["edition"]) == result | {"pairs": None}
    uses = ask("uses", **given, numbers=[2, 3], flipped=[2])
    assert {number: row["chief"] for number, row in uses["rows"].items()} == {2: ["proof"], 3: ["denial"]}
    assert uses["places"]["denial"] == {"file": "main.rules", "line": 5}


def test_a_long_job_keeps_its_own_drafts_while_others_take_turns(answer, ask, monkeypatch):
    monkeypatch.setattr(worker, "MOMENT", 0)
    given = {"name": "pairs.csv", "against": "saved"}
    dropped, reply = answer("corpus", **given), answer("corpus", **given, drafts={"main.rules": MORE})
    assert reply["progress"][:2] == (1, 4) and "error" in answer("corpus", ticket=dropped["ticket"])
    assert ask("pair", **WOOD)["verdict"]["label"] == "neutral"
    assert ask("corpus", ticket=reply["ticket"])["tally"]["fixed"] == 1


def test_a_flip_is_shown_before_the_run_ends(answer, ask, write, monkeypatch):
    others = "".join(f"It took {number} days.,It ended.,neutral\n" for number in range(60))
    write("pairs.csv", f"text,hypothesis,label\nThe woods burned in the wood.,The forest burned.,entailment\n{others}")
    given = {"name": "pairs.csv", "against": "saved"}
    given |= {"known": ask("corpus", **given)["edition"], "drafts": {"main.rules": MORE}}
    monkeypatch.setattr(worker, "MOMENT", 0)
    reply = answer("corpus", **given)
    done, total, [flip] = reply["progress"]
    assert (done, total, flip["change"]) == (1, 61, "fixed")
    assert ask("corpus", ticket=reply["ticket"])["rows"][0] == flip


def test_a_kept_pair_fails_until_the_rules_prove_it(ask, write):
    case = WOOD | {"label": "entailment", "verdict": "neutral", "basis": "rules"}
    write("kept.yaml", ask("keep", suite="", name="kept.yaml", **case))
    result = ask("test")
    assert result["tally"] == "1 passed, 1 failed" and result["failures"][0][1]["file"] == "kept.yaml"
    assert ask("test", drafts={"main.rules": MORE})["tally"] == "2 passed, 0 failed"


def test_a_treebank_is_searched(ask, write):
    write("main.rules", "")
    write(
        "bank.conllu",
        "# text = Ada sang\n1\tAda\tAda\tPROPN\t_\t_\t2\tnsubj\t_\t_\n2\tsang\tsing\tVERB\t_\t_\t0\troot\t_\t_\n",
    )
    [match] = ask("search", pattern="dep(%%, nsubj, %Who)", name="bank.conllu")["matches"]
    assert match["bindings"] == {"Who": "Ada"} and ("Ada", True) in match["pieces"]
