"""Random ToAd sheets that between them use every key."""

from fracas.core.combat.abilities import TRIGGERS

BLAST = {"strength": 18, "radius": 1}
ATTACKS = [
    {"name": "Sword", "magic": 2, "par": 3, "type": "sharp"},
    {"name": "Club", "par": 1, "type": "subdual", "score": 3},
    {"name": "Pike", "reach": 2, "type": "sharp"},
    {"name": "Bite", "natural": True, "type": "blunt"},
    {"name": "Wail", "natural": True, "mental": True, "range": 2, "type": "blunt"},
    {"name": "Bow", "range": 3, "type": "sharp"},
    {"name": "Flask", "range": 2, "uses": 1, "blast": BLAST, "type": "burning"},
]
SPELLS = [
    {"name": "Bolt", "damage": "7^3", "range": 4},
    {"name": "Dread", "damage": "6^2", "mental": True, "range": 4, "seconds": 3},
    {"name": "Storm", "damage": "14^6", "range": 6, "seconds": 6, "blast": BLAST},
    {"name": "Mend", "healing": "9^3", "toll": 0, "range": 2},
    {"name": "Leech", "damage": "5^1", "healing": 5, "toll_physical": True},
    {"name": "Sleep", "condition": "asleep", "rounds": 3, "mental": True, "range": 4},
    {"name": "Trip", "condition": "knocked down", "range": 4},
    {"name": "Veil", "condition": "hidden", "rounds": 3},
    {"name": "Ward", "condition": "warded", "affects": "defense", "modifier": 8, "rounds": 3},
]
EFFECTS = [
    {"damage": "2d6", "tags": ["fire"], "area": "cone 3", "save": "reflex", "half": True},
    {"damage": "5^2", "area": "radius 1"},
    {"damage": "1d6", "type": "sharp", "area": "line 5", "healing": 2},
    {"damage": "2^0", "mental": True, "on": "enemies", "within": 2, "save": "fort", "save_tn": 4},
    {"healing": "1d6", "on": "allies", "cures": ["prone", "asleep", "held", "unconscious"]},
    {"healing": "6^2", "mental": True, "on": "self"},
    {"holds": True, "save": "muscle"},
    {"holds": True, "on": "enemies", "within": 3, "save": "reflex"},
    {"condition": "knocked down", "save": "reflex"},
    {"condition": "dazed", "affects": "turn", "rounds": 1, "save": "vit"},
    {"condition": "raging", "affects": "actions", "modifier": 3, "on": "self"},
    {"attack": "Bare hands"},
]
SCORES = ("speed", "reflex", "muscle", "durability", "general_attack")


def random_abilities(rng, attacks):
    def effects(name, *ways):
        return [
            {"name": f"{name} {number}", **effect, **rng.choice(ways)}
            for number, effect in enumerate(rng.sample(EFFECTS, 2), start=1)
        ]

    names = [each["name"] for each in attacks] or ["Bare hands"]
    triggers = [{"when": when, "chance": rng.choice([1, 0.5])} for when in TRIGGERS]
    spells = effects("Rite", {"seconds": 6, "range": 3}, {"uses": 1}, {"range": 2})
    spells = [{"score": 24, "toll": 1, **each} for each in spells]
    slow = [{"casting": each["name"]} for each in spells if "seconds" in each]
    keys = {}
    for extra in [
        {"routine": rng.choices(names, k=3)},
        {"regenerates": {"amount": "1d3", "unless": "fire", "when_down": rng.random() < 0.5}},
        {"resists": [{"to": "weapon", "unless": "magic"}], "vulnerable": ["burning"]},
        {"immune": rng.sample(["fire", "sharp", "prone", "held", "asleep", "unconscious"], 2)},
        {"powers": effects("Power", {"recharge": 0.3, "range": 3}, {"every": 2}, {"uses": 1})},
        {"traits": effects("Trait", *triggers)},
        {"items": effects("Phial", {}, {"uses": 2, "range": 2})},
        {"spells": spells, **rng.choice([{}, *slow])},
        {"flight": 6},
    ]:
        keys |= extra if rng.random() < 0.4 else {}
    return keys


def toad_sheet(rng):
    def spells():
        return [{"score": rng.randint(10, 32), "toll": "2^1", **s} for s in rng.sample(SPELLS, 2)]

    sheet = {
        **{key: rng.randint(5, 30) for key in ("vit", "fort", *SCORES)},
        **{key: rng.randint(1, 15) for key in ("wounds", "mental_wounds")},
        **{key: rng.randint(0, 5) for key in ("exertion", "concentration", "weight_defense")},
        "defense": {part: rng.randint(0, 3) for part in ("armor", "magic", "shield", "dodge")},
        "attacks": [
            {"hit": rng.randint(8, 34), "damage": rng.randint(1, 12), **attack}
            for attack in rng.sample(ATTACKS, rng.randint(0, 3))
        ],
    }
    extras = [
        {"spm": rng.choice([0, 1, 9])},
        {"defense": {"total": 9, "surprise": 5, "prone": 2, "grab": 4}},
        {"max_lift": 100, "load": rng.randint(0, 120)},
        {"wrestling": 30},
        {"moves_by": "flying", "slips_past": True, "blind_fighting": True},
        {"skills": {"Tumbling": 25}, "gets_up_with": "Tumbling"},
        {"magic_resistance": 3, "casting_penalty": 2, "schools": {"Fire": 22}},
        {"spells": spells(), "focus": [{"name": "Wand", "bonus": 2}]},
        {"items": [{"name": "Ring", "spells": [{**s, "score": None} for s in spells()]}]},
        {"scrolls": [{"name": "Scroll", "spells": spells()}]},
        {"spell_books": [{"name": "Tome", "spells": spells()}]},
        {rng.choice(["asleep", "hidden", "blind", "sheathed"]): True},
    ]
    for extra in extras:
        sheet |= extra if rng.random() < 0.25 else {}
    return sheet | (random_abilities(rng, sheet["attacks"]) if rng.random() < 1 / 3 else {})
