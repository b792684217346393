from pathlib import Path

import pytest

import fracas
from fracas.files.vary.keys import Keys
from fracas.files.vary.numeric_key import NumericKey
from fracas.files.vary.study_values import StudyValues
from fracas.files.vary.write_variant import variant_text
from fracas.web.builder.balance.menus import THE_FIGHT, figures
from tests.analysis.output.reports.kit import fight, foe, hero
from tests.files.kit import FORD

pytestmark = pytest.mark.one_build


@pytest.fixture
def ford(write):
    return fracas.load(write("ford.toml", FORD))


def varied(encounter, vary):
    choices = StudyValues([encounter], vary)
    return choices.fights_with({key: values[0] for key, values in choices.values.items()})[0]


@pytest.mark.parametrize(
    ("key", "start", "number", "old", "new"),
    [
        ("Bog Troll.regenerates", 3, 5, "amount = 3", "amount = 5"),
        ("Rat.regenerates", 1, 0, "regenerates = 1", "regenerates = 0"),
        ("Orc.regenerates", 0, 2, "arrives = 3\n", "arrives = 3\nregenerates = 2\n"),
        ("Orc.arrives", 3, 5, "arrives = 3", "arrives = 5"),
        ("Hold until dawn.survive", 6, 4, "survive = 6", "survive = 4"),
        ("Bog Troll.Spew.damage", 8, 9, "damage = 8", "damage = 9"),
        ("Bog Troll.Spew.recharge", 33, 50, 'recharge = "33%"', "recharge = 0.5"),
        ("Bog Troll.Spew.save_tn", 4, 7, "save_tn = 4", "save_tn = 7"),
        ("Bog Troll.Call.uses", 1, 2, "uses = 1", "uses = 2"),
        ("Bog Troll.Call.count", 2, 4, "count = 2, uses", "count = 4, uses"),
        ("Embers.damage", 0, 2, 'damage = "1d6"', 'damage = "1d6+2"'),
        ("hazard.damage", 0, 2, 'damage = "1d6"', 'damage = "1d6+2"'),
        ("Rat.count", 2, 5, '"B"\ncount = 2', '"B"\ncount = 5'),
        ("Orc.count", 3, 9, "count = 3", "count = 9"),
    ],
)
def test_a_number_is_turned_and_the_rest_of_the_file_stays(ford, key, start, number, old, new):
    dial = NumericKey([ford], key)
    assert dial.start == start
    assert variant_text(dial.variations_at(number)[0], Path("ford.toml")) == FORD.replace(old, new)


def test_big_creatures_get_room_for_all_their_squares(ford):
    ogres = [e.at for e in varied(ford, {"Ogre.count": "2"}).combatants if e.kind == "Ogre"]
    assert ogres[0] == (1, 3)
    assert max(abs(a - b) for a, b in zip(*ogres, strict=True)) >= 2


def test_a_wave_that_is_there_from_the_start_spreads_out(ford):
    orcs = [e for e in varied(ford, {"Orc.arrives": "none"}).combatants if e.kind == "Orc"]
    assert (len({each.at for each in orcs}), orcs[0].arrives) == (3, 0)


@pytest.mark.parametrize(
    ("key", "text", "expected"),
    [
        ("regenerates", "none", None),
        ("regenerates", "{amount = 2, every = 3}", {"amount": "2", "every": 3}),
        ("resists", "none", None),
        ("resists", "[weapon, acid]", [{"to": "weapon", "unless": ["magic"]}, {"to": "acid"}]),
        ("routine", "[Claw, Claw, Claw]", ["Claw"] * 3),
        ("traits", "none", None),
    ],
)
def test_a_study_takes_any_key(ford, key, text, expected):
    troll = varied(ford, {f"Bog Troll.{key}": text}).find("Bog Troll")
    assert troll.written.get(key) == expected


def test_a_study_can_keep_only_some_goals_or_change_a_cue(ford):
    assert varied(ford, {"goals": "none"}).scenario.goals == []
    assert varied(ford, {"goals": "Hold until dawn"}).scenario.goals == ford.scenario.goals[:1]
    assert varied(ford, {"Orc.arrives": "Ogre falls"}).find("Orc").cue_name == "Ogre"
    with pytest.raises(fracas.InputError, match="is no figure"):
        NumericKey([ford], "Hag.arrives")


def test_a_distance_goes_by_whole_squares():
    dial = NumericKey(
        [fracas.load({"game": "novus", "include": "novus-duel", "distance": 60})], "distance"
    )
    assert [dial.value_at(dial.start + n) for n in (0, 1)] == [60, 65]


def test_balance_finds_the_round_and_never_one_that_the_fight_stops_before():
    """The Hero takes 3 rounds over the Foe. The Ogre kills at a blow, and may strike first."""
    pit = fight(hero(), foe(damage=0), foe(99, 99, "Ogre", arrives=1), goals=[{"defeat": "Foe"}])
    found = fracas.balance(pit, "Ogre.arrives", 0.999, n=64, seed=1, jobs=1)
    assert (found.value, found.chance) == (4, 1)
    easy = fight(hero(), foe(damage=0), foe(1, 0, "Rat", arrives=2), max_rounds=20)
    assert fracas.balance(easy, "Rat.arrives", 0.01, n=64, seed=1, jobs=1).value == 2


def test_the_menus_offer_what_would_make_a_difference(ford):
    def offered(subject):
        return [each.key for each in figures(Keys(ford), subject) if each.can_be_balanced]

    assert offered(THE_FIGHT)[0] == "Hold until dawn.survive"
    assert {"Embers.damage", "distance"} & {*offered(THE_FIGHT)} == {"Embers.damage"}
    assert "Orc.arrives" in offered("Orc")[:3]
    ours = {key.removeprefix("Bog Troll.") for key in offered("Bog Troll")}
    assert {"regenerates", "powers.Spew.recharge", "powers.Call.count"} <= ours
    assert ours.isdisjoint({"powers.Spew.count", "powers.Spew.every", "powers.Call.save_tn"})
