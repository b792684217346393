import pytest

from fracas.games.novus import run
from tests.games.novus.kit import ELEVEN, Scene, foe, hero


def field(gap=60, **keys):
    claw = {"name": "Claw", "bonus": 10, "damage": 5}
    return Scene(hero(at=[0, 0], attacks=[claw], **keys), foe(at=[gap, 0]), grid={"size": [61, 1]})


@pytest.mark.parametrize("points", [1, 2])
def test_each_point_covers_twice_the_rate_and_hinders_the_rounds_other_actions(points):
    scene = field(gap=4 * points + 1)
    scene.do(run, toward=scene.foe)
    assert (scene.hero.at, scene.hero.points) == ((4 * points, 0), 5 - points)
    scene.attack(dice=[7, 8])
    assert scene.bonus() == 10 - 2 * points
    scene.next(2)
    scene.attack(dice=ELEVEN)
    assert scene.bonus() == 10


def test_after_whole_rounds_one_rounds_penalty_falls_on_the_first_after_stopping():
    scene, bonuses = field(gap=41), []
    for _ in range(2):
        scene.do(run, toward=scene.foe)
        scene.next(2)
    for _ in range(2):
        scene.attack(dice=[9, 9])
        bonuses.append(scene.bonus())
        scene.next(2)
    assert bonuses == [10 - 2 * 5, 10]


@pytest.mark.parametrize(("total", "feet", "penalty"), [(25, 25, -3), (30, 30, -4), (12, 20, -2)])
def test_athletics_gives_the_feet_to_a_point_and_is_never_slower_than_a_run(total, feet, penalty):
    scene = field(gap=feet // 5 + 1, skills={"athletics": total - 11})
    scene.do(run, toward=scene.foe, faster=True, dice=ELEVEN)
    assert scene.hero.points == 5 - 1
    scene.attack(dice=[7, 8])
    assert scene.bonus() == 10 + penalty
