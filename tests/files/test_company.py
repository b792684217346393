import pytest

import fracas
from fracas.files.company import with_company
from tests.files.kit import names

pytestmark = pytest.mark.one_build


def fight(*combatants):
    orc = {"from": "novus-duel", "kind": "Orc"}
    return {"game": "novus", "combatants": [orc | each for each in combatants]}


MORNING = fight(
    {"name": "Ada", "player": True, "surprised": True, "hits": 50},
    {"name": "Hound", "side": "party", "count": 2},
    {"name": "Thief"},
)


def later(*combatants):
    return with_company(fracas.load(MORNING), fight(*combatants))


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


def test_with_no_players_the_party_is_the_first_side():
    duel = fracas.load("novus-duel")
    assert names(with_company(duel, duel)) == ["Orc", "Ogre"]
