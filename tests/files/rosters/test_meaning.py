"""Each cell is read as it was meant, or is beside the point, or is refused with the fix."""

import pytest

import fracas
from fracas.files.convert.exporting import as_roster, standalone_data
from tests.files.kit import HEAD, entry, error_in, names

pytestmark = pytest.mark.one_build

HEADER = "Name,Side,Player,Count,Hits,DEF,AR,Attacks"
HALE = "Hale,party,yes,,70,21,7,Broadsword +15 (11)"
OGRE = "Ogre,foes,,,120,19,4,Club +14 (12)"
ROSTER = f"{HEADER}\n{HALE}\n{OGRE}\n"
BLOCK = "Ogre\nHits: 120  DEF: 19  AR: 4\nAttacks: Club +14 (12)\n"
CLUB = {"name": "Club", "bonus": 14, "damage": 12}
SHEET = {"hits": 120, "defense": 19, "armor_rating": 4, "attacks": [CLUB]}
GORE = {"name": "Gore", "bonus": 12, "damage": 10}


def with_column(header, hales, ogres):
    return f"{HEADER},{header}\n{HALE},{hales}\n{OGRE},{ogres}\n"


@pytest.fixture
def load(write):
    def load(text):
        is_a_table = "," in text.partition("\n")[0] or text.startswith("Name;")
        return fracas.load(write("a.csv" if is_a_table else "a.md", text))

    return load


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (ROSTER.replace("120", ""), 'cell E3, combatant "Ogre": "Hits" is missing'),
        (ROSTER.replace("120", "—"), '"Hits" is missing'),
        (ROSTER.replace("19", ""), 'cell F3, combatant "Ogre": "DEF" is missing'),
        (with_column("Str", "", 18).replace("120", ""), '"Hits" is missing'),
        ("Name,Hits,DEF,Weapons\nHale,,21,Rapier", '"Hits" is missing'),
        (BLOCK.replace("DEF: 19", ""), '"DEF" is missing'),
        (ROSTER.replace("Club +14 (12)", ""), '"Attacks" is missing. Give it, or write "none"'),
        ("Name,Vit,Fort,DEF\nA,9,9,4\nB,9,9,", 'cell D3, combatant "B": "Total Defense" is'),
        ("Name,Vit,Fort,Attack,Hit,Damage\nA,9,9,Axe,,8^4", '"Hit" is missing'),
        (ROSTER.replace("Hits", "Hitz"), 'Did you mean "Hits"?'),
        (ROSTER.replace("Side", "Sdie"), 'Did you mean "Side"?'),
        (ROSTER.replace("Side", "iSde"), 'Did you mean "Side"?'),
        (ROSTER.replace("Ogre", "Ogre (3)"), 'Write "Ogre x3"'),
        *(
            (text.replace("Ogre", name), f'is "{name}" one or several?')
            for name in ("3 Lizardmen", "1d4 Orcs", "Three Orcs", "Orc x3 (archers)")
            for text in (ROSTER, BLOCK)
        ),
        (ROSTER.replace("Ogre", "Orcs: 3"), "one or several?"),
        (with_column("Condition", "", "stunned"), '"Condition" is no part'),
        (with_column("Starts", "", "surprised"), 'Head a column "surprised"'),
        (BLOCK.replace("Attacks", "Atacks"), 'line 3 (Atacks): "Atacks" is no part'),
        (with_column("Anzahl", 1, 3), 'put "Note" in its name'),
        (with_column("Group size", 1, 3), "could change the fight"),
        (with_column("In play", "yes", "no"), "could change the fight"),
        (with_column("XP,Backup", ",", ",Fist +2 (1)"), 'give it under "Attacks"'),
        (with_column("", "", 3), 'cell I3 (column I): "3" has no header'),
        ("Name,Str,Con,Kit\nHale,14,14,Rapier", 'give it under "Weapons"'),
        ("Name,Hits,DEF,Role\nGuard,9,9,ally", 'Give that under "Side"'),
        (with_column("Kind", "Orge", ""), 'no row is called "Orge". Did you mean "Ogre"?'),
        (with_column("," * 1_000 + "AR", "", "," * 1_000 + "4"), "limit of 1,000 columns"),
        (with_column("Number", 1, 2), 'Call it "Count" or "Row"'),
        (with_column("Notes", "", "Fist +2 (1)"), 'cell I3 (Notes): "Fist +2 (1)" looks like more'),
        (with_column("Notes", "", "Fist +2 (1) if disarmed"), 'more of "Attacks"'),
        ("Name,HP,HR,Notes\nA,9,10-25,60-94", 'more of "HR"'),
        ("Name,Str,Armor,Notes\nA,12,Chain,Pot Helm", 'more of "Armor"'),
        ("Name,Count,Hits,DEF,AR\nHale,70,21,7", "fewer cells than the header"),
        (ROSTER.replace("Ogre", "Cave \nOgre"), "rows 3 and 4 look like one"),
        (BLOCK.replace("Club +14 (12)", ""), '"Attacks" is missing'),
        (ROSTER.replace("party", "ditto"), "repeats the cell above, which is empty"),
        (ROSTER.replace("Ogre", ""), "row 3: it has no name"),
        (ROSTER.replace("Ogre,foes,,", "Ogre x3,foes,,2"), "given as 3 in cell A3"),
        (ROSTER.replace("120", "22 (30)"), "cell E3"),
        (ROSTER.replace("yes", "maybe"), "cell C2"),
        (ROSTER.replace("yes", "Hireling"), "cell C2"),
        (BLOCK + "Speed: 30", 'Call it "Spd" or "Move"'),
        (BLOCK + "Str: 18  Speed: 30", 'Call it "Spd" or "Move"'),
        ("Name,Str,Con,Dex\nA,2,-1,3", "looks like a bonus"),
        ("Name,Str,Con,Dex\nA,2,1,3", "look like bonuses"),
        ("Name,HP,HR\nWolf,9,45", 'cell C2 (HR): "45" is one roll'),
        ("Wolf\nHP: 9  Hit Range: 45", "is one roll"),
        ("Name,HP,HR,Attacks\nWolf,9,1 to 50,Bite 1-6", 'Did you mean "1d6"?'),
    ],
    ids=lambda value: value[-30:],
)
def test_what_could_change_the_fight_is_refused(load, text, message):
    with pytest.raises(fracas.InputError) as error:
        load(text)
    assert message in str(error.value)


