import pytest

from fracas.core.errors import InputError
from fracas.games.toad.sheets.shorthand import ToadShorthand

pytestmark = pytest.mark.one_build

read, write = ToadShorthand().read, ToadShorthand().write
AXE = {"name": "Axe", "hit": 20, "damage": "8^4"}


@pytest.mark.parametrize(
    ("text", "attack"),
    [
        ("Axe 20 (8/4)", AXE),
        ("Axe 20 8⁴", AXE),
        ("Axe (20, 8^4)", AXE),
        ("Axe Hit: 20, Damage: 8/4", AXE),
        ("Axe: Hit 20, 9 blunt", AXE | {"damage": 9, "type": "blunt"}),
        ("Axe 20 (9)", AXE | {"damage": 9}),
        ("Axe 2 20 (8/4)", AXE | {"name": "Axe 2"}),
        ("Axe +2 20 (8/4), PAR 3", AXE | {"magic": 2, "par": 3}),
        ("Axe 20 (8/4) range 6 steps, natural", AXE | {"range": 6, "natural": True}),
        ("Axe 9 sharp", {"name": "Axe", "damage": 9, "type": "sharp"}),
        ("8⁴", {"damage": "8^4"}),
    ],
)
def test_an_attack(text, attack):
    assert read("attacks", text) == [attack]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Axe +20 (8/4)", "a Hit score or an enhancement"),
        ("Axe 20 flaming (8/4)", "can't be read"),
        ("Axe 20 (8/4/2)", "can't be read"),
        ("Axe 20 (2d6)", "can't be read"),
        ("Axe 20 (8/4) −1", "can't be read"),
    ],
)
def test_what_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        read("attacks", text)


def test_what_is_written_is_read_back():
    attacks = [
        AXE | {"magic": 1, "par": 3, "reach": 2, "score": 12},
        {"name": "No. 9", "damage": 9, "type": "blunt", "range": 6, "uses": 0, "mental": True},
    ]
    assert read("attacks", write("attacks", attacks)) == attacks


def test_damage_is_written_like_no_date():
    assert write("attacks.damage", "8/4") == "8^4"
    assert write("attacks", [AXE | {"damage": "8/4"}]) == "Axe 20 (8^4)"
