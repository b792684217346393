import pytest

from fracas.core.errors import InputError
from fracas.games.novus.sheets.shorthand import NovusShorthand

pytestmark = pytest.mark.one_build

read, write = NovusShorthand().read, NovusShorthand().write
CLAW = {"name": "Claw", "bonus": 12, "damage": 6}


@pytest.mark.parametrize(
    ("text", "attack"),
    [
        ("Claw +12 (6)", CLAW),
        ("Claw+12(6)", CLAW),
        ("Claw 12 (6)", CLAW),
        ("Claw +12 to hit, 6 damage", CLAW),
        ("Claw −2 (−1)", CLAW | {"bonus": -2, "damage": -1}),
        ("Claw 2 +12 (6)", CLAW | {"name": "Claw 2"}),
        ("Slash +12 (6 piercing)", CLAW | {"name": "Slash", "type": "pierce"}),
        ("Claw +12 (6, range 22 ft)", CLAW | {"range": 22}),
        ("Claw (natural) +12 (6), 3 AP", CLAW | {"natural": True, "cost": 3}),
        ("Claw +12 (6) two-handed", CLAW | {"hands": 2}),
        ("Javelin +12 (6) ×3", CLAW | {"name": "Javelin", "count": 3}),
        ("Claw", {"name": "Claw"}),
        ("+12", {"bonus": 12}),
        ("12", {"bonus": 12}),
    ],
)
def test_an_attack(text, attack):
    assert read("attacks", text) == [attack]


@pytest.mark.parametrize(
    ("key", "text", "cause"),
    [
        ("attacks", "Claw +12 (6) x2", "with a Routine"),
        ("attacks", "Claw +12/+7 (6)", "can't be read"),
        ("attacks", "Claw +12 (1d6)", "can't be read"),
        ("attacks", "Claw +12 (6 fire)", "can't be read"),
        ("attacks", "Claw - 2 (6)", "can't be read"),
        ("stats.str", "+2", "looks like a bonus"),
        ("stats", "Str 17, Dex −1", "looks like a bonus"),
        ("stats", "Str 17, Strength 18", "twice"),
    ],
)
def test_what_is_refused(key, text, cause):
    with pytest.raises(InputError, match=cause):
        read(key, text)


def test_a_stat_with_its_bonus():
    assert [read("stats.str", text) for text in ("17 (+2)", "7(−1)", "10 (0)")] == [17, 7, 10]
    assert read("stats", "Strength 17 (+2) Con: 16 (+2)") == {"str": 17, "con": 16}
    assert read("saves", "Str +2, Will −1") == {"str": "+2", "will": "-1"}


@pytest.mark.parametrize("text", ["Dagger x3", "Dagger×3", "Dagger (3)", "3 daggers", "3x Dagger"])
def test_how_many_weapons(text):
    assert read("weapons", f"Pole Axe, {text}") == ["Pole Axe", {"name": "Dagger", "count": 3}]


def test_what_is_written_is_read_back():
    attacks = [
        CLAW | {"type": "bash", "reach": 10, "cost": 3, "natural": True},
        CLAW | {"name": "Rock +1", "range": 9, "reload": 0, "hands": 2, "thrown": True, "count": 4},
    ]
    assert write("attacks", [CLAW]) == "Claw +12 (6)"
    assert read("attacks", write("attacks", attacks)) == attacks
    assert write("weapons", [{"name": "Sai"}, {"name": "Dart", "count": 4}]) == "Sai, Dart x4"
