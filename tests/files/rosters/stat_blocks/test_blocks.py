import pytest

import fracas
from fracas.core.errors import InputError
from fracas.files.rosters.stat_blocks import blocks
from fracas.files.rosters.stat_blocks.blocks import records_in
from fracas.files.rosters.stat_blocks.lines import lines_in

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
        "Orc\n\x1b[1mHits:\x1b[0m 65 Armor Rating: 8\n\x1b[32mAttacks: {}\x1b[0m",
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


def test_a_name_may_end_as_a_description_does():
    assert read("The Old Mine\n\nCave Beast\nHits: 65") == [{"Name": "Cave Beast", "Hits": "65"}]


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
        ("Notes: when enraged, AR: 5", {"Notes": "when enraged, AR: 5"}),
        ("Notes: if hurt, flees; AR: 5", {"Notes": "if hurt, flees", "AR": "5"}),
        ("DEF: 9, Notes: flees if hurt, AR: 5", {"DEF": "9", "Notes": "flees if hurt", "AR": "5"}),
        ("Init: - 2  DEF - 19", {"Init": "- 2", "DEF": "19"}),
        ("Attacks: 2 Claws 1d6", {"Attacks": "2 Claws 1d6"}),
        ("Attacks:\n- 1d6\n- 1d8", {"Attacks": "1d6\n1d8"}),
        ("Weapons: 2 Daggers", {"Weapons": "2 Daggers"}),
        ("Weapons:\nSword\nDagger\nMace", {"Weapons": "Sword\nDagger\nMace"}),
        ("Side: orc\nSwim Move: 30", {"Side": "orc", "Swim Move": "30"}),
        ("Armor: Leather Armor\nDEF: 19", {"Armor": "Leather Armor", "DEF": "19"}),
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


def test_it_stops_one_block_past_the_limit(monkeypatch):
    monkeypatch.setattr(blocks, "MOST_ROWS", 20)
    assert len(read("Hits: 1\n" * 50)) == 21


def test_too_many_lines_are_refused_before_any_is_read():
    with pytest.raises(InputError, match="limit of 200,000 lines"):
        next(lines_in("Hits: 1\n" * 200_001))


@pytest.mark.parametrize(
    "top",
    [
        "Bestiary\nOrc",
        "# Monsters of the Marsh\nOrc",
        "Chapter 3\nOrc\nMedium humanoid",
        "These live in the caves\nOrc",
        "They come by night, and they take the sheep.\nOrc",
        "Beware!\nOrc",
        "The Old Mine\n\nOrc",
        "Orc\n\nLarge beast, unaligned\n",
        "Orc\nLevel 3",
        "The Old Mine\nName: Orc",
    ],
)
def test_a_title_or_a_line_of_prose_is_no_name(top):
    [orc] = read(f"{top}\nHits: 65")
    assert (orc["Name"], orc["Hits"]) == ("Orc", "65")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("The Old Mine\nOrc\nHits: 65", 'line 2: the name could be "The Old Mine", "Orc" or both'),
        ("Orc\nSide: Red\nHand\nHits: 65", 'line 3: "Hand" may be the rest of "Side"'),
        ("Orc\nHits: 65\nNotes: enraged, AR: 5", 'line 3: "AR" could be a figure, or a part of'),
        ("Orc\nHits: 65 Notes: if hurt, AR: 5, DEF: 9", '"DEF" could be a figure'),
    ],
)
def test_what_could_be_read_two_ways_is_refused(text, message):
    with pytest.raises(InputError, match=message):
        read(text)


@pytest.mark.parametrize(
    "rest",
    [
        "\n\nClaw +3 (2)\n\nOgre\nHits: 9",
        "\nIt is big and it is angry.\nClaw +3 (2)",
        "\nBite +1 (1)\nClaw +3 (2)",
        "\n\nClaw +3 (2), Bite +1 (1), Long Tail +5 (4) reach 10 ft",
        "\nAttacks: Bite +1 (1). Long claw +3 (2)",
    ],
)
def test_an_attack_with_no_label_is_never_dropped(rest):
    orc = read(f"Orc\nHits: 65{rest}")[0]
    assert any("law +3 (2)" in value for value in orc.values())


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
