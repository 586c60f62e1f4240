"""With a real, small model. These need the extra `neural`, and run with `pytest -m neural`."""

import json
import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from rewrite import Recognizer, RewriteError
from rewrite.model.neural import files
from rewrite.model.neural.questions import NeuralModel

pytestmark = pytest.mark.neural

SMALL = "cross-encoder/nli-deberta-v3-xsmall"
OPTION = "--neural-model", SMALL
REWORDED = "The firm went under after its biggest client walked away.", "The company failed after losing a customer."
DENIED = "Fans packed the hall to the rafters on Friday.", "The concert drew a tiny audience of bored locals."
PROVED = "The old ferry sank in the storm.", "The ferry sank."
PAIRS = [REWORDED, DENIED, PROVED, *((f"{n} guests came down with flu.", "Some visitors got sick.") for n in (3, 70))]


@pytest.fixture(scope="module")
def neural():
    return NeuralModel(SMALL)


@pytest.fixture(scope="module")
def recognizer(neural):
    return Recognizer(neural=neural)


@pytest.fixture
def copy(tmp_path):
    for file in files.locate(SMALL).iterdir():
        (tmp_path / file.name).symlink_to(file.resolve())
    return tmp_path


def configure(folder, **settings):
    config = json.loads((folder / "config.json").read_text())
    (folder / "config.json").unlink()
    (folder / "config.json").write_text(json.dumps(config | settings))


def test_it_decides_what_the_rules_leave_open(recognizer):
    verdicts = [recognizer.decide(*pair) for pair in (REWORDED, DENIED)]
    assert [(one.label, one.basis) for one in verdicts] == [("entailment", "model"), ("contradiction", "model")]


def test_it_is_not_even_loaded_for_a_pair_that_the_rules_settle():
    recognizer = Recognizer(neural=SMALL)
    assert recognizer.decide(*PROVED).basis == "rules"
    assert recognizer.decide("The valve did not open.", "The valve opened.").basis == "rules"
    assert "_network" not in vars(recognizer.referee.neural)


def test_its_scores_are_those_of_transformers(neural):
    from transformers import pipeline

    theirs = pipeline("text-classification", SMALL, top_k=None)({"text": DENIED[0], "text_pair": DENIED[1]})
    [ours] = neural.ask(*DENIED)
    assert {one["label"]: getattr(ours, one["label"]) for one in theirs} == pytest.approx(
        {one["label"]: one["score"] for one in theirs}, abs=2e-4
    )


def test_a_verdict_depends_on_no_order_job_or_thread(recognizer):
    import torch

    def afresh():
        recognizer.referee.neural.ask.cache_clear()
        return recognizer

    expected = [afresh().decide(*pair) for pair in PAIRS]
    assert list(afresh().decide_many(PAIRS[::-1]))[::-1] == expected
    assert list(afresh().decide_many(PAIRS * 4, jobs=2)) == expected * 4
    torch.set_num_threads(3)
    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(afresh().decide, *zip(*PAIRS, strict=True))) == expected
    assert torch.get_num_threads() == 3


def test_a_cluster_gives_the_same_verdicts(recognizer):
    from distributed import LocalCluster

    loopback = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "scheduler_kwargs": {"dashboard": False}}
    with LocalCluster(n_workers=1, threads_per_worker=2, silence_logs=50, **loopback) as cluster:
        verdicts = list(recognizer.decide_many(PAIRS, scheduler=cluster.scheduler_address))
    assert verdicts == list(recognizer.decide_many(PAIRS))


def test_a_long_text_is_read_to_its_end(neural):
    text = " ".join(f"Crate {number} weighs {number}.5 kg." for number in range(70)) + " " + REWORDED[0]
    answers = neural.ask(text, REWORDED[1])
    assert len(answers) > 1 and text.startswith(answers[0].text) and answers[-1].text.endswith(REWORDED[0])
    with pytest.raises(RewriteError, match="divide it into shorter sentences"):
        neural.ask("It rained.", text)


def test_a_text_cannot_hold_the_models_own_tokens(neural):
    assert neural._encode("a [SEP] b", "c")["input_ids"].count(neural._tokenizer.sep_token_id) == 2


def test_the_fingerprint_follows_the_files_and_not_their_place(neural, copy):
    same = NeuralModel(copy)
    assert same.fingerprint == neural.fingerprint
    before, parcel = Recognizer(neural=same).fingerprint, pickle.dumps(same)
    weights = (copy / "model.safetensors").read_bytes()
    (copy / "model.safetensors").unlink()
    (copy / "model.safetensors").write_bytes(weights[:-1] + bytes([weights[-1] ^ 1]))
    assert Recognizer(neural=copy).fingerprint != before
    with pytest.raises(RewriteError, match="a worker has another neural model"):
        pickle.loads(parcel)


