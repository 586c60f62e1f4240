"""`released/` holds files that were made with 0.1.0, and passed their tests there. Never upgrade them."""

import json
import shutil
from pathlib import Path

import pytest

from rewrite.authoring.project import written_at
from rewrite.authoring.upgrade.projects import Upgrade
from rewrite.errors import RewriteError
from rewrite.language.program import load_program
from rewrite.language.release import contents, outdated, record
from rewrite.language.sources import library_name, locate

pytestmark = pytest.mark.slow

RELEASED = Path(__file__).with_name("released")
MAIN = 'include "builtin:main".\n'


@pytest.fixture
def stored(write):
    return lambda name: shutil.copytree(RELEASED / name, ".", dirs_exist_ok=True)


@pytest.fixture
def changed(monkeypatch):
    """Stands in for a later release that renames and retires more."""

    def changed(**tables):
        for name, table in tables.items():
            for old, new in table.items():
                monkeypatch.setitem(getattr(record.changes(), name), old, new)

    return changed


def files():
    return {str(path): path.read_bytes() for path in Path().rglob("*") if path.is_file()}


def text(name="main.rules"):
    return Path(name).read_bytes().decode()


def refused(name="main.rules"):
    with pytest.raises(RewriteError, match="rewrite upgrade") as error:
        load_program(name)
    return error.value


def upgrade(run, *paths):
    """Upgrades, and checks that a second run has nothing to do."""
    status, said, errors = run("upgrade", *paths or ["."])
    assert (status, errors) == (0, ""), said
    after = files()
    assert run("upgrade", *paths or ["."]) == (0, "nothing to upgrade\n", "")
    assert files() == after
    return said


@pytest.mark.parametrize("name", ["project", "manifest"])
def test_a_released_project_is_refused_and_then_gives_its_verdicts(run, stored, name):
    stored(name)
    refused()
    before = files()
    assert run("upgrade", "--check", ".")[0] == 1
    assert files() == before
    upgrade(run)
    status, said, _ = run("test", "suite.yaml")
    assert status == 0, said
    comments = (line[line.index("#") :] for old in before.values() for line in old.decode().splitlines() if "#" in line)
    assert all(any(comment.encode() in new for new in files().values()) for comment in comments)


def test_a_copy_of_the_manifest_runs_all_but_what_it_left_out(run, stored):
    stored("manifest")
    upgrade(run)
    ours, theirs = (
        {library_name(written_at(step).file) for step in load_program(root).steps}
        for root in ("main.rules", "builtin:main")
    )
    heirs = contents.library().heirs
    left_out = {*heirs("builtin:entailments/times"), *heirs("builtin:match/modals")}
    assert theirs - ours == left_out, "list a new stage under `stages` in rewrite/language/release/changes.yaml"
    assert load_program("main.rules").named("undertaking")[0].place.file == "modals.rules"


def test_a_released_recipe_and_its_model_give_the_released_score(run, stored):
    stored("system")
    arguments = ("decide", "--system", "mine.yaml", "--json", "The tug sank.", "The tug never sank.")
    assert "rewrite upgrade" in run(*arguments)[2]
    upgrade(run, "mine.yaml", "mine.model.yaml")
    assert json.loads(run(*arguments)[1])["score"] == 0.4999


def test_the_starter_project_and_a_program_without_the_library_need_nothing(run, write):
    run("init", "start")
    write("own.rules", "|- job(cook), ergative(melt).\nturn: job(%X) ==> negator(%X, not).\n")
    write("ci.yaml", "rules: [{if: always}]\n")
    assert run("upgrade", ".") == (0, "nothing to upgrade\n", "")


@pytest.mark.parametrize("word", ["private job(person).", 'declare job(person) "Has work.".'])
def test_a_new_user_can_say_that_a_name_is_their_own(write, word):
    rules = MAIN + "hired: +pred(%X, cook) ==> job(%X).\n"
    write("main.rules", rules)
    assert "declare job if it is your own" in refused().message
    write("main.rules", rules + word)
    assert load_program("main.rules").named("hired")[0].right[0].term[0] == "job"


def test_a_name_from_a_part_of_the_library_that_is_not_included_was_the_users_own(write):
    write("main.rules", 'include "builtin:systems/base".\n|- job(cook).\n')
    assert load_program("main.rules").statics["job", 1] == {("job", "cook")}


def test_a_macro_that_the_library_has_taken_stays_the_users(run, write):
    write("main.rules", MAIN + 'include "a.rules".\nmine: @precedes(%A, %B) ==> seen(%A).\n')
    write("a.rules", "precedes(%A, %B) := +ahead(%A, %B).\n")
    refused()
    upgrade(run, "a.rules")
    assert load_program("main.rules").named("mine")[0].left[0].term[0] == "ahead"


