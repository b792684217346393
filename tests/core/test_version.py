import shutil
from importlib.machinery import ModuleSpec
from pathlib import Path

import pytest

import fracas
from fracas.core import version
from fracas.core.version import rules_digest


@pytest.fixture
def game(write, tmp_path, monkeypatch):
    write("fourth/__init__.py", "")
    write("fourth/rules/attack.py", "BONUS = 1\nRANGE = 2\n")
    write("fourth/data/rules.toml", "snags = true\n")
    monkeypatch.syspath_prepend(tmp_path)
    return rules_digest("fourth")


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("rules/attack.py", "BONUS = 2\nRANGE = 2\n"),
        ("data/rules.toml", "snags = false\n"),
        ("rules/parry.py", ""),
    ],
)
def test_a_change_of_source_or_data_changes_the_digest(game, write, name, text):
    write(f"fourth/{name}", text)
    assert rules_digest("fourth") != game


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("rules/attack.py", "BONUS = 1\r\nRANGE = 2\r\n"),
        ("rules/attack.cpython-312-x86_64-linux-gnu.so", "compiled"),
        ("rules/__pycache__/attack.cpython-312.pyc", "cached"),
        ("rules/._attack.py", "left by macOS"),
    ],
)
def test_line_endings_compiling_and_litter_do_not(game, write, name, text):
    write(f"fourth/{name}", text)
    assert rules_digest("fourth") == game


def test_a_game_may_be_a_single_module(game, write):
    write("fifth.py", "BONUS = 1\n")
    before = rules_digest("fifth")
    write("fifth.py", "BONUS = 2\n")
    assert rules_digest("fifth") != before


def test_fracas_counts_its_rules_but_not_its_faces_or_its_place(write, tmp_path, monkeypatch):
    installed = rules_digest("fracas")
    built = shutil.ignore_patterns("*.so", "*.pyd", "__pycache__")
    copy = shutil.copytree(Path(fracas.__file__).parent, tmp_path / "fracas", ignore=built)
    spec = ModuleSpec("fracas", None)
    spec.submodule_search_locations = [str(copy)]
    monkeypatch.setattr(version, "find_spec", lambda _: spec)
    write("fracas/cli/app.py", "")
    assert rules_digest("fracas") == installed
    write("fracas/games/pow/data/rules.toml", "")
    assert rules_digest("fracas") != installed
