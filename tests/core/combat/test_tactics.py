from hypothesis import given
from hypothesis import strategies as st

from fracas.core.combat.tactics import facing, shortlist, weakest_enemy
from fracas.core.map.grid import COMPASS
from fracas.games.novus import move
from fracas.games.novus.rules.wounds import heal, wound_directly
from tests.games.novus.kit import ELEVEN, Scene, character, foe, hero


def test_one_faces_its_last_target_or_else_its_last_step_or_else_its_nearest_enemy():
    archer = character(weapons=["Long Bow"], at=[5, 5])
    scene = Scene(archer, foe("Far", at=[0, 6], defense=11), foe(at=[5, 2]))
    faced = [facing(scene.fight, scene.hero)]
    move(scene.fight, scene.hero, (6, 6))
    faced.append(facing(scene.fight, scene.hero))
    scene.attack(dice=ELEVEN)
    move(scene.fight, scene.hero, (7, 6))
    faced.append(facing(scene.fight, scene.hero))
    assert [COMPASS[each] for each in faced] == ["north", "southeast", "west"]


@given(st.lists(st.tuples(st.integers(1, 4), st.integers(-60, 60)), max_size=20))
def test_the_weakest_is_tracked_through_wounds_and_healing(changes):
    scene = Scene(hero(), foe("Orc", count=4), foe())
    fight = scene.fight
    for index, change in changes:
        if change > 0:
            heal(fight, fight.combatants[index], change)
        else:
            wound_directly(fight, fight.combatants[index], -change, "a test", None)
        up = [each for each in fight.combatants[1:] if each.up]
        assert fight.enemies(scene.hero) == up
        assert weakest_enemy(fight, scene.hero) is min(up, key=lambda each: each.health)


def test_a_shortlist_has_one_of_each_kind_and_the_weakest():
    scene = Scene(hero(), foe("Orc", count=9), foe("Wolf", count=50), foe(health=1))
    wound_directly(scene.fight, scene["Orc 4"], 5, "a test", None)
    few = shortlist(scene.fight, scene.hero)
    assert [each.name for each in few] == ["Orc 4", "Wolf 1", "Foe"]
