import json
import os
import shlex
import subprocess
import sys

import pytest

import fracas
from tests.files.kit import HEAD, entry

KEYS = {
    "fight novus-ambush": "winner rounds events",
    "simulate novus-ambush -n 20": "fights wins draws escapes interval player_death "
    "rounds attacks combatants",
    "odds novus-duel Orc Ogre": "hit damage mean_damage unresolved boon_points",
    "sheet novus-party Odo": "hits defense armor_rating initiative move can_dodge "
    "load saves skills attacks",
    "travel carry mule": "capacity_lb",
    "travel fare ferry --miles 2": "cp",
    "travel party novus-heroes": "members vehicles fares",
    "check novus-party": "combatants warnings",
    "rules novus": "rules",
    "examples": "examples",
    "schema": "$defs",
}


@pytest.mark.parametrize("line", KEYS)
def test_json_is_one_object_with_the_promised_keys(command, line):
    code, out, err = command(*line.split(), "--json")
    assert (code, err) == (0, "")
    assert set(KEYS[line].split()) <= set(json.loads(out))


def run(line, **environment):
    return subprocess.run(
        [sys.executable, "-m", "fracas", *line.split()],
        capture_output=True,
        env=os.environ | environment,
    )


@pytest.mark.one_build
@pytest.mark.parametrize("line", [*KEYS, "--help"])
def test_a_windows_1252_console_can_show_it(line):
    done = run(line, PYTHONIOENCODING="cp1252")
    assert (done.returncode, done.stderr) == (0, b"")
    assert done.stdout.decode("cp1252").replace("party?", "").count("?") == 0


def test_such_a_console_gets_plainer_signs_and_survives_any_name(write):
    write("a.toml", HEAD + entry("Łucja 竜", "hits = 9", 'side = "a"') + entry("Zoë", "hits = 9"))
    story = run("fight a.toml --seed 1", PYTHONIOENCODING="cp1252").stdout.decode("cp1252")
    assert "?ucja ? attacks Zoë" in story
    assert " -> " in story


def test_the_simulations_inner_keys(command):
    found = json.loads(command("simulate", "novus-duel", "-n", 50, "--json")[1])
    low, high = found["interval"]["orc"]
    assert low < found["wins"]["orc"] / 50 < high
    assert found["rounds"]["mean"] > 1
    assert {"name", "down", "dead", "mean_health"} <= set(found["combatants"][0])


def test_the_report_gives_commands_that_replay_its_fights(command):
    options = "--tactics", "Orc 1=brute", "--party", "novus-heroes"
    report = command("simulate", "novus-ambush", "-n", 60, "--seed", 1, *options)[1]
    lines = dict(line.split(": fracas ") for line in report.splitlines() if ": fracas " in line)
    for label, winner in ("A typical win", "party"), ("The worst loss", "raiders"):
        story = command(*shlex.split(lines[label]))[1]
        assert f"Winner: {winner}" in story
        assert "Halvard" in story


def test_a_big_fight_gives_each_kind_one_row(command, write):
    text = entry("Rat", "hits = 1", "count = 40") + entry("Cat", "hits = 9", "player = true")
    report = command("simulate", write("a.toml", HEAD + text), "-n", 3)[1]
    assert "Rat × 40" in report
    assert "Rat 1" not in report


def test_a_name_is_never_read_as_markup(command, write):
    name = "[bold]Orc[/x] :smile:"
    file = write("a.toml", HEAD + entry(name, "hits = 9", 'side = "a"') + entry("B", "hits = 9"))
    for line in ("fight", file), ("simulate", file, "-n", 5), ("sheet", file, name):
        assert name in command(*line)[1]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("simulate nowhere.toml", 'no file or example called "nowhere.toml"'),
        ("simulate .", "is a folder"),
        ("fight novus-party --json", "needs two sides"),
        ("fight novus-duel --index -1", "the index is -1"),
        ("fight novus-duel --tactics =brute", "names no one"),
        ("sheet novus-party Oddo", 'Did you mean "Odo"?'),
        ("rules novis", 'Did you mean "novus"?'),
        ("rules novus bons", 'Did you mean "boons"?'),
        ("examples ambush", 'Did you mean "novus-ambush"?'),
    ],
)
def test_bad_input_exits_2_with_its_message_on_stderr(command, line, message):
    code, out, err = command(*line.split())
    assert (code, out) == (2, "")
    assert message in err


def test_check_tells_errors_and_warnings_together(command, write):
    text = entry("A", "hits = 0") + entry("B", 'weapons = ["Mace"]', 'barred = ["Mace"]')
    code, out, err = command("check", write("a.toml", HEAD + text), "--json")
    found = json.loads(out)
    assert (code, len(found["errors"]), len(found["warnings"])) == (2, 1, 1)
    assert found["errors"][0] in err
    assert found["warnings"][0] in err


def test_rules_show_the_figure_in_force_with_its_mark_and_key(command, write):
    write("house-rules.toml", "[novus]\ndodge_defense = 7")
    rules = json.loads(command("rules", "novus", "dodge", "--json")[1])["rules"]
    (dodge,) = [rule for rule in rules if "A dodge is worth 7 DEF" in rule["text"]]
    assert dodge["mark"] == "house"
    assert dodge["figures"][0] == {"key": "dodge_defense", "value": 7, "default": 3}
    assert (
        "snags = false (was true)" in command("rules", "novus", "snags", "--file", "novus-duel")[1]
    )


def test_the_version_says_which_build_is_running(command):
    build = "compiled" if fracas.COMPILED else "interpreted"
    assert command("--version")[1] == f"fracas {fracas.__version__} ({build})\n"


def test_help_imports_no_rule_and_no_validator():
    imports = run("--help", PYTHONPROFILEIMPORTTIME="1").stderr.decode()
    assert "fracas.core.game.description" in imports
    assert "pydantic" not in imports
    assert "chardet" not in imports
    assert "fracas.core.combat.fight" not in imports


@pytest.mark.skipif(sys.platform == "win32", reason="Needs a pseudo-terminal.")
def test_progress_shows_on_a_terminal_and_leaves_stdout_alone():
    ours, theirs = os.openpty()
    command = [sys.executable, "-m", "fracas", "simulate", "novus-duel", "-n", "300", "--json"]
    environment = os.environ | {"TERM": "xterm"}
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=theirs, env=environment)
    assert json.loads(done.stdout)["fights"] == 300
    assert b"Fighting" in os.read(ours, 10_000)
    os.close(ours)
    os.close(theirs)
