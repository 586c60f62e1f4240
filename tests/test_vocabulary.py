from pathlib import Path
from runpy import run_path

TOOL = run_path(str(Path(__file__).parents[1] / "tools/build_vocabulary.py"))


def test_the_page_is_current():
    assert TOOL["PAGE"].read_text(encoding="utf-8") == TOOL["page"](), "run: python tools/build_vocabulary.py"
