"""Turns and durations, with Novus standing in for any game."""

import pytest

from fracas.core.combat.conditions import Condition
from fracas.games.novus import flee
from tests.games.novus.kit import Scene, foe, hero


def turns_it_lasts(scene, condition):
    """Whose turns begin with it still on the foe."""
    scene.fight.impose(scene.foe, condition)
    names = []
    while (name := scene.next()) and scene.foe.has(condition.name):
        names.append(name)
    return names


def three():
    return Scene(hero("A"), hero("B"), foe("C"))


@pytest.mark.parametrize(
    ("duration", "arguments", "turns"),
    [
        ("for_rounds", [1], "BC"),
        ("for_rounds", [2], "BCABC"),
        ("until_turn_starts", [0], "BC"),
        ("until_turn_ends", [0], "BCA"),
        ("until_turn_ends", [2], "BC"),
        ("until_turn_starts", [1, 2], "BCA"),
    ],
)
def test_durations(duration, arguments, turns):
    condition = getattr(Condition("marked"), duration)(*arguments)
    assert turns_it_lasts(three(), condition) == list(turns)


def test_one_that_waits_on_the_turn_of_someone_who_left_ends_when_it_would_have_come():
    scene = Scene(hero("A"), hero("B"), hero("Leaver"), foe("C"))
    flee(scene.fight, scene["Leaver"])
    assert turns_it_lasts(scene, Condition("marked").until_turn_starts(2)) == ["B"]


def test_a_tie_on_initiative_does_not_end_it_on_the_wrong_turn():
    scene = Scene(hero("A"), hero("B", initiative=0), foe("C", initiative=0))
    assert turns_it_lasts(scene, Condition("marked").until_turn_starts(2)) == ["B"]


def test_a_condition_renews_and_never_shortens():
    scene = three()
    scene.fight.impose(scene.foe, Condition("marked", amount=1).for_rounds(2))
    scene.fight.impose(scene.foe, Condition("marked", amount=1).for_rounds(2))
    assert scene.foe.amount("marked") == 1
    assert turns_it_lasts(scene, Condition("marked").for_rounds(1)) == list("BCABC")
