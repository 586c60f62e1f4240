"""What can be tested of the neural options with no neural model."""

import json

import pytest

from rewrite import Recognizer, RewriteError
from rewrite.model.model import NEURAL_MODEL, Model
from rewrite.model.neural import files
from rewrite.model.neural.questions import COUNTS
from rewrite.pairs.referee import SOURCE_COUNTS

PAIR = "The firm went under after its biggest client walked away.", "The company failed after losing a customer."


def labels(folder, *names):
    (folder / "config.json").write_text(json.dumps({"id2label": dict(enumerate(names))}))
    return files.read_labels(folder)


def test_labels_are_read_by_their_names(tmp_path):
    assert labels(tmp_path, "CONTRADICTION", "Entailment", "neutral") == ["contradiction", "entailment", "neutral"]
    assert labels(tmp_path, "not_entailment", "entailment") == ["neutral", "entailment"]


@pytest.mark.parametrize(
    "names", [(), ("LABEL_0", "LABEL_1"), ("entailment",), ("entailment", "spam"), ("neutral", "contradiction")]
)
def test_unknown_labels_are_refused(tmp_path, names):
    with pytest.raises(RewriteError, match="are not those of entailment"):
        labels(tmp_path, *names)


@pytest.mark.parametrize("command", [("decide", *PAIR), ("serve", "--no-browser")])
def test_a_missing_extra_is_named(run, monkeypatch, command):
    monkeypatch.setattr(files, "LIBRARIES", ("no-such-library",))
    status, _, errors = run(*command, "--neural")
    assert status == 2 and 'pip install ".[neural]"' in errors


def test_the_second_model_fits_the_library_and_needs_the_option():
    Model.load(NEURAL_MODEL).check([*Recognizer().pipeline.count_names, *SOURCE_COUNTS, *COUNTS])
    with pytest.raises(RewriteError, match="add --neural"):
        Recognizer(model=NEURAL_MODEL)


def test_the_least_score_moves_the_line_for_claims_alone(write):
    write("model.yaml", "tree: {if: coverage > 0, then: 0.7, else: 0.7}")
    strict, lenient = (Recognizer(model="model.yaml", min_score=score) for score in (None, 0.7))
    (held,), (passed,) = (one.check({"claim": PAIR[1]}, {"source": PAIR[0]}) for one in (strict, lenient))
    assert (held.status, passed.status, strict.decide(*PAIR).label) == ("unsupported", "likely", "entailment")
    assert "a likely claim needs a score of" in held.reasons[0] and held.fingerprint != passed.fingerprint


def test_the_least_score_moves_the_exit_status(run, write):
    write("model.yaml", "tree: {if: coverage > 0, then: 0.95, else: 0.95}")
    write("source.txt", PAIR[0])
    write("claim.txt", PAIR[1])
    command = "check", "claim.txt", "--source", "source.txt", "--model", "model.yaml", "--accept", "likely"
    assert (run(*command)[0], run(*command, "--min-score", "0.9")[0]) == (1, 0)


@pytest.mark.parametrize("score", [90, -0.1, float("nan"), "high"])
def test_a_least_score_is_a_probability(score):
    with pytest.raises(RewriteError, match="from 0 to 1"):
        Recognizer(min_score=score)
