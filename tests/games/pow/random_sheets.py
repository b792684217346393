"""Random PoW sheets and ploys that between them use every key."""

ATTACKS = [
    {"name": "Spear", "damage": "2d6+2"},
    {"name": "Dart", "damage": "1d4-2"},
    {"name": "Curse", "damage": "1d12", "special": True},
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
    return sheet | {key: value for key, value in extras.items() if rng.random() < 0.25}


def pow_setting(rng):
    return {"ploys": [{**ploy, "success_range": "hard"} for ploy in rng.sample(PLOYS, 2)]}
