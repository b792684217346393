import pytest

from fracas.table.table import Outdated, Table
from tests.games.novus.kit import foe, hero
from tests.table.kit import Play


@pytest.fixture
def asking(live):
    """Hero has hit by 10, and is being asked for a boon."""
    play = live(hero(bonus=19), foe())
    play("attack Foe dice 5 6")
    return play


def test_a_command_that_fails_midway_changes_nothing(asking):
    assert asking["Foe"]["health"] == 100
    asking("cancel")
    assert (asking.question, "5 AP" in asking["Hero"]["status"]) == (None, True)


def test_back_takes_back_one_answer_at_a_time(asking):
    asking("back")
    assert asking.question["text"] == "The second d10."
    assert "5 + 7 + 19" in asking("7")
    asking("back", "back", "back")
    assert asking.question is None


def test_the_gm_can_act_while_a_question_is_open_but_the_turn_waits(asking):
    asking("damage Foe 7", "note A torch gutters.")
    asking.refuses("next", "A question is open")
    asking("none")
    assert asking["Foe"]["health"] == 100 - 7 - 20


def test_the_gms_own_question_comes_first(asking):
    asking("check Foe con save dice real")
    assert asking.question["who"] == "Foe"
    asking("total 12")
    assert asking.question["key"] == "boon"


def test_a_question_that_the_gm_makes_moot_is_finished_or_dropped(asking):
    assert "Foe: 100 → 81" in asking("set Foe defense 21")
    asking("next", "next", "attack Foe dice 9 9")
    assert "Dropped `attack Foe dice 9 9`" in asking("remove Foe")


def test_undo_takes_back_a_whole_command_with_its_answers_and_redo_brings_back_its_dice(live):
    play = live(hero(bonus=60), foe(hits=500))
    before = play.state()
    play("attack Foe", "savage", "none")
    after = play.state()
    play("undo")
    assert play.state() == before
    play("redo")
    assert play.state() == after


def test_an_open_question_can_be_undone_and_redone(asking):
    before = asking.state()
    asking("undo")
    assert asking.question is None
    asking("redo")
    assert asking.state() == before


def test_what_is_done_anew_after_undo_gets_other_dice_and_ends_redo(live):
    play = live()
    rolls = {(play("damage Foe 1d10000"), play("undo"))[0] for _ in range(3)}
    assert len(rolls) == 3
    play("note Onward.")
    play.refuses("redo", "nothing to redo")


def test_undo_goes_back_to_the_start_after_a_restart_too(live):
    play = live(started=False)
    opening = play.state()
    play("start", "auto fight")
    with Table.open(play.table.path) as table:
        again = Play(table)
        again("undo", "undo")
        assert again.state() == opening
        again.refuses("undo", "nothing to undo")


def test_a_reroll_replaces_the_last_roll_and_can_be_undone(live):
    play = live()
    play("attack Foe dice 5 6")
    healths = [
        (play(line), play["Foe"]["health"])[1]
        for line in ("reroll dice 7 7", "reroll total 10", "undo")
    ]
    assert healths == [100 - 14, 100 - 10, 100 - 14]
    play("note Done.")
    play.refuses("reroll", "no such roll")


def test_a_reroll_keeps_what_came_before_the_roll(asking):
    asking("disarm", "reroll Foe total 40")
    log = asking.table.view()["log"]
    assert ("5 + 6 + 19" in log[-4], "Success" in log[-1]) == (True, True)


def test_a_question_resumes_with_its_dice_as_they_fell(live):
    play = live(hero(bonus=60), foe(hits=500))
    told = play("attack Foe")
    with Table.open(play.table.path) as table:
        assert (table.resume().lines, table.said_so_far()) == ([], [told])
        assert table.view() == play.table.view()


def test_one_that_the_rules_no_longer_ask_is_dropped_with_a_notice(asking):
    saved = asking.table.saved
    with saved.writing():
        saved.cursor.drafts[0].answers[0]["key"] = "attack d12"
    assert asking.table.resume().lines[0].startswith("Dropped `attack Foe dice 5 6`")
    assert asking.question is None


def test_two_windows_on_one_save_lose_nothing(live):
    play = live()
    with Table.open(play.table.path) as other:
        for _ in range(2):
            play("damage Foe 1")
            other.do("damage Foe 10")
    assert play["Foe"]["health"] == 100 - 22


def test_a_line_sent_twice_or_from_an_outdated_window_happens_once(live):
    play = live()
    seen = play.table.view()["revision"]
    play.table.do("next", seen)
    with pytest.raises(Outdated, match="moved on"):
        play.table.do("next", seen)
    assert play.turn == (1, "Foe")


def test_undo_brings_back_a_question_that_was_dropped(asking):
    question = asking.question
    asking("remove Foe", "undo")
    assert asking.question == question
    assert "Foe: 100 → 80" in asking("no")


def test_handing_the_asked_one_to_the_computer_keeps_its_roll(asking):
    asking("control Hero computer")
    assert (asking.turn, asking["Foe"]["health"] <= 80) == ((1, "Foe"), True)
    assert sum("Hero attacks" in line for line in asking.table.view()["log"]) == 1


def test_typing_one_initiative_keeps_the_dice_already_given_for_the_others(live):
    play = live(hero("A"), hero("B"), foe("C"), started=False)
    play("dice all real", "start", "5 6", "3 4", "initiative A 2", "9 9")
    assert [play[name]["initiative"] for name in "ABC"] == [2, 7, 18]


def test_a_reroll_is_of_the_gms_check_if_that_came_after_the_question(asking):
    assert "Con save: 9 + 9" in asking("check Foe con save dice 2 2", "reroll dice 9 9")
    assert "Foe: 100 → 80" in asking("none")


def test_at_a_fate_question_a_reroll_with_dice_is_the_answer_and_costs_the_point(live):
    play = live(hero(fate_points=2), foe())
    play("attack Foe dice 3 4", "reroll dice 5 6")
    assert (play["Foe"]["health"], "1 Fate" in play["Hero"]["status"]) == (89, True)


def test_a_command_that_is_cancelled_leaves_redo_as_it_was(live):
    play = live()
    play("damage Foe 7", "undo", "attack Foe dice real")
    play.refuses("redo", "nothing to redo")
    play("cancel", "redo")
    assert play["Foe"]["health"] == 93


def test_one_that_is_undone_takes_the_place_of_what_was_undone_before(live):
    play = live()
    play("attack Foe dice real", "undo", "damage Foe 1d6 dice real", "undo", "redo")
    assert "1d6" in play.question["text"]
    play.refuses("redo", "nothing to redo")
