"""Every paraphrase and every row of a glossary in the library passes its drills."""

from pathlib import Path

import pytest

from rewrite.authoring.drills import check_drill, drills
from rewrite.authoring.project import Scope
from rewrite.language.program import load_program
from rewrite.pairs.pipeline import LIBRARY, Pipeline

LEXICON = Path(__file__).parents[1] / "rules" / "lexicon"
FILES = sorted([*LEXICON.glob("paraphrases/*.rules"), *LEXICON.glob("glossaries/*.csv")])


@pytest.fixture(scope="module")
def pipeline():
    return Pipeline(load_program(LIBRARY))


@pytest.mark.slow
@pytest.mark.parametrize("file", FILES, ids=lambda file: file.name)
def test_each_entry_passes_its_drills(file, pipeline):
    scope = Scope(pipeline.program, set(map(str, pipeline.program.files)))
    own = [drill for drill in drills(scope) if Path(drill.place.file).parts[-2:] == file.parts[-2:]]
    assert own
    assert [f"{drill.place}: {fault}" for drill in own for fault in check_drill(drill, pipeline)] == []
