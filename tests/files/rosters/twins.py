"""For each game, a roster as a GM would keep it, and the same fight written as a file would."""

ROWS = {
    "novus": [
        ["Name", "Side", "PC", "Qty", "Hits", "DEF", "AR", "Init", "Str", "Load", "Attacks"],
        ["Éowyn d'Arc", "party", True, 1, 70, 20, 6, 3, 14, 55.5, "Sabre +17 (9), Dart +9 (4)"],
        ["Орк", "raiders", False, 2, 30, 17, "", -2, 12, 11, "Falchion +10 (8)"],
    ],
    "toad": [
        ["Name", "Side", "PC", "Qty", "Vit", "Wounds", "Speed", "Armor", "Other Defense",
         "Max Lift", "Load", "Attack", "Hit", "Damage"],
        ["Éowyn d'Arc", "party", True, 1, 24, 14, 12, 4, 3, 100, 55.5, "Long sword", 20, "8/4"],
        ["Орк", "raiders", False, 2, 12, 8, 8, "", -2, 120, 11, "Fist", 15, "6^2"],
    ],
    "pow": [
        ["Name", "Side", "PC", "Qty", "HP", "HR", "Luck", "Attacks"],
        ["Éowyn d'Arc", "party", True, 1, 30, "25-70", 3, "Trident 2d6+2"],
        ["Орк", "raiders", False, 2, 14, "10-25, 60-94", "", "Bite 1d10-1"],
    ],
}  # fmt: skip
SHEETS = {
    "novus": [
        {
            **{"hits": 70, "defense": 20, "armor_rating": 6, "initiative": 3},
            **{"stats": {"str": 14}, "load": 55.5},
            "attacks": [
                {"name": "Sabre", "bonus": 17, "damage": 9},
                {"name": "Dart", "bonus": 9, "damage": 4},
            ],
        },
        {
            **{"hits": 30, "defense": 17, "initiative": -2, "stats": {"str": 12}, "load": 11},
            "attacks": [{"name": "Falchion", "bonus": 10, "damage": 8}],
        },
    ],
    "toad": [
        {
            **{"vit": 24, "wounds": 14, "speed": 12, "max_lift": 100, "load": 55.5},
            "defense": {"armor": 4, "other": 3},
            "attacks": [{"name": "Long sword", "hit": 20, "damage": "8^4"}],
        },
        {
            **{"vit": 12, "wounds": 8, "speed": 8, "max_lift": 120, "load": 11},
            "defense": {"other": -2},
            "attacks": [{"name": "Fist", "hit": 15, "damage": "6^2"}],
        },
    ],
    "pow": [
        {
            **{"hp": 30, "hit_range": "25-70", "luck": 3},
            "attacks": [{"name": "Trident", "damage": "2d6+2"}],
        },
        {"hp": 14, "hit_range": "10-25, 60-94", "attacks": [{"name": "Bite", "damage": "1d10-1"}]},
    ],
}


def twin(game, foe="Орк"):
    hero, orc = SHEETS[game]
    combatants = [
        {"name": "Éowyn d'Arc", "side": "party", "player": True, **hero},
        {"name": foe, "side": "raiders", "count": 2, **orc},
    ]
    return {"game": game, "name": "roster", "combatants": combatants}
