"""Whom a form offers, and a chance that follows every one of its fields."""

import pytest

from fracas.table.views.screens import Viewer
from tests.games.novus import kit as novus
from tests.games.pow import kit as pow
from tests.games.toad import kit as toad
from tests.table.kit import offered, preview, screen


def chances(play, action="attack", **values):
    (found,) = (each for each in preview(play, action, **values)["candidates"] if each["is_usual"])
    return found["chances"]


def test_only_enemies_who_are_up_are_offered_and_only_until_the_attack_is_made(live):
    play = live(pow.hero(), pow.hero("Friend"), pow.foe(), pow.foe("Fallen"), game="pow")
    play("damage Fallen 100")
    assert [bool(each) for each in screen(play)["targets"]] == [False, False, True, False]
    play("attack Foe total 5")
    assert screen(play)["targets"] == [None] * 4


def test_one_with_no_attack_has_no_target(live):
    assert screen(live(pow.hero(attacks=[]), pow.foe(), game="pow"))["targets"] == [None, None]


def test_the_ordinary_attack_is_the_routine_of_one_who_has_it(live):
    claws = {"attacks": [{"name": "Claw", "damage": 1}], "routine": ["Claw", "Claw"]}
    play = live(pow.hero(**claws), pow.foe(), game="pow")
    assert screen(play)["targets"][1]["action"] == "routine"


def test_a_weapon_that_reaches_is_offered_where_the_one_in_hand_does_not(live):
    cast = toad.hero(at=[0, 0], attacks=[toad.SWORD, toad.BOW]), toad.foe(at=[5, 0])
    play = live(*cast, game="toad", grid={"size": [6, 1]})
    target = screen(play)["targets"][1]
    assert (target["title"], target["values"]) == ("Bow", {"target": 1, "weapon": 0})
    assert preview(play, "attack")["candidates"] == []
    assert chances(play, weapon=0) == {"to hit": pytest.approx(20 / 30)}


def test_a_player_is_given_no_chance(live):
    seen = preview(live(), "attack", Viewer(combatants=("Hero",)))["candidates"]
    assert seen == [{"place": 1, "is_usual": True}]


def test_novus_counts_fighting_defensively_and_the_distance(live):
    def by_a_penalty(amount, **values):
        play = live(novus.character(weapons=["Long Bow", "Dagger"]), novus.foe(defense=12))
        weapon = list(offered(play, "attack", "weapon")).index(values.pop("weapon"))
        with_the_field = chances(play, weapon=weapon, **values)
        assert with_the_field["to hit"] < chances(play, weapon=weapon)["to hit"]
        play(f"modifier Hero {amount}")
        return with_the_field == chances(play, weapon=weapon)

    assert by_a_penalty(-4, weapon="Dagger", defensively=True)
    assert by_a_penalty(-4, weapon="Long Bow", distance=100)


@pytest.fixture
def toads(live):
    """Hit 20 against a defense of 15, which a parry makes 18."""
    hero = toad.hero(attacks=[toad.SWORD, toad.BOW], spells=[toad.BOLT], general_attack=14)
    return live(
        hero,
        toad.foe(defense=toad.GUARD),
        game="toad",
        rules={"multiple_penalty": -4, "medium_penalty": -2},
    )


@pytest.mark.parametrize(
    ("action", "values", "faces"),
    [
        ("attack", {}, {"to hit": 20 - 15, "if parried": 20 - 18}),
        ("attack", {"times": 2}, {"to hit": 16 - 15, "if parried": 0}),
        ("attack", {"sneak": True}, {"to hit": 20 - 4}),
        ("attack", {"weapon": 1}, {"to hit": 20 - 15}),
        ("attack", {"weapon": 1, "distance": "medium"}, {"to hit": 18 - 15}),
        ("charge", {"steps": 3}, {"to hit": 23 - 15, "if parried": 23 - 18}),
        ("wrestle", {}, {"to hit": 14 - 11, "if parried": 0}),
        ("cast", {"spell": 0}, {"to hit": 20 - 15}),
    ],
)
def test_toad_counts_parries_further_attacks_range_charges_and_spells(toads, action, values, faces):
    before = toads.state()
    expected = {words: count / 30 for words, count in faces.items()}
    assert chances(toads, action, **values) == pytest.approx(expected)
    assert toads.state() == before
