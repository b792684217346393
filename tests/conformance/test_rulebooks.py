"""Each game's rules in words agree with its code."""

import dataclasses
import re
from importlib import import_module
from pathlib import Path

import pytest

import fracas
from fracas.core.game.engine import engine_of
from fracas.files.load.house_rules import house_rules_in
from fracas.games.novus.rules.boons import BOONS
from fracas.games.novus.rules.moves import MOVES
from tests.conformance.encounters import BUILT_IN

SOURCE = Path(__file__).parents[2] / "src/fracas/games"

every_game = pytest.mark.parametrize("game", BUILT_IN)


def in_tables(game):
    """The keys that the record of a boon or a move names, which need no field of their own."""
    named = [value for boon in BOONS.values() for value in (boon.cost, boon.figure)]
    named += [value for move in MOVES.values() for value in move.written]
    return {key for key in named if isinstance(key, str) and game == "novus"}


@every_game
def test_the_rulebook_and_the_code_have_the_same_house_figures(game):
    fields = {field.name for field in dataclasses.fields(house_rules_in(Path(), game).house)}
    assert set(engine_of(game).rulebook.figures) == fields - {
        "boon_figures",
        "move_figures",
    } | in_tables(game)


@pytest.mark.one_build
@every_game
def test_every_house_figure_is_read_by_some_rule(game):
    code = "".join(path.read_text(encoding="utf-8") for path in (SOURCE / game).rglob("*.py"))
    code += (SOURCE.parent / "core/live/between_fights.py").read_text(encoding="utf-8")
    read = set(re.findall(r"house\.(\w+)", code)) | in_tables(game)
    assert set(engine_of(game).rulebook.figures) <= read


@every_game
def test_only_house_rules_have_figures_and_each_is_in_its_text(game):
    for rule in engine_of(game).rulebook.rules:
        assert set(re.findall(r"{(\w+)}", rule.text)) == {figure.key for figure in rule.figures}
        assert rule.mark == "house" or not rule.figures


@pytest.mark.one_build
def test_the_core_names_no_game():
    files = list(SOURCE.parent.glob("core/**/*.py"))
    a_game = re.compile(rf"\b({'|'.join(BUILT_IN)})\b", re.IGNORECASE)
    assert any(path.parent.name != "core" for path in files)
    assert [path.name for path in files if a_game.search(path.read_text(encoding="utf-8"))] == []


@pytest.mark.parametrize(
    "package", [fracas, *(import_module(f"fracas.games.{g}") for g in BUILT_IN)]
)
def test_every_public_name_is_there(package):
    assert all(hasattr(package, name) for name in package.__all__)
    assert not hasattr(package, "nothing_of_the_kind")
