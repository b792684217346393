import pytest

from fracas.games.novus.sheets.equipment import WEAPONS
from tests.games.novus.kit import character, encounter, sheet

STATS = {"str": 13, "dex": 16}  # +1 and +2.
SKILLS = {"melee": 10, "missile": 20, "unarmed": 30}


def attacks(*weapons, skills=SKILLS):
    found = sheet(stats=STATS, skills=skills, weapons=list(weapons))["attacks"]
    return [(each["name"], each["bonus"], each["damage"]) for each in found]


@pytest.mark.parametrize(
    ("weapon", "bonus", "damage"),
    [
        ("Broadsword", 10 + 1, 8 + 1),
        ("Scimitar", 10 + 1, 7 + 1),
        ("Baton", 10 + 2, 4 + 2),
        ("Rapier", 10 + 2, 8 + 2),
        ("Smallsword", 10 + 2, 7 + 2),
        ("Short Bow", 20 + 2, 6 + 2),
        ("Dart", 20 + 2, 2 + 2),
        ("Cestus", 30 + 1, 2 + 1),
    ],
)
def test_each_weapon_uses_its_skill_and_its_stat(weapon, bonus, damage):
    assert attacks(weapon) == [(weapon, bonus, damage)]


def test_thrown_uses_take_missile_and_dex_and_come_after_the_ordinary_ones():
    assert attacks("Hand axe", "Mace") == [
        ("Hand axe", 10 + 1, 6 + 1),
        ("Mace", 10 + 1, 8 + 1),
        ("Hand axe (thrown)", 20 + 2, 6 + 2),
    ]


def test_a_sheet_can_name_another_stat_and_add_bonuses():
    rapier = {"name": "Rapier", "stat": "str", "bonus": 2, "damage_bonus": 3}
    assert attacks(rapier) == [("Rapier", 10 + 1 + 2, 8 + 1 + 3)]


def test_a_skill_named_after_a_weapon_replaces_the_others_even_if_lower():
    assert attacks("War Hammer", skills={**SKILLS, "war hammer": 3}) == [
        ("War Hammer", 3 + 1, 8 + 1),
        ("War Hammer (thrown)", 3 + 2, 8 + 2),
    ]


def test_brawling_is_str_and_dex_untrained_and_the_unarmed_skill_trained():
    assert attacks(skills={}) == [("Brawling", 1 + 2, 1)]
    assert attacks(skills={"unarmed": 5}) == [("Brawling", 5 + 1, 1)]


def stated(**attack):
    block = character(stats={"str": 16}, attacks=[{"bonus": 9, "damage": 5, **attack}])
    return encounter(block).combatants[0].sheet.weapons[0]


@pytest.mark.parametrize(("bonus", "ranks"), [(9, 9 - 2), (1, 0)])
def test_a_stated_attacks_ranks_are_its_bonus_less_the_str_bonus(bonus, ranks):
    assert stated(name="Claw", bonus=bonus).ranks == ranks


@pytest.mark.parametrize(
    ("attack", "expected"),
    [
        ({"name": "Scythe"}, (4, 0, 0, ["slash"])),
        ({"name": "Lash", "natural": True}, (3, 0, 0, ["slash"])),
        ({"name": "Left claws"}, (3, 0, 0, ["slash"])),
        ({"name": "Stone fist"}, (3, 0, 0, ["bash"])),
        ({"name": "Claw", "natural": False}, (4, 0, 0, ["slash"])),
        ({"name": "Claw Hammer", "type": "bash"}, (4, 0, 0, ["bash"])),
        ({"name": "Great Club"}, (4, 0, 0, ["bash"])),
        ({"name": "Greatclub"}, (4, 0, 0, ["bash"])),
        ({"name": "Mace of the Long Bow"}, (4, 0, 0, ["bash"])),
        ({"name": "Grimace"}, (4, 0, 0, ["slash"])),
        ({"name": "Elven Long Bow +1"}, (2, 70, 3, ["pierce"])),
        ({"name": "Claw", "cost": 2, "type": "bash"}, (2, 0, 0, ["bash"])),
        ({"name": "club"}, (4, 0, 0, ["bash"])),
        ({"name": "Greatsword"}, (5, 0, 0, ["slash", "pierce"])),
        ({"name": "Long Bow"}, (2, 70, 3, ["pierce"])),
        ({"name": "Spines", "range": 22}, (2, 22, 0, ["pierce"])),
        ({"name": "Javelin", "thrown": True}, (2, 2 * 16, 0, ["pierce"])),
    ],
)
def test_a_stated_attack_is_melee_for_4_unless_it_or_its_name_says_otherwise(attack, expected):
    weapon = stated(**attack)
    assert (weapon.cost, weapon.increment, weapon.reload, weapon.types) == expected


def test_a_bite_is_natural_without_saying_so():
    assert stated(name="Bite").natural
    assert not stated(name="Tusk", thrown=True).natural


def test_a_groups_own_cost_holds_for_every_attack_that_is_no_weapon():
    attacks = [{"name": name, "bonus": 9, "damage": 5} for name in ("Bite", "Scythe", "Dagger")]
    found = sheet({"creature_attack_cost": 5}, attacks=attacks)["attacks"]
    assert [each["action_points"] for each in found] == [5, 5, 3]


def test_a_morning_star_is_a_ball_on_a_chain():
    (star,) = (kind for kind in WEAPONS if kind.name == "Morning Star")
    assert "ball on a short chain" in star.description


def test_there_are_34_weapons_and_each_has_a_description_of_its_own():
    assert len({kind.description for kind in WEAPONS}) == len(WEAPONS) == 34


@pytest.mark.parametrize("kind", WEAPONS, ids=lambda kind: kind.name)
def test_every_weapon_can_be_carried(kind):
    assert sheet(weapons=[kind.name.upper()])["attacks"][0]["damage"] == kind.damage_rating


def test_a_stated_javelin_with_a_range_is_thrown_and_so_used_up():
    assert stated(name="Javelin", range=20).thrown


def test_an_off_hand_weapon_that_is_not_listed_comes_last():
    found = sheet(off_hand="Main Gauche", attacks=[{"name": "Rapier", "bonus": 9, "damage": 9}])
    assert [each["name"] for each in found["attacks"]] == ["Rapier", "Main Gauche"]
