import pytest

from fracas.games.toad.rules.wounds import heal, rest, wound
from fracas.games.toad.state.sheet import Damage
from tests.games.toad.kit import SWORD, Scene, foe, hero


def pools(fighter):
    return fighter.health, fighter.wounds, fighter.fort, fighter.mental_wounds


def hurt(wear, tear, mental=False, **keys):
    scene = Scene(hero(), foe(**keys))
    wound(scene.fight, scene.foe, Damage(wear, tear, mental), "", None)
    return scene


@pytest.mark.parametrize(("mental", "left"), [(False, (92, 36, 50, 20)), (True, (100, 40, 42, 16))])
def test_wear_comes_off_the_parent_ability_and_tear_off_its_wounds(mental, left):
    scene = Scene(hero(attacks=[{**SWORD, "mental": mental}]), foe())
    scene.attack(10)
    assert pools(scene.foe) == left


@pytest.mark.parametrize(
    ("wear", "tear", "mental", "state"),
    [
        (99, 39, False, "up"),
        (100, 39, False, "down"),
        (50, 19, True, "down"),
        (99, 60, False, "up"),
        (49, 20, True, "up"),
        (100, 40, False, "dead"),
        (50, 20, True, "dead"),
    ],
)
def test_death_takes_both_unconsciousness_and_the_last_wound(wear, tear, mental, state):
    assert hurt(wear, tear, mental).foe.state == state


def test_the_wounds_and_the_unconsciousness_need_not_be_of_one_kind():
    assert hurt(50, 0, mental=True, current_wounds=0).foe.state == "dead"


def test_the_unconscious_wake_on_recovering_to_1_and_are_knocked_down():
    scene = hurt(103, 0)
    heal(scene.fight, scene.foe, Damage(3, 0, False))
    assert scene.foe.state == "down"
    heal(scene.fight, scene.foe, Damage(1, 0, False))
    assert (scene.foe.state, scene.foe.has("knocked down")) == ("up", True)


def test_waking_takes_both_parent_abilities():
    scene = hurt(100, 0, current_fort=0)
    heal(scene.fight, scene.foe, Damage(9, 0, False))
    assert scene.foe.state == "down"


def test_healing_stops_at_full_and_does_nothing_for_the_dead():
    living, dead = hurt(5, 2), hurt(100, 40)
    for scene in living, dead:
        heal(scene.fight, scene.foe, Damage(9, 9, False))
    assert (pools(living.foe), pools(dead.foe)) == ((100, 40, 50, 20), (0, 0, 50, 20))


@pytest.mark.parametrize(("night", "left"), [(False, (16, 9, 7, 5)), (True, (58, 10, 49, 6))])
def test_rest_gives_a_point_for_ten_minutes_and_a_wound_of_each_kind_a_night(night, left):
    scene = Scene(hero(health=10, current_wounds=9, current_fort=1, current_mental_wounds=5), foe())
    rest(scene.fight, scene.hero, night)
    assert pools(scene.hero) == left
