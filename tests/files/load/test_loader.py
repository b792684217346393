import contextlib
import copy
import tomllib

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import fracas
from fracas.core.errors import InputError, Place, Remedy
from fracas.files.io.finding import examples
from fracas.files.load.gather import gather
from fracas.files.load.loader import build
from fracas.files.load.read import read_input
from tests.files.kit import HEAD, entry, error_in, names


def test_a_misspelt_weapon_gets_its_place_and_the_nearest(write):
    file = write("ambush.toml", HEAD + entry("Brannoc", 'weapons = ["Brodsword"]'))
    assert error_in(file) == (
        'ambush.toml, combatant "Brannoc", weapons: no weapon is called "Brodsword". '
        'Did you mean "Broadsword"?'
    )


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("hits = -5", "hits: -5 is too low"),
        ("hits = true", "hits: true is not a number"),
        ("hits = 2.5", "Give a whole number"),
        ('side = "foes"', "it has no sheet"),
        ("hit = 5", 'no key "hit" here. Did you mean "hits"?'),
        ("AR = 5", '"armor_rating"'),
        ("str = 5", "Give it in `stats`"),
        ("max_rounds = 5", "move it above"),
        ("hits = 5\nHITS = 6", "given twice"),
        ("hits = 5\nhealth = 6", "more than its full 5"),
        ("extra_hits = -40", "leaves it with 0 hits"),
        ("stats = { stx = 5 }", 'Did you mean "str"?'),
        ("skills = { mele = 5 }", 'Did you mean "melee"?'),
        ("skills = { melee = -1 }", "skills, melee: -1 is too low"),
        ('armor = ["Chain", "Plate"]', "both torso armor"),
        ('armor = ["Small Shield"]', "Give it as `shield`"),
        ('tactics = "smrat"', 'Did you mean "smart"?'),
        ("flees_at = 25", "such as 0.25"),
        ("count = 2001", "limit of 2,000"),
        ("count = 2\nat = [1, 1]", "1 square for a count of 2"),
        ('attacks = [{ name = "Bite", damage = 3 }]', 'attacks "Bite": `bonus` is missing'),
        ('items = [{ name = "Oil", damage = "2d6+STR" }]', '"Oil", damage: in "2d6+STR", "STR"'),
        ('items = [{ name = "Oil", damage = "1001d6" }]', "limit of 1,000 dice"),
        ('items = [{ name = "Oil", damage = "-2d6" }]', "less than nothing"),
        ('items = [{ name = "Oil" }]', "does nothing"),
        ('items = [{ name = "Oil", condition = "dazd" }]', 'Did you mean "dazed"?'),
        ('weapons = [{ name = "Mace", poison = { damage = 1 } }]', "only a Dart"),
    ],
)
def test_a_bad_combatant(write, line, message):
    found = error_in(write("a.toml", HEAD + entry("Orc", line)))
    assert found.startswith('a.toml, combatant "Orc"')
    assert message in found


def two(first, second="at = [0, 0]"):
    return entry("A", "hits = 1", second) + entry("B", "hits = 1", first)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no combatants"),
        ("combatants = [1]", "Give a [[combatants]] table"),
        ("[[combatants]]\nhits = 1", "combatant number 1: `name` is missing"),
        (entry("Orc", "hits = 1") + entry("ÓRC", "hits = 1"), "two combatants are called"),
        (entry("Orc", "hits = 1", "count = 2") + entry("Orc 2", "hits = 1"), "two combatants"),
        (two("count = 1000", "count = 1001"), "limit of 2,000 combatants"),
        ("[rules]\nsnag = false", 'Did you mean "snags"?'),
        ("[rules]\nstat_step = 0", "rules, stat_step: 0 is too low"),
        ("[grid]\nsize = [501, 5]", "limit of 500"),
        (two("at = [0, 0]"), "A is on [0, 0] already"),
        (two(""), "it has none"),
        (two("at = [500, 0]"), "off the map"),
        ("[grid]\nsize = [3, 3]\n" + two("at = [3, 0]"), "off the map"),
        ("[grid]\nwalls = [[1, 1]]\n" + two("at = [1, 1]"), "inside a wall"),
    ],
)
def test_a_bad_encounter(write, text, message):
    assert message in error_in(write("a.toml", HEAD + text))


