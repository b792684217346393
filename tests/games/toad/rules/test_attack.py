import pytest

import fracas
from fracas.games.toad import draw
from tests.games.toad.kit import BLAST, BOW, GUARD, MISS, SWORD, Scene, foe, hero

FLASK = {"name": "Flask", "hit": 20, "damage": "8^6", "range": 10, "blast": BLAST, "uses": 1}


def test_a_turn_has_one_action():
    scene = Scene()
    scene.attack(MISS)
    with pytest.raises(fracas.IllegalAction, match="has had this round's action"):
        scene.attack()


@pytest.mark.parametrize("further", [1, 2])
def test_each_further_attack_penalizes_them_all(further):
    scene = Scene()
    scene.attack(*[5] * (1 + further), further=[scene.foe] * further)
    assert {scene.score(place=n) for n in range(1 + further)} == {20 - 4 * further}
    assert scene.foe.health == 100 - 8 * (1 + further)
    scene.next(2)
    scene.attack(MISS)
    assert scene.score() == 20


def test_there_are_only_two_multiple_actions_and_a_parry_is_one():
    scene = Scene()
    with pytest.raises(fracas.IllegalAction, match="limit is 2 multiple actions"):
        scene.attack(further=[scene.foe] * 3)
    scene.attack(MISS, answers={"response": "parry"})
    scene.next()
    with pytest.raises(fracas.IllegalAction, match="has taken 1, and that is 2 more"):
        scene.attack(further=[scene.hero] * 2)
    scene.attack(MISS, MISS, further=[scene.hero])
    assert scene.score() == 20 - 2 - 4


def test_a_further_attack_on_one_who_has_fallen_is_wasted():
    scene = Scene(hero(), foe("Weak", health=1), foe())
    scene.attack(5, 5, further=[scene["Weak"], scene.foe])
    assert (scene["Weak"].health, scene.foe.health) == (1 - 8, 92)


def test_an_unfamiliar_weapon_and_bare_hands_use_general_attack():
    scene = Scene(hero(general_attack=13, attacks=[{"name": "Flail", "damage": "5^1"}]), foe())
    scene.attack(MISS)
    scene.next(2)
    scene.attack(5, weapon="Bare hands")
    assert (scene.score(place=0), scene.score(), scene.foe.health) == (13, 13, 100 - 2)


def test_an_enhanced_weapon_adds_its_bonus_to_its_hit_score():
    scene = Scene(hero(attacks=[{**SWORD, "magic": 2}]), foe())
    scene.attack(21)
    assert (scene.score(), scene.foe.health) == (22, 92)


@pytest.mark.parametrize(
    ("load", "penalty"), [(25, 0), (26, -2), (50, -2), (51, -4), (75, -4), (76, -8), (101, -8)]
)
def test_load_penalizes_an_action_by_its_share_of_max_lift(load, penalty):
    scene = Scene(hero(load=load, max_lift=100), foe())
    scene.attack(MISS)
    assert scene.score() == 20 + penalty


@pytest.mark.parametrize(
    ("steps", "penalty"), [(10, 0), (11, -4), (20, -4), (21, -8), (30, -8), (31, -12), (40, -12)]
)
def test_a_shot_is_penalized_by_its_range_band(steps, penalty):
    scene = Scene(hero(attacks=[BOW], at=[0, 0]), foe(at=[steps, 3]))
    scene.attack(MISS)
    assert scene.score() == 20 + penalty


@pytest.mark.parametrize(
    ("attack", "steps", "walls"),
    [(BOW, 41, []), (BOW, 4, [[2, 0]]), (SWORD, 2, []), ({**SWORD, "reach": 2}, 3, [])],
)
def test_what_is_out_of_range_or_behind_a_wall_cant_be_attacked(attack, steps, walls):
    scene = Scene(hero(attacks=[attack], at=[0, 0]), foe(at=[steps, 0]), grid={"walls": walls})
    with pytest.raises(fracas.IllegalAction, match="out of range"):
        scene.attack()


@pytest.mark.parametrize(
    ("mine", "theirs", "penalty"),
    [
        ({"blind": True}, {}, -8),
        ({"blind": True, "blind_fighting": True}, {}, 0),
        ({}, {"hidden": True}, -8),
    ],
)
def test_fighting_blind_is_at_minus_8_without_the_skill(mine, theirs, penalty):
    scene = Scene(hero(**mine), foe(**theirs))
    scene.attack(MISS)
    assert scene.score() == 20 + penalty


def test_a_blast_weakens_with_distance_strikes_friends_and_rolls_nothing_more():
    ring = [foe(f"At {n}", at=[10 + n, 0], defense={"dodge": 4}) for n in (0, 1, 2, 3, 4)]
    friend = hero("Friend", at=[8, 0], defense={"dodge": 10})
    scene = Scene(hero(attacks=[FLASK], at=[0, 0]), friend, *ring)
    scene.attack(20)
    met = {each.who: (each.action_strength, each.hit) for each in scene.events("Met")}
    assert met == {
        "At 0": (20, True),
        "At 1": (20, True),
        "Friend": (10, False),
        "At 2": (10, True),
        "At 3": (5, True),
    }
    assert (scene["At 3"].health, "response" in scene.chooser.offered) == (92, False)


def test_a_wall_shelters_from_a_blast_which_can_be_aimed_at_a_square():
    scene = Scene(
        hero(attacks=[FLASK], at=[0, 0]),
        foe("Open", at=[6, 0]),
        foe(at=[5, 2]),
        grid={"walls": [[5, 1]]},
    )
    scene.attack(5, at=(5, 0))
    assert (scene["Open"].health, scene.foe.health) == (92, 100)


def test_with_no_grid_a_blast_catches_three_enemies():
    scene = Scene(hero(attacks=[FLASK]), foe(count=5))
    scene.attack(5, target=scene.foe)
    assert [each.health for each in scene.fight.combatants] == [100, 92, 92, 100, 100, 92]


def test_a_failed_throw_is_used_up_with_no_blast_and_no_fumble():
    scene = Scene(hero(attacks=[FLASK]), foe(defense=GUARD))
    scene.attack(30)
    scene.next(2)
    assert scene.foe.health == 100
    with pytest.raises(fracas.IllegalAction, match="no Flask left"):
        scene.attack()


def test_drawing_without_attacking_takes_the_action():
    scene = Scene(hero(sheathed=True), foe())
    scene.do(draw, scene.hero.weapon("Sword"))
    assert (scene.hero.has("sheathed"), scene.hero.has_acted) == (False, True)
