import pytest

import fracas
from fracas.games.toad import charge, move, set_pace
from tests.games.toad.kit import BOW, GUARD, MISS, Scene, foe, hero


def charges(scene, *dice, **options):
    me = scene.fight.acting
    scene.do(charge, scene.fight.enemies(me)[0], me.sheet.weapons[0], dice=dice, **options)


@pytest.mark.parametrize(("steps", "bonus"), [(None, 5), (3, 3)])
def test_a_charge_is_at_plus_1_for_each_spm_declared_however_far_it_goes(steps, bonus):
    scene = Scene(hero(at=[0, 0]), foe(at=[2, 0]))
    charges(scene, MISS, 1, 1, steps=steps)
    assert (scene.score(), scene.hero.at) == (20 + bonus, (1, 0))


@pytest.mark.parametrize(("pace", "steps"), [("running", 2 * 5), ("sprinting", 2 * 5 + 3)])
def test_it_is_at_any_pace_and_its_bonus_stands_in_for_the_penalty(pace, steps):
    scene = Scene(hero(at=[0, 0], exertion=3), foe(at=[steps + 1, 0]))
    scene.do(set_pace, pace)
    with pytest.raises(fracas.IllegalAction, match=f"1 to {steps} SPM"):
        charges(scene, steps=steps + 1)
    charges(scene, 1, 1, 1)
    assert (scene.score(), scene.hero.at) == (20 + steps, (steps, 0))


def test_the_charger_has_surprise_defense_and_no_parry_until_its_next_turn():
    scene = Scene(hero(defense=GUARD), foe())
    charges(scene, MISS, 1, 1)
    for defense, can_parry in (6, False), (15, True):
        scene.next()
        scene.attack(MISS)
        assert (scene.defense(), "parry" in scene.responses()) == (defense, can_parry)
        scene.next()


@pytest.mark.parametrize(("dice", "fallen"), [((18, 12), []), ((19, 13), ["Hero", "Foe"])])
def test_both_check_reflex_in_favor_of_the_heavier_and_with_no_action_penalty(dice, fallen):
    scene = Scene(hero(weight_defense=4, load=60, max_lift=100), foe(weight_defense=1))
    charges(scene, MISS, *dice)
    assert [each.name for each in scene.fight.combatants if each.has("knocked down")] == fallen


@pytest.mark.parametrize(
    ("mine", "theirs", "steps", "rule"),
    [
        ({"at": [0, 0]}, {"at": [1, 1]}, None, "out of melee"),
        ({"at": [0, 0]}, {"at": [7, 0]}, None, "6 steps"),
        ({"at": [0, 0]}, {"at": [4, 0]}, 2, "3 steps"),
        ({}, {}, 6, "1 to 5 SPM"),
        ({"attacks": [BOW]}, {}, None, "ends in melee"),
    ],
)
def test_what_a_charge_cant_be(mine, theirs, steps, rule):
    with pytest.raises(fracas.IllegalAction, match=rule):
        charges(Scene(hero(**mine), foe(**theirs)), steps=steps)


def test_it_is_all_of_the_turns_movement():
    scene = Scene(hero(at=[0, 0]), foe(at=[3, 0]))
    scene.do(move, (1, 0))
    with pytest.raises(fracas.IllegalAction, match="all of a turn's movement"):
        charges(scene)


def test_with_no_grid_one_who_has_been_in_melee_cant_charge():
    scene = Scene()
    scene.attack(MISS)
    scene.next()
    with pytest.raises(fracas.IllegalAction, match="out of melee"):
        charges(scene)
