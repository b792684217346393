import json

import pytest

from tests.games.novus.kit import character, foe, hero

COINS = "dice 4 5 6 7 7 7 7"  # 4 cp and 11 bp, and no more.


@pytest.fixture
def play(live):
    me = hero(player=True, xp_earned=100, purse={"cp": 1, "gp": 2})
    play = live(me, foe(level=2, hits=5))
    play("attack Foe dice 5 6", f"next {COINS}")
    return play


def kept(play):
    (sheet,) = play.table.party()["combatants"]
    return sheet["xp_earned"], sheet["purse"]


def test_the_gm_accepts_the_rewards_before_a_player_reads_of_them(play):
    assert play.question["options"] == ["accept", "change", "set aside"]
    assert "XP" not in json.dumps(play.table.view("Hero")["log"])
    play("accept")
    assert "  Hero gets 15 XP, 11 bp and 4 cp." in play.table.view("Hero")["log"][-1]
    assert kept(play) == (100 + 15, {"cp": 1 + 4, "bp": 11, "gp": 2})


def test_or_changes_them(play):
    play("change", "award Hero 40 xp", "award Hero 0 bp", "done")
    assert kept(play) == (100 + 40, {"cp": 1 + 4, "gp": 2})


def test_or_sets_them_aside(play):
    play("set aside")
    assert kept(play) == (100, {"cp": 1, "gp": 2})


def test_with_no_coins_to_roll_the_xp_is_just_given(live):
    play = live()
    assert ("Hero gets 15 XP." in play("end heroes"), play.question) == (True, None)


@pytest.mark.parametrize(("words", "defense"), [("Unaware", 12), ("half cover", 20 + 2)])
def test_a_condition_that_the_rules_know_by_name_is_not_called_a_reminder(live, words, defense):
    play = live(character(weapons=["Sling"]), foe())
    assert "reminder" not in play(f"condition Foe {words}")
    assert f"against DEF {defense}" in play("attack Foe dice 5 6")


def test_a_fall(live):
    assert "10 base + 6 margin = 16 damage from the fall" in live()("fall Foe 20 dice 5 6")


def test_spent_spell_points_go_on_to_the_next_fight_unless_there_is_a_night_between(live):
    play = live(character(player=True, skills={"mage": 9}, spells=["Arcane Bolt"]), foe())
    assert "(1 option, TN 20, 3 SP)" in play("cast arcane on Foe options 1 dice 5 6")
    assert play.table.party()["combatants"][0]["spell_points_used"] == 3
    assert "spell_points_used" not in play.table.party("night")["combatants"][0]
