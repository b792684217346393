import pytest

from fracas import IllegalAction
from fracas.games.novus.rules.movement import knock_prone
from tests.games.novus.kit import ELEVEN, Scene, character, foe

WARHORSE = "Lesser Warhorse"


def bonus(attacker, *others, weapon=None, **keys):
    scene = Scene(attacker, *others, rules={"snags": False}, **keys)
    scene.attack(weapon, dice=ELEVEN)
    return scene.bonus()


def with_a(weapon, **keys):
    return character(weapons=[weapon], **keys)


def test_attacking_while_prone_is_at_minus_4():
    scene = Scene(with_a("Mace"), foe(defense=5))
    knock_prone(scene.fight, scene.hero)
    assert scene.attack(dice=ELEVEN).margin == 11 - 4 - 5


@pytest.mark.parametrize("name", ["Ball & Chain", "Meteor Hammer", "comet hammer"])
def test_a_ball_and_chain_is_plus_2_against_a_shield(name):
    assert bonus(with_a(name), foe(shield="Small Shield")) == 2
    assert bonus(with_a(name), foe()) == 0


def test_a_shield_set_aside_for_a_two_handed_weapon_is_not_in_use():
    target = character("Foe", side="foes", weapons=["Greatsword"], shield="Small Shield")
    assert bonus(with_a("Ball & Chain"), target) == 0


@pytest.mark.parametrize("weapon", ["Pole Arms", "Pole Axe", "Spear"])
@pytest.mark.parametrize("target", [{"mount": WARHORSE}, {"flying": True}])
def test_long_weapons_are_plus_2_against_riders_and_fliers(weapon, target):
    assert bonus(with_a(weapon), foe(**target)) == 2
    assert bonus(with_a(weapon), foe()) == 0


def test_only_the_spear_needs_its_wielder_on_foot():
    assert bonus(with_a("Spear", mount=WARHORSE), foe(flying=True)) == 0
    assert bonus(with_a("Pole Axe", mount=WARHORSE), foe(flying=True)) == 2


def test_pole_arms_are_plus_1_with_an_ally_who_is_up_and_has_one():
    assert bonus(with_a("Pole Arms"), with_a("Pole Axe", name="Ally"), foe()) == 1
    assert bonus(with_a("Pole Arms"), with_a("Pole Axe", name="Ally", health=0), foe()) == 0
    assert bonus(with_a("Pole Arms"), with_a("Spear", name="Ally"), foe()) == 0
    assert bonus(with_a("Spear"), with_a("Pole Axe", name="Ally"), foe()) == 0


@pytest.mark.parametrize(("at", "expected"), [([0, 1], 1), ([0, 2], 0)])
def test_on_a_grid_that_ally_must_be_alongside(at, expected):
    ally = with_a("Pole Arms", name="Ally", at=at)
    assert bonus(with_a("Pole Arms", at=[0, 0]), ally, foe(at=[1, 0])) == expected


def test_pole_arms_are_minus_4_and_never_massed_at_close_quarters():
    ally = with_a("Pole Arms", name="Ally")
    assert bonus(with_a("Pole Arms"), ally, foe(), close_quarters=True) == -4
    assert bonus(with_a("Spear"), foe(), close_quarters=True) == 0


@pytest.mark.parametrize(("feet", "penalty"), [(69, 0), (70, -4), (139, -4), (140, -8), (350, -20)])
def test_each_full_range_increment_is_minus_4(feet, penalty):
    scene = Scene(with_a("Long Bow"), foe(defense=-16))
    scene.attack(dice=[2, 2], distance=feet)
    assert scene.bonus() == penalty


def test_a_group_can_set_the_figure_for_each_increment():
    scene = Scene(with_a("Long Bow"), foe(defense=1), rules={"range_penalty": -1})
    scene.attack(dice=[2, 2], distance=140)
    assert scene.bonus() == -2


def test_nothing_carries_past_five_increments():
    with pytest.raises(IllegalAction, match="reaches 350 ft"):
        Scene(with_a("Long Bow"), foe()).attack(distance=351)


@pytest.mark.parametrize(("weapon", "penalty"), [("Dagger", -8), ("Javelin", -4)])
def test_a_thrown_weapons_increment_is_the_str_value_or_twice_it(weapon, penalty):
    thrower = with_a(weapon, stats={"str": 12}, at=[0, 0])
    # 25 ft is two full increments of 12 ft, and one of 24.
    assert bonus(thrower, foe(at=[5, 3]), weapon=f"{weapon} (thrown)") == penalty
