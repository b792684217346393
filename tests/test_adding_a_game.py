"""Builds the package that the manual walks through, from the page itself."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.one_build

ROOT = Path(__file__).parents[1]
PAGE = (ROOT / "docs/adding-a-game.md").read_text(encoding="utf-8")
BRAWL = """game = "scuffle"
rules = { blow = 2 }
combatants = [{ name = "Ann", player = true, grit = 5 }, { name = "Bo", grit = 5, guard = 5 }]
"""


def run(*arguments, typed="", **options):
    command = [sys.executable, "-m", *map(str, arguments)]
    done = subprocess.run(command, input=typed, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def install(page, tmp_path_factory):
    """Returns an environment in which it is."""
    source, site = tmp_path_factory.mktemp("source"), tmp_path_factory.mktemp("site")
    for name, text in re.findall(r"```\w+\n# (\S+)\n(.*?)```", page, re.S):
        (source / name).parent.mkdir(parents=True, exist_ok=True)
        (source / name).write_text(text, encoding="utf-8")
    run("pip", "install", "--no-deps", "--target", site, source)
    paths = filter(None, [str(site), os.environ.get("PYTHONPATH")])
    return os.environ | {"PYTHONPATH": os.pathsep.join(paths)}


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    return install(PAGE, tmp_path_factory)


def test_it_passes_the_conformance_suite(installed):
    sheets = re.search(r"FRACAS_SHEETS=(\S+)", PAGE)[1]
    options = "-v", "-p", "no:cacheprovider"
    env = installed | {"FRACAS_SHEETS": sheets}
    report = run("pytest", *options, "tests/conformance", cwd=ROOT, env=env)
    assert report.count("('scuffle', 0)] PASSED") == 5
    assert re.search(r"TestLivePlay.* PASSED", report)


def test_the_commands_serve_it(installed, write):
    file = write("brawl.toml", BRAWL)
    odds = json.loads(run("fracas", "odds", file, "Ann", "Bo", "--json", env=installed))
    assert odds["damage"] == pytest.approx({"0": 4 / 6, "2": 2 / 6})
    assert "A hit takes 1 grit" in run("fracas", "rules", "scuffle", env=installed)
    study = "study", file, "--vary", "Bo.grit=3,5", "-n", 20, "--report", "study.html"
    assert "Bo.grit" in run("fracas", *study, env=installed)
    assert "Ann" in Path("study.html").read_text(encoding="utf-8")
    run("fracas", "play", file, typed="force as Ann attack Bo dice 5\n", env=installed)
    view = json.loads(run("fracas", "show", "brawl.fracas", "--json", env=installed))
    assert {each["name"]: each["health"] for each in view["combatants"]} == {"Ann": 5, "Bo": 3}


def test_it_takes_abilities_and_morale(installed, write):
    troll = 'guard = 1, resists = "weapon", flees_at = 0.6, routine = "Swing, Swing"'
    thorns = 'traits = { name = "Thorns", when = "is hit", on = "self", damage = 1 }'
    file = write("troll.toml", BRAWL.replace("guard = 5", f"{troll}, {thorns}"))
    odds = json.loads(run("fracas", "odds", file, "Ann", "Bo", "--json", env=installed))
    assert odds["damage"] == pytest.approx({"1": 1})
    story = run("fracas", "fight", file, "--seed", 1, env=installed)
    # One swing and the thorns leave it 3 of its 5.
    assert [story.count(each) for each in ("Bo resists", "Thorns", "Bo flees")] == [1, 1, 1]


def test_the_last_releases_game_works_unchanged_with_waves_and_goals(tmp_path_factory, write):
    page = (ROOT / "tests/released/scuffle.txt").read_text(encoding="utf-8")
    env = install(page, tmp_path_factory)
    late = BRAWL.replace("guard = 5", "guard = 5, arrives = 3")
    file = write("late.toml", late + 'goals = [{ name = "Dawn", survive = 4 }]')
    # In its two turns, Bo can take only 4 of Ann's 5, and she only 4 of his.
    result = json.loads(run("fracas", "simulate", file, "-n", 20, "--json", env=env))
    assert result["endings"]["Dawn"] == 20
    run("fracas", "play", file, typed="dice all program\nauto fight\n", env=env)
    log = "\n".join(json.loads(run("fracas", "show", "late.fracas", "--json", env=env))["log"])
    assert log.index("Round 3") < log.index("Bo arrives") < log.index("Dawn")
