import pytest

import fracas
from fracas.core.errors import InputError
from fracas.files.rosters.stat_blocks.blocks import records_in

pytestmark = pytest.mark.one_build

ATTACKS = "Falchion +16 (10), Long Bow +13 (9)"
ORC = {"Name": "Orc", "Hits": "65", "Armor Rating": "8", "Attacks": ATTACKS}
BOOK = """\
# Bestiary

These are the creatures that live in the
caves

## Orc
*Medium humanoid*

Orcs are fierce, and they move 10 feet
and have 65 hits, or so. Their favourite weapons: axes.

- **Hits:** 65
- **DEF**: 19

| STR | CON |
|:---:|---|
| 17 (+2) | 16 (+2) |

### Attacks
- Falchion +16 (10)
- Long Bow +13 (9)

### On the march
Move: 15

Move 10 feet closer and it bites.

## Shield Maiden
### Statistics
Hits: 40
She guards the gate by day and by night.
"""


def read(text):
    records = records_in(text)
    return [{given.header: given.value for given in record.cells} for record in records]


@pytest.mark.parametrize(
    "text",
    [
        "Orc\nHits: 65  Armor Rating: 8  Attacks: {}",
        "Orc Hits: 65 Armor Rating: 8 Attacks: {}",
        "Orc\r\n\r\nHits: 65\r\nArmor\xa0Rating: 8\r\nAttacks:\r\n{}",
        "Orc\tHits:\t65\tArmor Rating:\t8\tAttacks:\t{}",
        "Name: Orc | Hits = 65 | Armor Rating = 8 | Attacks = {}",
        "Hits: 65; Name: Orc; Armor Rating: 8; Attacks: {}.",
        "Orc: Hits 65, Armor Rating 8, Attacks {}",
        "Orc (Hits 65, Armor Rating 8)\nAttacks: {}",
        "Orc – Hits 65 Armor Rating 8\nAttacks {}",
        "Orc Hits 65\nArmor Rating\n8\nAttacks: {}",
        "> [b]Orc[/b]\n> • __Hits__: 65\n> • **Armor Rating:** 8\n> • Attacks: {}",
        "Orc\nHits  Armor Rating\n65 8\nAttacks: {}",
        "| Name | Hits | Armor Rating | Attacks |\n|-|-|-|-|\n| Orc | 65 | 8 | {} |",
        "Orc\nAttacks: Falchion +16 (10), Long\nBow +13 (9) Hits: 65\nArmor Rating: 8 DEF:",
        "Orc\nHits: 65 Armor Rating: 8. They live in caves.\nAttacks: {}\nThey fear the sun.",
    ],
)
def test_one_block_however_it_is_laid_out(text):
    assert read(text.format(ATTACKS)) == [ORC]


def test_a_page_of_a_book():
    orc = {"Name": "Orc", "Hits": "65", "DEF": "19", "STR": "17 (+2)", "CON": "16 (+2)"}
    orc |= {"Attacks": ATTACKS.replace(", ", "\n"), "Move": "15"}
    assert read(BOOK) == [orc, {"Name": "Shield Maiden", "Hits": "40"}]


def test_words_under_a_name_are_no_other_name():
    [orc] = read("Orc\nLevel: 3\nSize: Medium\nSavage Humanoid\nHits: 65")
    assert (orc["Name"], orc["Hits"]) == ("Orc", "65")


def test_places_are_lines():
    orc, maiden = records_in(BOOK)
    assert (orc.place, maiden.place) == ("line 6", "line 28")
    assert [given.place for given in orc.cells[1:4]] == ["line 12", "line 13", "line 17"]


@pytest.mark.parametrize("between", ["\n\nOrc 2\n", "\nOrc 2\n", "\nOrc 2 ", "\nName: Orc 2\n"])
def test_a_name_begins_another_block(between):
    assert read(f"Name: Orc\nHits: 65 DEF: 19{between}Hits: 84 DEF: 18") == [
        {"Name": "Orc", "Hits": "65", "DEF": "19"},
        {"Name": "Orc 2", "Hits": "84", "DEF": "18"},
    ]


