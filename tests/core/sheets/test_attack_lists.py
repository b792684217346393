import pytest

from fracas.core.errors import InputError
from fracas.core.sheets.attack_lists import LONGEST_LIST, WHOLE, AttackList, Term, flag

pytestmark = pytest.mark.one_build

ATTACKS = AttackList(
    Term("bonus", rf"([+-]{WHOLE})"),
    Term("range", rf"range:? ({WHOLE})"),
    flag("sharp"),
    example="Axe +1",
)
AXE, BOW = {"name": "Axe", "bonus": 1}, {"name": "Bow", "bonus": 2}


@pytest.mark.parametrize("between", [", ", ";", "\n", ",\r\n", " or ", " and ", ", and ", " | "])
def test_what_comes_between_attacks(between):
    assert ATTACKS.read(f"Axe +1{between}Bow +2") == [AXE, BOW]


@pytest.mark.parametrize(
    "text", ["Axe+1", "Axe: +1", "Axe ( +1 )", "Axe – +1", "Axe—+1", "Axe, +1", " Axe\xa0 +1."]
)
def test_what_comes_between_a_name_and_its_figures(text):
    assert ATTACKS.read(text) == [AXE]


@pytest.mark.parametrize(
    "name",
    ["Épée d’or", "Ball and Chain", "剣", "Mk 2 Ray", "T-800", "Ice–Lance", "Bite (wolf)", "Sharp"],
)
def test_a_name_is_kept_as_written(name):
    assert ATTACKS.read(f"{name} −3") == [{"name": name, "bonus": -3}]


def test_a_name_with_figures_ends_at_a_colon():
    attack = {"name": "Axe +1", "bonus": 5}
    assert ATTACKS.read(ATTACKS.write(attack, "+5")) == [attack]
    assert ATTACKS.read("Axe range: 5") == [{"name": "Axe", "range": 5}]


def test_figures_after_a_comma_are_the_same_attacks():
    assert ATTACKS.read("Axe +1, range 5, sharp, Bow +2") == [
        AXE | {"range": 5, "sharp": True},
        BOW,
    ]
    assert ATTACKS.read("Axe +1, Sharp +2") == [AXE, {"name": "Sharp", "bonus": 2}]


def test_other_columns_may_give_the_name_or_the_figures():
    assert ATTACKS.read("+1") == [{"bonus": 1}]
    assert ATTACKS.read("Axe, Bow") == [{"name": "Axe"}, {"name": "Bow"}]


@pytest.mark.parametrize(
    "text",
    ["Axe +1 fiery", "Axe +1, fiery", "Axe +1 +2", "Axe (+1", "Axe +1.5", "Axe (2 fire) +1"],
)
def test_what_is_not_understood_is_refused_with_an_example(text):
    with pytest.raises(InputError, match=r'such as "Axe \+1"'):
        ATTACKS.read(text)


def test_a_list_has_a_limit():
    with pytest.raises(InputError, match="limit of 20,000 characters"):
        ATTACKS.read("(" * (LONGEST_LIST + 1))
