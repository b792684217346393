import json

import pytest

from fracas.api.many_fights import in_turn
from fracas.core.errors import InputError
from fracas.files.vary.numeric_key import NumericKey
from fracas.files.vary.study_values import StudyValues
from tests.analysis.output.reports.kit import fight, foe, hero


@pytest.fixture
def day(write):
    write("us.json", json.dumps(fight(hero())))
    foes = {"ford": [foe(9)], "cave": [foe(7), foe(5, name="Rat")], "den": [foe(5, name="Rat")]}
    for name, each in foes.items():
        write(f"{name}.json", json.dumps(fight(*each, include="us.json")))
    return in_turn([f"{name}.json" for name in foes])


def varied(day, values):
    choices = StudyValues(day, {key: [value] for key, value in values.items()})
    return choices.fights_with({key: each[0] for key, each in choices.values.items()})


@pytest.mark.parametrize(
    ("key", "healths"),
    [
        ("Foe.hp", [[10, 99], [10, 99, 5], [10, 5]]),
        ("rat.hp", [[10, 9], [10, 7, 99], [10, 99]]),
        ("2:Foe.hp", [[10, 9], [10, 99, 5], [10, 5]]),
        ("den:Rat.hp", [[10, 9], [10, 7, 5], [10, 99]]),
        ("Hero.hp", [[99, 9], [99, 7, 5], [99, 5]]),
    ],
)
def test_a_key_is_in_the_fight_that_it_names_or_in_all_that_have_it(day, key, healths):
    assert [[e.full_health for e in f.combatants] for f in varied(day, {key: 99})] == healths


def test_a_later_fight_keeps_its_own_changes_when_the_party_changes_too(day):
    values = {"Hero.hp": 4, "2:rules.tend_rounds": 0, "2:Foe.hp": 1, "3:Hero.surprised": True}
    found = [
        (f.find("Hero").health, f.find("Hero").surprised, f.house.tend_rounds)
        for f in varied(day, values)
    ]
    assert found == [(4, False, 10), (4, False, 0), (4, True, 10)]
    assert varied(day, values)[1].find("Foe").health == 1


@pytest.mark.parametrize(
    ("key", "message"),
    [
        ("Foe.hp", "isn't the same in fights 1 and 2.* as in 2:Foe.hp"),
        ("2:Hero.hp", 'varied for the whole day. Leave out "2:"'),
        ("4:Rat.hp", 'has 3 fights, and none is "4"'),
        ("1:Rat.hp", 'fight 1: there is nothing called "Rat.hp"'),
        ("Ratt.hp", 'no fight of the day .* Did you mean "Rat"'),
        ("Rat.hpp", 'fight 2: "Rat" has no key "hpp"'),
    ],
)
def test_bad_keys(day, key, message):
    with pytest.raises(InputError, match=message):
        NumericKey(day, key)


def test_two_keys_clash_only_in_the_same_fight(day):
    assert [f.find("Foe").health for f in varied(day, {"1:Foe.hp": 1, "2:Foe.hp": 2})[:2]] == [1, 2]
    with pytest.raises(InputError, match="vary the same thing"):
        varied(day, {"Foe.hp": 1, "2:Foe.hp": 2})


def test_what_the_first_fight_amends_is_not_passed_off_as_the_whole_days(day):
    weakened = fight({"name": "Hero", "hp": 3}, foe(), include="us.json")
    with pytest.raises(InputError, match="amends Hero for that fight alone"):
        NumericKey(in_turn([weakened, "den.json"]), "Hero.hp")
