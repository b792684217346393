"""What the manual of 0.1.0 showed still works. Never edit `manual/`: users have copied from it.

It holds that manual's examples, and what each Python program printed. Rules and tactics may be
corrected, so simulated results need only keep their form. Typed dice must give the same figures.
"""

import operator
import re
from pathlib import Path

import pytest

from tests import manual
from tests.manual import RELEASED, TODAY

pytestmark = pytest.mark.one_build

PRINTED = Path(__file__).parent / "manual"


def form(line):
    """Without its figures, or the widths of its columns."""
    line = re.sub(r"[-−]?\d(?:[\d,.↑↓]*\d)?|\bTrue\b|\bFalse\b", "#", line)
    return " ".join(re.sub("─+", "─", line).split())


def opening(line):
    """These programs have no seed, and how a verdict goes on depends on the dice."""
    return form(line).split()[:4]


def story_form(line):
    """Without its names too, since other tactics pick other targets and boons."""
    return re.sub(r"[A-Z]\w+(?: [A-Z]\w+)*(?: #(?=[ :]))?", "Name", form(line))


@pytest.mark.parametrize(
    ("program", "name"), [pytest.param(*b.values, b.id, id=b.id) for b in RELEASED.blocks("python")]
)
def test_a_python_program_prints_the_same_kind_of_thing(program, name):
    then = (PRINTED / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    now = manual.run_python(program).splitlines()
    assert list(map(opening, now)) == list(map(opening, then))


def test_a_form_keeps_the_words_and_ignores_the_figures():
    assert form("Hale  1.5%  −1,200 of 69") == form("Hale 12.25% 3 of 70") == "Hale #% # of #"
    wolf, queen = "Moor Wolf 1 attacks Hale: 10↑4 + 1.", "Queen attacks Orc 2: 3 + 17."
    assert story_form(wolf) == story_form(queen) == "Name attacks Name: # + #."


# While today's manual still has a session, tests/test_docs.py checks it, figures and all.
@pytest.mark.parametrize("block", RELEASED.blocks("console", not_in=TODAY))
def test_a_console_session_prints_the_same_kind_of_thing(block, command):
    is_story = block.startswith("$ fracas fight")
    # A verdict with other figures may have more to say.
    compare = story_form if is_story else form
    manual.check_session(RELEASED, block, command, compare, operator.contains)


@pytest.mark.parametrize("block", RELEASED.blocks("sh"))
def test_commands_run(block, command):
    manual.check_commands(block, command)


@pytest.mark.parametrize("block", RELEASED.blocks("toml"))
def test_an_encounter_file_loads(block):
    manual.check_toml(block)


@pytest.mark.parametrize(("suffix", "block"), RELEASED.rosters())
def test_a_roster_loads(suffix, block):
    manual.check_roster(suffix, block)


def test_the_fight_at_the_table_has_the_same_figures(script):
    """But the book ends a defensive attack's +2 with its round, so in round 3 the orc has none."""
    shown, played = (
        re.sub(r".*fighting defensively ends.\n", "", each).split("Round 3")
        for each in manual.the_fight_at_the_table(RELEASED, script)
    )
    assert played[0] == shown[0]
    assert "6 + 9 + 14 = 29 against DEF 19. Hit by 10" in played[1]


@pytest.mark.parametrize("line", RELEASED.rulings())
def test_a_ruling_can_be_given(line, script, command):
    manual.check_ruling(line, script, command)
