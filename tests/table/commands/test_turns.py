import re

import pytest

from fracas.table.views import forecast
from tests.games.novus.kit import foe, hero
from tests.table.kit import KITS, four


@pytest.fixture
def play(live):
    return four(live, "novus")


@pytest.fixture(params=KITS)
def any_game(live, request):
    return four(live, request.param)


def test_setting_up(live):
    play = live(
        hero(stats={"spd": 13}), hero("Late"), foe("Orc", count=2), foe("Ogre"), started=False
    )
    play("remove Late", "surprise Ogre", "dice Hero real", "initiative Ogre 30")
    play("initiative all Orcs dice 4 4", "start")
    assert play.question["who"] == "Hero"
    play("5 6")
    view = play.table.view()
    assert [(each["name"], each["initiative"]) for each in view["combatants"]] == [
        ("Ogre", 30),
        ("Hero", 12),
        ("Orc 1", 8),
        ("Orc 2", 8),
    ]
    assert (view["turn"], view["absent"]) == ("Hero", ["Late"])


def test_changing_an_initiative_leaves_the_turn_and_skips_and_repeats_no_one(any_game):
    play = any_game
    play("next", "condition C marked until B")
    play("initiative A 1", "initiative D 200", "initiative B 2")
    assert (play.turn, len(play["C"]["conditions"])) == ((1, "B"), 1)
    assert play.turns(6) == ["D", "C", "D", "C", "B", "A"]


def test_removing_the_last_to_act_on_its_turn_starts_one_round(any_game):
    any_game("next", "next", "next", "condition B marked until D")
    assert any_game("remove D").count("Round") == 1
    assert (any_game.turn, any_game.turns(2)) == ((2, "A"), ["B", "C"])
    assert any_game["B"]["conditions"]
    any_game("next")
    assert not any_game["B"]["conditions"]


def test_a_latecomer_who_would_have_gone_already_first_acts_next_round(any_game):
    any_game("next", "add D", "initiative D 2 95")
    assert any_game.turns(5) == ["C", "D", "A", "D 2", "B"]


def test_the_order_can_be_changed_by_name_even_among_ties(play):
    play("initiative all 10", "order D before B")
    assert play.turns(7) == ["D", "B", "C", "A", "D", "B", "C"]


def test_the_first_in_the_order_being_down_passes_the_turn_on(any_game):
    any_game("next", "set A health 0")
    assert any_game.turns(3) == ["C", "D", "B"]


def test_a_delayed_turn_keeps_its_points_and_does_not_start_twice(play):
    play("dodge", "delay after C")
    assert [play.turn[1], *play.turns(2)] == ["B", "C", "A"]
    assert play["A"]["status"] == "DEF 23, AR 0, Strike, 3 AP"
    assert play.turns(3) == ["D", "A", "B"]


def test_one_stunned_while_it_waits_loses_just_that_turn(play):
    play("delay", "condition A stunned through A")
    assert play.turns(3) == ["C", "D", "A"]


def test_the_last_to_act_has_no_one_to_wait_for(play):
    play.turns(3)
    play.refuses("delay", "yet to act")


def test_a_live_fight_has_no_last_round(live):
    play = live(max_rounds=1)
    play.turns(4)
    assert play.turn == (3, "Hero")


def test_the_gm_can_end_the_fight_and_name_the_winners(play):
    play("end heroes")
    assert (play.table.view()["winner"], play.turn) == ("heroes", (1, None))


def test_reinforcements_can_bring_a_finished_fight_back(live):
    play = live()
    play("damage Foe 100", "next", "add Foe dice 2 2", "next")
    assert play.turn == (1, "Foe 2")


def test_a_fight_that_bleeding_ended_does_not_bleed_again_when_it_goes_on(live):
    play = live()
    play("condition Foe bleeding 100", "next", "next")
    play("condition Hero bleeding 1", "add Foe dice 2 2", "next")
    assert (play["Hero"]["health"], play.turn) == (100, (2, "Hero"))


def test_one_who_waits_keeps_its_place_when_others_change_theirs(play):
    play("delay after D", "add B total 85", "initiative C 1")
    assert play.turns(4) == ["B 2", "D", "A", "C"]


@pytest.mark.parametrize(
    ("game", "condition"), [("novus", "stunned"), ("pow", "stunned"), ("toad", "asleep")]
)
def test_after_a_round_in_which_no_one_can_act_it_waits_for_the_gm(live, game, condition):
    play = four(live, game, max_rounds=10_000)
    assert "No one can act" in play(f"condition all {condition}", "next")
    assert (play.turn, play.table.legal()) == ((2, None), ["next"])
    play.refuses("attack A", "no one's turn")
    play("auto fight", "control all computer", "control all person")
    assert play.turn == (3, None)
    play(f"clear C {condition}", "next")
    assert play.turn == (4, "C")


def test_each_idle_round_ends_once_and_the_computer_waits_for_what_wears_off(play):
    play("condition A bleeding 1", "condition all stunned for 4", "next", "next")
    assert (play.turn, play["A"]["health"]) == ((3, None), 97)
    play("auto fight")
    assert play.table.view()["over"]


@pytest.mark.parametrize("game", KITS)
def test_the_odds_with_everyone_helpless_are_a_draw(live, game, monkeypatch):
    monkeypatch.setattr(forecast, "SECONDS", 0)
    play = four(live, game, max_rounds=10_000)
    play("condition all frozen on turn", "next")
    assert forecast.chances_to_win(play.table.working_copy()).wins == {forecast.NoWinner.DRAW: 1}


def test_the_computer_plays_a_stalemate_only_so_far(live):
    everyone = [make(name, hits=100_000, count=3) for make, name in ((hero, "A"), (foe, "B"))]
    play = live(*everyone, max_rounds=10_000, started=False, rules={"snags": False})
    play("questions all all never", "start")
    assert play("auto fight").count("No side has won in 100 rounds") == 1
    assert (play.turn[0], play.table.view(log=False)["over"]) == (101, False)


def test_an_order_is_set_across_any_gap(play):
    play("condition D slowed -1000000 on initiative", "order D before A")
    assert play.turns(7) == ["D", "B", "C", "D", "A", "B", "C"]


@pytest.mark.parametrize("game", ["novus", "pow"])
def test_the_dead_roll_no_initiative(live, game):
    kit = KITS[game]
    play = live(kit.hero(), kit.foe(), kit.foe("A"), kit.foe("B"), game=game, started=False)
    assert not re.search("[AB] rolls", play("damage A, B 500", "start"))
    assert play["A"]["initiative"] is None
