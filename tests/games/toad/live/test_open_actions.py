from fracas.core.live.actions import open_actions
from fracas.games.toad import move, set_pace, wrestle
from fracas.games.toad.live.actions import ACTIONS
from fracas.games.toad.rules.condition_changes import knock_down
from tests.games.toad.kit import BOLT, BOW, MISS, SWORD, Scene, foe, hero


def open_to(scene):
    return open_actions(ACTIONS, scene.fight, scene.fight.acting)


def values(scene, action, slot):
    return [getattr(each, "name", each) for each in open_to(scene)[action].values(slot)]


def test_an_attack_leaves_nothing_open_with_no_grid():
    scene = Scene()
    assert set(open_to(scene)) == {"attack", "charge", "wrestle", "move"}
    scene.attack(MISS)
    assert open_to(scene) == {}


def test_each_action_lists_the_weapons_and_spells_that_suit_it():
    tome = {"name": "Tome", "spells": [BOLT | {"name": "Hex"}]}
    spent = BOW | {"name": "Dart", "uses": 0}
    scene = Scene(hero(attacks=[SWORD, BOW, spent], spells=[BOLT], spell_books=[tome]), foe())
    assert values(scene, "attack", "weapon") == ["Sword", "Bow", "Bare hands"]
    assert values(scene, "charge", "weapon") == ["Sword", "Bare hands"]
    assert values(scene, "draw", "weapon") == ["Bow"]
    assert values(scene, "cast", "spell") == ["Bolt"]


def test_a_charge_reaches_as_far_as_a_run_and_a_step_more():
    scene = Scene(hero(at=[0, 0]), foe("Near", at=[11, 0]), foe("Far", at=[0, 12]))
    assert values(scene, "charge", "target") == ["Near"]
    assert values(scene, "charge", "pace") == ["running"]
    assert values(scene, "approach", "target") == ["Near", "Far"]
    assert "attack" not in open_to(scene)


def test_a_move_lists_the_squares_that_its_steps_left_can_reach():
    scene = Scene(hero(at=[0, 0]), foe(at=[19, 0]), grid={"size": [20, 1]})
    assert values(scene, "move", "square") == [(x, 0) for x in range(1, 6)]
    scene.do(set_pace, "running")
    scene.do(move, (8, 0))
    assert sorted(values(scene, "move", "square")) == [(6, 0), (7, 0), (9, 0), (10, 0)]
    assert values(scene, "move", "pace") == []


def test_one_who_is_knocked_down_can_stand_but_go_nowhere():
    scene = Scene(hero(at=[0, 0]), foe(at=[4, 0]))
    knock_down(scene.fight, scene.hero)
    assert set(open_to(scene)) == {"stand", "move"}
    assert values(scene, "move", "square") == []


def test_a_hold_opens_break_to_one_and_hold_to_the_other():
    scene = Scene()
    scene.do(wrestle, scene.foe, dice=[9])
    scene.next()
    assert set(open_to(scene)) == {"break", "move"}
    scene.next()
    assert "hold" in open_to(scene)


def test_a_slow_spell_can_be_abandoned_before_it_can_be_released():
    scene = Scene(hero(spells=[BOLT | {"seconds": 6}]), foe())
    scene.cast()
    scene.next(2)
    assert set(open_to(scene)) == {"abandon", "move"}
    scene.next(2)
    assert set(open_to(scene)) == {"release", "abandon", "move"}
