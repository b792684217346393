import pytest

import fracas
from fracas.files.vary.keys import Keys

pytestmark = pytest.mark.one_build


def find(file, text):
    return Keys(fracas.load(file)).find(text)


@pytest.mark.parametrize(
    ("file", "text", "name", "route"),
    [
        ("novus-ambush", "orc.Count", "Orc.count", ("count",)),
        ("novus-ambush", "Ogre.armor rating", "Ogre.armor_rating", ("armor_rating",)),
        ("novus-ambush", "Brannoc.str", None, None),
        ("novus-ambush", "Brannoc.stats.str", "Brannoc.stats.str", ("stats", "str")),
        ("novus-ambush", "Brannoc.melee", "Brannoc.skills.melee", ("skills", "melee", "ranks")),
        ("novus-ambush", "Brannoc.weapons.2", "Brannoc.weapons.2", ("weapons", 1, "name")),
        ("novus-duel", "Orc.falchion.bonus", "Orc.attacks.Falchion.bonus", ("attacks", 0, "bonus")),
        ("novus-duel", "RULES.snags", "rules.snags", ("rules", "snags")),
        ("novus-duel", "tactics", "tactics", ("tactics",)),
        ("toad-duel", "Troll.armor", "Troll.defense.armor", ("defense", "armor")),
    ],
)
def test_a_key_is_found_by_any_unambiguous_part_of_its_name(file, text, name, route):
    if name is None:
        with pytest.raises(fracas.InputError, match=r"Brannoc\.stats\.str or Brannoc\.saves\.str"):
            find(file, text)
    else:
        key = find(file, text)
        assert (key.name, [place.route for place in key.slots]) == (name, [route])


def test_a_side_means_everyone_on_it():
    key = find("novus-ambush", "raiders.tactics")
    assert [place.entry.name for place in key.slots] == ["Orc", "Ogre"]


def test_a_name_may_hold_a_dot():
    saint = {"name": "St. Orc", "from": "novus-duel", "kind": "Orc"}
    assert find({"game": "novus", "combatants": [saint]}, "st. orc.hits").name == "St. Orc.hits"


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("Ogre.hitz", ['Did you mean "hits"?', "count, ", "attacks.Large Club.bonus"]),
        ("Ogre", ["needs a key", "armor_rating"]),
        ("Oger.hits", ['Did you mean "Ogre"?', "Brannoc, ", "raiders", "rules.KEY"]),
        ("rules.snag", ['Did you mean "rules.snags"?', "rules.boons"]),
        ("Orc 2.hits", ['Vary "Orc"']),
        ("Ogre.side", ["has no key"]),
        ("", ["Give NAME.KEY"]),
    ],
)
def test_an_unknown_key_lists_those_that_exist(text, parts):
    with pytest.raises(fracas.InputError) as error:
        find("novus-ambush", text)
    assert [part for part in parts if part not in str(error.value)] == []
