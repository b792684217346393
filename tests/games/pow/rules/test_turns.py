import pytest

import fracas
from fracas.games.pow import aid, defend
from tests.games.pow.kit import HIT, MISS, Scene, foe, hero

EVERYONE = hero("A"), foe("X"), hero("B"), foe("Y")


@pytest.mark.parametrize(
    ("rolls", "rules", "order"),
    [
        ([40, 50, 60], {}, "BXYA"),
        ([99, 0, 5], {}, "ABXY"),
        ([40, 10, 60, 50], {"own_turn_rolls": True}, "BYAX"),
        ([40, 40, 60, 1, 2], {}, "BXYA"),
        ([40, 40, 10, 98, 97], {}, "AXYB"),
        ([40, 40, 40, 7, 7, 3, 1, 2], {}, "XYAB"),
    ],
)
def test_the_gm_rolls_once_the_highest_goes_first_and_ties_roll_again(rolls, rules, order):
    scene = Scene(*EVERYONE, turn_rolls=rolls, rules=rules)
    assert ("".join(each.name for each in scene.fight.order), scene.dice.left) == (order, [])


@pytest.mark.parametrize("action", [aid, defend])
def test_a_turn_is_one_action_hit_or_miss(action):
    scene = Scene()
    scene.attack(*MISS)
    with pytest.raises(fracas.IllegalAction, match="one action"):
        scene.do(action)


def test_the_surprised_lose_their_first_turn():
    scene = Scene(hero(), foe(surprised=True))
    assert [scene.next(), scene.next()] == ["Hero", "Foe"]


def test_a_grid_limits_nothing():
    assert Scene(hero(at=[0, 0]), foe(at=[40, 0]), grid={"walls": [[1, 0]]}).attack(*HIT)
