import pytest

import fracas
from tests.games.novus.kit import character, encounter, sheet

PARTY = {
    "Brannoc": (68, 21, 9, 1, (5, 6, 8), (15, 11), (12, 4), ("first_aid", 3)),
    "Isaude": (52, 22, 6, 3, (8, 7, 5), (14, 11), (14, 7), ("missile", 9)),
    "Tamsin": (53, 17, 5, -1, (4, 2, 6), (12, 12), (6, 7), ("riding", 3)),
    "Odo": (59, 16, 10, -1, (3, 3, 6), (8, 9), (-4, 6), ("casting", 8)),
}


@pytest.mark.parametrize("name", PARTY)
def test_the_party_has_its_known_figures(name):
    found = fracas.sheet("novus-party", name)
    skill = PARTY[name][-1][0]
    assert PARTY[name] == (
        *(found[key] for key in ("hits", "defense", "armor_rating", "initiative")),
        tuple(found["saves"][stat] for stat in ("dex", "spd", "str")),
        *((attack["bonus"], attack["damage"]) for attack in found["attacks"][:2]),
        (skill, found["skills"][skill]),
    )


@pytest.mark.parametrize(("value", "bonus"), [(6, -2), (7, -1), (9, -1), (10, 0), (12, 0), (22, 4)])
def test_a_stats_bonus_rounds_down(value, bonus):
    assert sheet(stats={"chr": value})["saves"]["chr"] == 5 + bonus


def test_hits_are_20_and_str_and_con_and_any_extra():
    assert sheet(stats={"str": 14}, extra_hits=3)["hits"] == 20 + 14 + 10 + 3


def test_each_skill_totals_with_its_stat_and_an_unlisted_one_has_no_ranks():
    stats = {"str": 13, "dex": 16, "wis": 19, "int": 22, "chr": 25}
    skills = {"melee": 4, "Song": {"ranks": 2, "stat": "chr", "bonus": 1}}
    assert sheet(stats=stats, skills=skills)["skills"] == {
        **{"melee": 4 + 1, "unarmed": 1, "missile": 2, "riding": 2, "first_aid": 3, "casting": 4},
        "Song": 2 + 5 + 1,
    }


@pytest.mark.parametrize(
    ("skills", "bonus"),
    [
        ({"melee": 9}, 1),
        ({"melee": 4, "unarmed": 10}, 2),
        ({"melee": 5, "Rapier": 15}, 3),
        ({"missile": 20, "Long Bow": 20, "Dart": 20}, 0),
    ],
)
def test_def_gains_1_for_each_5_ranks_of_the_best_melee_skill(skills, bonus):
    assert sheet(skills=skills, stats={"spd": 16})["defense"] == 15 + 2 + bonus


@pytest.mark.parametrize(("trained", "spd"), [(True, 0), (False, -4)])
def test_armor_adds_up_and_its_penalty_lowers_dex_and_if_untrained_spd(trained, spd):
    worn = ["Plate", "Full Helm", "Metal Greaves"]
    found = sheet(armor=worn, armor_trained=trained, weapons=["Dagger"])
    assert found["armor_rating"] == 12 + 1 + 1
    assert (found["attacks"][0]["bonus"], found["attacks"][0]["damage"]) == (-4, 4 - 4)
    assert (found["saves"]["dex"], found["saves"]["spd"]) == (5 - 4, 5 + spd)
    assert (found["defense"], found["initiative"]) == (15 + spd, spd)
    assert found["skills"]["casting"] == -(3 + 2 + 2)


@pytest.mark.parametrize(
    ("weapon", "shield"),
    [
        *((one, 4) for one in ("Bastard Sword", "Falchion", "Morning Star", "Spear", "Sling")),
        *((two, 0) for two in ("Battle Axe", "Greatsword", "Quarterstaff", "Pole Arms")),
        *((two, 0) for two in ("Pole Axe", "Short Bow", "Light Crossbow")),
        ({"name": "Hand-and-a-Half Sword", "hands": 2}, 0),
    ],
)
def test_a_shield_counts_unless_the_first_weapon_takes_two_hands(weapon, shield):
    assert sheet(weapons=[weapon], shield="Full Shield")["defense"] == 15 + shield


def test_a_main_gauche_guards_only_from_the_off_hand_and_not_with_a_shield():
    weapons = ["Rapier", "Main Gauche"]
    assert sheet(weapons=weapons)["defense"] == 15 + 3
    assert sheet(weapons=weapons, off_hand="Dagger")["defense"] == 15
    assert sheet(weapons=["Main Gauche"])["defense"] == 15
    assert sheet(weapons=weapons, shield="Small Shield")["defense"] == 17
    assert sheet(weapons=weapons, off_hand="Main Gauche", shield="Small Shield")["defense"] == 17


def test_nothing_is_added_to_a_stated_figure():
    block = {"hits": 9, "defense": 13, "armor_rating": 2, "initiative": 7}
    attacks = [{"name": "Rapier", "bonus": 6, "damage": 5}]
    found = sheet(**block, attacks=attacks, armor=["Plate"], shield="Full Shield", load=90)
    assert {key: found[key] for key in block} == block
    assert (found["attacks"][0]["bonus"], found["attacks"][0]["damage"]) == (6, 5)


def test_the_parts_of_each_figure_add_up_to_it():
    found = fracas.sheet("novus-party", "Odo")
    assert found["parts"]["defense"] == (
        ("base", 15),
        ("armor", -2),
        ("ranks", 1),
        ("Small Shield", 2),
    )
    for skill, parts in found["parts"]["skills"].items():
        assert sum(amount for _, amount in parts) == found["skills"][skill]


@pytest.mark.parametrize(
    ("keys", "warning"),
    [
        ({"weapons": ["Meteor Hammer"], "barred": ["ball and chain"]}, "Ball & Chain is barred"),
        ({"mount": "Pony", "weight": 173, "armor": ["Soft Leather"]}, "180 lb, and this is 181"),
        ({"armor": ["Plate"], "armor_rating": 8}, "this AR of 12 isn't used"),
        ({"mount": "Warhorse", "weapons": ["Long Bow"]}, "can't use Long Bow while mounted"),
        ({"shield": "Small Shield", "off_hand": "Main Gauche"}, "the shield has that hand"),
    ],
)
def test_warnings(keys, warning):
    (found,) = encounter(character(**keys)).warnings
    assert warning in found


def test_a_mount_loaded_to_its_limit_draws_no_warning():
    assert encounter(character(mount="Pony", weight=172, armor=["Soft Leather"])).warnings == []
