import re
from dataclasses import replace

import pytest

import fracas
from fracas.core.errors import InputError, Stopped
from fracas.core.text.page import Histogram, TextTable
from fracas.files import fingerprint
from fracas.files.io.confinement import EXAMPLES
from fracas.web.builder.balance.questions import (
    THIS_FIGHT,
    Answer,
    BalanceQuestion,
    ChosenDay,
    GauntletQuestion,
    SimulateQuestion,
    StudyQuestion,
    use,
)
from fracas.web.builder.draft import Draft, FrozenDraft
from fracas.web.builder.review import Chance, told
from fracas.web.server.folder import Folder
from tests.systems import needs_links

ROUGH = 0.2
QUESTIONS = [
    SimulateQuestion(),
    BalanceQuestion("Werewolf.hp", 0.8),
    StudyQuestion({"Werewolf.hp": "30, 40"}),
    GauntletQuestion(day=ChosenDay((THIS_FIGHT, THIS_FIGHT), (None,))),
]
every_question = pytest.mark.parametrize("question", QUESTIONS, ids=lambda q: type(q).__name__)


def go_on(played):
    return True


def frozen(folder, name="pow-duel"):
    return Draft.open(Folder(folder), name).frozen()


def test_it_is_the_unsaved_draft_that_is_asked_about(folder):
    draft = Draft.open(Folder(folder), "pow-duel")
    draft.data["combatants"][1]["hp"] = 5
    asked = draft.frozen()
    draft.data["combatants"][1]["hp"] = 500
    result = SimulateQuestion().answer(asked, ROUGH, go_on)
    assert [each.full_health for each in result.combatants] == [30, 5]


@every_question
def test_a_report_is_of_the_answer_in_hand(folder, question):
    draft = frozen(folder)
    result = question.answer(draft, ROUGH, go_on)
    report = question.report(draft, question.basis(draft), result, go_on)
    assert report.startswith("<!doctype html>")
    assert str(result).replace('"', "&#34;") in report


def test_a_report_is_refused_if_the_rules_have_changed_or_it_is_stopped(folder):
    draft, question = frozen(folder), SimulateQuestion()
    basis, result = question.basis(draft), question.answer(draft, ROUGH, go_on)
    with pytest.raises(Stopped):
        question.report(draft, basis, result, lambda _: False)
    (folder / "house-rules.toml").write_text("[pow]\nattacks_a_kill = 2\n")
    with pytest.raises(InputError, match="has changed"):
        question.report(draft, basis, result, go_on)


def test_an_answer_rests_on_included_files_and_later_fights_but_not_on_the_title(folder):
    duel = (EXAMPLES / "pow-duel.toml").read_text()
    for name in ("band", "later"):
        (folder / f"{name}.toml").write_text(duel)
    draft = FrozenDraft(Folder(folder), folder / "new.toml", {"game": "pow", "include": ["band"]})
    question = GauntletQuestion(day=ChosenDay((THIS_FIGHT, "later.toml"), (None,)))
    bases = [question.basis(draft)]
    assert question.basis(replace(draft, data=draft.data | {"name": "Anew"})) in bases
    assert question.basis(replace(draft, data=draft.data | {"max_rounds": 3})) not in bases
    for name in ("band", "later"):
        (folder / f"{name}.toml").write_text(duel.replace("hp = 38", "hp = 39"))
        assert question.basis(draft) not in bases
        bases.append(question.basis(draft))


def test_the_party_is_the_drafts_even_if_its_fight_comes_second(folder):
    question = GauntletQuestion(day=ChosenDay(("pow-tollgate", THIS_FIGHT), ("night",)))
    result = question.answer(frozen(folder), ROUGH, go_on)
    assert (result.party, result.rest) == (["Kael"], "night")
    titles = [fracas.load("pow-tollgate").name, "The pit"]
    chart = next(each for each in question.page(result).blocks if isinstance(each, Histogram))
    assert chart.bars == [(f"{n + 1}. {titles[n]}", result.survived[n]) for n in (0, 1)]


