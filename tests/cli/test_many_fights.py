import html
import json
import shlex
import sys
from pathlib import Path

import pytest

import fracas
from tests.files.kit import entry

pytestmark = pytest.mark.one_build


@pytest.fixture
def data(command):
    def data(*arguments):
        code, out, _ = command(*arguments, "--seed", 1, "--json")
        assert code == 0
        return json.loads(out)

    return data


def test_balance_gives_what_python_does_and_writes_the_encounter(data):
    line = "balance pow-duel --vary Werewolf.hp --side party --target 80% -n 50 --out new.toml"
    found = data(*line.split())
    assert found == fracas.balance("pow-duel", "Werewolf.hp", 0.8, n=50, seed=1).to_dict()
    assert fracas.load("new.toml").find("Werewolf").full_health == found["value"]


def test_the_balanced_file_holds_the_tactics(command):
    line = "balance pow-duel --vary Kael.hp --target 0.5 -n 9 --tactics beasts=brute --out new.toml"
    command(*line.split())
    assert [each.tactics for each in fracas.load("new.toml").combatants][1:] == ["brute"]
    assert (
        fracas.load("new.toml").find("Kael").tactics == fracas.load("pow-duel").find("Kael").tactics
    )


@pytest.mark.parametrize(
    "line",
    [
        "simulate a.toml -n 2 --report r.html",
        "balance a.toml --vary B.vit --target 0.5 -n 1",
        "study a.toml --vary B.vit=1,2 -n 1",
        "gauntlet a.toml a.toml -n 1",
        "fight a.toml",
        "odds a.toml A B",
        "sheet a.toml",
        "sheet a.toml A",
        "rules toad --file a.toml",
    ],
)
def test_a_warning_reaches_the_json_and_any_report(command, write, line):
    sword = 'attacks = [{ name = "Sword", hit = 20, damage = "9^3" }]'
    sheets = entry("A", "player = true", "vit = 9", sword) + entry("B", "vit = 9", sword)
    write("a.toml", f'game = "toad"\n{sheets}')
    _, out, err = command(*line.split(), "--json")
    warning = fracas.load("a.toml").warnings[0]
    assert (json.loads(out)["warnings"].count(warning), err.count(warning)) == (1, 1)
    if "--report" in line:
        assert warning in html.unescape(Path("r.html").read_text("utf-8"))


def test_study_gives_what_python_does_and_may_write_over_its_own_csv(data):
    line = "study novus-duel --vary Ogre.hits=50,60 --vary rules.snags=true,false -n 9 --csv a.csv"
    vary = {"Ogre.hits": [50, 60], "rules.snags": [True, False]}
    expected = fracas.study("novus-duel", vary, 9, seed=1).to_dict()
    assert data(*line.split()) == data(*line.split()) == expected
    assert len(Path("a.csv").read_text().splitlines()) == 1 + 4


def test_gauntlet_gives_what_python_does(data):
    found = data(*["gauntlet", "pow-duel", "pow-duel", "--rest", "hour", "--precision", "10%"])
    expected = fracas.gauntlet(["pow-duel"] * 2, rest="hour", precision=0.1, seed=1)
    assert found == expected.to_dict()


def test_a_gauntlets_party_can_come_from_elsewhere(data):
    found = data(
        *["gauntlet", "novus-ambush", "novus-ambush", "--party", "novus-heroes", "-n", "3"]
    )
    assert found["party"] == [each.name for each in fracas.load("novus-heroes").combatants]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("balance pow-duel --vary Kael.hp=1,2 --target 0.5", "use `fracas study`"),
        ("balance pow-duel --vary Kael.hp --vary Kael.luck --target 0.5", "give one --vary"),
        ("balance pow-duel --vary Kael.hp --target most", '--target is "most"'),
        ("study pow-duel --vary Kael.hp", "Kael.hp: it has no values"),
        ("study pow-duel --vary Kael.hp=1 --vary Kael.hp=2", "given twice"),
        ("study pow-duel --vary Kael.height=1", "Its keys are"),
        ("study pow-duel --vary Kael.hp=1 --csv mine.csv", "we didn't write it"),
        ("simulate pow-duel --report mine.csv", "we didn't write it"),
        ("study pow-duel --vary Kael.hp=1 --csv a --report a", "named for two things"),
        ("simulate pow-duel -n 5 --precision 0.1", "Keep one"),
    ],
)
def test_bad_input(command, write, line, message):
    write("mine.csv", "my,monsters")
    code, out, err = command(*line.split())
    assert (code, out, message in err) == (2, "", True)
    assert Path("mine.csv").read_text() == "my,monsters"


@pytest.mark.skipif(sys.platform == "win32", reason="It reads the command as a POSIX shell does.")
def test_the_command_that_replays_a_fight_can_be_pasted(command, write):
    file = write('The "Ford".toml', 'game = "novus"\ninclude = ["novus-duel"]')
    out = command("simulate", file, "-n", 20, "--jobs", 1)[1]
    line = out.partition("A typical win: ")[2].partition("\n")[0]
    assert shlex.split(line)[:3] == ["fracas", "fight", file]
    assert command(*shlex.split(line)[1:])[0] == 0