def test_an_undeclared_list_with_a_name_that_the_library_has_taken_stays_apart(run, write):
    rule = "mine: +pred(%N, %W), +word_class(%W, %C) ==> sort(%N, %C).\n"
    write("main.rules", f"{MAIN}|- word_class(hawser, gear).\n{rule}")
    refused()
    upgrade(run)
    assert load_program("main.rules").statics["own_word_class", 2] == {("own_word_class", "hawser", "gear")}


def test_a_copy_that_lacks_what_the_library_now_needs_is_named(run, stored, monkeypatch):
    stored("manifest")
    upgrade(run)
    # As if the release had not had modal_word, and the project held a copy of the file that now makes it.
    file = contents.library().keepers["modal_word", 2][0]
    [old] = (name for name in record.released() if file in contents.library().heirs(name))
    rules = (f"{name}: never ==> 0.\n" for name in record.released()[old].steps if name.isidentifier())
    Path("copy.rules").write_text("".join(rules))
    Path("main.rules").write_text(text().replace(f'"{file}".', '"copy.rules".'))
    monkeypatch.setattr(outdated, "released_names", lambda: record.released_names() - {("modal_word", 2)})
    assert "now needs modal_word" in refused().message
    assert run("upgrade", ".")[0] == 1


def test_no_file_changes_unless_all_can(run, stored, monkeypatch):
    def write_text(path, text):
        if len(written) == 1 and path not in written:
            raise RewriteError("the disk is full")
        written.append(path)
        Path(path).write_bytes(text.encode())

    stored("project")
    before, written = files(), []
    monkeypatch.setattr("rewrite.authoring.upgrade.drafts.write_text", write_text)
    assert run("upgrade", ".") == (2, "", "the disk is full\n")
    assert written and files() == before


def test_claims_are_not_restated_without_the_stage_for_it(run, write):
    rules = "+word(%P, it), +word(%N, barge) ==> same(%P, %N), category(%P, pronoun).\n"
    write("main.rules", f"stage coreference.\n+word(%P, it) ==> category(%P, pronoun).\n{rules}stage match.\n")
    write("model.yaml", "sum: {bias: 0, terms: {}}")
    write("note.md", "The barge left. It sank.")
    errors = run("check", "note.md", "--source", "note.md", "--rules", "main.rules", "--model", "model.yaml")[2]
    assert "no stage restatement" in errors


def test_a_file_of_words_that_is_now_in_base_still_gives_them(run, write):
    write("main.rules", 'include "builtin:values/unit_words".\n|- currency(doubloon).\n')
    refused()
    upgrade(run)
    entries = load_program("main.rules").statics["word_class", 2]
    assert {("word_class", "currency", "doubloon"), ("word_class", "currency", "dollar")} <= entries


def test_a_recipe_gets_the_files_that_hold_the_rules_now(run, write):
    write("flow.yaml", "rules: [builtin:values/calendar, builtin:modality/truth]  # Why.\n")
    write("block.yaml", "rules:\n  - builtin:values/calendar\n  - builtin:modality/truth  # Why.\n")
    assert "rewrite upgrade" in run("decide", "--system", "block.yaml", "A.", "B.")[2]
    heirs = contents.library().heirs("builtin:modality/truth")
    upgrade(run)
    assert text("block.yaml") == "rules:\n  - " + "\n  - ".join(["builtin:base", *heirs]) + "  # Why.\n"
    assert text("flow.yaml") == f"rules: [builtin:base, {', '.join(heirs)}]  # Why.\n"


def test_line_ends_marks_accents_and_the_lines_of_unnamed_rules_stay(run, write):
    start = '\ufeffinclude "builtin:main".\r\n# cafe\u0301\r\n+pred(%X, nowise) ==> negator(%X, not).\n'
    write("main.rules", start + 'disable "main.rules:3".\r\n|- job(cooper).')
    upgrade(run)
    assert text().startswith(start + 'disable "main.rules:3".\r\n|- word_class(job, cooper).\r\n\r\nuse negator from ')


def test_a_copy_of_the_whole_library_only_gains_the_new_stage(run, write):
    rules = 'stage coreference.\ndeclare same(a, b) "Same.".\n|- job(cook).\n# Now both.\nstage match.\n'
    write("main.rules", rules)
    load_program("main.rules")
    upgrade(run)
    assert text() == rules.replace("# Now", 'stage restatement.\ninclude "builtin:coreference/restatement".\n# Now')


