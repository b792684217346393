"""Abilities and a combatant's part, under headers that may also mean something else."""

import csv
import io

import pytest

import fracas
from fracas.files import recipe_of
from fracas.files.convert.exporting import as_roster, standalone_data

pytestmark = pytest.mark.one_build

FIGURES = {
    "pow": {"HP": 30, "HR": "10 to 60", "Attacks": "Claw 1d6, Bite 1d8"},
    "novus": {"Hits": 30, "DEF": 15, "Attacks": "Claw +5 (3), Bite +4 (6)"},
}
HOWL = {"name": "Howl", "damage": "2d6", "recharge": 0.25}
HOWL_TEXT = '{ name = "Howl", damage = "2d6", recharge = 0.25 }'
MUNDANE = {"to": "weapon", "unless": ["magic"]}


def as_table(figures, header, text):
    out = io.StringIO()
    rows = [["Chief", *figures.values()], ["Troll", *figures.values(), text]]
    csv.writer(out).writerows([["Name", *figures, header], *rows])
    return "a.csv", out.getvalue()


def as_blocks(figures, header, text):
    lines = "".join(f"{label}: {figure}\n" for label, figure in figures.items())
    return "a.txt", f"Chief\n{lines}\nTroll\n{lines}{header}: {text}\n"


@pytest.fixture(params=[as_table, as_blocks])
def load(request, write):
    def load(header, text):
        game = "novus" if header.startswith(("Flight", "Squares")) else "pow"
        return fracas.load(write(*request.param(FIGURES[game], header, text)))

    return load


def extras_in(encounter):
    chief, troll = (each.values for each in recipe_of(encounter).entries)
    assert {key: troll[key] for key in chief} == chief | {"name": "Troll"}
    return {key: value for key, value in troll.items() if key not in chief}


@pytest.mark.parametrize(
    ("header", "text", "value"),
    [
        *(
            ("Routine", text, ["Claw", "Claw", "Bite"])
            for text in (
                *("Claw, Claw, Bite", '"Claw, Claw, Bite"', "Claw/Claw/Bite", "Claw x2, Bite"),
                *("2 Claws and Bite", "Claw twice, then Bite", '["Claw", "Claw", "Bite"]'),
            )
        ),
        ("Regenerates", "3", {"amount": 3}),
        ("Regenerates", "3.0", {"amount": 3}),
        ("Arrives", "3.0", 3),
        ("Regenerates", "1d6", {"amount": "1d6"}),
        (
            "Regenerates",
            "3 HP/round (unless fire or acid)",
            {"amount": 3, "unless": ["fire", "acid"]},
        ),
        ("Regenerates", "2 every 3 rounds", {"amount": 2, "every": 3}),
        ("Resists", "fire, cold", ["fire", "cold"]),
        ("Resists", "fire and weapons unless magic", ["fire", MUNDANE]),
        ("Resists", "non-magical weapons, cold damage", [MUNDANE, "cold"]),
        ("Immune to", "fire, cold", ["fire", "cold"]),
        ("Vulnerable", "cold iron", ["cold iron"]),
        ("Squares", "2x2", 2),
        ("Flight", "30 ft", "30 ft"),
        ("Flight", "no", 0),
        ("Arrives", "3", 3),
        ("Arrives", "Round 3", 3),
        ("Arrives", "Chief falls", "Chief falls"),
        ("Rank", "Back row", "back"),
        ("Subdues", "yes", True),
        ("Flees without", "Chief", "Chief"),
        ("Conditions", "stunned", ["stunned"]),
        ("Notes", "It bargains. It likes goats a lot", "It bargains. It likes goats a lot"),
        ("Notes", "[secret] = 3", "[secret] = 3"),
        ("Powers", f"[{HOWL_TEXT}]", [HOWL]),
        ("Powers", HOWL_TEXT, [HOWL]),
    ],
)
def test_what_a_person_would_type_is_played(load, header, text, value):
    key = header.lower().removesuffix(" to").replace(" ", "_")
    if key in ("resists", "immune", "vulnerable"):
        value = [{"to": each} if isinstance(each, str) else each for each in value]
    encounter = load(header, text)
    assert (extras_in(encounter), encounter.warnings) == ({key: value}, [])


