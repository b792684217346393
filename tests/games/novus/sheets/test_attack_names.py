import pytest

import fracas
from tests.games.novus.kit import foe

STR = 19


def attack(name, **keys):
    sheet = foe(stats={"str": STR}, attacks=[{"name": name, "bonus": 9, "damage": 5} | keys])
    weapon = fracas.load({"game": "novus", "combatants": [sheet]}).combatants[0].sheet.weapons[0]
    return weapon.types, weapon.increment, weapon.cost, weapon.reload, weapon.thrown, weapon.natural


@pytest.mark.parametrize("name", ["thrown stones", "Thrown rock", "Rock", "boulder", "Rock Throw"])
def test_a_rock_is_a_bashing_missile_that_never_runs_out(name):
    assert attack(name) == (["bash"], STR, 2, 0, False, False)


def test_a_rocks_own_keys_stand():
    assert attack("Rock", range=60, thrown=True) == (["bash"], 60, 2, 0, True, False)
    assert attack("Rock", reach=10)[1] == attack("Stone Axe")[1] == 0


@pytest.mark.parametrize(
    ("name", "same", "keys"),
    [
        ("short bows", "Short Bow", {}),
        ("tiny bow", "Short Bow", {}),
        ("daggers", "Dagger", {}),
        ("claws", "Claw", {}),
        ("punches", "Punch", {}),
        ("sling stones", "Sling", {}),
        ("thrown spears", "Spear", {"thrown": True}),
    ],
)
def test_a_name_may_be_plural_or_in_lower_case(name, same, keys):
    assert attack(name) == attack(same, **keys)