def test_every_error_is_told_at_once(write):
    text = "max_rounds = 0\n" + entry("A", "hits = 0", "sid = 1") + entry("B", 'shield = "Lid"')
    assert len(error_in(write("a.toml", HEAD + text)).splitlines()) == 4


def test_a_file_that_is_wrong_throughout_stops_at_a_hundred_errors(write):
    text = "".join(entry(f"Orc {n}", "hits = 0") for n in range(500))
    assert len(error_in(write("a.toml", HEAD + text)).splitlines()) == 100 + 1


def test_a_missing_file_gets_the_nearest(write):
    write("ambush.toml", "")
    assert 'Did you mean "ambush.toml"?' in error_in("ambsh.toml")


def test_sides_match_as_names_do_and_default_by_who_plays(write):
    text = two('side = "RED  team"', 'side = "Red Team"') + entry("C", "hits = 1", "player = true")
    assert fracas.load(write("a.toml", HEAD + text)).sides == ["Red Team", "party"]


@pytest.mark.parametrize(
    ("line", "fix"),
    [('armor = ["Plate"]', "`armor_rating` here"), ("extra_hits = 9", "`hits` here")],
)
def test_a_key_that_the_sheet_beneath_would_overrule_is_refused(write, line, fix):
    write("b.toml", HEAD + entry("Orc", "hits = 65", "armor_rating = 1"))
    assert fix in error_in(write("a.toml", HEAD + entry("Orc", 'from = "b.toml"', line)))


def test_a_figure_may_be_stated_over_its_parts(write):
    write("b.toml", HEAD + entry("Orc", "extra_hits = 9"))
    file = write("a.toml", HEAD + entry("Orc", 'from = "b.toml"', "hits = 12"))
    assert fracas.load(file).find("Orc").full_health == 12


@pytest.mark.parametrize(("example", "title"), [("toad-crypt", "ToAd"), ("pow-duel", "PoW")])
def test_sheets_of_another_game_get_one_error_that_names_it(example, title):
    data = tomllib.loads(examples()[example].read_text("utf-8")) | {"game": "novus"}
    [error] = error_in(data).splitlines()
    assert f"looks like a {title} sheet" in error


def test_the_encounters_rules_beat_the_groups_which_beat_ours(write):
    write("camp/house-rules.toml", "[novus]\ndodge_defense = 5\nsnags = false")
    file = write("camp/a.toml", HEAD + "[rules]\ndodge_defense = 6\n" + two("", ""))
    house = fracas.load(file).house
    assert (house.dodge_defense, house.snags, house.boons) == (6, False, True)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[novus]\ndoge_defense = 5", "dodge_defense"),
        ("snags = false", "[novus]"),
        ("[novos]\nsnags = false", 'Did you mean "novus"?'),
        ("[rules]\nsnags = false", "[novus]"),
    ],
)
def test_a_fault_in_the_groups_rules_names_their_file(write, text, message):
    write("house-rules.toml", text)
    found = error_in("novus-duel")
    assert found.startswith("house-rules.toml")
    assert message in found


def test_another_party_takes_the_players_side_and_squares_as_it_stands(write):
    player = 'player = true\nside = "us"\nhits = 20\n'
    text = entry("Sorrel", player, "health = 3") + entry("New", player, "count = 4")
    fight = fracas.load(
        "novus-gatehouse", party=write("party.toml", text + entry("Mule", "hits = 1"))
    )
    assert names(fight)[:6] == ["Sorrel", "New 1", "New 2", "New 3", "New 4", "Sir Maudry"]
    sorrel, first, *_ = fight.combatants
    assert (sorrel.side, sorrel.health, sorrel.at, first.at) == ("party", 3, (2, 5), (5, 5))
    assert len({each.at for each in fight.combatants}) == len(fight.combatants)