@pytest.mark.parametrize(
    ("header", "text", "warning"),
    [
        *(("Rank", text, 'PoW sheet: "Rank".') for text in ("Sergeant", "3", "Black")),
        ("Notes", "long " * 500, 'PoW sheet: "Notes".'),
        ("Encounter goals", "save the miller", 'PoW sheet: "Encounter goals".'),
        *(
            (header, text, "isn't played. To play it, write it as in")
            for header, text in {
                "Routine": "Patrols at dawn",
                "Powers": "Breathes fire for 3d6, once a day",
                "Traits": "[brave], greedy",
                "Items": "rope, lantern",
                "Conditions": "only fights if it is paid",
                "Immune": "cannot be harmed by moonlight",
                "Regenerates": "slowly",
                "Arrives": "when night falls",
                "Flight": "clumsy",
                "Squares": "B4",
            }.items()
        ),
        ("Resistances", "fire", 'isn\'t played. To play it, call it "Resists".'),
        ("Imune", "fire", 'call it "Immune".'),
    ],
    ids=lambda value: value[:20],
)
def test_what_means_something_else_is_left_out_and_said_to_be(load, header, text, warning):
    encounter = load(header, text)
    assert extras_in(encounter) == {}
    assert warning in encounter.warnings[-1]


@pytest.mark.parametrize(
    ("header", "text", "cause"),
    [
        ("Routine", "Claw, Claw, Bight", 'no attack is called "Bight"'),
        ("Routine", "Talon, Talon", 'no attack is called "Talon"'),
        ("Rank", "bakc", 'Did you mean "back"?'),
        ("Arrives", "Chief dies", "is no cue"),
        ("Arrives", "Cheif falls", 'Did you mean "Chief"?'),
        ("Regenerates", "3 (fire)", '"3 unless fire or acid"'),
        ("Regenrates", "3", 'Did you mean "Regenerates"?'),
        ("Resists", "50%", "names no kind of damage"),
        ("Resists", "weapon unless magic, fire", "where the exceptions end"),
        ("Flight", "yes", "whole number"),
        ("Squares", "5", "limit of 4"),
        ("Conditions", "stuned", 'Did you mean "stunned"?'),
        ("Powers", '[{ name = "Howl", damage = 2d6 }]', "isn't valid TOML"),
    ],
)
def test_a_near_miss_is_refused_with_its_cause(load, header, text, cause):
    with pytest.raises(
        fracas.InputError, match=r"cell E3|line 10|(row 3|line 6).*routine"
    ) as error:
        load(header, text)
    assert cause in str(error.value)


def test_they_have_no_say_in_the_game_or_in_which_rows_are_combatants(write):
    rows = "Wolves,,,,hungry,\nWolf,9,1 to 50,no,\x1b[1mbig\x1b[0m,old\n,,,,and so on,\n"
    encounter = fracas.load(write("a.csv", f"Name,HP,HR,Flight,Notes,Notes\n{rows}"))
    [wolf] = encounter.everyone
    assert (encounter.game, wolf.abilities.notes) == ("pow", "big\nold")


def test_a_routine_may_be_of_its_kinds_attacks_and_may_not_spill_over(write):
    text = "Name,Kind,HP,HR,Attacks,Routine,Notes\nAlpha,Wolf,,,,{}\nWolf,,9,1 to 50,Bite 1d6,,"
    encounter = fracas.load(write("a.csv", text.format("Bite,")))
    assert encounter.find("Alpha").abilities.routine == ["Bite"]
    with pytest.raises(fracas.InputError, match='more of "Routine"'):
        fracas.load(write("a.csv", text.format("Bite, Bite")))


