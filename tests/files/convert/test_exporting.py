import csv
import tomllib
from dataclasses import replace
from pathlib import Path

import pytest

import fracas
from fracas.files.convert.exporting import as_roster, standalone_data
from fracas.files.convert.importing import import_document
from fracas.files.io.finding import examples
from fracas.files.load.read import read_file
from tests.conformance.encounters import SHEETS, random_encounter
from tests.files.maps.kit import two_rooms

pytestmark = pytest.mark.one_build


def exported(encounter):
    path = Path("out.csv")
    path.write_bytes(as_roster(standalone_data(encounter)).encode())
    return list(csv.reader(path.read_text("utf-8-sig").splitlines()))


def check_nothing_is_lost(encounter):
    exported(encounter)
    import_document(read_file(Path("out.csv")), Path("back.toml"), force=False)
    for again in map(fracas.load, ("out.csv", "back.toml")):
        assert [replace(e, sheet=None) for e in again.everyone] == [
            replace(e, sheet=None) for e in encounter.everyone
        ]
        assert (again.house_rules, again.max_rounds) == (
            encounter.house_rules,
            encounter.max_rounds,
        )
        assert not any("left out" in warning for warning in again.warnings)
        if len(encounter.sides) > 1:
            ours, theirs = (fracas.simulate(each, 3, seed=1) for each in (again, encounter))
            assert replace(ours, name="", warnings=[]) == replace(theirs, name="", warnings=[])


@pytest.mark.parametrize("example", examples())
def test_an_example_loses_nothing(example):
    check_nothing_is_lost(fracas.load(example))


@pytest.mark.parametrize("game", SHEETS)
@pytest.mark.parametrize("seed", range(6))
def test_nor_does_a_random_encounter(game, seed):
    check_nothing_is_lost(fracas.load(random_encounter(game, seed)))


def test_nor_one_who_could_pass_for_a_heading_or_a_sum():
    combatants = [{"name": "Peasant", "stats": {}}, {"name": "Total", "hits": 9}]
    check_nothing_is_lost(fracas.load({"game": "novus", "combatants": combatants}))


def test_nor_one_who_differs_from_its_kind_by_what_it_lacks():
    orc = {"name": "Orc", "from": "novus-duel", "flees_at": 0.5, "shield": "Small Shield"}
    boss = {"name": "Boss", "from": "novus-duel", "kind": "Orc"}
    check_nothing_is_lost(fracas.load({"game": "novus", "combatants": [orc, boss]}))


@pytest.mark.parametrize("name", ["=1+1", "+Orc", "-Orc", "@Orc", "'=Orc", 'Orc, "the Red"', "7"])
def test_a_name_is_never_a_formula_and_comes_back_whole(name):
    attacks = [{"name": name, "damage": "-1d4+9"}]
    orc = {"name": name, "side": name, "hp": 5, "hit_range": "10-25", "attacks": attacks}
    encounter = fracas.load({"game": "pow", "combatants": [orc]})
    assert not any(cell.startswith(tuple("=+-@")) for cell in exported(encounter)[1])
    check_nothing_is_lost(encounter)


def test_no_figure_is_written_so_that_a_spreadsheet_would_make_it_a_date():
    wolf = {"name": "Wolf", "hp": 5, "hit_range": "10-25"}
    assert "10 to 25" in exported(fracas.load({"game": "pow", "combatants": [wolf]}))[1]


def test_a_roster_in_another_folder_finds_its_map_and_has_no_history():
    Path("a.dd2vtt").write_text(two_rooms())
    Path("away").mkdir()
    grid = {"from": "a.dd2vtt", "fog": True, "lines": [[[1, 1], [2.5, 1]]]}
    grid["openings"] = [{"ends": [[4, 1], [4, 2]], "kind": "window"}]
    ada = {"name": "Ada", "hp": 9, "hit_range": "5-60", "at": [0, 0]}
    encounter = fracas.load({"game": "pow", "grid": grid, "history": [], "combatants": [ada]})
    out = Path("away/out.csv")
    out.write_text(text := as_roster(standalone_data(encounter, out)), newline="")
    assert "history" not in text
    import_document(read_file(out), Path("back.toml"), force=False)
    assert tomllib.loads(Path("back.toml").read_text())["grid"] == grid
