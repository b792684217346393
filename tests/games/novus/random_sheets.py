"""Random Novus sheets that between them use every key."""

from fracas.games.novus.sheets.equipment import ANIMALS, WEAPONS
from fracas.games.novus.sheets.forms import SHIELDS, SKILL_STATS, WORN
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
    {"name": "Cleaver"},
]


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
    return sheet | {key: value for key, value in extras.items() if rng.random() < 0.25}
