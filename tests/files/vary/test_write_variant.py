from pathlib import Path

import pytest

import fracas
from fracas.files.vary.numeric_key import NumericKey
from fracas.files.vary.study_values import StudyValues
from fracas.files.vary.write_variant import variant_text
from fracas.games.novus import Smart
from tests.files.kit import HEAD, entry

pytestmark = pytest.mark.one_build

ROAD = f"""# For Thursday.
{HEAD}include = ["party.toml"]

{entry("Orc", 'from = "novus-duel"', "count = 2  # or so")}"""


@pytest.fixture
def road(write):
    write("camp/party.toml", HEAD + entry("Ogre", 'from = "novus-duel"', "player = true"))
    return write("camp/road.toml", ROAD)


def written(file, key, number, out):
    """The text, once it is shown to play as the variation does."""
    dial, out = NumericKey([fracas.load(file)], key), Path(out)
    out.parent.mkdir(exist_ok=True)
    out.write_text(variant_text(dial.variations_at(number)[0], out), encoding="utf-8")
    ours, theirs = (fracas.simulate(e, 5, seed=1) for e in (dial.fights_at(number)[0], out))
    assert (ours.combatants, ours.name) == (theirs.combatants, theirs.name)
    return out.read_text(encoding="utf-8")


def test_only_the_figure_changes(road):
    assert written(road, "Orc.count", 3, road) == ROAD.replace("= 2", "= 3")


def test_one_who_is_included_is_amended_and_their_own_file_left_alone(road):
    assert written(road, "Ogre.hits", 9, road) == f"{ROAD}\n{entry('Ogre', 'hits = 9')}"


def test_a_name_that_is_written_as_a_number(write):
    file = write(
        "a.toml",
        HEAD + entry("Orc", "hits = 1", "player = true") + "[[combatants]]\nname = 7\nhits = 2",
    )
    assert written(file, "7.hits", 9, "b.toml").endswith("name = 7\nhits = 9\n")


def test_a_table_gets_only_the_key_that_changed(road, write):
    write("camp/house-rules.toml", "[novus]\nsnags = false")
    assert written(road, "Ogre.stats.con", 9, "camp/a.toml").endswith("stats = { con = 9 }\n")
    assert "snags" not in written(road, "rules.dodge_defense", 9, "camp/a.toml")


@pytest.mark.parametrize("key", ["hits", "armor_rating", "stats.spd"])
def test_one_who_takes_its_sheet_from_the_varied_one_stays_as_it_was(write, key):
    wolf = entry("Wolf", "hits = 10", 'attacks = [{ name = "Bite", bonus = 9, damage = 9 }]')
    pack = write("pack.toml", HEAD + wolf + entry("Alpha", 'kind = "Wolf"', "player = true"))
    Path("a.toml").write_text(
        variant_text(
            NumericKey([fracas.load(pack)], f"Wolf.{key}").variations_at(40)[0], Path("a.toml")
        )
    )
    before, after = fracas.load(pack), fracas.load("a.toml")
    assert after.find("Alpha").written == before.find("Alpha").written != after.find("Wolf").written


def test_in_another_folder_it_finds_the_same_files_and_has_the_same_house_rules(road, write):
    write("camp/house-rules.toml", "[novus]\nsnags = false")
    write("other/house-rules.toml", "[novus]\nboons = false")
    write("other/party.toml", HEAD)
    assert "../camp/party.toml" in written(road, "Orc.count", 1, "other/new.toml")
    assert fracas.load("other/new.toml").house_rules == {"snags": False, "boons": True}


@pytest.mark.parametrize(
    ("file", "key", "number", "out"),
    [
        ("novus-ambush", "Orc.Falchion.bonus", 3, "a.toml"),
        ("novus-ambush", "Ogre.count", 0, "a.json"),
        ("novus-ambush", "raiders.magic_defense", 5, "a.toml"),
        ("toad-crypt", "Skeleton.count", 6, "a.toml"),
        ("pow-moor", "Kael.hp", 12, "a.toml"),
    ],
)
def test_an_example_can_be_written_anywhere(file, key, number, out):
    assert "examples" not in written(file, key, number, out)


@pytest.mark.parametrize(
    ("file", "vary", "party", "tactics"),
    [
        ("novus-ambush", "Orc.count", None, {"raiders": "brute"}),
        ("novus-ambush", "Ogre.hits", None, {"Orc 2": "brute", "party": "plain"}),
        ("novus-gatehouse", "Brannoc.hits", "novus-party", "brute"),
        ("toad-camp", "Footpad.count", "toad-crypt", None),
        ("toad-camp", "Berrin.vit", "toad-heroes", {"Footpad": "plain"}),
        ("pow-moor", "Kael.hp", "pow-duel", None),
    ],
)
def test_the_file_holds_the_party_and_the_tactics(file, vary, party, tactics):
    encounter, options = fracas.load(file, party=party), {"seed": 1, "jobs": 1}
    found = fracas.balance(encounter, vary, 0.5, n=1, tactics=tactics, out="f.toml", **options)
    balanced = StudyValues([encounter], {vary: [found.value]}).fights_with({vary: found.value})[0]
    meant = fracas.simulate(balanced, 3, tactics=tactics, **options)
    assert fracas.simulate("f.toml", 3, **options).combatants == meant.combatants


class Mine(Smart):
    pass


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"out": "camp/road.toml"}, "exists. Name another, or --force"),
        ({"out": "road.txt"}, "End it with .toml"),
        ({"out": "nowhere/road.toml"}, "there is no folder nowhere"),
        ({"out": "new.toml", "tactics": Mine}, "tactics of your own"),
    ],
)
def test_what_cant_be_written_is_refused_before_any_fight(road, options, message):
    encounter, played = fracas.load(road, party="novus-heroes"), []
    options = {"vary": "Orc.count", "target": 0.5, "progress": played.append} | options
    with pytest.raises(fracas.InputError, match=message):
        fracas.balance(encounter, **options)
    assert (played, Path(road).read_text()) == ([], ROAD)
