import pickle

import pytest

from fracas import IllegalAction
from fracas.games.novus import attack, draw, move
from tests.games.novus.kit import ELEVEN, Scene, character, foe, hero


def test_damage_is_base_plus_margin_less_armor():
    scene = Scene(hero(bonus=16, damage=10), foe(defense=19, armor_rating=8))
    scene.attack(dice=[6, 4])
    assert scene.foe.damage_taken == 10 + (26 - 19) - 8


@pytest.mark.parametrize(("dice", "lost"), [([5, 5], 10), ([5, 4], 0)])
def test_reaching_def_hits_and_one_under_misses(dice, lost):
    scene = Scene(hero(), foe())
    scene.attack(dice=dice)
    assert scene.foe.health == 100 - lost


def test_damage_is_never_below_0():
    scene = Scene(hero(), foe(armor_rating=30, health=50))
    scene.attack(dice=ELEVEN)
    assert scene.foe.health == 50


@pytest.mark.parametrize(
    ("weapon", "cost"),
    [
        ("Dagger", 3),
        ("Short Sword", 3),
        ("Broadsword", 4),
        ("Greatsword", 5),
        ("Pole Axe", 5),
        ("Cestus", 3),
        ("Long Bow", 2),
        ("Dart", 2),
    ],
)
def test_an_attack_costs_points_by_the_weapon(weapon, cost):
    scene = Scene(character(weapons=[weapon]), foe(defense=12))
    scene.attack(dice=ELEVEN)
    assert scene.hero.points == 5 - cost


def test_anyone_can_brawl_for_3_points_without_drawing():
    scene = Scene(character(weapons=["Mace"], stats={"str": 16, "dex": 13}), foe(defense=12))
    scene.attack("Brawling", dice=ELEVEN)
    assert scene.foe.damage_taken == 0 + 2 + (11 + 2 + 1 - 12)
    assert scene.hero.points == 2


def test_there_is_one_attack_a_round():
    scene = Scene(character(weapons=[{"name": "Dart", "count": 2}]), foe(defense=12))
    scene.attack(dice=ELEVEN)
    with pytest.raises(IllegalAction, match="no attack left"):
        scene.attack()


def after_a_move(**rules):
    scene = Scene(
        character(weapons=["Greatsword"], at=[0, 0]), foe(defense=7, at=[3, 0]), rules=rules
    )
    move(scene.fight, scene.hero, (2, 0))
    return scene


def test_no_attack_is_made_a_point_short():
    with pytest.raises(IllegalAction, match="costs 5 action points, and Hero has 4"):
        after_a_move().attack()


@pytest.mark.parametrize("penalty", [-4, 0])
def test_a_house_rule_allows_one_at_a_penalty(penalty):
    assert after_a_move(short_attack=penalty).attack(dice=ELEVEN).margin == 11 + penalty - 7


def test_an_attack_two_points_short_is_refused():
    scene = Scene(character(weapons=["Greatsword"], at=[0, 0]), foe(at=[4, 0]))
    move(scene.fight, scene.hero, (3, 0))
    with pytest.raises(IllegalAction, match="costs 5 action points, and Hero has 3"):
        scene.attack()


def test_drawing_a_weapon_does_not_excuse_a_missing_point():
    scene = Scene(character(weapons=["Dagger", "Greatsword"]), foe())
    draw(scene.fight, scene.hero, scene.hero.weapon("Greatsword"))
    with pytest.raises(IllegalAction, match="has 4 left"):
        scene.attack("Greatsword")


def test_a_refused_attack_changes_nothing():
    scene = Scene(character(weapons=["Dagger", "Mace"]), foe())
    with pytest.raises(IllegalAction, match="doesn't have Mace in hand"):
        scene.attack("Mace")
    assert (scene.hero.points, scene.hero.attacks_made, scene.fight.attacks) == (5, 0, 0)


@pytest.mark.parametrize(
    ("at", "reach", "allowed"), [([1, 1], None, True), ([2, 0], None, False), ([2, 2], 10, True)]
)
def test_melee_reaches_the_squares_around_or_as_far_as_the_attack_says(at, reach, allowed):
    claw = {"name": "Claw", "bonus": 10, "damage": 10, "reach": reach}
    scene = Scene(hero(attacks=[claw], at=[0, 0]), foe(at=at), dice=ELEVEN)
    if allowed:
        assert scene.attack().margin == 1
    else:
        with pytest.raises(IllegalAction, match="out of range"):
            scene.attack()


def test_a_wall_blocks_a_shot():
    archer = character(weapons=["Long Bow"], at=[0, 0])
    scene = Scene(archer, foe(at=[4, 0]), grid={"walls": [[2, 0]]})
    with pytest.raises(IllegalAction, match="behind a wall"):
        scene.attack()


def test_no_one_attacks_with_anothers_weapon():
    scene = Scene(hero(), foe())
    with pytest.raises(IllegalAction, match="isn't on the sheet of Hero"):
        attack(scene.fight, scene.hero, scene.foe, scene.foe.in_hand)


@pytest.mark.parametrize("bonus", [-113, -104])
def test_minus_113_is_a_number_like_any_other(bonus):
    """Compiled code also uses it to mark an `i64` that is unset, or a call that failed."""
    scene = Scene(hero(bonus=bonus), foe(), rules={"snags": False})
    assert scene.attack(dice=ELEVEN).margin == 11 + bonus - 20
    sent = pickle.loads(pickle.dumps(scene.hero.sheet))
    assert sent.weapons[0].bonus == bonus