@pytest.mark.parametrize(
    ("later", "key", "why_not"),
    [
        ("pow-tollgate", "1:Werewolf.hp", ""),
        ("pow-tollgate", "Kael.hp", ""),
        ("pow-duel", "2:Werewolf.hp", "To use it, make the change in The pit."),
        (THIS_FIGHT, "Werewolf.hp", ""),
        (THIS_FIGHT, "1:Werewolf.hp", "This fight comes more than once."),
    ],
)
def test_a_days_answer_can_be_used_if_the_draft_alone_can_hold_it(folder, later, key, why_not):
    question = BalanceQuestion(key, 0.5, day=ChosenDay((THIS_FIGHT, later), (None,)))
    found = question.why_not_use(frozen(folder))
    assert found.startswith(why_not) if why_not else not found


def test_a_days_chance_is_not_taken_for_this_fights(folder):
    question = BalanceQuestion("1:Werewolf.hp", 0.5, day=ChosenDay((THIS_FIGHT,) * 2, ("hour",)))
    draft = frozen(folder)
    result = question.answer(draft, ROUGH, go_on)
    assert question.findings(draft, result) == {}
    assert question.changed(draft, 7).load().find("Werewolf").health == 7
    assert "the page is about the day with 1:Werewolf.hp" in question.report(
        draft, question.basis(draft), result, go_on
    )


def test_a_fight_outside_the_folder_is_out_of_reach(folder):
    (folder.parent / "secret.toml").write_bytes((EXAMPLES / "pow-duel.toml").read_bytes())
    with pytest.raises(InputError, match="outside the folder"):
        GauntletQuestion(day=ChosenDay((THIS_FIGHT, "../secret.toml"), (None,))).answer(
            frozen(folder), ROUGH, go_on
        )


@needs_links
def test_a_varied_encounter_reads_no_house_rules_that_were_put_there_meanwhile(folder):
    outside = folder.parent / "rules.toml"
    outside.write_text("Reading this would be an error.")

    def swap(played):
        if not (folder / "house-rules.toml").exists():
            (folder / "house-rules.toml").symlink_to(outside)

    result = StudyQuestion({"Werewolf.hp": "30, 40"}).answer(frozen(folder), ROUGH, swap)
    assert (len(result.rows), (folder / "house-rules.toml").is_symlink()) == (2, True)


def test_a_long_study_shows_only_its_first_rows(folder):
    question = StudyQuestion({"Werewolf.hp": "1"})
    result = question.answer(frozen(folder), ROUGH, go_on)
    blocks = question.page(replace(result, rows=result.rows * 101)).blocks
    assert [len(each.rows) for each in blocks if isinstance(each, TextTable)] == [100]
    assert "These are the first 100 rows. The CSV has them all." in blocks


def test_a_study_speaks_of_tactics_as_a_flag_only_in_the_terminal(folder):
    draft, question = frozen(folder), StudyQuestion({"max_rounds": "900, 901"})
    result = question.answer(draft, ROUGH, go_on)
    assert "Another key, or --tactics, may be overriding it." in str(result)
    assert "Another key may be overriding it." in question.page(result).blocks[0]
    assert "--tactics" not in question.report(draft, question.basis(draft), result, go_on)


def test_a_report_is_on_the_value_that_was_used_and_none_is_on_an_edited_fight(folder):
    draft, question = frozen(folder), BalanceQuestion("Werewolf.hp", 0.8)
    result = question.answer(draft, ROUGH, go_on)
    answer = Answer(draft, result, [(question.basis(draft), question)])
    other = next(each.value for each in result.neighbors if each.value != result.value)
    now = use(answer, other)
    now.data["name"] = "The deeper pit"
    report = answer.report(now, go_on)
    assert f"With Werewolf.hp = {other}," in report.partition("What to change")[0]
    assert f"Werewolf.hp = {other}" in report.partition("The chosen fight")[2]
    assert "The deeper pit" in report
    now.data["combatants"][0]["hp"] = 1
    with pytest.raises(InputError, match="has changed since"):
        answer.report(now, go_on)


@pytest.mark.parametrize("question", [*QUESTIONS[:2], StudyQuestion({"Werewolf.hp": "38, 40"})])
def test_the_chance_at_the_top_is_the_one_that_the_tab_found(folder, question):
    draft = frozen(folder)
    result = question.answer(draft, ROUGH, go_on)
    shown = draft.with_value("Werewolf.hp", result.value) if hasattr(result, "value") else draft
    found = question.findings(draft, result)[fingerprint(shown.load())]
    quick = fracas.simulate(shown.load(), 7, seed=5, jobs=1)
    _, verdict, _ = told(quick, found) if isinstance(found, Chance) else told(found)
    assert re.search(r"wins .*?\. ", verdict)[0].strip() in str(result)
