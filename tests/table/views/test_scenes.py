import pytest

from fracas.table.views.screens import Screens, Viewer
from tests.games.novus.kit import foe, hero
from tests.games.pow import kit as pow
from tests.games.toad import kit as toad

GM, HERO, TV = Viewer(is_gm=True), Viewer(combatants=("Hero",)), Viewer(is_shared=True)


def shown(play):
    return *Screens(play.table.saved).of([HERO, TV]), play.table.view("Hero")


@pytest.fixture
def play(live):
    """On the turn before those of two hidden foes, one on each side of the round's end."""
    play = live(foe("Shade", hidden=True), hero(player=True), foe(), foe("Lurker", hidden=True))
    play("next", "next")
    return play


def test_nothing_moves_on_a_players_screen_until_the_hidden_have_had_their_turns(play):
    before = shown(play)
    assert before[0]["turn"] == "Foe"
    for line in "next", "secret It waits.", "damage Lurker 3", "next", "undo", "redo":
        play(line)
        assert shown(play) == before
    play("next")
    assert [(each["round"], each["turn"]) for each in shown(play)] == [(2, "Hero")] * 3


@pytest.mark.parametrize("line", ["note A twig snaps.", "attack Hero dice 5 6", "open Foe"])
def test_what_they_can_see_of_such_a_turn_is_shown_with_the_marker_where_it_was(play, line):
    before = shown(play)
    play("next", line)
    assert all(now != then for now, then in zip(shown(play), before, strict=True))
    assert [each["turn"] for each in shown(play)] == ["Foe"] * 3
    assert [(each["acting"], each["actor"]) for each in shown(play)[:2]] == [(1, None)] * 2


def test_one_who_is_hidden_on_its_own_turn_vanishes_at_once(play):
    play("hide Foe")
    assert [(len(each["combatants"]), each["turn"]) for each in shown(play)] == [(1, "Hero")] * 3


def test_a_hidden_newcomer_shows_nothing_even_while_it_waits_for_a_die(live):
    play = live()
    play("dice Foe real")
    before = shown(play)
    for line in "add Foe hidden", "3", "4":
        play(line)
        assert shown(play) == before
        assert (play.question is None) == (line == "4")


def test_a_disguised_newcomer_is_never_named_even_while_it_waits_for_a_die(live):
    play = live()
    play("dice all real", "add novus-bestiary:Moor Wolf disguise Stray Dog")
    assert play.question["who"] == "Moor Wolf"
    assert "Wolf" not in str(shown(play))
    assert shown(play)[0]["log"][-1] == "Stray Dog joins the fight."


def test_at_a_question_everyone_sees_the_fight_as_it_stands_there(live):
    cast = toad.foe(at=[0, 0]), toad.hero(player=True, at=[4, 0])
    play = live(*cast, game="toad", grid={"size": [5, 1]})
    play("questions Foe all never", "charge Hero")
    assert "Parry" in play.question["text"]
    for each in *shown(play), play.table.view(), *Screens(play.table.saved).of([GM]):
        assert each["combatants"][0]["at"] == [3, 0]
    play("cancel")
    assert play["Foe"]["at"] == [0, 0]


def test_bloodlust_is_not_offered_when_only_the_hidden_are_left(live):
    cast = pow.hero(bloodlust=True), pow.foe(hp=1), pow.foe("Lurker", hidden=True)
    play = live(*cast, game="pow")
    play("attack Foe total 50")
    assert (play["Foe"]["state"], play.question) == ("dead", None)
