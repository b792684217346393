import pytest

from fracas.games.novus.rules.defense import defense
from fracas.games.novus.rules.wounds import heal, start_bleeding
from tests.games.novus.kit import ELEVEN, Scene, foe, hero


@pytest.mark.parametrize(("left", "state"), [(1, "up"), (0, "down"), (-10, "down"), (-11, "dead")])
def test_down_at_0_and_dead_below_minus_10(left, state):
    scene = Scene(hero(damage=29), foe(hits=30 + left))
    scene.attack(dice=ELEVEN)
    assert (scene.foe.health, scene.foe.state) == (left, state)


def test_the_helpless_have_the_def_of_the_prone():
    scene = Scene(hero(), foe("Fallen", health=0), foe())
    assert defense(scene.fight, scene["Fallen"]).total == 12


def test_bleeding_is_taken_as_the_round_ends_past_armor_and_by_the_helpless_too():
    scene = Scene(hero(), foe("Fallen", health=-8, armor_rating=9), foe(), dice=ELEVEN * 2)
    fallen = scene["Fallen"]
    start_bleeding(scene.fight, fallen, 2, scene.hero)
    scene.next()
    assert fallen.health == -8
    scene.next()
    assert (fallen.health, fallen.state) == (-10, "down")
    scene.next(2)
    assert (fallen.health, fallen.state, scene.hero.damage_dealt) == (-12, "dead", 4)


def test_both_sides_bleeding_out_at_once_is_a_draw():
    scene = Scene(hero(health=1), foe(health=1), dice=ELEVEN * 2 * 11)
    start_bleeding(scene.fight, scene.hero, 1, scene.foe)
    start_bleeding(scene.fight, scene.foe, 1, scene.hero)
    scene.next(2)
    assert (scene.fight.over, scene.fight.winner) == (True, None)


def test_healing_raises_the_fallen_to_prone_but_not_the_dead():
    scene = Scene(hero(), hero("Fallen", health=-3), hero("Slain", health=-11), foe())
    heal(scene.fight, scene["Fallen"], 4)
    heal(scene.fight, scene["Slain"], 50)
    assert (scene["Fallen"].state, scene["Fallen"].has("prone")) == ("up", True)
    assert (scene["Slain"].state, scene["Slain"].health) == ("dead", -11)


def test_one_raised_under_anothers_feet_gets_the_nearest_free_square():
    scene = Scene(hero(at=[0, 0]), hero("Fallen", at=[0, 0], health=0), foe(at=[5, 5]))
    heal(scene.fight, scene["Fallen"], 1)
    assert scene["Fallen"].at in {(0, 1), (1, 0), (1, 1)}
