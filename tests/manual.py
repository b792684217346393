"""Finds and runs the examples in a manual: today's, or a release's."""

import json
import operator
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

import fracas

ROOT = Path(__file__).parents[1]
BOON_MENU_LINE = re.compile(r"^  \(\d+\) .*\n", re.M)


class Manual:
    def __init__(self, *paths):
        self.pages = {path: path.read_text(encoding="utf-8") for path in sorted(paths)}

    def page(self, name):
        (text,) = (text for path, text in self.pages.items() if path.name == name)
        return text

    def block(self, page, language):
        """The page's first in that language."""
        return fenced(self.page(page), language)[0]

    def blocks(self, language, starting="", not_in=None):
        """As test parameters, less any that the manual `not_in` has word for word."""
        others = fenced("".join(not_in.pages.values()), language) if not_in else []
        return [
            pytest.param(block, id=f"{path.stem}-{number}")
            for path, text in self.pages.items()
            for number, block in enumerate(fenced(text, language))
            if block.startswith(starting) and block not in others
        ]

    def rosters(self):
        return [(kind, each.values[0]) for kind in ("csv", "txt") for each in self.blocks(kind)]

    def rulings(self):
        """The commands in the table of what the GM can type."""
        section = self.page("live-play.md").split("## The GM's last word")[1].split("\n- ")[0]
        lines = re.findall(r"`([^`]+)`", section)
        return [each for each in lines if not each.startswith("place")]  # The ambush has no grid.


def fenced(text, language):
    return re.findall(rf"```{language}\n(.*?)```", text, re.S)


TODAY = Manual(*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"))
RELEASED = Manual(*ROOT.glob("tests/released/manual/*.md"))


def run_python(program):
    """Gives what it prints."""
    Path("example.py").write_text(program, encoding="utf-8")
    line = [sys.executable, "-X", "utf8", "example.py"]
    done = subprocess.run(line, capture_output=True, encoding="utf-8")
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def paste_the_queen(manual):
    """The stat block that the README's encounter takes."""
    for block in fenced(manual.page("README.md"), "txt"):
        Path("queen.txt").write_text(block, encoding="utf-8")


def check_toml(block):
    paste_the_queen(TODAY)
    if block.startswith("[novus]"):
        Path("house-rules.toml").write_text(block, encoding="utf-8")
        assert fracas.load("novus-ambush").house_rules
    else:
        Path("example.toml").write_text(block, encoding="utf-8")
        encounter = fracas.load("example.toml")
        assert encounter.warnings == []
        assert max(fracas.simulate(encounter, 5, seed=1).rounds) < 50


def check_roster(suffix, block):
    file = f"example.{suffix}"
    Path(file).write_text(block, encoding="utf-8")
    encounter = fracas.load(file)
    assert encounter.warnings == []
    assert encounter.combatants
    for each in encounter.combatants:
        assert fracas.sheet(encounter, each.name)["attacks"][0]["name"] in block


def check_commands(block, command):
    for line in block.splitlines():
        assert command(*shlex.split(line)[1:])[::2] == (0, "")


def check_session(manual, block, command, compare=str.rstrip, is_shown=operator.eq):
    """The lines shown must be printed in that order, and alike once `compare` has had them."""
    paste_the_queen(manual)
    Path("road.toml").write_text(manual.block("README.md", "toml"), encoding="utf-8")
    typed, *shown = block.splitlines()
    code, out, _ = command(*shlex.split(typed)[2:])
    printed = map(compare, out.splitlines())
    shown = [compare(line) for line in shown if line != "…"]
    missing = [line for line in shown if not any(is_shown(each, line) for each in printed)]
    assert (code, missing) == (0, [])


def the_fight_at_the_table(manual, script):
    """As shown, and as it plays now. Every die is typed in, so the seed doesn't matter."""
    transcript = BOON_MENU_LINE.sub("", manual.block("a-fight-at-the-table.md", "text"))
    typed = "\n".join(line[2:] for line in transcript.splitlines() if line.startswith("> "))
    code, out, err = script(typed, "novus-ambush", "--setup", "--brief")
    assert (code, err) == (0, "")
    assert "Winner: party" in out
    return transcript, BOON_MENU_LINE.sub("", out)


def check_ruling(line, script, command):
    def state_after(lines, *arguments):
        assert script(lines, *arguments)[::2] == (0, "")
        return json.loads(command("show", "a.fracas", "--json")[1])

    setting_up = "condition Ogre dazed\ncheck Ogre str"
    before = state_after(setting_up, "novus-ambush", "--seed", 1, "--save", "a.fracas")
    assert state_after(line, "a.fracas") != before