@pytest.mark.parametrize(
    ("text", "changes"),
    [
        (
            with_column("XP,Source,Page No,Notes", ",,,", "450,Bestiary 2,12,has 2d6 gold"),
            {"notes": "has 2d6 gold"},
        ),
        (with_column("Source", "", "Bestiary 12"), {}),
        (with_column("Favourite food,Smell note", ",", "goats,7"), {}),
        (with_column("Site", "inn", "cave"), {}),
        (with_column("Condition", "fine", "none"), {}),
        (with_column("Status", "Alive", "OK"), {}),
        (with_column("Kind", "human", "ogres"), {}),
        (with_column("Title", "Sir", "the Vast"), {}),
        (ROSTER.replace("Name", "Title"), {}),
        (ROSTER.replace("Attacks", "Attacks,Str,Notes"), {}),
        (ROSTER.replace("Ogre", "Giants\nOgre"), {}),
        (ROSTER.replace("Hits", "Health"), {}),
        (ROSTER.replace("120,19", "120 (3d8+9),19 (Target Shield)"), {}),
        (ROSTER.replace("120", "1.2E+02"), {}),
        (ROSTER + ",,,1,20,15,0,\n", {}),
        (ROSTER + ",foes,,,#N/A,#N/A,,\n" * 2, {}),
        (ROSTER + "# Orc,foes,,,9,9,9,Axe +1 (2)\nTotal,,,,190,,,", {}),
        (ROSTER + "Suma,,,,190,40,11,", {}),
        (with_column("Dex Score,Dex Mod", ",", "14,+1"), {"stats": {"dex": 14}}),
        (with_column("Int", "", 2), {"stats": {"int": 2}}),
        (with_column("Str", "", "3 (value)"), {"stats": {"str": 3}}),
        (with_column("Speed (ft)", "", 30), {"move": 30}),
        (
            with_column("Load", "", "1.250,25").replace(",", ";").replace("0;25", "0,25"),
            {"load": 1250.25},
        ),
        (with_column("Load", "", "2 (st)"), {"load": 28}),
        (BLOCK.replace("Hits", "Health"), {}),
        (BLOCK.replace("Hits", "Health").join(["Rat\nHits: 3  DEF: 9\n\n", ""]), {}),
        (BLOCK + "Level: 3  Size: Large\nSwim Speed: 10", {"level": 3}),
        (BLOCK + "Speed: 30 ft", {"move": 30}),
        (BLOCK + "Str: 18  Speed: 12", {"stats": {"str": 18, "spd": 12}}),
        (BLOCK + "Melee: Gore +12 (10)", {"attacks": [CLUB, GORE]}),
        (BLOCK.replace("AR: 4", "AR: —"), {"armor_rating": None}),
        (ROSTER.replace("Club +14 (12)", "—"), {"attacks": None}),
        (ROSTER.replace("19", "default"), {"defense": None}),
    ],
    ids=lambda value: str(value)[-30:],
)
def test_what_is_ordinary_is_read(load, text, changes):
    ogre = load(text).combatants[-1]
    assert (ogre.name, ogre.health, ogre.full_health) == ("Ogre", 120, 120)
    assert ogre.written == {key: value for key, value in (SHEET | changes).items() if value}