def test_renamed_things_are_followed_everywhere(run, write, changed, monkeypatch):
    names = {("denier", 2), ("@ahead", 2)}
    renamed = {"old_rule": "undertaking", "old_count": "word_overlap", "denier/2": "negator", "@ahead/2": "@precedes"}
    changed(renamed=renamed)
    base = record.released()["builtin:base"]
    monkeypatch.setitem(record.released(), "builtin:base", base._replace(mentions=base.mentions | names))
    monkeypatch.setattr(outdated, "released_names", lambda: record.released_names() | names)
    rule = "mine: @ahead(%A, %B), +denier(%A, not) ==> seen(denier(%B, not)).\n  fires [p(a, [b, c]), denier(a, not)]\n"
    write("main.rules", f"{MAIN}disable old_rule.\n{rule}")
    write("suite.yaml", "- {text: A., fires: [mine, old_rule], holds: 'denier(%A, not)'}\n")
    write("model.yaml", "tree: {if: [old_count > 1], then: 1, else: {bias: 0, terms: {old_count: {weight: 1}}}}\n")
    write("recipe.yaml", "rules: [builtin:systems/main]\nvariants: {a: {features: {words: [old_count]}}}\n")
    refused()
    upgrade(run)
    rule = rule.replace("@ahead", "@precedes").replace("+denier", "+negator").replace("denier(a", "negator(a")
    assert text().endswith(f"{MAIN}disable undertaking.\n{rule}")
    assert text("suite.yaml") == '- {text: A., fires: [mine, undertaking], holds: "negator(%A, not)"}\n'
    assert text("model.yaml").count("word_overlap") == 2
    assert "[word_overlap]" in text("recipe.yaml")


def test_what_is_retired_is_dropped_where_that_is_safe_and_named_elsewhere(run, write, changed):
    changed(retired={"old_rule": "it never fired", "old_count": "it told nothing"})
    write("main.rules", MAIN + "disable old_rule. disable undertaking.\n")
    write("recipe.yaml", "rules: [builtin:systems/base]\ndisable: [old_rule, numeral_keyword]\n")
    write("suite.yaml", "- {text: A barge sank., skips: old_rule}\n")
    write("model.yaml", "sum: {bias: 0, terms: {old_count: {weight: 1}}}\n")
    assert "it never fired" in refused().message
    assert "rewrite upgrade" in run("decide", "--model", "model.yaml", "A.", "B.")[2]
    before = files()
    status, said, _ = run("upgrade", "--json", ".")
    left = {one["file"]: one for one in map(json.loads, said.splitlines()) if one["status"] == "manual"}
    assert (status, left.keys()) == (1, {"model.yaml", "suite.yaml"})
    assert "rewrite train" in left["model.yaml"]["remedy"]
    assert all(files()[name] == before[name] for name in left)
    assert load_program("main.rules").disabled.keys() == {"undertaking"}
    assert text("recipe.yaml").endswith("disable: [numeral_keyword]\n")
    assert "rewrite upgrade" in run("test", "suite.yaml")[1]


def test_a_users_own_count_is_not_taken_for_a_retired_one(run, write, changed):
    changed(retired={"old_count": "it told nothing"})
    write("main.rules", MAIN + "count old_count(%X): +pred(%X, %%).\n")
    write("model.yaml", "sum: {bias: 0, terms: {old_count: {weight: 1}}}\n")
    assert run("upgrade", "model.yaml") == (0, "nothing to upgrade\n", "")


def test_an_entry_of_a_retired_list_is_left_to_the_user(run, write):
    write("main.rules", MAIN + "|- modifier_label(poss), job(cooper).\n")
    status, said, _ = run("upgrade", ".")
    assert status == 1
    assert "main.rules:2:4: modifier_label/1 is no longer in the library" in said
    assert text() == MAIN + "|- modifier_label(poss), word_class(job, cooper).\n"
    refused()


def test_a_broken_file_is_named_and_does_not_stop_the_others(run, write):
    write("a/main.rules", MAIN + "|- job(cooper")
    write("b/main.rules", MAIN + "|- job(cooper).")
    status, _, errors = run("upgrade", ".")
    assert (status, errors.split(":")[0]) == (2, str(Path("a/main.rules")))
    assert "word_class" in text("b/main.rules")


def test_the_shipped_library_is_never_written(run):
    assert "no rule file or YAML file of yours" in run("upgrade", str(locate("builtin:main")))[2]


def test_whatever_yaml_the_other_commands_read_is_upgraded(write):
    suite = "- {text: Did Zoë 🛶 leave?, holds: %s}\n- text:\tIt sank.\t\n  lacks: pred(%%%%, rise)\n"
    Path("suite.yaml").write_text(suite % "ergative(melt)", encoding="utf-8")
    Upgrade(["suite.yaml"]).save()
    assert text("suite.yaml") == suite % '"word_class(ergative, melt)"'
