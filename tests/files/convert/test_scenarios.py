from dataclasses import asdict, fields

import pytest

import fracas
from fracas.core.combat.encounter import Entrant
from tests.files.kit import FORD

pytestmark = pytest.mark.one_build


def essence(file):
    encounter = fracas.load(file)
    grid, goals = encounter.grid, [asdict(each) for each in encounter.scenario.goals]
    squares = [(x, y) for x in range(grid.width) for y in range(grid.height)]
    ground = [(grid.is_floor(each), grid.terrain_at(each)) for each in squares]
    keys = [field.name for field in fields(Entrant) if field.name != "sheet"]
    everyone = [{key: getattr(each, key) for key in keys} for each in encounter.everyone]
    hazard = encounter.scenario.hazard
    return everyone, goals, ground, (hazard.name, hazard.damage.name, hazard.tags)


@pytest.mark.parametrize("steps", [["a.json", "b.toml"], ["a.csv", "b.toml", "c.csv"]])
def test_every_key_comes_through_whole(write, command, steps):
    file = write("ford.toml", FORD)
    expected = essence(file)
    for out in steps:
        code, _, errors = command("export" if out.endswith(".csv") else "import", file, out)
        assert code == 0, errors
        assert essence(out) == expected
        file = out


def test_a_saves_roster_keeps_who_is_yet_to_come(write, command):
    fracas.play(write("ford.toml", FORD), save="a.fracas", seed=1).close()
    assert command("export", "a.fracas", "all.csv")[0] == 0
    again = fracas.load("all.csv")
    orc, hag, rat = map(again.find, ("Orc", "Hag", "Rat"))
    assert (orc.arrives, orc.absent, hag.cue_name) == (3, False, "Bog Troll")
    assert (rat.flees_without, again.find("Berrin").subdues) == ("Bog Troll", True)
