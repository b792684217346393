import pytest

from fracas.core.errors import InputError
from fracas.games.pow.sheets.shorthand import PowShorthand

pytestmark = pytest.mark.one_build

read, write = PowShorthand().read, PowShorthand().write
BITE = {"name": "Bite", "damage": "1d10+1"}


@pytest.mark.parametrize(
    ("text", "attack"),
    [
        ("Bite 1d10+1", BITE),
        ("Bite (1D10+1)", BITE),
        ("Bite: 1d10 + 1 damage", BITE),
        ("Bite d8 – 1", BITE | {"damage": "d8-1"}),
        ("Bite 5", BITE | {"damage": "5"}),
        ("Bite 2 1d10+1", BITE | {"name": "Bite 2"}),
        ("R2D2 Zap 1d10+1", BITE | {"name": "R2D2 Zap"}),
        ("Bite 1d10+1 (special)", BITE | {"special": True}),
        ("1d10+1", {"damage": "1d10+1"}),
        ("Bite 1-6", BITE | {"damage": "1-6"}),  # Which the form refuses.
        ("Bite 1d6+-1", BITE | {"damage": "1d6+-1"}),
    ],
)
def test_an_attack(text, attack):
    assert read("attacks", text) == [attack]


@pytest.mark.parametrize(
    "text",
    ["common 0-40, 50-55, Rare: 90–99", "0 to 40, 50 to 55 (common); 90 to 99 (rare)"],
)
def test_treasure(text):
    assert read("treasure", text) == {"common": "0-40, 50-55", "rare": "90-99"}


@pytest.mark.parametrize(
    ("key", "text", "cause"),
    [
        ("attacks", "Bite 1d6 fire", "can't be read"),
        ("attacks", "Bite 1d6 x2", "several attacks"),
        ("attacks", "Bite 1d6+", "can't be read"),
        ("treasure", "0-40", "a range for each rarity"),
        ("treasure", "0-40 common rare 90-99", "a range for each rarity"),
        ("treasure", "rare 0-40, rare 90-99", "twice"),
        ("treasure", "rare 0-40, epic 90-99", "isn't a range"),
    ],
)
def test_what_is_refused(key, text, cause):
    with pytest.raises(InputError, match=cause):
        read(key, text)


def test_what_is_written_is_read_back():
    attacks = [BITE, {"name": "Howl 2", "damage": "d4", "special": True}]
    assert read("attacks", write("attacks", attacks)) == attacks


def test_ranges_are_written_like_no_date():
    assert write("hit_range", "10-25, 70") == "10 to 25, 70 to 70"
    assert write("treasure.rare", "1-12") == "1 to 12"
    assert write("treasure", {"common": "1-9", "rare": "10-25"}) == "common 1 to 9; rare 10 to 25"
