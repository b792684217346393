import pytest

from fracas.files import read_pasted
from fracas.files.load.loader import load_document

pytestmark = pytest.mark.one_build

MUNDANE = {"to": "weapon", "unless": ["magic"]}
MINUTE = 12  # Rounds.
BITE = {"name": "Bite", "bonus": 12, "damage": 6}


def sheet(*abilities, attacks="12 Bite (6)", move="10'", ar="2", con="14(1)/6"):
    fields = (
        f"Lvl: 3 Hits: 40 Move: {move}\nDEF: 18 AR: {ar}\nAttacks: {attacks}\nStats: Con: {con}"
    )
    text = "\n• ".join([f"Cave Troll\n{fields}", *abilities])
    return load_document(read_pasted(text, "", None)).combatants[0].written


def tags(*names):
    return [{"to": each} for each in names]


def regains(*unless, amount="1", every=MINUTE):
    return {
        "regenerates": {"amount": amount, "every": every}
        | ({"unless": [*unless]} if unless else {})
    }


STANDING = {
    "Regeneration: 1 hit per minute": regains(),
    "Regenerates 2 hits/round": regains(amount="2", every=1),
    "Regenerates (1 hit per minute, except for fire & acid damage)": regains("fire", "acid"),
    "Regeneration – Trolls heal 1 hit every minute. Fire, acid or holy damage cannot be "
    "regenerated.": regains("fire", "acid", "holy"),
    "Regenerates 1 hit a minute; immune to poison; cannot regenerate damage caused by fire": (
        regains("fire") | {"immune": tags("poison")}
    ),
    "Takes only half damage from normal weapons": {"resists": [MUNDANE]},
    "Non-magical weapons do only 1/2 damage (unless they are bashing weapons).": {
        "resists": [{"to": "weapon", "unless": ["magic", "bash"]}]
    },
    "Non-magical, non-bashing weapons only do half damage": {
        "resists": [{"to": "weapon", "unless": ["magic", "bash"]}]
    },
    "Skeletal: Slashing and piercing weapons do half damage": {"resists": tags("slash", "pierce")},
    "Weapons that aren’t magical, except bashing, only do half damage": {
        "resists": [{"to": "weapon", "unless": ["magic", "bash"]}]
    },
    "Immunities: Poison": {"immune": tags("poison")},
    "Immune to Bashing damage": {"immune": tags("bash")},
    "Immune to non-magical weapons": {"immune": [MUNDANE]},
    "Can only be harmed by silver or magical weapons": {
        "immune": [{"to": "weapon", "unless": ["magic", "silver"]}]
    },
    "Undead: immune to poisons, sleep, and paralysis": {
        "immune": tags("poison", "asleep", "paralyzed")
    },
    "The Cave Troll is not affected by Sleep or Paralysis effects": {
        "immune": tags("asleep", "paralyzed")
    },
    "Fire does double damage to trolls": {"vulnerable": tags("fire")},
    "Flight (30’)": {"flight": 30},
    "None": {},
}


@pytest.mark.parametrize("text", STANDING)
def test_an_ability_becomes_its_keys(text):
    assert sheet(text) == sheet() | STANDING[text]


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Darkvision (60’)", "Darkvision"),
        ("Mist Form: immune to non-magical weapons", "Mist Form"),
        ("Immune to poison and fear", "Immune to poison and fear"),
        (
            "Regenerates 1 hit per minute while in its coffin",
            "Regenerates 1 hit per minute while in…",
        ),
        ("Poison: 1 hit per round", "Poison"),
        ("Resistant to poison", "Resistant to poison"),
        ("Flight", "Flight"),
        ("Rage: +2 when hurt; +10 hits (already figured in)", "Rage"),
        ("Tough (+10 hits, already figured in); immune to fire", "Tough"),
        ("Gaze: Save vs. Will or be stunned", "Gaze"),
        ("Bite: Save vs. Con or be paralyzed", "Bite"),
        ("Bite: Save vs. Con or sleep for 1 minute and lose 1 Con", "Bite"),
        ("Bite: Save vs. Con or be dazed, twice per day", "Bite"),
        ("Bite: Save vs. Con or lose 1 Con per 5 damage", "Bite"),
    ],
)
def test_one_that_is_not_wholly_understood_is_a_note_and_is_named(text, name):
    assert sheet(text) == sheet() | {"notes": text, "unplayed": [name]}


