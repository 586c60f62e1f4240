"""Each file in cases/ is a program with its input and its exact result, or the parts of its error message."""

from pathlib import Path

import pytest
import yaml

from rewrite.engine import RuleSet, parse_facts
from rewrite.errors import RewriteError
from rewrite.language.formatter import format_rules

CASES = sorted(Path(__file__).with_name("cases").glob("*.yaml"))


@pytest.mark.parametrize("mode", ["apply", "trace", "formatted"])
@pytest.mark.parametrize("path", CASES, ids=lambda path: path.stem)
def test_case(path, mode, tmp_path):
    case = yaml.safe_load(path.read_text(encoding="utf-8"))
    for name, text in {"case.rules": case["rules"], **case.get("files", {})}.items():
        (tmp_path / name).write_text(text, encoding="utf-8")

    def run():
        # An error names a line, which formatting would move.
        for file in tmp_path.iterdir() if mode == "formatted" else ():
            formatted = format_rules(file.read_text(encoding="utf-8"), str(file))
            if "error" not in case:
                file.write_text(formatted, encoding="utf-8")
        rules = RuleSet.load(tmp_path / "case.rules")
        return (rules.trace if mode == "trace" else rules.apply)(parse_facts(case.get("facts", "")))

    if "error" in case:
        with pytest.raises(RewriteError) as raised:
            run()
        assert [part for part in case["error"] if part not in str(raised.value)] == []
    else:
        result = run()
        assert str(result).replace("\n", " ") == case["expect"]
        assert parse_facts(str(result)) == result
        assert result.counts == case.get("counts", {})
