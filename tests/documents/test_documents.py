import json
import re
import sys
import weakref
from pathlib import Path

import pytest

from rewrite import Recognizer, RewriteError, api
from rewrite.cli import main
from rewrite.documents.claims import read_claims
from rewrite.documents.finding import find
from rewrite.documents.search import Search
from rewrite.documents.sources import Document, Sources
from rewrite.memory import uncollected

FILLER = "".join(f"Shelf {number} holds spare canvas.\n" for number in range(100))
MODEL = "tree: {if: coverage > 0.6, then: 0.7, else: 0.3}"
# Whatever the library learns to settle, a claim with "indeed" is left to the model.
RULES = 'include "builtin:main". extend verdict. +word(h:%%, indeed), (proved(%%) | veto(%%)) ==> 0.'


@pytest.fixture(scope="module")
def recognizer(tmp_path_factory):
    folder = tmp_path_factory.mktemp("recognizer")
    (folder / "model.yaml").write_text(MODEL)
    (folder / "main.rules").write_text(RULES)
    return Recognizer(rules=folder / "main.rules", model=folder / "model.yaml", min_score=0.5)


@pytest.fixture
def run(recognizer, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(api, "Recognizer", lambda **_: recognizer)
    monkeypatch.chdir(tmp_path)

    def run(command, **files):
        for name, text in files.items():
            Path(name.replace("_", ".")).write_bytes(text if isinstance(text, bytes) else text.encode())
        monkeypatch.setattr(sys, "argv", ["rewrite", "check", *command.split()])
        with pytest.raises(SystemExit) as stop:
            main()
        return stop.value.code, *capsys.readouterr()

    return run


def quoted(text, verdict):
    return [text[start:end] for start, end in verdict.evidence]


def search_and_claims(recognizer, source, claims):
    search = Search(recognizer.pipeline, Sources([Document("source", source, "source")]))
    return search, list(read_claims(recognizer.pipeline, Document("claims", claims, "claims")))


def test_a_sentence_is_analysed_once_whatever_a_claim_calls_the_parties(recognizer, monkeypatch):
    source = FILLER + 'Norvale Mills Ltd (the "Supplier") signed.\n' + FILLER + "The crates arrived on Monday.\n"
    search, claims = search_and_claims(recognizer, source, "The crates arrived.\n\nThe crates reached Norvale Mills.")
    side, analysed = recognizer.pipeline.side, []
    monkeypatch.setattr(recognizer.pipeline, "side", lambda text, *a, **k: analysed.append(text) or side(text, *a, **k))
    for claim in claims:
        assert len(search.sources.sentences) - 1 in search.find(claim).apart
    assert analysed.count("The crates arrived on Monday.") == 1


def test_a_finished_search_is_freed_without_the_collector(recognizer):
    with uncollected():
        search, [claim] = search_and_claims(recognizer, FILLER + "The barge sank. It was old.", "The barge was new.")
        held = [search.passages, search.passages.reader, search.find(claim).together.comparison.text]
        held = list(map(weakref.ref, held))
        del search
        assert [one() for one in held] == [None] * 3


def test_the_last_of_many_lines_is_found_and_the_rest_are_not_parsed(recognizer, monkeypatch):
    parse, parsed = recognizer.pipeline.parser.parse, []
    monkeypatch.setattr(recognizer.pipeline.parser, "parse", lambda texts: parsed.extend(texts) or parse(texts))
    text = FILLER * 200 + "A poodle chased the postman."
    verdict = recognizer.decide(text, "A dog chased the postman.")
    assert (verdict.label, verdict.basis) == ("entailment", "rules")
    assert quoted(text, verdict) == ["A poodle chased the postman."]
    assert len(parsed) < 20


def test_a_kind_of_the_claims_noun_is_found_among_many_sentences_with_its_verb(recognizer):
    text = "".join(f"Clerk {number} slept.\n" for number in range(200)) + "A collie slept."
    verdict = recognizer.decide(text, "A dog slept.")
    assert (verdict.label, quoted(text, verdict)) == ("entailment", ["A collie slept."])


def test_all_evidence_does_not_parse_what_has_only_the_name(recognizer, monkeypatch):
    parse, parsed = recognizer.pipeline.parser.parse, []
    monkeypatch.setattr(recognizer.pipeline.parser, "parse", lambda texts: parsed.extend(texts) or parse(texts))
    log = "".join(f"Ada Quill sealed crate {number}.\n" for number in range(500)) + "Ada Quill sold the mill."
    [claim] = recognizer.check({"claims": "Ada Quill sold a mill."}, {"log": log}, all_evidence=True)
    assert [one.line for one in claim.evidence] == [501] and len(parsed) < 30


def test_a_passage_comes_with_what_its_pronouns_refer_to(recognizer):
    text = f"{FILLER}The widow came. She sang. She danced. She bought a loom.\n{FILLER}"
    verdict = recognizer.decide(text, "The widow bought a loom.")
    assert (verdict.label, verdict.basis) == ("entailment", "rules")
    assert "She bought a loom." in quoted(text, verdict)


def test_no_pronoun_reaches_across_what_was_left_out(recognizer):
    text = f"The widow sang.\n{FILLER}She bought a loom."
    verdict = recognizer.decide(text, "The widow bought a loom.")
    assert (verdict.label, verdict.basis) != ("entailment", "rules")


def test_support_may_come_from_far_apart(recognizer):
    text = f"The barge sank.\n{FILLER}The engine failed."
    verdict = recognizer.decide(text, "The barge sank and the engine failed.")
    assert (verdict.label, verdict.basis) == ("entailment", "rules")
    assert quoted(text, verdict) == ["The barge sank.", "The engine failed."]


@pytest.mark.parametrize("filler", ["", FILLER], ids=["short", "long"])
@pytest.mark.parametrize(
    ("second", "label", "basis"),
    [
        ("She bought a loom.", "entailment", "rules"),
        ("She indeed bought a loom.", "entailment", "model"),
        ("Penguins indeed hatched.", "neutral", "model"),
        ("The valve opened.", "contradiction", "rules"),
    ],
)
def test_sentences_are_entailed_only_if_all_are_and_the_trace_agrees(recognizer, filler, second, label, basis):
    pair = f"The valve did not open.\n{filler}The widow bought a loom. The widow sang.", f"The widow sang. {second}"
    verdict, trace = recognizer.decide(*pair), recognizer.trace(*pair)
    assert (verdict.label, verdict.basis) == (label, basis)
    assert trace.verdict == verdict and recognizer.referee.judge(trace.comparison).label == label


def test_an_ordinary_pair_takes_one_run(recognizer):
    pair = "The U.S. Navy came. The barge sank. It was old.", "The U.S. Navy saw a barge."
    assert recognizer.decide(*pair) == recognizer.referee.judge(recognizer.pipeline.run(*pair))


def test_many_jobs_give_the_verdicts_of_one(recognizer):
    pairs = [(FILLER + "The barge sank.", "A boat sank."), ("The tug leaked.", ""), ("It fell.", "It rose.")] * 6
    one, two = ([verdict.to_data() for verdict in recognizer.decide_many(pairs, jobs=jobs)] for jobs in (1, 2))
    assert one == two and "error" in one[1]


@pytest.mark.parametrize(
    "texts", [("The valve opened.\n" * 50, "The valve did not open."), ("The valve did not open.", "The valve opened.")]
)
def test_sources_that_disagree_are_both_cited_in_any_order(recognizer, texts):
    sources = {"a": texts[0], "b": FILLER + texts[1]}
    [claim] = recognizer.check({"claims": "The valve opened"}, sources)
    assert (claim.status, {one.file for one in claim.evidence}) == ("contradicted", {"a", "b"})
    assert [one.role for one in claim.evidence] == ["contradicts", "proves"]
    assert recognizer.check({"claims": "The valve opened"}, dict(reversed(sources.items()))) == [claim]


def test_one_dissenter_is_heard_among_many_sources_that_agree(recognizer):
    sources = {f"{day}.txt": f"On day {day} the clerk saw that the valve opened.\n" * 2 for day in range(20)}
    [claim] = recognizer.check({"claims": "The valve opened"}, sources | {"z.txt": "The valve did not open."})
    assert (claim.status, claim.evidence[0].file) == ("contradicted", "z.txt")


def test_pronouns_resolve_to_earlier_claims(recognizer):
    claims = "- The old widow sang\n- She danced\n- She left\n- Her loom broke"
    checked = recognizer.check({"claims": claims}, {"source": "The old widow sang and left. The queen danced."})
    assert [claim.reading for claim in checked[2:]] == ["The old widow left", "The old widow's loom broke"]
    assert [claim.status == "proved" for claim in checked] == [True, False, True, False]


def test_a_pronoun_for_a_new_thing_becomes_definite(recognizer):
    checked = recognizer.check({"claims": "A barge sank. It leaked."}, {"source": "An old barge leaked and sank."})
    assert [(claim.reading, claim.status) for claim in checked][1] == ("The barge leaked.", "proved")


@pytest.mark.parametrize("filler", ["", FILLER], ids=["short", "long"])
def test_only_sentences_that_bear_on_a_claim_are_cited_as_closest(recognizer, filler):
    source = {"source": f"The roof is red in places. Bo Lund oiled the wheel. Costs fell.\n{filler}"}
    near, far = recognizer.check({"claims": "Bo Lund painted the doors. Penguins live in Antarctica."}, source)
    assert [one.text for one in near.evidence] == ["Bo Lund oiled the wheel."]
    assert (far.status, far.evidence) == ("unsupported", ())


@pytest.mark.parametrize(
    ("claim", "count"),
    [
        ("The harbour board bought a crane for the northern quay.", "shortened"),
        ("The harbour board lost a rudder in the spring gales.", "spliced"),
        ("The harbour board bought a tractor for the northern quay.", "swaps"),
        ("The harbour board bought a crane for the southern quay.", "reversals"),
        ("The harbour board never bought a crane for the northern quay.", "negations"),
    ],
)
def test_the_counts_show_how_a_claim_departs_from_a_document(recognizer, claim, count):
    text = (
        f"{FILLER}After much debate the harbour board bought a crane for the northern quay.\n"
        "One of the old ferries lost a rudder in the spring gales."
    )
    [runs] = find(recognizer.pipeline, text, claim)
    counts = runs.together.comparison.counts
    assert counts["near_copy"] == counts[count] == 1 and counts["spliced"] == (count == "spliced")


def test_all_evidence_ranks_every_sentence_that_entails(recognizer):
    barks = [f"A {dog} barked." for dog in ("poodle", "terrier", "beagle", "collie", "spaniel", "dog")]
    source = {"source": FILLER + f"\n{FILLER}".join([*barks, "A dog slept."])}
    [few], [every] = (
        recognizer.check({"claims": "A dog barked."}, source, all_evidence=wide) for wide in (False, True)
    )
    assert (len(few.evidence), sorted(one.text for one in every.evidence)) == (1, sorted(barks))
    assert [one.score for one in every.evidence] == sorted((one.score for one in every.evidence), reverse=True)


def test_no_sources_is_an_error(recognizer):
    with pytest.raises(RewriteError, match="no source"):
        recognizer.check({"claims": "It fell."}, [])


def test_json_quotes_the_evidence_and_names_the_unsupported_words(run):
    source = "# Harbour\n\nZoë left.\nThe **barge** sank. The tug leaked.\n"
    status, out, _ = run("c.md --source s.md --json", c_md="# Notes\n1. A boat sank\n2. A tug exploded", s_md=source)
    proved, other = map(json.loads, out.splitlines())
    [evidence] = proved["evidence"]
    assert (status, proved["status"], proved["line"], evidence["file"], evidence["line"]) == (1, "proved", 2, "s.md", 4)
    assert source[evidence["start"] : evidence["end"]] == evidence["text"] == "The **barge** sank."
    assert (other["status"], other["unsupported"]) == ("unsupported", ["exploded"])
    windows = "\ufeff" + source.replace("\n", "\r\n")
    assert run("c.md --source s.md --json --jobs 2", s_md=windows)[1] == out


@pytest.mark.parametrize(
    ("claims", "options", "status"),
    [
        ("The barge sank.", "", 0),
        ("The barge indeed sank.", "", 1),
        ("The barge indeed sank.", "--accept likely", 0),
        ("The barge sank. Penguins hatched.", "--accept likely", 1),
    ],
)
def test_the_exit_status_gates_a_build(run, claims, options, status):
    assert run(f"c.md --source s.txt {options}", c_md=claims, s_txt="The barge sank.")[0] == status


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("c.md --source s.txt blank.txt", "blank.txt: the source is empty"),
        ("c.md --source s.txt --source gone.txt", "gone.txt: cannot read it"),
        ("c.md --source wide.txt", "wide.txt: this is not UTF-8"),
        ("c.md --source pictures", "pictures: this folder has no text, Markdown"),
        ("blank.txt --source s.txt", "blank.txt: the claims file is empty"),
        ("title.md --source s.txt", "title.md: there are no claims"),
        ("c.md --source s.txt --html s.txt", "already uses that file"),
    ],
)
def test_bad_input_exits_2_with_no_verdict(run, command, message):
    Path("pictures").mkdir()
    files = {"blank_txt": " \n", "title_md": "# Title", "wide_txt": "It fell.".encode("utf-16-le")}
    status, out, err = run(command, c_md="It fell.", s_txt="It fell.", **files)
    assert (status, out) == (2, "") and message in err


def test_claims_in_a_source_folder_do_not_prove_themselves(run):
    status, out, err = run("c.md --source .", c_md="Penguins hatched.", s_TXT="The barge sank.", p_pdf="%PDF")
    assert status == 1 and "1 claim against 1 source: 1 unsupported" in out
    assert "c.md, p.pdf (this is not a PDF" in err


def test_users_text_stays_text(run):
    text = "The barge `<script>alert(1)</script>` \x1b[2J sank."
    _, out, _ = run("c.md --source s.txt --html out.html", c_md=text, s_txt=text)
    page = Path("out.html").read_text()
    assert "The barge &lt;script&gt;" in re.sub("</?mark.*?>", "", page.partition("<blockquote>")[2])
    assert "<script" not in page and "\x1b" not in page + out


@pytest.mark.parametrize(("sequel", "proved"), [("That is a myth.", False), ("Ana grows it in her garden.", True)])
def test_a_proof_in_a_long_text_heeds_the_next_sentence(recognizer, sequel, proved):
    verdict = recognizer.decide(f"{FILLER}\nGarlic cures colds. {sequel}\n\n{FILLER}", "Garlic cures colds.")
    assert ((verdict.label, verdict.basis) == ("entailment", "rules")) == proved
