import pytest

from fracas.games.novus.sheets.travel import laden_weight
from tests.games.novus.kit import character, encounter, sheet


def things(*weights):
    return [{"name": f"Thing {n}", "weight": weight} for n, weight in enumerate(weights)]


@pytest.mark.parametrize(
    ("keys", "load"),
    [
        ({"carried": things(10, 10, 10, 10)}, 0),
        ({"carried": things(11)}, 11),  # Too big for a pouch, and there is no backpack.
        ({"carried": things(6, 6, 6, 6, 6, 4)}, 6),
        ({"carried": things(3), "pouches": [8, 8, 8, 8]}, 3),
        ({"carried": [{"name": "Spike", "weight": 0.1, "count": 400}]}, 0),
        ({"carried": things(21), "backpack": "half"}, 21),  # It has room for 40 - 20.
        ({"purse": {"gp": 1_500, "cp": 600}}, 2_100 / 50 - 40),
    ],
)
def test_what_fits_in_no_pouch_or_backpack_is_load(keys, load):
    assert sheet(**keys)["load"] == load


@pytest.mark.parametrize(
    ("backpack", "weights", "penalty"),
    [("empty", [19], 0), ("empty", [20], -3), ("empty", [25, 15], -5), ("half", [20, 9], -5)],
)
def test_a_backpack_fills_by_weight(backpack, weights, penalty):
    laden = sheet(backpack=backpack, carried=things(*weights))
    assert (laden["initiative"], laden["load"]) == (sheet()["initiative"] + penalty, 0)


def test_a_mount_bears_all_of_it():
    loaded = encounter(character(weight=150, carried=things(30, 5), purse={"sp": 100}))
    assert laden_weight(loaded.combatants[0].sheet, loaded.house) == 150 + 35 + 100 / 50