def test_so_does_a_label_given_again():
    assert read("Hits: 65\nAR: 2 Hits: 84") == [{"Hits": "65"}, {"AR": "2", "Hits": "84"}]
    assert read("Hits: 65 AR: 8 Ogre Hits: 84 AR: 2")[1] == {
        "Name": "Ogre",
        "Hits": "84",
        "AR": "2",
    }


def test_a_label_given_twice_in_a_line_is_left_for_the_reader_to_refuse():
    [record] = records_in("Hits: 65 DEF: 19 DEF: 20")
    assert [given.value for given in record.cells] == ["65", "19", "20"]


@pytest.mark.parametrize(
    ("text", "figures"),
    [
        ("Level: 3 Size: Medium AR: 8", {"Level": "3", "Size": "Medium", "AR": "8"}),
        ("Size: Medium, AR 8 Level 3", {"Size": "Medium", "AR": "8", "Level": "3"}),
        ("Special: can move 10 feet, hits 3", {"Special": "can move 10 feet, hits 3"}),
        ("Bonuses: Str +2, Dex +1", {"Bonuses": "Str +2, Dex +1"}),
        ("Move: 10 ft Swim Move: 30", {"Move": "10 ft", "Swim Move": "30"}),
        ("Swim Move: 30", {"Swim Move": "30"}),
        ("Saves: Str +5, Dex +3", {"Saves": "Str +5, Dex +3"}),
        ("Saves: Str: +5, Dex: +3", {"Saves Str": "+5", "Saves Dex": "+3"}),
        ("Armor Chain Shirt\nSide orc", {"Armor": "Chain Shirt", "Side": "orc"}),
        (
            "Tactics: They flee when they are hurt.",
            {"Tactics (a description)": "They flee when they are hurt"},
        ),
        ("Claw +3 (2)", {"Claw +3 (2)": "Claw +3 (2)"}),
        ("Attack: Bite +3 (2)\nAttack: Claw +3 (2)", {"Attack": "Bite +3 (2); Claw +3 (2)"}),
        ("Attack 2: Bite  Attack 2 Bonus: +3", {"Attack 2": "Bite", "Attack 2 Bonus": "+3"}),
        (
            "Attacks: Bite: 1d10; Howl: 1d4 Luck: 2",
            {"Attacks": "Bite: 1d10; Howl: 1d4", "Luck": "2"},
        ),
        ("Attacks: Axe 18 (6/3), PAR 3", {"Attacks": "Axe 18 (6/3), PAR 3"}),
        ("Attacks:\nBow: Hit 12, 4^2, range 6", {"Attacks": "Bow: Hit 12, 4^2, range 6"}),
    ],
)
def test_whose_each_figure_is(text, figures):
    assert read(f"Orc\nHits: 65\n{text}") == [{"Name": "Orc", "Hits": "65"} | figures]


def test_description_alone_has_no_block():
    assert read("Orcs\n\nHits 3 times when it is angry.\nHabitat: caves\n") == []


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Orc\nStr Con Dex\n17 16", "line 3: it has 2 values for the 3 labels"),
        ("x" * 50_001, "line 1: it is past the limit of 50,000 characters"),
        ("\n" * 200_000 + "Hits: 1", "limit of 200,000 lines"),
        ("Hits: 1\n" + "Level: 1\n" * 1_000, "line 1001: one stat block is past the limit"),
    ],
    ids=["row", "line", "lines", "labels"],
)
def test_what_is_refused(text, message):
    with pytest.raises(InputError, match=message):
        read(text)


def test_it_stops_one_block_past_the_limit():
    assert len(read("Hits: 1\n" * 5_000)) == 2_001


@pytest.mark.parametrize(
    ("block", "game", "health"),
    [
        ("Hits: 65  DEF: 19  AR: 8  Attacks: Falchion +16 (10)", "novus", 65),
        ("Vit 20, Fort 18, Total Defense 5\nAttacks: Fist: Hit 19, 9 blunt", "toad", 20),
        ("HP: 30 HR: 10-25, 70-90 Attacks: Bite: 1d10 + 1 TR: rare 90-99", "pow", 30),
    ],
)
def test_a_block_loads_in_each_game(block, game, health, write):
    encounter = fracas.load(write("Brute.txt", block))
    [brute] = encounter.everyone
    assert (encounter.game, brute.name, brute.full_health) == (game, "Brute", health)
