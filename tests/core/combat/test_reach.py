import pytest

from fracas.core.combat.reach import why_not_melee
from tests.games.pow.kit import Scene, foe, hero


def those_who_reach(scene, target):
    foes = scene.fight.enemies(target)
    return [each.name for each in foes if not why_not_melee(scene.fight, each, target, False)]


@pytest.mark.parametrize(("count", "past"), [(3, []), (4, ["Foe 4"]), (5, ["Foe 4", "Foe 5"])])
def test_only_those_over_three_to_one_reach_the_back_rank(count, past):
    scene = Scene(hero(rank="back"), hero("Guard"), foe(count=count), foe("Drummer", rank="back"))
    assert those_who_reach(scene, scene.hero) == past


def test_with_no_front_rank_up_the_back_is_the_front():
    scene = Scene(hero(rank="back"), hero("Guard"), foe())
    scene.fight.set_state(scene["Guard"], "down")
    assert those_who_reach(scene, scene.hero) == ["Foe"]


def test_from_the_back_rank_it_takes_reach():
    scene = Scene(hero(rank="back"), hero("Guard"), foe())
    rules = [why_not_melee(scene.fight, scene.hero, scene.foe, reach) for reach in (False, True)]
    assert list(map(bool, rules)) == [True, False]
