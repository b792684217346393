import pytest

from fracas.core.errors import IllegalAction
from fracas.games.novus import declare, hold
from fracas.games.novus.rules.lesser_actions import concentrate, perceive
from tests.games.novus.kit import ELEVEN, Scene, character, foe, hero


def three():
    """Their initiatives are 11, 10 and 9."""
    return Scene(hero(), hero("Ally"), foe())


def test_one_who_holds_wins_ties_there_and_pays_a_point_for_deciding_late():
    scene = three()
    scene.do(hold, 9)
    assert [scene.next(), scene.next(), scene.hero.points] == ["Ally", "Hero", 5 - 1]
    assert [scene.next(), scene.next()] == ["Foe", "Hero"]


def test_it_is_free_if_it_was_declared():
    scene = three()
    scene.do(declare, "hold")
    scene.do(hold, 2)
    assert (scene.next(3), scene.hero.points) == ("Hero", 5)


def test_it_is_only_to_a_lower_initiative():
    with pytest.raises(IllegalAction, match="only to a lower"):
        three().do(hold, 11)


def test_concentrating_costs_three_and_a_perception_roll_one():
    scene = Scene(character(stats={"wis": 16}, skills={"perception": 2}), foe())
    scene.do(concentrate)
    assert scene.do(perceive, 11 + 2 + 2, dice=ELEVEN)
    assert not scene.do(perceive, 11 + 2 + 2 + 1, dice=ELEVEN)
    assert scene.hero.points == 5 - 3 - 1 - 1
