"""One Recognizer, shared. Some of these faults show only from Python 3.12, so CI runs this file on the newest too."""

import gc
import os
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from itertools import chain, islice

import pytest

from rewrite import Recognizer, RuleSet
from rewrite.analysis import Parser
from rewrite.analysis.annotator import Annotator
from rewrite.lexicon import tables
from rewrite.memory import uncollected

pytestmark = pytest.mark.slow

THREADS = 8
THINGS = ["ferry", "tractor", "violin", "kettle", "ladder", "saddle", "barrel", "lantern", "anchor", "wagon"]
PAIRS = [
    pair
    for number, (one, other) in enumerate(zip(THINGS, reversed(THINGS), strict=True), 2)
    for pair in [
        (f"The farmer bought a {one} but did not mend the {other}.", f"The farmer mended the {other}."),
        (f"The {one} weighs {number} kilograms.", f"The {one} weighs {number},000 grams."),
        (" ".join(f"A sailor painted the {thing}. It dried." for thing in THINGS * 11), f"A {one} was painted."),
    ]
]


@pytest.fixture(autouse=True)
def frequent_switches():
    usual = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    yield
    sys.setswitchinterval(usual)


def together(work, items):
    with ThreadPoolExecutor(THREADS) as threads:
        return list(threads.map(work, items))


def test_threads_get_their_own_rows_of_the_lexicon():
    words = tables.keys("frequency", "lemma")[:3000]
    expected = [tables.lookup("frequency", "lemma", word) for word in words]
    assert together(lambda word: tables.lookup("frequency", "lemma", word), words) == expected


def test_a_shared_recognizer_scores_new_words_as_a_lone_one_does():
    """The passages are parsed beforehand, so that the threads reach the lexicon together."""
    words = iter([word for word in tables.keys("frequency", "lemma") if word.isalpha() and len(word) > 5][::9])
    text = "The {} of the {} kept a {} and a {} near the {} for the {}."
    pairs = [(text.format(*islice(words, 6)), f"A {next(words)} kept the {next(words)}.") for _ in range(64)]
    parser = Parser()
    parser.parse(list(chain(*pairs)))
    shared = Recognizer(parser=parser)
    assert together(lambda pair: shared.decide(*pair), pairs) == list(Recognizer(parser=parser).decide_many(pairs))


def test_threads_may_decide_and_trace_pairs_and_documents_at_once():
    shared = Recognizer()
    ways = [
        lambda pair: shared.decide(*pair),
        lambda pair: shared.trace(*pair).verdict,
        lambda pair: list(shared.decide_many([PAIRS[0], pair]))[1],
        lambda pair: shared.decide(*pair),
    ]
    verdicts = together(lambda number: ways[number % len(ways)](PAIRS[number]), range(len(PAIRS)))
    assert verdicts == list(Recognizer().decide_many(PAIRS))
    assert gc.isenabled()


def test_threads_that_start_together_load_the_parser_once(monkeypatch):
    loads, load, parser = [], Annotator.__init__, Parser()
    monkeypatch.setattr(Annotator, "__init__", lambda *given, **named: loads.append(1) or load(*given, **named))
    together(lambda thing: parser.parse([f"The {thing} broke."]), THINGS)
    assert len(loads) == 1


def test_a_pause_that_ends_as_another_begins_leaves_the_collector_running(monkeypatch):
    first, isenabled = uncollected(), gc.isenabled
    first.__enter__()
    monkeypatch.setattr(gc, "isenabled", lambda: (isenabled(), first.__exit__(None, None, None))[0])
    with uncollected():
        pass
    running = isenabled()
    gc.enable()
    assert running


def test_two_threads_that_both_miss_a_static_index_file_each_fact_once():
    rules = RuleSet.parse("|- kind(gull, bird).\n|- kind(cod, fish).\n\n+seen(%X), kind(%X, %Y) ==> is(%X, %Y).")
    code = rules._plain.stretches[0].namespace
    (name,) = code["static"].layout.indexes
    assert [len(code["build"](code["static"], name)["gull"]) for _ in range(2)] == [1, 1]


@pytest.mark.skipif(not hasattr(os, "fork"), reason="there is no fork here")
@pytest.mark.filterwarnings("ignore:.*multi-threaded")
def test_a_worker_that_is_forked_during_a_lookup_can_use_the_lexicon():
    tables._turn.acquire()
    threading.Timer(0.05, tables._turn.release).start()
    if not (child := os.fork()):
        os._exit(tables._turn.locked())
    assert os.waitpid(child, 0)[1] == 0
