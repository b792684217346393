"""The manual's examples work, and say what fracas really prints."""

import re
import shlex
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest
from typer.main import get_command

import fracas
from fracas.cli.app import build_app
from fracas.core.game.description import games
from fracas.core.game.engine import engine_of
from fracas.files.schema.forms import forms_of
from fracas.table.commands.perform import OWN, actions
from fracas.table.table import Table

pytestmark = pytest.mark.one_build

ROOT = Path(__file__).parents[1]
PAGES = {
    path: path.read_text(encoding="utf-8")
    for path in sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])
}


def blocks(language):
    return [
        pytest.param(block, id=f"{path.stem} {number}")
        for path, text in PAGES.items()
        for number, block in enumerate(re.findall(rf"```{language}\n(.*?)```", text, re.S))
    ]


@pytest.mark.parametrize("block", blocks("python"))
def test_python(block, write):
    done = subprocess.run([sys.executable, write("example.py", block)], capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")


@pytest.mark.parametrize("block", blocks("toml"))
def test_toml(block, write):
    if block.startswith("[novus]"):
        write("house-rules.toml", block)
        assert fracas.load("novus-ambush").house_rules
    else:
        encounter = fracas.load(write("example.toml", block))
        assert encounter.warnings == []
        assert max(fracas.simulate(encounter, 5, seed=1).rounds) < 50


@pytest.mark.parametrize(
    ("suffix", "block"),
    [(kind, each.values[0]) for kind in ("csv", "txt") for each in blocks(kind)],
)
def test_rosters(suffix, block, write):
    encounter = fracas.load(write(f"example.{suffix}", block))
    assert encounter.warnings == []
    assert all(each.written["attacks"] for each in encounter.combatants)


@pytest.mark.parametrize(
    "block", [each for each in blocks("sh") if each.values[0].startswith("fracas ")]
)
def test_commands(block, command):
    for line in block.splitlines():
        assert command(*shlex.split(line)[1:])[::2] == (0, "")


@pytest.mark.parametrize("block", blocks("console"))
def test_transcripts(block, command, write):
    write("road.toml", re.search(r"```toml\n(.*?)```", PAGES[ROOT / "README.md"], re.S)[1])
    typed, *shown = block.splitlines()
    printed = iter(line.rstrip() for line in command(*shlex.split(typed)[2:])[1].splitlines())
    assert [line for line in shown if line != "…" and line not in printed] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda path: path.name)
def test_links(page):
    for file, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", PAGES[page]):
        target = (page.parent / file).resolve() if file else page
        headings = re.findall(r"^#+ (.*)", target.read_text("utf-8", errors="ignore"), re.M)
        assert anchor in [
            "",
            *(re.sub(r"[^\w ]", "", h).lower().replace(" ", "-") for h in headings),
        ]


def usages(command, name="fracas"):
    """Each command as it is typed, and each spelling of each option."""
    yield name
    yield from (each for option in command.params for each in option.opts if each.startswith("-"))
    for word, inner in getattr(command, "commands", {}).items():
        yield from usages(inner, f"{name} {word}")


def test_every_command_and_option_is_in_the_manual():
    manual = " ".join(text for path, text in PAGES.items() if path.parent.name == "docs")
    wanted = set(usages(get_command(build_app())))
    assert {"fracas travel fare", "--multiple-actions", "-j"} < wanted
    assert {each for each in wanted if not re.search(rf"[`\s]{each}(?![\w-])", manual)} == set()


@pytest.mark.parametrize("game", games())
def test_every_key_is_in_the_manual(game):
    manual = PAGES[ROOT / "docs/files.md"] + PAGES[ROOT / f"docs/{game}.md"]
    forms = vars(import_module(f"fracas.games.{game}.sheets.forms")).values()
    inner = [each for each in forms if hasattr(each, "known_keys")]
    every = [forms_of(game).file, forms_of(game).combatant, *inner]
    keys = {key for form in every for key in form.known_keys()}
    assert {key for key in keys if not re.search(rf'`[\["]*{re.escape(key)}\b', manual)} == set()


@pytest.mark.parametrize("game", games())
def test_every_live_command_and_question_is_in_the_manual(game):
    manual = PAGES[ROOT / "docs/live-play.md"] + PAGES[ROOT / f"docs/{game}.md"]
    live = engine_of(game).live
    names = {*actions(live), *OWN, *live.questions} - {"as"}
    assert {name for name in names if not re.search(rf"`{name}\b", manual)} == set()


def test_the_gms_examples_can_be_given():
    section = PAGES[ROOT / "docs/live-play.md"].split("## The GM's last word")[1].split("\n- ")[0]
    for number, line in enumerate(re.findall(r"`([^`]+)`", section)):
        with Table.create(fracas.load("novus-ambush"), Path(f"{number}.fracas"), 1, True) as table:
            for before in "condition Ogre dazed", "check Ogre str":
                table.do(before)
            if not line.startswith("place"):  # The ambush has no grid.
                assert table.do(line).changed
