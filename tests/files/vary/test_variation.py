import pytest

import fracas
from fracas.files.vary.numeric_key import NumericKey
from fracas.files.vary.variation import StudyValues, with_party_of
from tests.files.kit import names

pytestmark = pytest.mark.one_build

pytestmark = pytest.mark.one_build


def varied(file, values, **keys):
    choices = StudyValues(
        fracas.load(file, **keys), {key: [value] for key, value in values.items()}
    )
    return choices.encounter_with({key: each[0] for key, each in choices.values.items()})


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
    dial = NumericKey(fracas.load(file), key)
    assert (dial.was, dial.value_at(dial.start), dial.value_at(dial.start + 1)) == (
        was,
        was,
        next_up,
    )


def fight(*combatants):
    orc = {"from": "novus-duel", "kind": "Orc"}
    return {"game": "novus", "combatants": [orc | each for each in combatants]}


MORNING = fight(
    {"name": "Ada", "player": True, "surprised": True, "hits": 50},
    {"name": "Hound", "side": "party", "count": 2},
    {"name": "Thief"},
)


def later(*combatants):
    return with_party_of(fracas.load(MORNING), fight(*combatants))


def test_the_players_bring_their_whole_side_and_not_their_surprise():
    noon = later({"name": "Bandit"})
    assert names(noon) == ["Ada", "Hound 1", "Hound 2", "Bandit"]
    assert not noon.find("Ada").surprised


def test_they_replace_its_own_party_and_take_its_side_but_a_local_ally_stays():
    noon = later(
        {"name": "Stand-in", "player": True, "side": "us"},
        {"name": "Hound", "side": "us", "count": 2, "hits": 1},
        {"name": "Guide", "side": "us"},
        {"name": "Bandit"},
    )
    assert names(noon) == ["Ada", "Hound 1", "Hound 2", "Guide", "Bandit"]
    assert (noon.sides, noon.find("Hound 1").full_health) == (["us", "enemies"], 65)


def test_an_enemy_with_an_allys_name_is_not_taken_for_it():
    with pytest.raises(fracas.InputError, match='two combatants are called "Hound 1"'):
        later({"name": "Hound", "count": 2})


def test_one_who_was_absent_joins_only_a_fight_that_lists_them():
    ada, bo = ({"name": name, "player": True} for name in ("Ada", "Bo"))
    morning = fracas.load(fight(ada, bo | {"absent": True}, {"name": "Thief"}))
    assert "Bo" in names(with_party_of(morning, fight(ada, bo, {"name": "Bandit"})))
    assert "Bo" not in names(with_party_of(morning, fight({"name": "Bandit"})))


def test_an_ally_replaces_those_of_its_name_however_many_they_are():
    noon = later({"name": "Hound", "side": "party"}, {"name": "Bandit"})
    assert names(noon) == ["Ada", "Hound 1", "Hound 2", "Bandit"]


def test_a_party_by_another_name_joins_those_who_wait_for_the_party():
    morning = fracas.load(fight({"name": "Ada", "player": True, "side": "heroes"}))
    noon = with_party_of(morning, fight({"name": "Guide", "side": "party"}, {"name": "Bandit"}))
    assert noon.sides == ["party", "enemies"]


def test_with_no_players_the_party_is_the_first_side():
    duel = fracas.load("novus-duel")
    assert names(with_party_of(duel, duel)) == ["Orc", "Ogre"]
