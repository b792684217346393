import pytest

from fracas.core.errors import IllegalAction
from tests.games.novus.kit import ELEVEN, Scene, character, foe, hero


def duelist(name="Hero"):
    """+10 with each. The Mace has DR 8, and the Dagger 4."""
    return character(name, weapons=["Mace", "Dagger"], off_hand="Dagger", skills={"melee": 10})


def test_both_cost_five_and_the_off_hands_come_after_everyones_first_actions_in_order():
    scene = Scene(duelist(), duelist("Ally"), foe(defense=15))
    scene.attack(dice=ELEVEN, both=True)
    assert scene.hero.points == 0
    scene.next()
    scene.attack(dice=ELEVEN, both=True)
    scene.next()
    scene.attack(dice=[2, 3])
    scene.script(ELEVEN * 2)
    scene.next()
    made = [(each.who, each.weapon) for each in scene.events("Attacked")]
    assert made[2:] == [("Foe", "Strike"), ("Hero", "Dagger"), ("Ally", "Dagger")]
    assert scene.foe.health == 100 - 2 * (8 + 21 - 15) - 2 * (4 + 21 - 4 - 15)


def test_if_its_target_is_down_the_off_hand_takes_another():
    scene = Scene(duelist(), foe("First", hits=5), foe(defense=15))
    scene.attack(dice=ELEVEN, both=True)
    scene.script(ELEVEN)
    scene.next(2)
    assert scene.foe.health == 100 - (4 + 21 - 4 - 15)


def test_a_creature_does_so_only_if_its_sheet_says_so():
    attacks = [{"name": name, "bonus": 10, "damage": 5} for name in ("Scimitar", "Dagger")]
    with pytest.raises(IllegalAction, match="`off_hand`"):
        Scene(hero(attacks=attacks), foe()).attack(both=True)
    scene = Scene(hero(attacks=attacks, off_hand="Dagger"), foe())
    scene.attack(dice=ELEVEN * 2, both=True)
    scene.next(2)
    assert (scene.last("Attacked").weapon, scene.bonus()) == ("Dagger", 10 - 4)
