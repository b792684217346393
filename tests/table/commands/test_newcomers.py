import json

import pytest

from tests.games.novus.kit import foe, hero
from tests.games.pow import kit as pow


def names(play):
    return sorted(each["name"] for each in play.table.view()["combatants"])


@pytest.mark.parametrize("what", ["Orc x3", "3 Orc", "Orc ×3", "3 Orcs", "3x orc"])
def test_a_count_brings_that_many_in_one_step(live, what):
    play = live(hero(at=[0, 0]), foe("Orc", at=[5, 5]))
    play(f"add {what} at 2 2")
    assert names(play) == ["Hero", "Orc", "Orc 2", "Orc 3", "Orc 4"]
    assert len({tuple(play[name]["at"]) for name in names(play)}) == 5
    assert sorted(play.turns(4)) == names(play)[1:]


def test_too_many_or_none_are_refused(live):
    play = live(hero(at=[0, 0]), foe(at=[1, 1]), grid={"size": [2, 2]})
    play.refuses("add Foe x3", "no room")
    play.refuses("add Foe x0", "1 or more")
    play.refuses("add Foe x5000", "limit of 2,000")


@pytest.mark.parametrize("started", [False, True])
def test_a_newcomer_has_its_starting_conditions_or_those_given(live, started):
    play = live(hero(player=True), foe(conditions=["prone"]), started=started)
    play("clear Foe prone", "add Foe", "add Foe conditions none", "add Foe conditions prone, dazed")
    seen = {e["name"]: e["conditions"] for e in play.table.view("Hero")["combatants"]}
    assert [seen[f"Foe {n}"] for n in (2, 3, 4)] == [["prone"], [], ["prone", "dazed"]]


def test_starting_conditions_show_before_the_start_and_are_not_given_twice(live):
    play = live(hero(player=True, conditions=["prone"]), foe(conditions=["prone"]), started=False)
    assert play.table.view("Hero")["combatants"][1]["conditions"] == ["prone"]
    play("clear Hero prone", "start")
    assert (play["Hero"]["conditions"], len(play["Foe"]["conditions"])) == ([], 1)


def test_one_more_of_a_wave_is_here_at_once_and_its_opening_trait_fires(live):
    roar = {"name": "Roar", "when": "fight starts", "on": "enemies", "damage": 3}
    play = live(pow.hero(), pow.foe(), pow.foe("Ogre", arrives=5, traits=[roar]), game="pow")
    play("add Ogre")
    assert (names(play), play["Hero"]["health"]) == (["Foe", "Hero", "Ogre 2"], 97)
    play("flee Ogre 2", "present Ogre 2")
    assert play["Hero"]["health"] == 97


def test_a_summoner_from_a_file_brings_the_kind_that_it_summons(live, write):
    witch = pow.foe("Witch", traits=[{"name": "Call", "when": "fight starts", "summons": "Imp"}])
    write("den.json", json.dumps({"game": "pow", "combatants": [witch, pow.foe("Imp")]}))
    play = live(pow.hero(), pow.foe(), game="pow")
    play("add den.json:Witch")
    assert names(play) == ["Foe", "Hero", "Imp 2", "Witch"]
