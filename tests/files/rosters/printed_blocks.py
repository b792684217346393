"""Two creatures of ours, in the layout of Novus's publisher."""

REAVER = """\
Fen Reaver

Lvl: 4 Hits: 71 Move: 10'
DEF: 20 AR: 7 (RL Armor & Helm)
Attacks: 14 Battle Axe (13); 11 Short Bow (7), 10 thrown stones (5)
Stats: Chr: 8(-1)/4; Con: 17(2)/7; Dex: 14(1)/6;
  Int: 9(-1)4; Spd: 16(2)/7; Str: 19(3)/8;
  Will: 11(0)/5; Wis: 13(1)/6
Skills: Perc. (9); Stealth (10); Tracking (6)
Size: 6’-7’ tall; or 8’+ long; 220-300 lbs;
# Enc: 2-8

Abilities:

  • Regenerates (1 hit per minute), but not damage from fire
  • Toughness (+10 hits, already figured in)
"""
MOTH = """\
Cinder Moth

Lvl: 6 Hits: 38 Move: 5’; 20’ flight
DEF: 24 AR:
Attacks: 17 Sting (6)*; 15 Dust (0)**; 14 Bite (see below)
Stats: Chr: 4(-2)/3; Con: 12(0)/5; Dex: 20(3)/8;
  Int: 2(-3)/2; Spd: 23(4)/9; Str: 6(-2)/3;
  Will: 13(1)/6; Wis: 16(2)/7
Skills: Perc. (14); Stealth (16); Tracking (3)
Size: 18”-24” long; 3-5 lbs; 20+ years old
# Enc: 1

  • Non-magical weapons only do half damage.
  • Venom*: Save vs. Con (TN 18) or sleep for 2-4 minutes.
  • Dust**: cone 15’, 10’ at far end; once per minute, 3 times per day; Save vs. Will or be dazed
  • Bite: each round attached drains 1 point of Str.
"""
BOTH = f"{REAVER}\n{MOTH}"


def by_stat(*figures):
    return dict(
        zip(("chr", "con", "dex", "int", "spd", "str", "will", "wis"), figures, strict=True)
    )


def skills(*totals):
    names = ("perception", "stealth", "tracking")
    return {name: {"total": total} for name, total in zip(names, totals, strict=True)}


# A minute is 12 rounds.
SHEETS = {
    "Fen Reaver": {
        "level": 4,
        "hits": 71,
        "move": 10,
        "defense": 20,
        "armor_rating": 7,
        "attacks": [
            {"name": "Battle Axe", "bonus": 14, "damage": 13},
            {"name": "Short Bow", "bonus": 11, "damage": 7},
            {"name": "thrown stones", "bonus": 10, "damage": 5},
        ],
        "stats": by_stat(8, 17, 14, 9, 16, 19, 11, 13),
        "saves": by_stat(4, 7, 6, 4, 7, 8, 5, 6),
        "skills": skills(9, 10, 6),
        "regenerates": {"amount": "1", "every": 12, "unless": ["fire"]},
        "notes": "AR: RL Armor & Helm\nSize: 6'-7' tall; or 8'+ long; 220-300 lbs\n# Enc: 2-8\n"
        "Toughness (+10 hits, already figured in)",
    },
    "Cinder Moth": {
        "level": 6,
        "hits": 38,
        "move": 5,
        "flight": 20,
        "defense": 24,
        "armor_rating": 0,
        "attacks": [
            {"name": "Sting", "bonus": 17, "damage": 6}
            | {"poison": {"save": "con", "tn": 18, "condition": "asleep", "rounds": 3 * 12}},
            {"name": "Dust", "bonus": 15, "damage": 0, "breath": True},
            {"name": "Bite", "bonus": 14, "damage": 0, "feeble": True},
        ],
        "stats": by_stat(4, 12, 20, 2, 23, 6, 13, 16),
        "saves": by_stat(3, 5, 8, 2, 9, 3, 6, 7),
        "skills": skills(14, 16, 3),
        "resists": [{"to": "weapon", "unless": ["magic"]}],
        "powers": [
            {"name": "Dust", "attack": "Dust", "area": "cone 15", "every": 12, "uses": 3}
            | {"save": "will", "condition": "dazed"}
        ],
        "notes": 'Size: 18"-24" long; 3-5 lbs; 20+ years old\n# Enc: 1\n'
        "Dust**: cone 15’, 10’ at far end; once per minute, 3 times per day; Save vs. Will or be "
        "dazed\nBite: each round attached drains 1 point of Str.",
        "unplayed": ["Bite"],
    },
}


def sheets_in(encounter):
    return {each.name: each.written for each in encounter.combatants}
