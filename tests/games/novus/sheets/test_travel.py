import json

import pytest

from fracas.games.novus.sheets.travel import party
from tests.games.novus.kit import character, encounter


@pytest.fixture
def travel(command):
    def travel(*arguments):
        code, out, err = command("travel", *arguments, "--json")
        assert code == 0, err
        return json.loads(out)

    return travel


@pytest.mark.parametrize(
    ("arguments", "pounds"),
    [
        (["mule"], 250),
        (["Donkey"], 250),
        (["Mature Pony"], 180),
        (["light horse", "Medium Horse"], 200 + 300),
        (["Heavy Horse"], 400),
        (["Lesser Warhorse"], 350),
        (["Riding Wolf"], 140),
        (["mule", "--vehicle", "horse cart"], 2 * 250),
        (["Heavy Horse", "--vehicle", "Wagon"], 2 * 400),
        (["mule", "mule", "--vehicle", "Wagon"], 4 * 250),
        (["mule", "pony", "--vehicle", "Wagon"], 2 * (250 + 180)),
        (["Heavy Horse", "Heavy Horse", "--vehicle", "Wagon"], 1200),
        (["--vehicle", "Small Boat"], 1000),
        (["--vehicle", "Medium Boat"], 4000),
        (["--vehicle", "Large Boat"], 7000),
    ],
)
def test_what_animals_carry_and_haul(travel, arguments, pounds):
    assert travel("carry", *arguments)["capacity_lb"] == pounds


@pytest.mark.parametrize(
    ("vessel", "miles", "cp"),
    [("ferry", 3, 10 + 2 * 3), ("Ferry", 3.1, 10 + 2 * 4), ("ship", 100, 50 + 10 * 100)],
)
def test_fares_count_a_part_of_a_mile_as_a_mile(travel, vessel, miles, cp):
    assert travel("fare", vessel, "--miles", miles)["cp"] == cp


def test_a_fare_is_told_in_coins(command):
    assert "1 gp 2 sp 8 bp for each" in command("travel", "fare", "ship", "--miles", 123)[1]


def test_the_groups_coinage_counts(travel, write):
    write("house-rules.toml", "[novus]\ncp_per_bp = 12")
    assert travel("fare", "ferry", "--miles", 1)["cp"] == 12 + 2


def test_a_party_travels_by_its_weight_and_gear(travel, write):
    knight = {"name": "A", "player": True, "weight": 290, "armor": ["Plate"], "weapons": ["Mace"]}
    others = [{"name": "B", "player": True, "count": 3, "load": 40}, {"name": "Orc", "hits": 9}]
    write("party.json", json.dumps({"game": "novus", "combatants": [knight, *others]}))
    found = travel("party", "party.json", "--miles", 10)
    assert found["members"][0]["mounts"] == ["Heavy Horse", "Lesser Warhorse"]  # 326 lb
    assert found["members"][1]["weight_assumed"]
    assert found["total_lb"] == (290 + 30 + 6) + 3 * (160 + 40)
    assert [each["name"] for each in found["vehicles"]][:2] == ["Wagon", "Small Boat"]
    assert found["vehicles"][0]["teams"][0] == "2 × Mule or Donkey"
    assert found["fares"]["ferry"]["cp"] == 4 * (10 + 2 * 10)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["carry", "mulle"], 'Did you mean "Mule"?'),
        (["carry", "mule", "mule", "--vehicle", "cart"], "takes one animal"),
        (["carry", "--vehicle", "wagon"], "takes one animal or two"),
        (["carry", "mule", "--vehicle", "Small Boat"], "takes no animals"),
        (["carry"], "name an animal"),
        (["fare", "raft", "--miles", "1"], '"ferry" or "ship"'),
        (["fare", "ship", "--miles", "-1"], "from 0"),
        (["fare", "ship", "--miles", "nan"], "from 0"),
    ],
)
def test_bad_travel(command, arguments, message):
    code, out, err = command("travel", *arguments)
    assert (code, out) == (2, "")
    assert message in err


@pytest.mark.parametrize(
    ("keys", "pounds"),
    [
        ({"backpack": "empty"}, 150),
        ({"backpack": "half"}, 150 + 20),
        ({"backpack": "full"}, 150 + 40),
        ({"backpack": "full", "gear": [{"name": "Rope", "weight": 7}]}, 150 + 7),
    ],
)
def test_a_backpack_has_a_house_weight_unless_its_contents_are_listed(keys, pounds):
    assert party(encounter(character(weight=150, **keys)), None).data["total_lb"] == pounds
