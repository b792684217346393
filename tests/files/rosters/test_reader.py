import datetime

import pytest

import fracas
from tests.files.kit import HEAD, entry, error_in, names
from tests.files.rosters.workbooks_kit import ods, xls, xlsx

pytestmark = pytest.mark.one_build

BEASTS = """Name,Side,Hits,DEF,Attacks,Notes,Page
Orc,orcs,65,19,Falchion +16 (10),smells,12
Ogre,ogres,84,18,Club +18 (12),,13
"""


@pytest.fixture
def sheet(write):
    """The first row's."""
    return lambda text: fracas.load(write("a.csv", text)).everyone[0].written


@pytest.fixture
def error(write):
    return lambda text, **keys: error_in(write("a.csv", text), **keys)


def test_columns_that_mean_nothing_to_us_are_named_in_one_warning(write):
    [warning] = fracas.load(write("a.csv", BEASTS)).warnings
    assert warning == 'a.csv: left out, as no part of a Novus sheet: "Page".'


def test_a_roster_serves_in_include_from_and_party(write):
    write("beasts.csv", BEASTS)
    write("party.csv", "Name,Player,HP,DEF\nAda,yes,50,15")
    boss = entry("Boss", 'from = "beasts"', 'kind = "Ogre"', 'side = "ogres"', "defense = 25")
    write("a.toml", HEAD + 'include = ["beasts.csv"]\n' + entry("Orc", "count = 2") + boss)
    encounter = fracas.load("a.toml", party="party.csv")
    assert names(encounter) == ["Ada", "Orc 1", "Orc 2", "Ogre", "Boss"]
    assert [each.full_health for each in encounter.combatants] == [50, 65, 65, 84, 84]
    assert len(encounter.warnings) == 1


def test_where_the_columns_dont_tell_the_game_it_has_to_be_given(write, error):
    assert "could be for novus, pow or toad. Say which with --game" in error("Name,Side\nA,b")
    assert fracas.load(write("a.csv", "Name,HP,DEF\nA,9,9"), game="novus").game == "novus"
    assert fracas.load(write("b.csv", "Name,HP,DEF,Game\nA,9,9,Novus")).game == "novus"
    assert 'is for "novus", and not for "pow"' in error_in("b.csv", game="pow")


def test_a_game_column_that_names_no_game_of_ours_is_left_out(write):
    encounter = fracas.load(write("a.csv", "Name,Hits,DEF,Game\nOrc,5,5,Tuesdays"))
    assert (encounter.game, '"Game"' in encounter.warnings[0]) == ("novus", True)


def test_a_roster_of_another_game_is_pointed_out(write):
    write("a.csv", "Name,HP,HR,Luck\nKael,30,25-70,3")
    assert error_in("a.csv", game="novus") == (
        "a.csv: it looks like a roster for PoW, not Novus. Use a file for the same game."
    )


def test_an_attack_may_be_spread_over_numbered_columns(sheet):
    header = "Name,HP,HR,Attack 1,Damage 1,Attack 2,Damage 2,Damage 3\n"
    assert sheet(f"{header}Wolf,9,1 to 50,Bite,1d6,Claw,1d4,2")["attacks"] == [
        {"name": "Bite", "damage": "1d6"},
        {"name": "Claw", "damage": "1d4"},
        {"name": "Attack 3", "damage": "2"},
    ]


def test_a_weapon_beside_a_bonus_and_a_damage_names_that_attack(sheet):
    found = sheet("Name,Hits,DEF,Weapon,Attack,Damage\nOgre,9,18,Tree trunk,+16,10")
    attacks = [{"name": "Tree trunk", "bonus": 16, "damage": 10}]
    assert found == {"hits": 9, "defense": 18, "attacks": attacks}


def test_lists_skills_and_anything_else_as_toml(sheet):
    found = sheet(
        "Name;Str;Armor;Skills;Skills: riding;Spells\n"
        "Odo;12;Chain, Pot Helm;melee 9, first aid +2;4;[{name = “Mend”, tn = 20, healing = 5}]"
    )
    assert found == {
        "stats": {"str": 12},
        "armor": ["Chain", "Pot Helm"],
        "skills": {"melee": {"ranks": 9}, "first_aid": {"ranks": 2}, "riding": {"ranks": 4}},
        "spells": [{"name": "Mend", "tn": 20, "healing": "5"}],
    }


def test_a_kind_that_is_another_row_lends_its_sheet_and_any_other_is_a_label(write):
    write("a.csv", "Name,Kind,Hits,DEF\nOrc,goblinoid,65,19\nGrishnak,Orc,80,")
    orc, grishnak = fracas.load("a.csv").combatants
    assert (orc.kind, grishnak.written) == ("goblinoid", {"hits": 80, "defense": 19})


def test_headings_and_a_total_are_no_combatants(write):
    encounter = fracas.load(
        write("a.csv", "Name,Hits,DEF\nUndead\nGhoul,9,9\nTotal,9,9\nAverage,9,9")
    )
    assert names(encounter) == ["Ghoul"]
    assert 'row 2 ("Undead"), row 4 ("Total") and row 5' in encounter.warnings[0]


