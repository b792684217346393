"""The manual's examples work, and say what fracas really prints."""

import re
from importlib import import_module

import pytest
from typer.main import get_command

from fracas.cli.app import build_app
from fracas.core.game.description import games
from fracas.core.game.engine import engine_of
from fracas.files.schema.forms import forms_of
from fracas.table.commands.catalog import OWN, actions
from tests import manual
from tests.manual import RELEASED, ROOT, TODAY

pytestmark = pytest.mark.one_build

PAGES = TODAY.pages


# Slow examples that haven't changed since the release are left to tests/released.
@pytest.mark.parametrize("block", TODAY.blocks("python", not_in=RELEASED))
def test_python(block):
    manual.run_python(block)


@pytest.mark.parametrize("block", TODAY.blocks("sh", "fracas ", not_in=RELEASED))
def test_commands(block, command):
    manual.check_commands(block, command)


@pytest.mark.parametrize("block", TODAY.blocks("toml"))
def test_toml(block):
    manual.check_toml(block)


@pytest.mark.parametrize(("suffix", "block"), TODAY.rosters())
def test_rosters(suffix, block):
    manual.check_roster(suffix, block)


@pytest.mark.parametrize("block", TODAY.blocks("console"))
def test_transcripts(block, command):
    manual.check_session(TODAY, block, command)


def test_the_fight_at_the_table_plays_as_it_says(script):
    shown, played = manual.the_fight_at_the_table(TODAY, script)
    assert played == shown


@pytest.mark.parametrize("line", TODAY.rulings())
def test_the_gms_examples_can_be_given(line, script, command):
    manual.check_ruling(line, script, command)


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
    text = " ".join(page for path, page in PAGES.items() if path.parent.name == "docs")
    wanted = set(usages(get_command(build_app())))
    assert {"fracas travel fare", "--multiple-actions", "-j"} < wanted
    assert {each for each in wanted if not re.search(rf"[`\s]{each}(?![\w-])", text)} == set()


@pytest.mark.parametrize("game", games())
def test_every_key_is_in_the_manual(game):
    text = "".join(
        PAGES[ROOT / f"docs/{e}.md"] for e in ("files", "monsters", "scenarios", "maps", game)
    )
    forms = vars(import_module(f"fracas.games.{game}.sheets.forms")).values()
    inner = [each for each in forms if hasattr(each, "known_keys")]
    every = [forms_of(game).file, forms_of(game).combatant, *inner]
    keys = {key for form in every for key in form.known_keys()}
    assert {key for key in keys if not re.search(rf'`[\["]*{re.escape(key)}\b', text)} == set()


@pytest.mark.parametrize("game", games())
def test_every_live_command_and_question_is_in_the_manual(game):
    text = PAGES[ROOT / "docs/live-play.md"] + PAGES[ROOT / f"docs/{game}.md"]
    live = engine_of(game).live
    names = {*actions(live), *OWN, *live.questions} - {"as"}
    assert {name for name in names if not re.search(rf"`{name}\b", text)} == set()
