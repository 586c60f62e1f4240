from rewrite.engine import RuleSet
from rewrite.language.program import load_program


def test_an_edit_to_a_paraphrase_changes_what_rules_do_but_not_their_code():
    text = 'include "builtin:main".\nparaphrase "X {}" => "X sinks".'
    programs = [load_program("mine.rules", text.format(verb)) for verb in ("founders", "goes under")]
    old, new = ([one.fingerprint for found in program.outlines.values() for one in found] for program in programs)
    assert old == new and len({RuleSet.of(program).fingerprint for program in programs}) == 2