@pytest.mark.parametrize("saved", [xlsx, xls, ods])
@pytest.mark.parametrize(
    ("header", "row"),
    [
        (["Name", "HP", "HR"], ["Wolf", 38, datetime.date(2026, 10, 25)]),
        (["Name", "Vit", "Damage", "Fort"], ["Hild", 24, datetime.date(2026, 8, 4), 9]),
        (["Name", "DEF", "Hits"], ["Orc", 19, datetime.date(2026, 8, 4)]),
    ],
)
def test_a_date_in_a_workbook_is_an_error_that_names_its_cell(write, saved, header, row):
    message = error_in(write("a.xlsx", saved([["Title"], header, row])))
    assert ("cell C3" in message, "date" in message) == (True, True)


@pytest.mark.parametrize(
    "date",
    ["4-Aug", "Aug-04", "8/4/2026", "2026-08-04", "04.08.2026", "04. Aug", "46238", "46238.0"],
)
@pytest.mark.parametrize(
    "start", ["Name,HP,HR\nA,9", "Name,Vit,Damage,Fort\nA,9", "Name,HP,Damage,HR\nA,9"]
)
def test_and_so_is_what_a_date_leaves_in_a_csv(error, start, date):
    message = error(
        f"{start},{date}" + (",5" if "Fort" in start else ",5 to 9") * (start.count(",") == 4)
    )
    assert ("cell C2" in message, "date" in message) == (True, True)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Name,Hits,Str\nOrc,5,lots", 'a.csv, cell C2, combatant "Orc", stats, str: "lots"'),
        ('Name,DEF,Hits\nOrc,5,"1,000"', "cell C2"),
        ("Name;Hits;Load\nOrc;5;1.200", "cell C2 (Load): in a file with semicolons"),
        ("Name,Hits,DEF\nOrc,#REF!,5", "cell B2 (Hits): its formula has failed"),
        ("Name,Hits,HP,DEF\nOrc,5,6,7", "cell C2 (HP): the same thing is given as 5 in cell B2"),
        (
            "Name,HP,HR,Attack 1,Attack 2,Damage\nA,1,1-5,Bite,Claw,1d4",
            "cell F2 (Damage): it can't",
        ),
        ("Name,Hits,DEF\nOrc,=2+3,5", 'cell B2 (Hits): "=2+3" is a formula with no result'),
        ("Name,Hits,DEF\n,5,5", "row 2: it has no name"),
        ("Name,Hits,DEF\nOrc,5,5\norc,6,6", 'row 3: "orc" is in row 2 too'),
        ("Name,HP,HR,Luck\nA,,1 to 5,1", 'row 2, combatant "A": `hp` is missing'),
        ("Name,Hits,At\nOrc,5,3.1", "cell C2"),
        ("Name,Hits,Spells\nOrc,5,[{name", "cell C2 (Spells)"),
        ('Name,HP,HR,Attacks,Damage\nA,1,1 to 5,"Bite, Claw",1d4', "cell E2: it can't be told"),
    ],
)
def test_an_error_names_the_cell_and_the_cause(error, text, message):
    assert message in error(text)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Name,Hit Points (HP),Defense (DEF)\nA,9,8", {"hits": 9, "defense": 8}),
        ("Name,Hits,DEF,Tactics\nA,9,8,Charges the weakest", {"hits": 9, "defense": 8}),
        (
            "Name,Hits,DEF,Weapon\nA,9,8,Maul +6 (7)",
            {"attacks": [{"name": "Maul", "bonus": 6, "damage": 7}]},
        ),
        (
            "Name,HP,HR,Attack,Damage,Attack,Damage\nA,9,1-5,Bite,1,Claw,2",
            {"attacks": [{"name": "Bite", "damage": "1"}, {"name": "Claw", "damage": "2"}]},
        ),
        (
            "Name,Vit,Fort,Attack,Wear,Tear,2nd Attack,Damage 2\nA,9,9,Axe,8,3,Fist,2 blunt",
            {
                "attacks": [
                    {"name": "Axe", "damage": "8^3"},
                    {"name": "Fist", "damage": 2, "type": "blunt"},
                ]
            },
        ),
        (
            "Name,Vit,Fort,Attack\nA,9,9,Sword 20+2 (8/4)",
            {"attacks": [{"name": "Sword", "hit": 20, "magic": 2, "damage": "8^4"}]},
        ),
    ],
)
def test_other_ways_to_lay_it_out(sheet, text, expected):
    assert expected.items() <= sheet(text).items()


def test_beside_full_health_plain_hp_is_what_is_left_and_a_count_of_none_is_absent(write):
    write("a.csv", "Name,HP,Max HP,DEF,Qty,PC\nAda,4,9,5,1,PC\nOrc,,9,5,0,NPC")
    [ada] = fracas.load("a.csv").combatants
    assert (ada.name, ada.health, ada.full_health, ada.player) == ("Ada", 4, 9, True)


def test_an_error_says_which_game_was_guessed(write):
    with pytest.raises(fracas.InputError) as error:
        fracas.load(write("a.csv", "Name,HP,Attacks\nWolf,38,Bite 1d6"))
    assert "It was read as Novus" in error.value.warnings[-1]


def test_a_roster_can_be_balanced(write):
    write("a.csv", BEASTS.replace("84", '"84,0"'))
    result = fracas.balance("a.csv", "Ogre.hits", 0.5, n=20, out="a.toml")
    assert (result.was, fracas.load("a.toml").find("Ogre").full_health) == (84, result.value)


def test_text_where_an_earlier_row_gave_a_table_names_both_cells(error):
    message = error("Name,Hits,DEF,Encounter rules\nOrc,6,9,{ snags = false }\nOgre,8,9,what\n")
    assert "cell D3" in message
    assert "in cell D2. Keep one." in message
