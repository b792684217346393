import pytest

import fracas
from fracas.games.toad import break_free, wrestle
from tests.games.toad.kit import GUARD, MISS, Scene, foe, hero


def held(strength=5, **keys):
    """The hero holds the foe, whose Grab Defense is 11. It is the ally's turn."""
    holder, victim = hero(wrestling=25, defense=GUARD), foe(defense=GUARD, **keys)
    scene = Scene(holder, hero("Ally"), victim, foe("Other"))
    scene.foe = scene["Foe"]
    scene.do(wrestle, scene.foe, dice=[11 + strength])
    scene.next()
    return scene


def test_a_hold_keeps_the_final_strength_against_grab_defense_and_does_no_damage():
    scene = held(7)
    assert (scene.foe.amount("held"), scene.foe.health) == (7, 100)
    assert not held(0).foe.has("held")


@pytest.mark.parametrize("face", [12, 30])
def test_it_rolls_general_attack_by_default_with_no_critical_or_fumble(face):
    scene = Scene(hero(general_attack=12), foe())
    scene.do(wrestle, scene.foe, dice=[face])
    assert (scene.score(), scene.events("Mishap")) == (12, [])


def test_both_have_prone_defense_against_outsiders():
    scene = held()
    scene.attack(MISS)
    scene.next(2)
    scene.attack(MISS)
    assert [(e.target, e.defense.parts) for e in scene.events("Attacked")[1:]] == [
        ("Foe", (("", 4),)),
        ("Hero", (("", 4),)),
    ]


def test_the_one_held_can_do_nothing_else():
    scene = held()
    scene.attack(MISS)
    assert scene.responses() == ["none"]
    scene.next()
    with pytest.raises(fracas.IllegalAction, match="is held"):
        scene.attack()


@pytest.mark.parametrize(
    ("mine", "holders", "is_free"), [(14, 8, True), (13, 8, False), (6, 16, True), (16, 16, False)]
)
def test_breaking_free_beats_the_hold_with_muscle_against_muscle(mine, holders, is_free):
    scene = held(5)
    scene.next()
    assert scene.do(break_free, dice=[mine, holders]) == is_free
    assert (scene.foe.has("held"), scene.hero.has("holding")) == (not is_free, not is_free)


@pytest.mark.parametrize(
    ("using", "face", "is_free"),
    [("Tumbling", 24, True), ("Tumbling", 25, False), ("Sword", 20, True), ("Reflex", 20, False)],
)
def test_it_can_be_broken_with_any_other_score(using, face, is_free):
    scene = held(5, skills={"Tumbling": 24})
    scene.next()
    assert scene.do(break_free, using=using, dice=[face, 14]) == is_free


def test_a_hold_weakens_by_1_a_round_until_it_is_gone():
    scene, strengths = held(3), []
    for _ in range(4):
        strengths.append(scene.foe.amount("held"))
        scene.next(4)
    assert (strengths, scene.hero.has("holding")) == ([3, 2, 1, 0], False)


def test_keeping_it_is_the_holders_action_so_another_lets_go():
    scene = held()
    scene.next(3)
    scene.attack(MISS)
    assert (scene.foe.has("held"), scene.defense()) == (False, 15)


def test_it_ends_when_either_falls():
    scene = held()
    scene.foe.health = 1
    scene.attack(10)
    assert (scene.foe.state, scene.hero.has("holding")) == ("down", False)
