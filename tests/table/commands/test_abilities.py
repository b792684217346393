"""Traits and powers at the table, and the GM's last word on them. PoW has the plainest sums."""

import pytest

import fracas
from fracas.table.completion import completions
from fracas.table.table import Table
from fracas.table.views.screens import Screens, Viewer
from tests.games.pow.kit import foe, hero
from tests.games.toad import kit as toad
from tests.table.kit import Play, offered

RALLY = {"name": "Rally", "when": "bloodied", "healing": 10}
AURA = {"name": "Aura", "when": "turn starts", "on": "enemies", "damage": "1d90"}
HOWL = {"name": "Howl", "damage": 8, "every": 2}
CALL = {"name": "Call", "summons": "Imp", "count": 2}


@pytest.fixture
def against(live):
    return lambda *others, **keys: live(hero(player=True), foe(**keys), *others, game="pow")


def texts(row):
    return [each["text"] for each in row["abilities"]]


@pytest.mark.parametrize("line", ["damage Foe 60", "set Foe health 40"])
def test_the_gms_own_wounds_set_off_a_trait_once(against, line):
    play = against(traits=[RALLY])
    assert "Rally takes effect" in play(line)
    play("damage Foe 5")
    assert play["Foe"]["health"] == 40 + 10 - 5


def test_a_wound_in_setting_up_sets_it_off_at_the_start(live):
    play = live(hero(), foe(traits=[RALLY]), game="pow", started=False)
    play("damage Foe 60")
    assert play["Foe"]["health"] == 40
    play("start")
    assert play["Foe"]["health"] == 50


def test_overruling_stops_one_thing_keeps_the_other_dice_and_can_be_undone(against):
    play = against(regenerates="1d40", traits=[AURA])
    play("damage Foe 45", "next")
    healed, hurt = play["Foe"]["health"], play["Hero"]["health"]
    assert healed > 55
    assert "Overruled for Foe: regenerates" in play("overrule Foe regen")
    assert (play["Foe"]["health"], play["Hero"]["health"]) == (55, hurt)
    play("overrule")
    assert (play["Foe"]["health"], play["Hero"]["health"]) == (55, 100)
    log = play.table.view("Hero")["log"]
    assert (log.count("It is Foe's turn."), log[-1]) == (1, "It is Foe's turn.")
    assert not any(word in str(log) for word in ("Aura", "regenerates", "GM has"))
    play.refuses("overrule", "nothing to overrule")
    assert play("undo") == "Undid `overrule`."
    play("undo")
    assert (play["Foe"]["health"], play["Hero"]["health"]) == (healed, hurt)
    assert "Foe regenerates." in play.table.view("Hero")["log"]


def test_the_dice_of_an_overruled_trait_go_to_no_other(against):
    play = against(traits=[AURA | {"damage": "1d40"}, AURA | {"name": "Reek", "damage": "1d40"}])
    play("next dice 30 7", "overrule Foe Aura")
    assert play["Hero"]["health"] == 100 - 7


def test_an_overruled_recharge_shows_a_player_nothing(against):
    play = against(powers=[HOWL | {"every": 1}])
    play("power Foe spent Howl", "next")
    seen = play.table.view("Hero")
    assert texts(play["Foe"]) == ["Howl ready"]
    play("overrule")
    assert texts(play["Foe"]) == ["Howl back in 1 round"]
    assert play.table.view("Hero") == seen


def test_what_is_switched_off_stays_off_in_a_reopened_save_and_in_the_odds(against):
    play = against(regenerates=5, traits=[AURA | {"damage": 500}], attacks=[])
    play("damage Foe 20", "switch Foe off aura", "switch foes off regenerates")
    with Table.open(play.table.path) as table:
        again = Play(table)
        again("next", "next")
        assert (again["Hero"]["health"], again["Foe"]["health"]) == (100, 80)
        assert table.do("odds").page.data["wins"]["foes"] == 0
        again("switch Foe on regenerates", "next")
        assert (again["Foe"]["health"], texts(again["Foe"])) == (85, ["Aura off"])


