import dataclasses
import re
from pathlib import Path

import pytest

import fracas
from fracas.games import novus
from fracas.games.novus.state.house import House
from tests.games.novus.kit import NOVUS

SOURCE = Path(__file__).parents[3] / "src/fracas/games/novus"


def test_the_rulebook_and_the_code_have_the_same_house_figures():
    assert list(NOVUS.rulebook.figures) == [field.name for field in dataclasses.fields(House)]


@pytest.mark.one_build
def test_every_house_figure_is_read_by_some_rule():
    code = "".join(path.read_text(encoding="utf-8") for path in SOURCE.rglob("*.py"))
    assert set(NOVUS.rulebook.figures) <= set(re.findall(r"house\.(\w+)", code))


def test_only_house_rules_have_figures_and_each_is_in_its_text():
    for rule in NOVUS.rulebook.rules:
        assert set(re.findall(r"{(\w+)}", rule.text)) == {figure.key for figure in rule.figures}
        assert rule.mark == "house" or not rule.figures


@pytest.mark.parametrize("package", [fracas, novus])
def test_every_public_name_is_there(package):
    assert all(hasattr(package, name) for name in package.__all__)
    assert not hasattr(package, "nothing_of_the_kind")
