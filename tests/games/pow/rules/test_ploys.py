import pytest

import fracas
from fracas.games.pow import try_ploy
from fracas.games.pow.rules.ploys import stall
from fracas.games.pow.rules.rolls import SUCCESS_RANGES
from tests.games.pow.kit import HIT, MISS, Scene, foe, hero, roll


def tried(*dice, answers=None, **outcome):
    ploy = {"name": "Trick", "by": "Hero", "on": "Gremlin", "success_range": "40-60", **outcome}
    scene = Scene(hero(health=50, luck=3), foe("Gremlin", count=2), foe("Wolf"), ploys=[ploy])
    scene.do(try_ploy, scene.fight.ploy("Trick"), dice=dice, answers=answers)
    return scene


def test_the_books_suggested_success_ranges():
    assert {name: each.parts for name, each in SUCCESS_RANGES.items()} == {
        "easy": [(10, 90)],
        "moderate": [(20, 80)],
        "hard": [(30, 70)],
        "dangerous": [(40, 60)],
    }


@pytest.mark.parametrize(("dice", "left"), [([*roll(40), 4], 96), (roll(39), 100)])
def test_it_rolls_against_its_success_range_is_on_all_of_a_name_and_spends_a_use(dice, left):
    scene = tried(*dice, damage="1d6")
    assert scene.healths() == [50, left, left, 100]
    scene.next(4)
    with pytest.raises(fracas.IllegalAction, match="no use left"):
        scene.do(try_ploy, scene.fight.ploy("Trick"))


def test_it_is_only_for_the_one_that_it_is_by():
    scene = tried(*MISS, damage=1, uses=2)
    scene.next()
    with pytest.raises(fracas.IllegalAction, match="isn't for Gremlin 1"):
        scene.do(try_ploy, scene.fight.ploy("Trick"))


def test_healing_takes_luck_that_is_put_on_the_effect():
    scene = tried(*roll(99, 50), answers={"luck": "damage or effect"}, healing=5, on=None)
    assert scene.hero.health == 50 + 5 + 3


def test_lost_turns():
    scene = tried(*HIT, lose_turns=2)
    assert [scene.next() for _ in range(5)] == ["Wolf", "Hero", "Wolf", "Hero", "Gremlin 1"]


def test_a_condition_lasts_its_rounds():
    scene = tried(*HIT, condition="weak", affects="damage", modifier=-4, rounds=1)
    for _ in range(2):
        scene.next()
        scene.attack(*HIT)
        scene.next(3)
    assert scene.hero.health == 50 - (9 - 4) - 9


@pytest.mark.parametrize(("widen", "parts"), [(40, [(0, 99)]), ("71-75, 9", [(9, 9), (30, 75)])])
def test_a_wider_hit_range(widen, parts):
    assert tried(*HIT, widen=widen)["Gremlin 2"].hit_range.parts == parts


def test_an_escape_ends_the_fight_with_no_winner_and_no_loot():
    scene = tried(*HIT, escape=True)
    scene.next()
    assert (scene.fight.escaped, scene.fight.winner, scene.fight.finds) == (True, None, [])
    assert scene.story().endswith("An escape after 1 round.")


@pytest.mark.parametrize("turns", [1, 2])
@pytest.mark.parametrize("has_acted", [False, True])
def test_one_who_is_stalled_on_its_own_turn_loses_just_that_many(turns, has_acted):
    scene = Scene()
    if has_acted:
        scene.attack(*MISS)
    stall(scene.fight, scene.hero, turns)
    with pytest.raises(fracas.IllegalAction, match="is stalled"):
        scene.attack()
    while scene.next() != "Hero":
        pass
    assert (scene.fight.round, scene.hero.lost_turn()) == (1 + has_acted + turns, "")


def test_a_ploy_that_stuns_takes_a_turn_away_as_the_gms_condition_does():
    scene = tried(*HIT, condition="Stunned")
    assert scene.next() == "Wolf"
