"""Waves and goals at the table, as the GM and the players see them, and as they are written out."""

import pytest

import fracas
from fracas.files.convert.exporting import as_roster
from fracas.table.views.export import everyone_of
from fracas.table.views.forecast import moments_of, point_at
from tests.games.pow.kit import foe, hero
from tests.games.toad import kit as toad


@pytest.fixture
def siege(live):
    def siege(arrives, **keys):
        cast = hero(player=True), foe("Chief"), foe("Goblin", count=2, arrives=arrives)
        return live(*cast, game="pow", rules={"own_turn_rolls": True}, **keys)

    return siege


def due(play):
    return [each["text"] for each in play.table.view()["waves"]]


def here(play):
    return sorted(each["name"] for each in play.table.view("Hero")["combatants"])


def test_a_wave_is_untouched_until_it_arrives_and_only_then_rolls(siege):
    play = siege(2)
    assert due(play) == ["Goblin 1 and Goblin 2 (foes), in round 2."]
    play.refuses("damage Goblin 1 5", "Goblin 1 has yet to arrive")
    play("damage foes 5", "next")
    assert "Goblin" not in str(play.table.view()["log"])
    play("next total 95 total 5")
    assert (play.turn, due(play)) == ((2, "Hero"), [])
    assert [play["Goblin 1"][key] for key in ("health", "initiative")] == [100, 95]


def test_a_cue_is_given_by_the_gms_damage_and_the_fight_waits_for_the_wave(siege):
    play = siege("Chief falls")
    assert due(play) == ["Goblin 1 and Goblin 2 (foes), after Chief falls."]
    play("set Chief health 0")
    assert not play.table.view()["decided"]
    assert play.table.do("odds").page.data["wins"]["foes"] > 0
    play("next")
    assert here(play) == ["Chief", "Goblin 1", "Goblin 2", "Hero"]


def test_a_wave_is_brought_early_put_off_or_canceled(siege):
    play = siege(2)
    play("present Goblin 1 total 1", "set Goblin 2 arrives 3")
    assert play.turns(4) == ["Chief", "Goblin 1", "Hero", "Chief"]
    seen = play.table.view("Hero")
    play("remove Goblin 2")
    assert play.table.view("Hero") == seen
    play("next", "next")
    assert (play.turn[0], here(play)) == (3, ["Chief", "Goblin 1", "Hero"])


def test_a_surrender_meets_a_goal_which_ends_the_fight_as_a_last_fall_does(siege):
    play = siege(9, goals=[{"name": "Take him", "capture": "Chief"}])
    assert play.table.view("Hero")["goals"][0]["text"] == "Take him: capture Chief, 0 of 1 so far."
    play("surrender Chief")
    assert (
        '"Take him" is decided. `next` or `end` ends the fight.'
        in play.table.do("show").page.blocks
    )
    play("next")
    view = play.table.view("Hero")
    assert (view["winner"], view["ended_by"]) == ("heroes", "Take him")
    assert "Goblin" not in str(view)


def test_a_goal_passes_over_the_absent(live):
    play = live(hero(), foe(), foe("Spy", count=2), game="pow", goals=[{"capture": "Spy"}])
    play("remove Spy 1", "surrender Spy 2")
    assert play.table.view()["ended_by"] == "Capture Spy"


def test_players_get_no_goal_of_the_other_side_and_none_that_names_a_wave(siege):
    play = siege(9, goals=[{"name": "Stall", "side": "foes", "survive": 1}, {"defeat": "Goblin"}])
    play("next", "next")
    assert play.table.view()["ended_by"] == "Stall"
    view = play.table.view("Hero")
    assert (view["winner"], view["goals"]) == ("foes", [])
    assert "Stall" not in str(view)


def test_the_odds_and_the_chart_say_how_fights_end(live):
    goals = [{"name": "Dawn", "survive": 2}]
    play = live(hero(hp=900), foe(hp=900), game="pow", goals=goals)
    data = play.table.do("odds").page.data
    assert data["endings"] == {"Dawn": data["fights"], "last standing": 0}
    point = point_at(play.table.path, moments_of(play.table.saved)[-1])
    assert point.endings == {"Dawn": 1, "last standing": 0}


def test_ranks_show_to_all_and_the_gm_can_change_them(live):
    play = live(hero(player=True), foe(), foe("Archer"), game="pow")
    play("set Archer rank back")
    assert play.table.view("Hero")["combatants"][2]["situation"] == ["back rank"]
    play.refuses("attack Archer", "back rank")


def test_a_roster_keeps_what_is_left_of_the_scenario(live, write):
    cast = [toad.hero(at=[0, 0], player=True, subdues=True), toad.foe(at=[3, 0])]
    cast += [toad.foe("Rat", at=[3, 1], arrives=4), toad.foe("Bat", at=[3, 1], arrives="Foe falls")]
    grid = {"map": ".+~.\n.+^.", "hazard": {"name": "Embers", "damage": "1d6"}}
    goals = [{"survive": 5}, {"reach": [3, 1]}, {"side": "foes", "defeat": "Hero"}]
    play = live(*cast, game="toad", grid=grid, goals=goals)
    play("doorway 1 0 open", "next", "next")
    again = fracas.load(write("left.csv", as_roster(everyone_of(play.table.working_copy()))))
    assert (again.find("Rat").arrives, again.find("Bat").cue_name) == (3, "Foe")
    assert again.find("Hero").subdues
    assert (again.grid.doors, again.scenario.hazard.name) == ([(1, 1)], "Embers")
    left = [(each.rounds, each.squares, each.names) for each in again.scenario.goals]
    assert left == [(4, [], []), (0, [(3, 1)], []), (0, [], ["Hero"])]


def test_a_party_takes_along_the_kind_that_it_summons(live):
    caller = hero(player=True, powers=[{"name": "Call", "summons": "Imp"}])
    play = live(caller, foe(), foe("Imp", hp=7, absent=True), game="pow")
    assert fracas.load("pow-duel", party=play.table.path).called("Imp").full_health == 7


def test_a_wave_that_comes_hidden_shows_nothing_by_the_order(live):
    def log_with(*others):
        play = live(hero(player=True), foe(), *others, game="pow", rules={"own_turn_rolls": True})
        play("next", "next total 95" if others else "next")
        return play.table.view("Hero")["log"]

    assert log_with(foe("Shade", arrives=2, hidden=True)) == log_with()


def test_a_spell_that_is_under_way_from_the_start_is_so_once(live):
    rite = {**toad.BOLT, "name": "Rite", "seconds": 9}
    play = live(toad.hero(), toad.foe(spells=[rite], casting="Rite"), game="toad")
    assert len(play["Foe"]["conditions"]) == 1
