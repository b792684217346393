import pytest

import fracas
from fracas.files.vary.numeric_key import NumericKey
from fracas.files.vary.study_values import StudyValues
from tests.files.kit import names

pytestmark = pytest.mark.one_build

pytestmark = pytest.mark.one_build


def varied(file, values, **keys):
    choices = StudyValues(
        [fracas.load(file, **keys)], {key: [value] for key, value in values.items()}
    )
    return choices.fights_with({key: each[0] for key, each in choices.values.items()})[0]


def test_all_the_rest_stays_as_it_was():
    before = fracas.load("novus-ambush")
    after = varied("novus-ambush", {"Ogre.Large Club.bonus": 30})
    ogre = before.find("Ogre").written
    club, rock = ogre["attacks"]
    assert after.find("Ogre").written == ogre | {"attacks": [club | {"bonus": 30}, rock]}
    assert [e.written for e in after.everyone[:-1]] == [e.written for e in before.everyone[:-1]]


def test_the_sheet_is_tallied_again():
    """Each point of Con is a hit, and Brannoc has 68 with a Con of 17."""
    assert varied("novus-ambush", {"Brannoc.stats.con": 20}).find("Brannoc").full_health == 71


def test_one_weapon_can_be_swapped_or_taken_away_or_the_whole_list_replaced():
    def weapons(key, value):
        written = varied("novus-ambush", {f"Brannoc.{key}": value}).find("Brannoc").written
        return [each["name"] for each in written.get("weapons", [])]

    assert weapons("weapons.Broadsword", "battle axe") == ["Battle Axe", "Dagger"]
    assert weapons("weapons.1", None) == ["Dagger"]
    assert weapons("weapons", "Mace") == ["Mace"]
    assert weapons("weapons", None) == []


def test_an_attack_that_is_picked_by_name_keeps_its_figures():
    written = varied("novus-ambush", {"Orc.attacks": "long bow"}).find("Orc 2").written
    assert written["attacks"] == [{"name": "Long Bow", "bonus": 13, "damage": 9}]


def test_none_takes_away_even_what_came_from_another_file():
    assert "shield" not in varied("novus-ambush", {"Brannoc.shield": None}).find("Brannoc").written


def test_a_house_rule_joins_those_in_force(write):
    write("house-rules.toml", "[novus]\nboons = false")
    assert varied("novus-duel", {"rules.snags": True}).house_rules == {
        "boons": False,
        "snags": True,
    }


def test_a_count_of_none_leaves_them_out():
    assert names(varied("novus-ambush", {"Orc.count": 0, "Ogre.count": 2}))[4:] == [
        "Ogre 1",
        "Ogre 2",
    ]


def test_on_a_map_more_of_a_kind_stand_beside_the_first_and_no_one_else_moves():
    before = {each.name: each.at for each in fracas.load("toad-crypt").combatants}
    after = varied("toad-crypt", {"Skeleton.count": 7, "Barrow wight.count": 3})
    squares = {each.name: each.at for each in after.combatants}
    x, y = before["Skeleton 1"]
    assert len(set(squares.values())) == len(squares) == 3 + 7 + 3
    assert squares["Barrow wight 1"] == before.pop("Barrow wight")
    assert before.items() <= squares.items()
    assert max(abs(squares["Skeleton 7"][0] - x), abs(squares["Skeleton 7"][1] - y)) <= 2


def test_one_of_a_party_that_was_brought_in():
    after = varied("novus-ambush", {"Sorrel.hits": 7}, party="novus-heroes")
    assert (after.find("Sorrel").full_health, "Brannoc" in names(after)) == (7, False)


def test_two_keys_for_one_thing_are_refused():
    with pytest.raises(fracas.InputError, match="vary the same thing"):
        varied("novus-ambush", {"Orc.tactics": "plain", "raiders.tactics": "brute"})


@pytest.mark.parametrize(
    ("file", "key", "was", "next_up"),
    [
        ("novus-ambush", "Ogre.count", 1, 2),
        ("novus-ambush", "Brannoc.hits", 68, 69),
        ("novus-ambush", "Brannoc.health", 68, 69),
        ("pow-duel", "Kael.damage", "2d6+2", "2d6+3"),
        ("pow-duel", "Werewolf.hit_range", "10-25, 60-94", "10-25, 60-95"),
        ("toad-duel", "Troll.damage", 9, 10),
    ],
)
def test_a_dial_starts_from_the_figure_as_it_is(file, key, was, next_up):
    dial = NumericKey([fracas.load(file)], key)
    assert (dial.was, dial.value_at(dial.start), dial.value_at(dial.start + 1)) == (
        was,
        was,
        next_up,
    )
