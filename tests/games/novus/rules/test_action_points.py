import pytest

from fracas.core.errors import IllegalAction
from fracas.games.novus import dodge, move
from tests.games.novus.kit import ELEVEN, Scene, character, foe, hero

FIELD = {"size": [30, 1]}


def test_a_seven_point_move_takes_five_now_and_two_in_the_next_round():
    scene = Scene(hero(at=[0, 0]), foe(at=[29, 0]), grid=FIELD)
    scene.do(move, (7 * 2, 0))
    assert (scene.hero.at, scene.hero.points) == ((5 * 2, 0), 0)
    scene.next(2)
    assert (scene.hero.at, scene.hero.points) == ((7 * 2, 0), 5 - 2)


def test_the_rest_of_it_stops_at_a_foe_who_has_come_into_the_way():
    scene = Scene(hero(at=[0, 0]), foe(at=[15, 0]), grid=FIELD)
    scene.do(move, (14, 0))
    scene.next()
    scene.do(move, (12, 0))
    scene.next()
    assert (scene.hero.at, scene.hero.points) == ((11, 0), 5 - 1)


def test_nothing_runs_over_that_doesnt_take_the_whole_round():
    scene = Scene(hero(at=[0, 0]), foe(at=[29, 0]), grid=FIELD)
    scene.do(dodge)
    with pytest.raises(IllegalAction, match="costs 4 action points, and Hero has 3"):
        scene.do(move, (8, 0))


def test_a_mounts_point_doesnt_bar_running_over():
    rider = character(weapons=["Bastard Sword"], mount="Heavy Horse", skills={"riding": 10})
    scene = Scene(rider, foe(defense=7), dice=ELEVEN)
    assert scene.attack(dice=ELEVEN).margin == 11 - 7
    scene.script(ELEVEN)
    scene.next(2)
    assert scene.hero.points == 5 - 1 - 1