@pytest.mark.parametrize(
    "text",
    ["Combat Training I (+1 DEF; +5 hits; already figured in)", "Tough – already included above."],
)
def test_one_that_is_figured_in_is_only_a_note(text):
    assert sheet(text) == sheet() | {"notes": text}


@pytest.mark.parametrize(
    ("attack", "text", "keys"),
    [
        (
            "12 Bite (6)*",
            "*Poison - victim must make a Con Save (TN 20) or fall asleep for 5 to 10 minutes",
            {"poison": {"save": "con", "tn": 20, "condition": "asleep", "rounds": 90}},
        ),
        (
            "12 Bite** (6)",
            "Paralysis**: Save vs Constitution or be paralyzed for 2d10 rounds",
            {"poison": {"save": "con", "condition": "paralyzed", "rounds": 11}},
        ),
        (
            "12 Bite (6 + venom)",
            "Venom (Save vs. Con, TN 15, or take 1d10 damage)",
            {"poison": {"save": "con", "tn": 15, "damage": "1d10"}},
        ),
        ("12 Bite (6*)", "Feeble*: does no extra damage for rolling above DEF", {"feeble": True}),
    ],
)
def test_an_ability_goes_to_the_attack_that_points_to_it(attack, text, keys):
    claws = {"name": "claws", "bonus": 9, "damage": 4}
    assert sheet(text, attacks=f"9 claws (4), {attack}") == sheet() | {
        "attacks": [claws, BITE | keys]
    }


@pytest.mark.parametrize(
    ("text", "keys"),
    [
        (
            "Breath**: 60’ line, 5’ wide; once per minute, up to twice a day",
            {"area": "line 60", "uses": 2},
        ),
        ("Fire Breath: a 30 ft cone of flame, usable 5/day", {"area": "cone 30", "uses": 5}),
    ],
)
def test_a_breath_is_a_power_that_makes_its_attack(text, keys):
    found, name = sheet(text, attacks="12 Bite (6); 20 Fire Breath (25)**"), "Fire Breath"
    assert found["attacks"][1] == {
        "name": name,
        "bonus": 20,
        "damage": 25,
        "breath": True,
        "tags": ["fire"],
    }
    assert found["powers"] == [{"name": name, "attack": name, "every": MINUTE} | keys]
    assert "unplayed" not in found


def test_a_breath_that_is_not_understood_is_never_made():
    found = sheet("Gas*: cone 30’; all must flee", attacks="12 Bite (6); 20 Gas (25)*")
    assert (found["attacks"][1]["uses"], found["unplayed"]) == (0, ["Gas"])


@pytest.mark.parametrize(
    ("fields", "name"),
    [
        ({"attacks": "12 Bite (6)*"}, "Bite"),
        ({"attacks": "12 Web (see below)"}, "Web"),
        ({"attacks": "12 Bite (6 + 1d10 fire)"}, "Bite"),
        ({"move": "10'; 15' swim"}, "Move 15' swim"),
        ({"ar": "2 (6 from behind)"}, "AR 6 from behind"),
    ],
)
def test_a_field_that_says_more_than_is_played_is_named(fields, name):
    assert sheet(**fields)["unplayed"] == [name]


@pytest.mark.parametrize("move", ["10'; 25'", "10’; 25’ (flying)", "10 ft; Fly 25 ft"])
def test_flight_follows_a_semicolon(move):
    assert sheet("Can fly", move=move) == sheet() | {"flight": 25}


@pytest.mark.parametrize(("con", "figures"), [("6(-2)-1", (6, -1)), ("17 (+2) / 7", (17, 7))])
def test_a_stat_has_its_save(con, figures):
    found = sheet(con=con)
    assert (found["stats"]["con"], found["saves"]["con"]) == figures


def test_notes_that_are_too_long_for_a_sheet_lose_no_name():
    found = sheet(*(f"Curse {letter}: {'and so on ' * 90}" for letter in "ABC"), "Gaze: obey")
    assert found["unplayed"] == ["Curse A", "Curse B", "Curse C", "Gaze"]
    assert found["notes"].endswith("…\nGaze: obey")
