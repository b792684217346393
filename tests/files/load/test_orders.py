import json

import pytest

import fracas
from fracas.files.vary.orders import given_orders
from tests.games.novus.kit import encounter, foe, hero


def orders_of(**keys):
    fight = encounter(hero(**keys), hero("Lady"), foe("Orc", count=2), foe("Ogre"), distance=30)
    return fight.find("Hero").orders()


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ({"targets": " Weakest"}, {"targets": "weakest"}),
        ({"targets": "ogre"}, {"targets": ["Ogre"]}),
        ({"targets": "ogre, orc 2,"}, {"targets": ["Ogre", "Orc 2"]}),
        ({"targets": []}, {}),
        ({"stance": "HOLD "}, {"stance": "hold"}),
        ({"stance": "Guard  lady"}, {"stance": "guard Lady"}),
    ],
)
def test_orders_are_read_as_people_type_them(written, meant):
    assert orders_of(**written) == meant


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"targets": "weakset"}, 'Did you mean "weakest"'),
        ({"targets": "biggest"}, "no combatant is called.*Or give one of best, nearest"),
        ({"targets": ["Ogre", "Ork"]}, 'Did you mean "Orc"'),
        ({"targets": ["Lady"]}, "Lady is on its own side"),
        ({"targets": [{"name": "Orc"}]}, "is no way to pick targets"),
        ({"targets": ["Orc"] * 51}, "limit of 50 names"),
        ({"stance": "charge"}, '"advance", "hold", "skirmish" or "guard NAME"'),
        ({"stance": "guard"}, "say whom to guard"),
        ({"stance": "guard Ogre"}, "Ogre is on another side"),
        ({"stance": "guard Laddy"}, 'Did you mean "Lady"'),
    ],
)
def test_a_bad_order_says_how_to_mend_it(keys, message):
    with pytest.raises(fracas.InputError, match=message):
        orders_of(**keys)


def test_all_of_a_count_get_them():
    fight = encounter(hero("Lady"), foe("Orc", count=2, targets="lady", stance="guard orc 1"))
    assert fight.find("Orc 2").orders() == {"targets": ["Lady"], "stance": "guard Orc 1"}


def test_a_stance_that_can_change_nothing_is_warned_of():
    assert "no one moves in this fight" in encounter(hero(stance="hold"), foe()).warnings[0]


def test_a_partys_own_orders_do_not_keep_it_out_of_another_fight(write):
    me = hero(targets=["Ogre", "Orc"])
    party = write("party.json", json.dumps({"game": "novus", "combatants": [me]}))
    assert fracas.load(party).warnings == []
    fight = encounter(foe("Orc"), include=[str(party)])
    assert fight.find("Hero").marks == ["Orc"]
    assert ['"Ogre"' in each for each in fight.warnings] == [True]


def test_orders_go_to_a_roster_and_back(write, command):
    sides = hero(targets=["Ogre", "Orc"], stance="guard Lady"), hero("Lady", stance="skirmish")
    fight = {"game": "novus", "combatants": [*sides, foe("Orc"), foe("Ogre")]}
    assert command("export", write("a.json", json.dumps(fight)), "a.csv")[0] == 0
    there, back = ([e.orders() for e in fracas.load(f).everyone] for f in ("a.json", "a.csv"))
    assert back == there


def test_a_rosters_stance_that_is_only_words_is_left_out(write):
    text = (
        "Name,Side,Hits,DEF,Stance\nA,x,9,15,Aggressive\nB,y,9,15,hold the line\nC,y,9,15,Skirmish"
    )
    assert [e.stance for e in fracas.load(write("a.csv", text)).everyone] == ["", "", "skirmish"]


def test_at_the_table_they_can_be_set_and_are_saved(live):
    play = live(hero(), hero("Lady"), foe("Orc"), foe("Ogre"), distance=5)
    play("set Hero targets ogre, orc", "set Hero stance guard lady")
    orders = {"targets": ["Ogre", "Orc"], "stance": "guard Lady"}
    assert play.table.working_copy().find("Hero").entrant.orders() == orders
    play.refuses("set Hero stance guard Orc", "another side")
    assert "attacks Ogre" in play("set Hero stance none", "questions all all computer", "auto")


def test_one_list_of_names_can_be_put_in_the_place_of_another():
    fight = encounter(hero(targets=["Orc"]), foe("Orc"), foe("Ogre"))
    changed = given_orders(fight, "heroes", {"Hero": {"targets": ["Ogre"]}}).encounter()
    assert changed.find("Hero").marks == ["Ogre"]
