import pytest

from tests.games.novus.kit import sheet


@pytest.mark.parametrize(
    ("weapons", "load"),
    [
        (["Pole Axe"], 0),
        (["Mace", "Club"], 0),
        (["Mace", "Short Sword", "Dagger", "Sai"], 0),
        (["Greatsword", "Dagger"], 0.75),
        (["Quarterstaff", "Mace", "Club"], 4),  # The two Medium weigh more, so they go free.
        (["Rapier", "Mace", "Cestus", "Baton", "Hand axe"], 2.5),
        ([{"name": "Dart", "count": 10}], 2 * 0.5),
    ],
)
def test_the_allowance_covers_the_heaviest_weapons_it_can(weapons, load):
    assert sheet(weapons=weapons)["load"] == load


@pytest.mark.parametrize(
    ("pouches", "load"), [([10, 10, 10, 10], 0), ([12], 2), ([3, 9, 9, 9, 9], 3)]
)
def test_four_pouches_are_free_up_to_10_lb_each(pouches, load):
    assert sheet(pouches=pouches)["load"] == load


def test_worn_armor_and_a_shield_are_free():
    assert sheet(armor=["Plate", "Clothing"], shield="Full Shield")["load"] == 0


@pytest.mark.parametrize(
    ("backpack", "strength", "penalty"),
    [("empty", 4, 0), ("half", 10, -3), ("full", 10, -5), ("full", 16, -3), ("half", 25, 0)],
)
def test_a_backpack_hinders_rolls_on_spd_and_dex_but_not_def_or_damage(backpack, strength, penalty):
    found = sheet(backpack=backpack, stats={"str": strength}, weapons=["Rapier"])
    rapier = found["attacks"][0]
    assert (found["initiative"], found["skills"]["riding"], rapier["bonus"]) == (penalty,) * 3
    assert (found["saves"]["dex"], found["saves"]["spd"]) == (5 + penalty,) * 2
    assert (found["defense"], rapier["damage"], found["saves"]["con"]) == (15, 8, 5)


@pytest.mark.parametrize(
    ("load", "penalty", "can_dodge", "move"),
    [(29, 0, True, 10), (30, -2, True, 10), (60, -4, True, 10), (61, -4, False, 5)],
)
def test_each_unit_is_minus_2_on_actions_and_more_than_two_slow_one_down(
    load, penalty, can_dodge, move
):
    found = sheet(stats={"str": 15}, load=load, weapons=["Mace"])
    assert (found["attacks"][0]["bonus"], found["skills"]["casting"]) == (1 + penalty, penalty)
    assert (found["can_dodge"], found["move"]) == (can_dodge, move)
    assert (found["initiative"], found["saves"]["dex"]) == (0, 5)


def test_gear_is_load_and_a_bulky_item_adds_its_own_modifier():
    found = sheet(gear=[{"name": "Ladder", "weight": 15, "modifier": -3}], load=5)
    assert (found["load"], found["skills"]["melee"]) == (20, -2 - 3)


def test_tenths_of_a_pound_add_up_to_a_whole_unit():
    gear = [{"name": "Nail", "weight": 0.1}] * 20
    assert sheet(stats={"str": 1}, gear=gear)["skills"]["casting"] == -2
