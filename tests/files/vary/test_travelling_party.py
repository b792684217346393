import json

import pytest

import fracas
from fracas.files.vary.travelling_party import with_party_of
from tests.files.kit import names

pytestmark = pytest.mark.one_build


def fight(*combatants):
    orc = {"from": "novus-duel", "kind": "Orc"}
    return {"game": "novus", "combatants": [orc | each for each in combatants]}


@pytest.fixture(autouse=True)
def party_file(write):
    ada = {"name": "Ada", "player": True, "hits": 50, "stats": {"str": 18, "con": 17}}
    write("us.json", json.dumps(fight(ada, {"name": "Hound", "side": "party", "count": 2})))


MORNING = fight(
    {"name": "Ada", "surprised": True, "hits": 20, "stats": {"str": 9}, "flees_at": 0.5},
    {"name": "Merchant", "side": "party"},
    {"name": "Thief"},
) | {"include": ["us.json"]}


def later(*combatants):
    return with_party_of(fracas.load(MORNING), fight(*combatants))


def test_the_players_bring_those_of_their_own_file_and_leave_the_merchant():
    noon = later({"name": "Bandit"})
    assert names(noon) == ["Ada", "Hound 1", "Hound 2", "Bandit"]


def test_what_the_first_fight_made_of_them_stays_behind():
    ada = later({"name": "Bandit"}).find("Ada")
    assert (ada.surprised, ada.full_health, ada.flees_at) == (False, 50, 0)
    assert (ada.written["stats"]["str"], ada.written["stats"]["con"]) == (18, 17)


def test_a_file_that_only_updates_the_party_is_the_partys_own(write):
    update = {"game": "novus", "include": "us.json", "combatants": [{"name": "Ada", "hits": 60}]}
    morning = fight({"name": "Thief"}) | {"include": [write("older.json", json.dumps(update))]}
    noon = with_party_of(fracas.load(morning), fight({"name": "Bandit"}))
    assert noon.find("Ada").full_health == 60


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
