"""Text from a PDF wraps anywhere."""

import re
import textwrap

import pytest

from fracas import InputError
from fracas.files.load.read import read_pasted

pytestmark = pytest.mark.one_build

BLOCKS = [
    ("novus", "Hits: 48  DEF: 18  Armor Rating: 3  Move: 15 ft\nStr: 18 (+3)  Load: 40 kg"),
    ("novus", "Hits: 48 DEF: 18 Attacks: Claw +13 (8), Long Bow + 9 (6 pierce) range 100 ft AR: 2"),
    ("novus", "Max Hits 48, DEF 18, Attacks Tail +9 (6) reach 10 ft or Bite +3 (2) natural"),
    ("novus", "Hits: 48 DEF: 18 Armor: Chain Shirt, Pot Helm Weapons: Long Sword, Dagger x3"),
    (
        "novus",
        "Hits: 48 DEF: 18 Side: dark elves Saves: Str +5, Dex +3\nSkills: melee 9, missile 4",
    ),
    ("novus", "Hits: 48 DEF: 18 Shield: Small Shield AR: 2 Armor: Chain, Pot Helm Level: 3"),
    ("novus", "Hits: 48 DEF: 18\nNotes: when enraged, AR: 5"),
    ("toad", "Vit 20, Fort 18, Total Defense 5, Max Lift 90 kg\nAttacks: Fist: Hit 19, 9 blunt"),
    ("toad", "Vit: 20 Attacks: Long sword 20 (8/4) PAR 3; Bow 12 (4^2) range 6 steps Wounds: 9"),
    ("pow", "HP: 30 Hit Range: 10 to 25, 70 - 90 Attacks: Claw 2d6 + 3, Tail Whip 1d8 - 1 Luck: 2"),
    ("pow", "HP: 30 HR: 10-25\nAttacks: Howl 1d4 special; Bite: 1d10 + 1d4 damage, Kick 4"),
    ("pow", "HP: 30 HR: 10-25 Attacks: Bite 1d6 TR: common 0 to 40, rare 90-99"),
]


def read(game, block):
    text = f"Lurker\n{block}\n\nRat\n{block}"
    return read_pasted(text, "unnamed", game).data


def attempt(game, block):
    try:
        return read(game, block)
    except InputError as error:
        return str(error)


@pytest.mark.parametrize(("game", "block"), BLOCKS)
def test_a_break_at_any_space_changes_nothing(game, block):
    whole = read(game, block)
    gaps = re.finditer(" +", block)
    wrapped = [f"{block[: gap.start()]}\n{block[gap.end() :]}" for gap in gaps]
    assert {text: got for text in wrapped if (got := attempt(game, text)) != whole} == {}


@pytest.mark.parametrize(("game", "block"), BLOCKS)
def test_nor_does_a_column_of_any_width(game, block):
    whole = read(game, block)
    for width in range(16, 50):
        lines = (textwrap.fill(line, width, break_on_hyphens=False) for line in block.split("\n"))
        text = "\n".join(lines)
        assert (text, attempt(game, text)) == (text, whole)


@pytest.mark.parametrize(("rest", "damage"), [("\n+ 3", "2d6+3"), (" -\n1", "2d6-1")])
def test_a_modifier_on_the_next_line_is_no_bullet(rest, damage):
    lurker, _ = read("pow", f"HP: 9 HR: 1-50\nAttacks: Claw 2d6{rest}")["combatants"]
    assert lurker["attacks"] == [{"name": "Claw", "damage": damage}]


@pytest.mark.parametrize(
    ("game", "attacks"),
    [
        *(("pow", each) for each in ("2 Claws 1d6", "Bite 1d8, two claws 1d6", "Claw x2 1d6")),
        *(("novus", each) for each in ("2 Claws +12 (6)", "2x Claw +12 (6)", "2 Claws: +12 (6)")),
        ("toad", "2 Claws 15 (6/3)"),
    ],
)
def test_a_count_before_an_attack_is_neither_its_damage_nor_its_name(game, attacks):
    assert "is several attacks in one turn" in attempt(game, f"Attacks: {attacks}\nSide: foes")


def test_a_two_handed_sword_is_one_attack():
    lurker, _ = read("novus", "Hits: 9 DEF: 9 Attacks: 2 Handed Sword +5 (9)")["combatants"]
    assert lurker["attacks"] == [{"name": "2 Handed Sword", "bonus": 5, "damage": 9}]
