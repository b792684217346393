import pytest

from fracas import InputError
from tests.games.novus.kit import character, encounter, sheet

BLADES = {"ranks": 10, "weapons": ["Broadsword", "Falchion"]}


def bonuses(**keys):
    return [each["bonus"] for each in sheet(**keys)["attacks"]]


def test_a_groups_skill_covers_its_weapons_and_melee_the_rest():
    keys = {"skills": {"Heavy Blades": BLADES, "melee": 3, "Falchion": 6}}
    assert bonuses(weapons=["Broadsword", "Mace", "Falchion"], **keys) == [10, 3, 6]
    assert sheet(**keys)["defense"] == 15 + 10 // 5


def test_combat_training_one():
    skills = {"Heavy Blades": BLADES | {"favored": True}, "missile": {"favored": True}}
    keys = {"skills": skills, "talents": ["combat training 1"]}
    assert bonuses(weapons=["Broadsword", "Sling", "Mace"], **keys) == [10 + 2, 1, 0]
    assert (sheet(**keys)["hits"], sheet(**keys)["defense"]) == (40 + 5, 15 + 2 + 1)


def test_combat_training_two_and_agile_defense():
    tallied = sheet(skills={"melee": 14}, talents=["Combat Training II", "Agile Defense"])
    assert (tallied["hits"], tallied["defense"]) == (40 + 10, 15 + 2 * 2)


@pytest.mark.parametrize(
    ("talents", "ranks"), [([], 10), (["Combat Training I"], 6), (["Combat Training II"], 2)]
)
def test_the_ranks_that_buy_two_moves(talents, ranks):
    def moves(ranks):
        skills = {"melee": {"ranks": ranks, "moves": ["Cut", "All Out Attack"]}}
        return sheet(skills=skills, talents=talents, weapons=["Falchion"])["attacks"][0]["moves"]

    assert moves(ranks) == ["Cut", "All Out Attack"]
    with pytest.raises(InputError, match="1 move"):
        moves(ranks - 1)


def test_a_halfling_sized_weapon_has_one_less_dr():
    assert sheet(weapons=[{"name": "Mace", "halfling": True}])["attacks"][0]["damage"] == 8 - 1


@pytest.mark.parametrize(
    ("talents", "more"), [([], 0), (["Minor Adept"], 10), (["Major Adept"], 15)]
)
def test_spell_points_are_the_ranks_of_the_best_casting_skill_and_an_adepts(talents, more):
    assert sheet(skills={"casting": 4, "druid": 7}, talents=talents)["spell_points"] == 7 + more


def test_each_school_has_its_stat():
    stats = {"wis": 13, "will": 16, "int": 19}
    schools = {"cleric": 1, "druid": 1, "mystic": 2, "mage": 3, "wizard": 3, "casting": 3}
    skills = sheet(stats=stats, skills=dict.fromkeys(schools, 5))["skills"]
    assert {name: skills[name] - 5 for name in schools} == schools


@pytest.mark.parametrize(
    ("keys", "why"),
    [
        ({"spells": ["Arcane Blot"]}, 'Did you mean "Arcane Bolt"'),
        ({"spells": [{"name": "Glare", "damage": 3}]}, "give its `tn`"),
        ({"spells": [{"name": "Blessing", "healing": 3}]}, "Drop `healing`"),
        ({"skills": {"Blades": BLADES, "Swords": BLADES}}, "Broadsword is in Blades and in Swords"),
        ({"attacks": [{"name": "Dust", "bonus": 1, "damage": 1, "breath": True}]}, "Add a power"),
    ],
)
def test_what_makes_no_sense_is_refused(keys, why):
    with pytest.raises(InputError, match=why):
        sheet(**keys)


def test_a_spell_of_ones_own_may_have_a_book_spells_name():
    (spell,) = sheet(spells=[{"name": "Blessing", "tn": 12, "healing": 3}])["spells"]
    assert (spell["tn"], spell["sp"], spell["uses"]) == (12, 0, 3)


def test_what_would_do_nothing_brings_a_warning():
    loaded = encounter(character(talents=["Agile Defence Plus"], spells=["Blessing"]))
    assert ["isn't played" in loaded.warnings[0], "too few Spell" in loaded.warnings[1]] == [
        True
    ] * 2
