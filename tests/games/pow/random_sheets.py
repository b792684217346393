"""Random PoW sheets and ploys that between them use every key."""

ATTACKS = [
    {"name": "Spear", "damage": "2d6+2"},
    {"name": "Dart", "damage": "1d4-2"},
    {"name": "Curse", "damage": "1d12", "special": True},
]
LIMITED = {"name": "Flask", "damage": "2d8", "tags": ["fire", "spell"], "uses": 2, "used": 1}
DAZE = {"condition": "stunned", "save": "hard"}
POWERS = [
    {"name": "Breath", "damage": "2d6", "tags": "fire", "catches": 3, "recharge": 0.3},
    {"name": "Wail", "damage": "1d6", "on": "enemies", "half": True, "every": 2, **DAZE},
    {"name": "Leech", "damage": "1d8", "healing": "1d4", "uses": 1},
    {"name": "Snare", "holds": True, "save": "10-30, 77", "uses": 2},
    {"name": "Hymn", "healing": 4, "cures": ["held", "stunned"], "on": "allies", "uses": 2},
    {"name": "Call", "summons": "blue A", "uses": 1},
]
TRAITS = [
    {"name": "Roar", "when": "fight starts", "on": "enemies", "rounds": 1, **DAZE},
    {"name": "Reek", "when": "turn starts", "on": "enemies", "damage": 1, "tags": "poison"},
    {"name": "Quake", "when": "round ends", "chance": 0.3, "damage": "1d4", "catches": 2},
    {"name": "Coil", "when": "hits", "holds": True},
    {"name": "Spines", "when": "is hit", "damage": "1d6", "uses": 3},
    {"name": "Rage", "when": "bloodied", "condition": "raging", "affects": "damage", "modifier": 2},
    {"name": "Split", "when": "falls", "summons": "red A", "count": 2},
]
PLOYS = [
    {"name": "Net", "on": "blue", "lose_turns": 2, "widen": 5},
    {"name": "Fire", "by": "blue", "on": "red", "damage": "2d6", "uses": 2},
    {
        "name": "Song",
        "on": "red",
        "healing": 6,
        "condition": "bold",
        "affects": "damage",
        "modifier": 2,
    },
    {"name": "Smoke", "on": "blue", "escape": True},
    {"name": "Rope", "on": "blue", "holds": True, "save": "hard", "catches": 2, "lose_turns": 1},
    {"name": "Horn", "summons": "red A", "cures": "held"},
]


def pow_sheet(rng):
    low = rng.randint(0, 60)
    sheet = {
        "hp": rng.randint(1, 40),
        "hit_range": f"{low}-{low + rng.randint(10, 39)}" + rng.choice(["", ", 0-9", ", 90-99"]),
        **{key: rng.randint(0, 7) for key in ("vitality", "knowledge", "luck")},
        "attacks": rng.sample(ATTACKS, rng.randint(1, 2)),
    }
    extras = {
        "specialty": "Gladiator",
        "reflex": True,
        "knows_range": True,
        "treasure": {"rare": "0-49", "legendary": "50-99"},
        "loot": {"rare": ["Ring", "Cup"]},
        "inventory": ["Rope"],
    }
    sheet |= {key: value for key, value in extras.items() if rng.random() < 0.25}
    return sheet | random_abilities(rng, sheet["attacks"]) if rng.random() < 0.33 else sheet


def random_abilities(rng, attacks):
    attacks = [*attacks, LIMITED] if rng.random() < 0.5 else attacks
    names = [each["name"] for each in attacks]
    when = rng.choice(["round ends", "is hit", "falls", "ally falls"])
    lash = {"name": "Lash", "when": when, "attack": rng.choice(names)}
    abilities = {
        "routine": rng.choices(names, k=3),
        "regenerates": {"amount": "1d4", "unless": "fire", "when_down": rng.random() < 0.5},
        "resists": [{"to": "weapon", "unless": "magic"}],
        "vulnerable": ["fire"],
        "immune": ["poison", "stunned", "stalled"],
        "powers": rng.sample(POWERS, 2),
        "traits": rng.sample([*TRAITS, lash], 2),
        "items": [{"name": "Cordial", "healing": "2d4", "uses": 2}],
    }
    return {"attacks": attacks} | {k: v for k, v in abilities.items() if rng.random() < 0.4}


def pow_setting(rng):
    return {"ploys": [{**ploy, "success_range": "hard"} for ploy in rng.sample(PLOYS, 2)]}
