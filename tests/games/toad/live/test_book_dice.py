import pytest

from tests.games.toad.kit import BOLT, foe, hero


@pytest.fixture
def play(live):
    play = live(
        hero(spells=[BOLT]), foe(defense={"dodge": 6}), game="toad", rules={"book_dice": True}
    )
    play("questions all all never")
    return play


@pytest.mark.parametrize(
    ("answers", "told"),
    [
        (["7"], "Strength 7 − Total Defense 6 = 1. Hit"),
        (["45"], "= 39. Hit"),  # No d30 could show it, and the score is only 20.
        (["20"], "Foe: Vit 100 → 92"),  # With our die, that would be a critical.
        (["fail"], "rolls by the book against 20. Miss"),
        (["9 critical", "3", "fail"], "Foe dies"),
        (["critical 9", "1", "pass"], "Success"),
        (["fumble", "3", "fail", "4"], "lasts 4 rounds"),
        (["fumble 2 fail"], "Sword is destroyed"),
        (["9 critical", "back", "6"], "No effect"),
    ],
)
def test_each_check_asks_only_for_its_result(play, answers, told):
    assert "Action Strength" in (play("attack Foe"), play.question["text"])[1]
    assert (told in play(*answers), play.question) == (True, None)


@pytest.mark.parametrize(
    ("line", "answer", "cause"),
    [
        ("attack Foe", "pass", "Give its Action Strength"),
        ("attack Foe", "-3", "no result"),
        ("cast Bolt on Foe", "9 critical", "no criticals"),
        ("check Hero reflex", "fumble", "Say `pass` or `fail`"),
    ],
)
def test_a_result_that_doesnt_fit_is_refused(play, line, answer, cause):
    play(line)
    play.refuses(answer, cause)


def test_a_result_can_end_the_command_and_be_rolled_again(play):
    play("attack Foe dice fail", "reroll", "12")
    assert play["Foe"]["health"] == 92


def test_they_can_be_chosen_by_combatant_or_for_one_roll(play):
    play("dice Hero program")
    assert "rolls 25 against" in play("attack Foe dice 25")
    assert "Strength 25" in play("force attack Foe dice book 25")
    play.refuses("force attack Foe dice fail", "result of book dice")


def test_a_newcomer_and_the_computers_turns_use_them_too(play):
    play("add Foe", "control foes computer", "next")
    assert "book dice" in play["Foe 2"]["marks"]
    assert (play.question["who"], "by the book" in play.question["text"]) == ("Foe", True)


def test_none_of_our_dice_is_rolled_even_with_no_one_to_ask(play):
    play("auto fight")
    play.table.leave_to_the_computer()
    assert (play.question["kind"], play["Foe"]["health"]) == ("die", 100)
    play("cancel", "damage Foe 2d6")
    assert play.question["text"] == "Roll 2d6 for damage."


def test_a_game_with_no_stand_in_has_none(live):
    live().refuses("dice all book", "the book's already")
