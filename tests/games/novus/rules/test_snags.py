import pytest

from fracas import IllegalAction
from tests.games.novus.kit import ELEVEN, Scene, foe, hero


def missing_by(margin, *answers, others=(), dice=(), rules=None, **attacker):
    scene = Scene(hero(**attacker), *others, foe(defense=21 + margin), rules=rules)
    scene.attack(dice=[*ELEVEN, *dice], answers=answers)
    return scene


@pytest.mark.parametrize(("margin", "points"), [(9, []), (10, [1]), (19, [1]), (30, [3])])
def test_each_full_10_below_def_earns_a_point(margin, points):
    assert [each.points for each in missing_by(margin).events("Snagged")] == points


def test_snags_can_be_switched_off():
    assert missing_by(30, rules={"snags": False}).events("Snagged") == []


def test_a_fumble_loses_a_round():
    scene = missing_by(10, "fumble")
    assert scene.hero.points == 0
    assert [scene.next() for _ in range(3)] == ["Foe", "Foe", "Hero"]


def test_a_strain_is_minus_1_on_actions_for_ten_minutes():
    scene = missing_by(10, "strain")
    scene.next(2 * 119)
    scene.attack(dice=[9, 9])
    assert (scene.fight.round, scene.bonus()) == (120, 10 - 1)
    scene.next(2)
    scene.attack(dice=[9, 9])
    assert scene.bonus() == 10


@pytest.mark.parametrize(("die", "lost"), [(10, 10 - 3), (2, 0)])
def test_two_points_are_a_d10_to_oneself_less_armor(die, lost):
    assert missing_by(20, dice=[die], armor_rating=3).hero.health == 100 - lost


def test_two_points_can_be_an_attack_on_the_nearest_friend_that_earns_no_boons():
    spear = [{"name": "Pike", "bonus": 10, "damage": 10, "reach": 15}]
    far, near = hero("Far", at=[0, 3]), hero("Near", at=[0, 1], defense=5)
    scene = Scene(hero(at=[0, 0], attacks=spear), far, near, foe(at=[1, 0], defense=41))
    scene.attack(dice=ELEVEN * 2, answers=["hit friend"])
    assert (scene["Near"].damage_taken, scene["Far"].damage_taken) == (10 + 16, 0)
    assert scene.last("Attacked").boon_points == 0
    assert scene.hero.damage_dealt == 0


def test_three_points_break_the_weapon_for_twice_its_base_damage_past_armor():
    scene = missing_by(30, armor_rating=50)
    assert scene.hero.health == 100 - 2 * 10
    scene.next(2)
    with pytest.raises(IllegalAction, match="in hand"):
        scene.attack("Strike")


def test_a_natural_weapon_does_not_break():
    bite = {"name": "Bite", "bonus": 10, "damage": 10, "natural": True}
    scene = missing_by(30, dice=[4], attacks=[bite])
    assert (scene.hero.health, scene.hero.in_hand.name) == (96, "Bite")
