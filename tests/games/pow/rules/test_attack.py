import pytest

from fracas.games.pow import defend
from fracas.games.pow.rules.ploys import stall
from tests.games.pow.kit import BLADE, HIT, MISS, Scene, foe, hero, roll

COUNTERS = {"reflex": "counterattack"}


@pytest.mark.parametrize(("dice", "lost"), [([4, 5], 4 + 5 - 3), ([1, 1], 0)])
def test_damage_is_the_sheets_dice_and_never_below_0(dice, lost):
    scene = Scene(hero(attacks=[BLADE | {"damage": "2d6-3"}]), foe())
    scene.attack(*HIT, *dice)
    assert scene.foe.health == 100 - lost


@pytest.mark.parametrize("first", [MISS, roll(0)])
def test_reflex_answers_a_miss_and_takes_no_turn(first):
    scene = Scene(hero(), foe(reflex=True))
    scene.attack(*first, *HIT, answers=COUNTERS)
    assert (scene.healths(), scene.next(), scene.foe.has_acted) == ([91, 100], "Foe", False)


def test_a_missed_reflex_isnt_answered_by_another():
    scene = Scene(hero(reflex=True), foe(reflex=True))
    scene.attack(*MISS, *MISS, answers=COUNTERS)
    assert len(scene.chooser.offered["reflex"]) == 1


def test_reflex_answers_a_miss_on_ones_ward_after_the_wards_own():
    scene = Scene(hero("Fen", reflex=True), hero("Ward", reflex=True), foe("Wolf"))
    scene.do(defend, scene["Ward"])
    scene.next(2)
    answers = {"reflex": ["counterattack"] * 2}
    scene.attack(*MISS, *MISS, *HIT, target=scene["Ward"], answers=answers)
    assert (scene.attackers(), scene.foe.health) == (["Wolf", "Ward", "Fen"], 100 - 9)


def test_but_not_once_the_defending_is_over():
    scene = Scene(hero(reflex=True), hero("Ward"), foe())
    scene.do(defend, scene["Ward"])
    scene.next(5)
    scene.attack(*MISS, target=scene["Ward"])
    assert "reflex" not in scene.chooser.offered


def test_a_house_switch_widens_it_to_any_miss_by_an_enemy_who_is_still_up():
    everyone = hero("Missed"), hero(reflex=True, count=3), foe(hp=18), foe("Other", reflex=True)
    scene = Scene(*everyone, rules={"reflex_on_any_miss": True})
    scene.next(4)
    scene.attack(*MISS, *HIT, *HIT, answers={"reflex": ["counterattack"] * 2})
    assert scene.attackers() == ["Foe", "Hero 1", "Hero 2"]
    assert len(scene.chooser.offered["reflex"]) == 2


def test_reflex_isnt_for_a_hit_a_miss_on_a_friend_or_one_who_is_losing_turns():
    scene = Scene(hero(reflex=True), hero("Friend"), foe(count=3))
    scene.next(2)
    scene.attack(*MISS, target=scene["Friend"])
    scene.next()
    scene.attack(*HIT)
    scene.next()
    stall(scene.fight, scene.hero, 1)
    scene.attack(*MISS)
    assert "reflex" not in scene.chooser.offered


def test_a_counterattack_is_with_any_weapon():
    scene = Scene(hero(), foe(reflex=True, attacks=[BLADE, {"name": "Axe", "damage": 20}]))
    scene.attack(*MISS, *HIT, answers=COUNTERS | {"weapon": "Axe"})
    assert scene.hero.health == 80


def test_bloodlust_gives_a_gladiator_one_more_attack_for_each_kill():
    scene = Scene(hero(specialty="gladiator"), foe(hp=9, count=2), foe("Tough"))
    scene.attack(*HIT * 3, answers={"bloodlust": ["Foe 2", "Tough"]})
    assert scene.healths() == [100, 0, 0, 91]


def test_only_a_gladiator_has_it_and_not_with_no_one_left():
    for scene in Scene(hero(), foe(hp=9, count=2)), Scene(hero(specialty="Gladiator"), foe(hp=9)):
        scene.attack(*HIT)
        assert "bloodlust" not in scene.chooser.offered


def test_a_kill_by_reflex_earns_it_and_its_miss_can_be_answered():
    scene = Scene(hero(specialty="Gladiator", reflex=True), foe(hp=9), foe("Quick", reflex=True))
    scene.next()
    answers = {"reflex": ["counterattack"] * 2, "bloodlust": "Quick"}
    scene.attack(*MISS, *HIT, *MISS, *HIT, answers=answers)
    assert scene.attackers() == ["Foe", "Hero", "Hero", "Quick"]
