"""Random Novus sheets that between them use every key."""

from fracas.core.combat.abilities import TRIGGERS
from fracas.games.novus.rules.moves import BOUGHT
from fracas.games.novus.sheets.effect_forms import SPELL_NAMES
from fracas.games.novus.sheets.equipment import ANIMALS, WEAPONS
from fracas.games.novus.sheets.forms import SHIELDS, SKILL_STATS, WORN
from fracas.games.novus.sheets.talents import TALENTS
from fracas.games.novus.state.sheet import STATS

POISON = {"tn": 18, "damage": "1d6", "condition": "stunned"}
SPELLS = [
    {"name": "Bolt", "tn": 15, "range": 30, "damage": "4d10", "save": "spd"},
    {"name": "Mend", "tn": 12, "healing": "3d10"},
    {"name": "Leech", "tn": 12, "range": 10, "damage": "2d10", "healing": "2d10"},
    {"name": "Trip", "tn": 10, "range": 20, "condition": "prone"},
    {"name": "Sleep", "tn": 15, "range": 20, "condition": "asleep", "affects": "turn", "rounds": 3},
    {
        "name": "Ward",
        "tn": 5,
        "condition": "warded",
        "affects": "defense",
        "modifier": 5,
        "rounds": 3,
    },
]
ATTACKS = [
    {"name": "Bite", "natural": True, "poison": POISON},
    {"name": "Tail", "natural": True, "reach": 15, "type": "bash"},
    {"name": "Rock", "range": 10},
    {"name": "Javelin", "thrown": True, "count": 2},
    {"name": "Heavy Crossbow"},
    {"name": "Cleaver", "moves": ["Cut", "All Out Attack"]},
    {"name": "Sting", "feeble": True, "poison": {"condition": "asleep", "rounds": 2}},
]
EFFECTS = [
    {"damage": "2d10", "tags": ["fire"], "area": "cone 15", "save": "spd", "half": True},
    {"damage": "2d6", "tags": ["cold"], "area": "radius 10"},
    {"damage": "1d10", "area": "line 30", "condition": "prone", "save": "str"},
    {"damage": 3, "on": "enemies", "within": 10},
    {"healing": "1d6", "on": "allies", "cures": ["bleeding", "dazed", "held"]},
    {"holds": True, "save": "str", "save_tn": 18},
    {"attack": "Brawling"},
    {"fall": 30, "save": "dex"},
    {"condition": "stunned", "save": "will"},
    {"condition": "warded", "affects": "defense", "modifier": 2, "on": "self"},
]
WAND = {"name": "Wand", "bonus": 15, "damage": 8, "range": 20, "tags": ["fire", "magic"], "uses": 2}


def abilities(rng, sheet):
    attacks = [each["name"] for each in sheet.get("attacks", ())]
    attacks += [each for each in sheet["weapons"] if isinstance(each, str)] + ["Brawling"]
    comes_back = [{"recharge": 0.5}, {"every": 2}, {"uses": 2}]
    every = {
        "routine": rng.choices(attacks, k=rng.randint(2, 3)),
        "regenerates": {"amount": "1d4", "unless": ["fire"], "when_down": rng.random() < 0.5},
        "resists": [{"to": "weapon", "unless": ["magic"]}],
        "vulnerable": [rng.choice(["fire", "bash"])],
        "immune": rng.sample(["cold", "pierce", "poison", "prone", "stunned", "bleeding"], 2),
        "flight": 20,
        "powers": [
            {"name": f"Power {n}", "range": rng.choice([0, 30]), **rng.choice(comes_back), **effect}
            for n, effect in enumerate(rng.sample(EFFECTS, 2))
        ],
        "traits": [
            {"name": f"Trait {n}", "when": rng.choice(TRIGGERS), "chance": 0.5, "uses": 3, **effect}
            for n, effect in enumerate(rng.sample(EFFECTS, 2))
        ],
        "spells": [{"name": "Working", "tn": 12, "range": 30, **rng.choice(EFFECTS)}],
        "attacks": [*sheet.get("attacks", ()), WAND],
    }
    return {key: value for key, value in every.items() if rng.random() < 0.45}


def training(rng, sheet):
    skill = {"ranks": rng.randint(3, 20), "moves": rng.sample(BOUGHT, 3)}
    return {
        "talents": ["Combat Training II", *rng.sample(sorted(TALENTS), 2)],
        "skills": sheet["skills"]
        | {"melee": skill, "missile": skill, "magecraft": 12, "acrobatics": 3},
        "spells": [*sheet.get("spells", ()), *rng.sample(SPELL_NAMES, 2)],
        "level": rng.randint(0, 35),
    }


def novus_sheet(rng):
    sheet = {
        "stats": {stat: rng.randint(4, 24) for stat in STATS},
        "skills": {skill: rng.randint(0, 20) for skill in SKILL_STATS},
        "weapons": [kind.name for kind in rng.sample(WEAPONS, rng.randint(0, 3))],
    }
    extras = {
        "armor": [rng.choice(WORN)],
        "armor_trained": False,
        "shield": rng.choice(SHIELDS),
        "off_hand": "Main Gauche",
        "weapons": [{"name": "Dart", "count": 3, "poison": POISON}, "Spear"],
        "backpack": "full",
        "load": rng.randint(0, 80),
        "mount": rng.choice(ANIMALS).name,
        "flying": True,
        "move": rng.choice([0, 5, 30]),
        "fate_points": 2,
        "defense": rng.randint(5, 45),
        "spells": rng.sample(SPELLS, 2),
        "items": [{"name": "Potion", "healing": 20}],
        "attacks": [
            {"bonus": rng.randint(-5, 40), "damage": rng.randint(0, 15), **attack}
            for attack in rng.sample(ATTACKS, 2)
        ],
    }
    sheet |= {key: value for key, value in extras.items() if rng.random() < 0.25}
    if rng.random() < 0.3:
        sheet |= training(rng, sheet)
    return sheet | abilities(rng, sheet) if rng.random() < 1 / 3 else sheet
