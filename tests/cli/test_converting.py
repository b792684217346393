import io
import json
import sys
import tomllib
from pathlib import Path

import pytest

import fracas

pytestmark = pytest.mark.one_build

BLOCK = "Hits: 65  DEF: 19  AR: 8  Attacks: Falchion +16 (10)"
MESSY = 'NAME;Hit Range;HP;PC;Damage;Mood\nKael;25 – 70;"+30,0";x;2D6 + 2;brave\n'


def test_import_writes_tidy_toml_beside_the_roster_and_says_what_it_read(command, write):
    code, out, err = command("import", write("camp/heroes.csv", MESSY))
    assert (code, '"Mood"' in err) == (0, True)
    assert [each for each in ("1 combatant for PoW", "Kael", "HP as hp") if each not in out] == []
    attacks = [{"name": "Attack", "damage": "2d6+2"}]
    kael = {"name": "Kael", "hit_range": "25-70", "hp": 30, "player": True, "attacks": attacks}
    written = tomllib.loads(Path("camp/heroes.toml").read_text())
    assert written == {"game": "pow", "combatants": [kael]}


def test_it_takes_a_paste(command, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(BLOCK.encode())))
    found = json.loads(command("import", "-", "orc.toml", "--name", "Orc", "--json")[1])
    assert (found["game"], found["combatants"], found["out"]) == ("novus", ["Orc"], "orc.toml")
    assert fracas.sheet("orc.toml", "Orc")["attacks"][0]["bonus"] == 16


def test_it_writes_nothing_that_wont_load_and_over_nothing(command, write):
    assert command("import", write("a.csv", "Name,Hits,DEF\nOrc,0,5"))[0] == 2
    assert not Path("a.toml").exists()
    write("b.toml", "mine")
    assert "--force" in command("import", write("b.txt", BLOCK))[2]
    assert Path("b.toml").read_text() == "mine"


def test_game_serves_every_command_that_reads_a_file(command, write):
    write("a.csv", "Name,Side,Max Health,DEF\nAda,us,9,9\nBo,them,9,9")
    for line in (
        "check a.csv",
        "simulate a.csv -n 1",
        "fight a.csv",
        "odds a.csv Ada Bo",
        "sheet a.csv Ada",
        "study a.csv --vary Bo.hits=1 -n 1",
        "balance a.csv --vary Bo.hits --target 0.5 -n 1",
        "gauntlet a.csv a.csv -n 1",
        "export a.csv b.csv",
        "import a.csv",
    ):
        assert (command(*line.split())[0], command(*line.split(), "--game", "novus")[0]) == (2, 0)


def test_a_saves_roster_has_everyone_as_they_stand(command, sit_at):
    table = sit_at("novus-ambush").table
    table.do("damage Ogre, Odo 7")
    assert command("export", table.path, "now.csv")[0] == 0
    health = {each.name: each.health for each in fracas.load("now.csv").combatants}
    assert (len(health), health["Ogre"], health["Odo"], health["Orc 2"]) == (7, 77, 52, 65)
