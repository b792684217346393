import pytest

from tests.games.novus.kit import foe, hero


def test_typed_dice_are_taken_in_the_order_asked(live):
    assert "10↑4 + 7 = 21" in live(hero(bonus=0), foe())("attack Foe dice 10 7 4")


def test_the_program_asks_for_each_die_that_comes_next(live):
    play = live(hero(bonus=-20), foe())
    play("dice Hero real", "attack Foe")
    asked = [play.question["text"]]
    for face in 10, 10, 10, 2, 10:
        play(str(face))
        asked.append(play.question["text"])
    assert (
        asked
        == ["Roll 2d10 for the attack roll.", "The second d10."]
        + ["A 10: roll that die again."] * 4
    )
    assert "10↑10↑2 + 10↑10↑3 − 20 = 25" in play("3")


def test_each_die_is_asked_for_by_its_own_face(live):
    play = live()
    play("attack Foe dice 1 1 1 4")
    assert play.question["text"] == "A 1: roll that die again."


def test_a_total_will_do(live):
    play = live()
    play("attack Foe total 13")
    assert play["Foe"]["health"] == 100 - (10 + 3)


def test_one_roll_can_go_the_other_way(live):
    play = live(hero(bonus=-20), foe(bonus=-20), rules={"snags": False})
    play("dice Hero real", "attack Foe dice program", "next")
    play("attack Hero dice real")
    assert play.question["who"] == "Foe"
    play("roll", "next", "attack Foe")
    assert play.question["who"] == "Hero"


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("attack Foe dice 11 2", "a d10 can't show 11"),
        ("attack Foe dice 1 10 5", "1 more die than the rules call for"),
        ("attack Foe dice 10 total 20", "begun die by die"),
        ("damage Foe 2d6+1 total 14", "Give 3 to 13"),
    ],
)
def test_dice_that_cannot_be_are_refused(live, line, message):
    live().refuses(line, message)


def test_a_boon_is_chosen_from_those_affordable_by_name_or_number(live):
    play = live(hero(bonus=29), foe())
    play("attack Foe dice 5 6")
    assert "Severe Blow" in play.question["options"]
    play("answer skilled")
    assert "Severe Blow" not in play.question["options"]
    play.refuses("answer Severe Blow", "no option")
    play.refuses("99", "there is no option 99")
    play("1")
    assert play["Foe"]["health"] == 100 - (10 + 29 // 2 + 20)


def test_a_question_goes_to_the_one_whose_choice_it_is(live):
    play = live(hero(bonus=19), foe(fate_points=1))
    play("dice Foe real", "attack Foe dice 5 6", "disarm")
    assert (play.question["who"], play.question["kind"]) == ("Foe", "die")
    play("2 2")
    assert (play.question["who"], play.question["key"]) == ("Foe", "fate")


@pytest.mark.parametrize(
    ("policy", "lost"),
    [("never", 20), ("computer", 20 + 9), ("always", 20 + 9), ("always strong", 20 + 1)],
)
def test_a_kind_of_question_can_be_settled_in_advance(live, policy, lost):
    play = live(hero(bonus=19, stats={"str": 13}, tactics="brute"), foe())
    play(f"questions Hero boon {policy}", "attack Foe dice 5 6")
    assert (play.question, play["Foe"]["health"]) == (None, 100 - lost)


def test_always_spends_a_fate_point_that_the_computer_would_keep(live):
    play = live(hero(fate_points=1, tactics="plain"), foe())
    assert "buys another" in play("questions Hero fate always", "attack Foe dice 2 2 5 6")


def test_ask_holds_even_for_a_turn_that_the_computer_plays(live):
    play = live(hero(bonus=19), foe(), rules={"called_shots": False})
    play("questions Hero all ask", "auto dice 5 6")
    assert play.question["key"] == "boon"
