import pytest

import fracas
from tests.games.toad.kit import GUARD, MISS, SWORD, Scene, foe, hero

FUMBLE, CRITICAL = 30, 20


@pytest.mark.parametrize(("face", "vit"), [(6, 100), (7, 92), (22, 92), (23, 100)])
def test_fumble_1_is_a_reaction_check_of_hit_against_ones_own_defense(face, vit):
    loaded = hero(attacks=[{**SWORD, "magic": 2}], defense={"dodge": 6}, load=90, max_lift=100)
    scene = Scene(loaded, foe())
    scene.attack(FUMBLE, 1, face)
    assert scene.hero.health == vit


@pytest.mark.parametrize(
    ("keys", "dice", "owned", "magic"),
    [
        ({}, [15], True, 0),
        ({}, [16], False, 0),
        ({"score": 9}, [10], False, 0),
        ({"magic": 2}, [15 + 4], True, 2),
        ({"magic": 2}, [15 + 5], True, 0),
        ({"uses": 6}, [16], True, 0),
        ({"natural": True}, [], True, 0),
    ],
)
def test_fumble_2_destroys_a_weapon_or_its_magic(keys, dice, owned, magic):
    scene = Scene(hero(attacks=[SWORD | keys]), foe())
    scene.attack(FUMBLE, 2, *dice)
    sword = scene.hero.weapon("Sword")
    assert (scene.hero.owns(sword), scene.hero.magic_of(sword)) == (owned, magic)


def test_a_destroyed_weapon_makes_no_further_attack():
    scene = Scene()
    scene.attack(FUMBLE, 2, 16, further=[scene.foe])
    scene.next(2)
    with pytest.raises(fracas.IllegalAction, match="no Sword left"):
        scene.attack()


def test_fumble_3_is_shock_for_1d5_moments_with_only_a_shield_and_a_parry():
    scene = Scene(hero(defense=GUARD), foe())
    scene.attack(FUMBLE, 3, 16, 2)
    scene.next()
    scene.attack(MISS)
    assert (scene.defense(), scene.responses()) == (15 - 3, ["none", "parry"])
    assert [scene.next() for _ in range(3)] == ["Foe", "Foe", "Hero"]


def test_durability_wards_off_shock():
    scene = Scene()
    scene.attack(FUMBLE, 3, 15)
    assert scene.hero.can_act()


def test_critical_1_floors_them_for_this_moment_and_the_next():
    scene = Scene()
    scene.attack(9, 1, CRITICAL, 1, 16, answers={"response": "retaliate"})
    assert (scene.strikers(), scene.foe.health, scene.foe.has("knocked down")) == (
        ["Hero"],
        92,
        True,
    )
    assert [scene.next() for _ in range(3)] == ["Hero", "Hero", "Foe"]
    assert not scene.foe.has("knocked down")


def test_critical_2_checks_current_vit_and_knocks_out_for_3d30_moments():
    scene = Scene(hero(), foe(health=20), foe("Other"))
    scene.attack(CRITICAL, 2, 20 - 8 + 1, 1, 1, 2)
    states = []
    while scene.fight.round < 7:
        if scene.next() == "Hero":
            states.append(scene["Foe"].state)
    assert (states, scene["Foe"].health) == (["down"] * 3 + ["up"] * 3, 12)


def test_a_knockout_kills_one_with_no_wounds_left():
    scene = Scene(hero(), foe(health=20, current_wounds=4))
    scene.attack(CRITICAL, 2, 13, 1, 1, 1)
    assert scene.foe.state == "dead"


@pytest.mark.parametrize(
    ("which", "face", "state"), [(1, 15, "up"), (2, 29, "up"), (3, 15, "up"), (3, 16, "dead")]
)
def test_each_critical_is_checked_and_the_third_kills(which, face, state):
    scene = Scene()
    scene.attack(CRITICAL, which, face)
    assert (scene.foe.state, scene.foe.conditions) == (state, [])


def test_a_critical_is_on_the_modified_score_and_has_to_land():
    scene = Scene(hero(load=30, max_lift=100), foe(defense={"dodge": 18}), foe("Other"))
    scene.attack(18)
    scene.next(3)
    scene.attack(18, 3, 1, target=scene["Other"])
    assert [each.who for each in scene.events("Mishap")] == ["Other"]


@pytest.mark.parametrize(("switch", "face"), [("fumbles", FUMBLE), ("criticals", CRITICAL)])
def test_each_can_be_switched_off(switch, face):
    scene = Scene(rules={switch: False})
    scene.attack(face)
    assert scene.events("Mishap") == []