@pytest.mark.parametrize(
    ("text", "ogres"),
    [
        (ROSTER.replace("Count", "Number").replace("foes,,", "foes,,3"), 3),
        (ROSTER.replace("Count", "#").replace("foes,,", "foes,,2"), 2),
        (f"Number,{HEADER}\n1,{HALE}\n2,{OGRE}".replace("Count", "Notes"), 1),
        (f"Number,{HEADER}\n1,{HALE}\n4,{OGRE}".replace("Count", "Notes"), 4),
        (f",{HEADER}\n0,{HALE}\n1,{OGRE}", 1),
        (ROSTER.replace("foes,,", "foes,,x3"), 3),
        *((ROSTER.replace("Ogre", name), 3) for name in ("Ogre x3", "Ogre (×3)", "3 Ogres")),
        (ROSTER.replace("Ogre", "Ogre Rex 3"), 1),
        (ROSTER.replace("Ogre", "Two-Headed Ogre").replace("Hale", "Two Axes"), 1),
        (ROSTER.replace("Ogre,foes,,", "2 Headed Ogre,foes,,1"), 1),
        (ROSTER.replace("Ogre", "Ogre (2)") + OGRE, 2),
    ],
    ids=lambda value: str(value)[-45:],
)
def test_how_many(load, text, ogres):
    assert [each.full_health for each in load(text.replace("Count", "Qty")).combatants] == [70] + [
        120
    ] * ogres


def test_health_out_of_full(load):
    ogre = load(ROSTER.replace("120", "22/30")).combatants[-1]
    assert (ogre.health, ogre.full_health) == (22, 30)


def test_blank_hits_and_def_are_worked_out_from_stats(load):
    [hale] = load("Name,Hits,DEF,Str,Con,Weapons\nHale,,,16,14,Rapier").combatants
    assert hale.full_health == 20 + 16 + 14


@pytest.mark.parametrize(
    ("header", "yes", "no"),
    [
        ("Player", "Mary-Jo", "GM"),
        ("Players", "Sam K.", "Sam (GM)"),
        ("PC/NPC", "PC", "NPC"),
        ("PC/NPC", "PC", "Boss"),
    ],
)
def test_who_is_a_player(load, header, yes, no):
    text = ROSTER.replace("Player", header).replace("yes", yes).replace("foes,", f"foes,{no}")
    assert [each.player for each in load(text).combatants] == [True, False]


@pytest.mark.parametrize("mark", ['"', '""""', "〃", "”", "ditto"])
def test_a_ditto_is_the_cell_above(load, mark):
    orc = f'{mark},,,9,{mark},,"Axe +1 (2), Bow +1 (2)"'
    fight = load(f"{ROSTER}Orc,{orc}\nImp,{mark},,,9,9,,-\nRat,{mark},,,9,9,,-")
    assert [each.side for each in fight.combatants] == ["party", *["foes"] * 4]
    assert fight.find("Orc").written["defense"] == 19


def test_a_blank_side_joins_the_only_enemy_side_or_is_refused(load):
    text = ROSTER + "Imp,,,,9,9,,-\n"
    assert load(text).find("Imp").side == "foes"
    with pytest.raises(fracas.InputError, match='could be "foes" or "rats"'):
        load(text + "Rat,rats,,,9,9,,-")


def test_suma_is_someone(load):
    assert names(load("Name,Hits,DEF\nAda,9,9\nBo,8,9\nSuma,12,9")) == ["Ada", "Bo", "Suma"]


@pytest.mark.parametrize("name", ["*Rat*", "_Rat_", "[[Rat]]", "[[Vermin|Rat]]", "[Rat](rat.md)"])
def test_markdown_is_no_part_of_a_name(load, name):
    assert names(load(f"| Name | Hits | DEF |\n|-|-|-|\n| {name} | 3 | 9 |")) == ["Rat"]
    assert names(load(f"## {name}\nHits: 3  DEF: 9")) == ["Rat"]


def test_a_blank_matters_only_in_a_row_that_is_used_and_not_amended(write):
    write("a.csv", ROSTER.replace("120", ""))
    assert names(fracas.load(write("a.toml", HEAD + entry("Hale", 'from = "a.csv"')))) == ["Hale"]
    assert "cell E3" in error_in(write("a.toml", HEAD + entry("Ogre", 'from = "a.csv"')))
    write("a.toml", HEAD + 'include = "a.csv"\n' + entry("Ogre", "hits = 5"))
    assert fracas.load("a.toml").find("Ogre").full_health == 5


def test_advice_on_columns_comes_only_with_a_fault_in_one(load):
    with pytest.raises(fracas.InputError) as error:
        load(ROSTER.replace("120", "lots"))
    assert not error.value.warnings


def test_an_export_reads_back_though_it_looks_like_slips(load):
    combatants = [
        {"name": "Orc x3", "attacks": [CLUB]},
        {"name": "# Rat", "stats": {"str": 2, "con": 3}, "kind": "Rook", "from": ""},
        {"name": "Rock", "hits": 9},
        {"name": "Three Toes", "hits": 9},
    ]
    fight = fracas.load({"game": "novus", "combatants": combatants})
    again = load(as_roster(standalone_data(fight)))
    assert [(each.name, each.written) for each in again.combatants] == [
        (each.name, each.written) for each in fight.combatants
    ]