def test_a_models_own_code_is_not_run(copy):
    (copy / "own.py").write_text(f"open({str(copy / 'ran')!r}, 'w')")
    classes = {"AutoConfig": "own.Config", "AutoModelForSequenceClassification": "own.Model"}
    configure(copy, model_type="own", auto_map=classes)
    with pytest.raises(RewriteError, match="cannot load this neural model"):
        NeuralModel(copy).ask(*DENIED)
    assert not (copy / "ran").exists()


def test_weights_that_are_missing_are_not_made_up(copy):
    configure(copy, num_hidden_layers=13)
    with pytest.raises(RewriteError, match="it has no weights for"):
        NeuralModel(copy).ask(*DENIED)


def test_a_trace_shows_the_question_and_the_answer(recognizer):
    trace = recognizer.trace(*REWORDED)
    assert trace.verdict == recognizer.decide(*REWORDED)
    assert f'asked   "{REWORDED[0]}"' in str(trace) and "answer  entailment 0.9" in str(trace)
    assert "neural:entailment is" in str(trace) and f"<q>{REWORDED[1]}</q>" in trace.to_html()
    assert "asked" not in str(recognizer.trace(*PROVED))


def test_a_claim_is_asked_about_with_the_sentences_found_and_their_headings(recognizer):
    filler = " ".join(f"Crate {number} holds apples." for number in range(90))
    source = f"# Notes\n\n## Stock\n\n{filler}\n\n## Background\n\n{REWORDED[0]}\n"
    [answer] = recognizer.trace(source, REWORDED[1]).comparison.answers
    assert f"Background: {REWORDED[0]}" in answer.text and "Crate 50" not in answer.text
    [claim] = Recognizer(neural=recognizer.referee.neural, min_score=0.5).check({"a": REWORDED[1]}, {"b.md": source})
    assert (claim.status, claim.evidence[0].text) == ("likely", REWORDED[0])


def test_a_contradiction_by_the_model_refutes_nothing(recognizer):
    [claim] = recognizer.check_answer(DENIED[1], DENIED[0])
    assert (claim.status, claim.basis, claim.passes("unrefuted")) == ("contradicted", "model", True)


def test_of_a_document_it_reads_only_what_adds_to_the_claim(recognizer):
    source = f"The firm made kettles. The firm had a canteen. Rain fell on the firm. {REWORDED[0]} The firm is missed."
    [answer] = recognizer.trace(source, "The firm failed after its biggest client left.").comparison.answers
    assert answer.text == REWORDED[0]


@pytest.mark.parametrize(("options", "imported"), [((), False), (OPTION, True)])
def test_a_command_imports_pytorch_only_for_the_option(options, imported):
    command = sys.executable, "-v", "-m", "rewrite", "decide", *REWORDED, *options
    assert ("import 'torch' " in subprocess.run(command, capture_output=True, text=True, check=True).stderr) == imported


def test_every_command_that_decides_takes_it(run, write):
    assert json.loads(run("decide", *DENIED, "--json", *OPTION)[1])["label"] == "contradiction"
    assert json.loads(run("trace", *DENIED, "--json", *OPTION)[1])["neural"][0]["hypothesis"] == DENIED[1]
    assert run("why", *DENIED, *OPTION)[1].startswith("contradiction (by the model")
    write("suite.yaml", f"- {{text: {DENIED[0]}, hypothesis: {DENIED[1]}, label: contradiction}}")
    assert (run("test", "suite.yaml")[0], run("test", "suite.yaml", *OPTION)[0]) == (1, 0)
    write("my.rules", 'include "builtin:main".')
    assert json.loads(run("diff", "suite.yaml", "--rules", "my.rules", "--json", *OPTION)[1])["new_accuracy"] == 1
    write("claims.txt", DENIED[1])
    write("source.txt", DENIED[0])
    assert "the neural model gives" in run("check", "claims.txt", "--source", "source.txt", *OPTION)[1]


def test_a_model_is_trained_on_the_neural_counts(run, write):
    rows = [f"{REWORDED[0][:-1]} in 200{n}.\t{REWORDED[1]}\tyes" for n in range(2, 8)]
    rows += [f"{DENIED[0][:-1]} in 200{n}.\t{DENIED[1]}\tno" for n in range(2, 8)]
    write("pairs.tsv", "\n".join(["text\thypothesis\tlabel", *rows]))
    assert run("train", "pairs.tsv", "--output", "m.yaml", "--features", "neural:entailment", *OPTION)[0] == 0
    assert "100.0" in run("evaluate", "pairs.tsv", "--brief", "--model", "m.yaml", *OPTION)[1]
    write("plain.yaml", "tree: {if: coverage > 0.5, then: 0.8, else: 0.2}")
    assert "reads none of the neural counts" in run("decide", *DENIED, "--model", "plain.yaml", *OPTION)[2]
