import pytest

from fracas.core.dice.chance import distribution
from fracas.games.pow.rules.rolls import PERCENTILE
from tests.games.pow.kit import Scene, foe, hero, roll


def test_a_roll_is_each_of_0_to_99_alike():
    assert distribution(PERCENTILE) == pytest.approx({(n, ""): 0.01 for n in range(100)})


@pytest.mark.parametrize("number", [9, 10, 25, 26, 69, 70, 90, 91])
def test_it_succeeds_inside_any_part_of_the_range_ends_included(number):
    scene = Scene(hero(), foe(hit_range="10-25, 70-90"))
    assert scene.attack(*roll(number)) == (number in (10, 25, 70, 90))


@pytest.mark.parametrize(
    ("rolls", "choices", "lost", "luck"),
    [
        ([99, 26], ["roll"], 9, 4),
        ([99, 25], ["roll"], 0, 4),
        ([99, 68], ["roll"], 0, 4),
        ([99, 30], ["damage or effect"], 9 + 4, 4),
        ([99, 29], ["damage or effect"], 0, 4),
        ([99, 30], ["gain 1 Luck"], 9, 5),
        ([99, 99, 22], ["roll", "roll"], 9, 4),
        ([99, 99, 99, 25], ["gain 1 Luck", "roll", "damage or effect"], 9 + 5, 5),
        ([99, 0], ["roll"], 0, 3),
    ],
)
def test_a_luck_roll_goes_to_the_second_roll_to_damage_or_to_luck(rolls, choices, lost, luck):
    scene = Scene(hero(luck=4), foe())
    scene.attack(*roll(*rolls), answers={"luck": choices})
    assert (100 - scene.foe.health, scene.hero.luck) == (lost, luck)


@pytest.mark.parametrize(("luck", "left"), [(4, 3), (0, 0)])
def test_a_misfortune_fails_whatever_the_range_and_costs_a_luck(luck, left):
    scene = Scene(hero(luck=luck), foe(hit_range="0-99"))
    assert (scene.attack(*roll(0)), scene.hero.luck) == (False, left)


@pytest.mark.parametrize("number", [0, 99])
def test_with_the_switch_off_they_are_ordinary_rolls(number):
    scene = Scene(hero(luck=4), foe(hit_range="0-99"), rules={"luck_rolls": False})
    assert (scene.attack(*roll(number)), scene.hero.luck) == (True, 4)