def test_casting_is_a_spell_under_way_only_if_it_names_one(write):
    spells = '"[{ name = ""Rite"", damage = ""5^0"", seconds = 30, score = 9, toll = ""2^0"" }]"'
    rows = f"Witch,9,9,{spells},Rite\nHag,9,9,{spells},a tall actor\n"
    fight = fracas.load(write("a.csv", f"Name,Vit,Fort,Spells,Casting\n{rows}"))
    assert [each.written.get("casting") for each in fight.everyone] == ["Rite", None]


def test_a_stat_block_may_run_them_together_drop_their_colons_and_wrap_a_note(write):
    block = (
        "Troll\nHP: 30 HR: 10 to 60 Attacks: Claw 1d6 Regenerates: 1d4 Resists: fire, cold\n"
        "Immune to acid\n\nNotes: It will bargain once it has\nbeen burned more than once.\n"
    )
    troll = fracas.load(write("a.txt", block)).everyone[0].written
    assert troll["regenerates"] == {"amount": "1d4"}
    assert [each["to"] for each in troll["resists"] + troll["immune"]] == ["fire", "cold", "acid"]
    assert troll["notes"] == "It will bargain once it has been burned more than once"


def test_an_export_reads_back_though_it_looks_like_prose(write):
    troll = {
        **{"name": "Troll", "hp": 30, "hit_range": "10-60", "notes": "Two\nlines.", "rank": "back"},
        "attacks": [{"name": "Tooth and Claw", "damage": 3}, {"name": "2 Fists", "damage": 2}],
        "routine": ["Tooth and Claw", "2 Fists"],
        "regenerates": {"amount": 3, "unless": ["fire"], "when_down": True},
        "resists": ["the light of dawn", "spells"],
        "immune": [MUNDANE],
        "powers": [HOWL],
        "traits": [{"name": "Rally", "when": "bloodied", "healing": 10}],
    }
    imp = {"name": "Imp", "hp": 3, "hit_range": "1-9", "arrives": "Troll falls", "subdues": True}
    imp["attacks"] = troll["attacks"]
    fight = fracas.load({"game": "pow", "combatants": [troll, imp], "goals": [{"survive": 6}]})
    again = fracas.load(write("a.csv", as_roster(standalone_data(fight))))
    assert [e.written for e in again.everyone] == [e.written for e in fight.everyone]
    troll, imp = again.everyone
    assert (troll.is_back, imp.cue_name, imp.subdues) == (True, "Troll", True)
    assert (again.scenario, again.warnings) == (fight.scenario, [])


@pytest.mark.parametrize("form", [as_table, as_blocks])
@pytest.mark.parametrize(
    ("header", "text", "keys"),
    [
        ("Level", "3", {"level": 3}),
        ("Lvl", "0", {"level": 0}),
        *(("Level", text, {}) for text in ("Boss", "1/2", "3-5", "0.5", "-1", "3 or so", "#REF!")),
        ("Talents", "Waylaying, Agile Defense", {"talents": ["Waylaying", "Agile Defense"]}),
        ("Talents", "Good with horses and dogs", {}),
        ("Rides", "Chief", {"rides": "Chief"}),
        *(("Rides", text, {}) for text in ("a grey mare", "Troll")),
        ("Purse", "a few coppers", {}),
    ],
)
def test_an_aside_is_kept_only_if_it_is_a_value_and_in_novus(write, form, header, text, keys):
    for game, figures in FIGURES.items():
        encounter = fracas.load(write(*form(figures, header, text)))
        assert (encounter.game, extras_in(encounter)) == (game, keys if game == "novus" else {})


def test_asides_come_back_from_an_export(write):
    sheet = {"hits": 30, "defense": 15, "attacks": []}
    asides = {"level": 0, "talents": ["Waylaying"], "rides": "Mare", "spell_points": 0}
    asides |= {
        "spell_points_used": 0,
        "xp_earned": 15,
        "purse": {"gp": 2},
        "unplayed": ["Gaze; far"],
    }
    everyone = [{"name": "Ada"} | sheet | asides, {"name": "Mare"} | sheet]
    first = fracas.load({"game": "novus", "combatants": everyone})
    again = fracas.load(write("a.csv", as_roster(standalone_data(first))))
    assert again.combatants[0].written == sheet | asides