def test_a_trait_is_fired_by_hand_and_uses_its_use(against):
    spikes = {"name": "Spikes", "when": "is hit", "damage": 4, "uses": 1}
    play = against(traits=[spikes])
    play.refuses("trigger Foe spikes", "needs a target")
    play("trigger Foe spikes on Hero")
    play.refuses("trigger Foe spikes on Hero", "no use of Spikes left")
    assert (play["Hero"]["health"], texts(play["Foe"])) == (96, ["Spikes spent"])


def test_a_power_is_spent_and_made_ready_even_if_it_came_with_no_use_left(against):
    play = against(powers=[HOWL | {"uses": 2, "used": 2}, {"name": "Bark", "damage": 1}])
    play("power Foe ready Howl")
    assert texts(play["Foe"]) == ["Howl ready (1 use left)", "Bark ready"]
    play("power Foe spent Howl", "next")
    play.refuses("use Howl on Hero", "no use of Howl left")
    play("power Foe ready Howl", "use Howl on Hero")
    assert (play["Hero"]["health"], texts(play["Foe"])[0]) == (92, "Howl spent")
    play.refuses("power Foe spent Bark", "always ready")


def test_forms_and_completion_offer_the_abilities_in_the_fight(against):
    play = against(traits=[RALLY], powers=[HOWL])
    assert list(offered(play, "switch", "ability")) == ["Rally", "Howl"]
    assert completions(play.table, "trigger Foe Ra") == [("Rally", 2)]


def test_notes_are_shown_on_its_turn_to_the_gm_alone(live):
    play = live(hero(player=True), hero("Guide", player=False, notes="A spy."), foe(), game="pow")
    assert play.table.view()["notes"] == ""
    play("next")
    assert "Notes on Guide: A spy." in play.table.do("show").page.blocks
    assert "spy" not in str(play.table.view("Hero"))


def test_the_summoned_are_as_first_written_and_played_as_their_summoner_is(against):
    play = against(foe("Imp", hp=7), powers=[CALL])
    play("set Imp hp 50", "damage Imp 9", "dice Foe real", "next", "use Call", "undo", "redo")
    assert [play["Imp 3"][key] for key in ("health", "full_health", "marks")] == [
        7,
        7,
        ["real dice"],
    ]
    assert play.turns(5) == ["Imp", "Hero", "Foe", "Imp 2", "Imp 3"]
    assert play.table.do("odds").page.data["fights"] > 0


@pytest.mark.parametrize("hidden", ["Foe", "Imp"])
def test_they_give_away_neither_a_hidden_summoner_nor_a_hidden_kind(against, hidden):
    play = against(foe("Imp"), powers=[CALL])
    play(f"hide {hidden}", "next", "use Call", "next", "next")
    assert "Imp 2" not in str(play.table.view("Hero"))


def test_a_player_plays_those_that_their_character_summons(live):
    cast = hero(player=True, powers=[CALL]), foe(), foe("Imp", absent=True)
    play = live(*cast, game="pow")
    play("use Call")
    (screen,) = Screens(play.table.saved).of([Viewer(combatants=("Hero",))])
    mine = {screen["combatants"][place]["name"] for place in screen["mine"]}
    assert mine == {"Hero", "Imp 2", "Imp 3"}


@pytest.mark.parametrize("line", ["flee Foe", "side Foe heroes", "remove Foe", "damage Foe 100"])
def test_a_hold_ends_when_the_gm_takes_the_holder_away(against, line):
    play = against(foe("Other"), powers=[{"name": "Coil", "holds": True}])
    play("next", "use Coil on Hero")
    play.refuses("flee Hero", "can't flee while prone, held")
    play(line)
    assert play["Hero"]["conditions"] == []


def test_a_fight_that_starts_at_once_waits_for_the_book_dice_of_an_opening_trait():
    roar = {"name": "Roar", "when": "fight starts", "on": "enemies", "damage": "1d6"}
    written = {"game": "toad", "rules": {"book_dice": True}}
    written["combatants"] = [toad.hero(), toad.foe(traits=[roar])]
    with fracas.play(written, save="a.fracas") as table:
        assert "1d6" in table.prompt().text
        table.do("4")
        assert table.view()["round"] == 1