def test_a_party_file_needs_players():
    assert "has no party" in error_in("novus-ambush", party="novus-duel")


ODD = [None, True, -1, 0, 10**30, 1.5, float("inf"), "", "x", "2d6", [], [[]], [None], {}, {"a": 1}]


def places(value):
    for key in list(value) if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places(value[key])


@pytest.mark.one_build
@settings(max_examples=400, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(name=st.sampled_from(list(examples())), odd=st.sampled_from(ODD), place=st.integers(0, 999))
def test_any_value_anywhere_is_read_or_gets_our_error(name, odd, place):
    data = tomllib.loads(examples()[name].read_text("utf-8").replace('.toml"', '"'))
    everywhere = list(places(data))
    holder, key = everywhere[place % len(everywhere)]
    holder[key] = copy.deepcopy(odd)
    with contextlib.suppress(fracas.InputError):
        assert fracas.simulate(data, 1, seed=1).fights == 1


def details_of(file):
    with pytest.raises(InputError) as caught:
        build(gather(read_input(file)))
    return caught.value.details


def test_building_reads_no_file(write, tmp_path):
    write("party.toml", HEAD + entry("Hale", "hits = 70"))
    write("house-rules.toml", "[novus]\nstunning_blow_tn = 3\n")
    recipe = gather(read_input(write("den.toml", HEAD + 'include = ["party.toml"]\n')))
    for file in tmp_path.glob("*.toml"):
        file.unlink()
    encounter = build(recipe)
    assert (names(encounter), encounter.house_rules) == (["Hale"], {"stunning_blow_tn": 3})


def test_a_problem_has_its_file_cell_combatant_and_key_apart(write):
    [problem] = details_of(write("den.csv", "Name,Hits,DEF,Count\nOrc,9,12,-1\n"))
    assert problem.places == (Place("den.csv", "cell D2", "Orc", "count"),)
    assert (problem.cause, problem.fix) == ("-1 is too low.", "Give 1 or more.")


def test_advice_about_a_flag_is_a_remedy(write):
    [problem] = details_of(write("den.csv", "Name,Side\nOrc,foes\n"))
    assert problem.fix is Remedy.NAME_GAME


@pytest.mark.parametrize(("middle", "is_sealed"), [("#", True), ("+", False), (".", False)])
def test_walls_that_part_the_sides_draw_a_warning(middle, is_sealed):
    fight = {"game": "novus", "grid": {"map": f"A.#..\n..{middle}.B\n..#.."}}
    fight["combatants"] = [{"name": e, "side": e, "hits": 9, "at": e} for e in "AB"]
    warnings = "".join(fracas.load(fight).warnings)
    assert ('walls leave sides "A" and "B" no way to reach an enemy' in warnings) == is_sealed


@pytest.mark.parametrize(
    ("example", "key", "value", "cause"),
    [
        ("pow-duel", "rare_from", 70, '70 is below "Uncommon from", which is 80.'),
        ("toad-duel", "medium_range", 9, '9 is above "Long range", which is 3.'),
    ],
)
def test_house_figures_that_are_out_of_order_draw_a_warning(example, key, value, cause):
    fight = {"game": example.partition("-")[0], "include": example, "rules": {key: value}}
    assert f"{key}: {cause}" in "".join(fracas.load(fight).warnings)


def test_a_monster_carries_nothing_whatever_its_source_or_its_roster_gave_it(tmp_path):
    path = tmp_path / "imps.csv"
    path.write_text("Name,HP,Hit Range,TR\nImp,5,10-40,common 0 to 40\nBat,5,10-40,none\n")
    combatants = [{"name": "Imp", "from": str(path), "treasure": {}}]
    combatants.append({"name": "Bat", "from": str(path)})
    fight = fracas.load({"game": "pow", "combatants": combatants})
    assert [span.parts for each in fight.combatants for span in each.sheet.treasure] == [[]] * 8
