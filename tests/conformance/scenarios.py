"""Random waves, goals and terrain, for an encounter of any game."""

from itertools import product

from fracas.core.game.engine import engine_of
from fracas.core.map.grid import TERRAIN


def add_scenario(encounter, rng):
    engine, combatants = engine_of(encounter["game"]), encounter["combatants"]
    has_grid = "grid" in encounter
    conditions = [
        kind.name
        for kind in engine.live.rulings.conditions
        if kind.name in ("prone", "knocked down")
    ]
    sides = set()
    for place, one in enumerate(combatants):
        if (
            one["side"] in sides and rng.random() < 0.3
        ):  # Each side's first is there from the start.
            cue = f"{rng.choice(combatants[:place])['name']} {rng.choice(['falls', 'bloodied'])}"
            one["arrives"] = rng.choice([2, 3, 5, cue, cue])
        if place and rng.random() < 0.1:
            one["flees_without"] = rng.choice(combatants[:place])["name"]
        if not has_grid and rng.random() < 0.25:
            one["rank"] = "back"
        if rng.random() < 0.1:
            one["conditions"] = conditions
        one["subdues"] = rng.random() < 0.1
        sides.add(one["side"])
    exits = []
    if engine.has_movement and has_grid:
        exits = add_terrain(encounter, rng)
    elif engine.has_movement:
        encounter["distance"] = rng.choice([0, 0, 10, 40])
        encounter["ground"] = rng.choice([None, None, "water", "difficult"])
    goals = [random_goal(combatants, exits, rng) for _ in range(rng.choice([0, 1, 1, 2]))]
    encounter["goals"] = [{"name": f"Goal {n}", **goal} for n, goal in enumerate(goals, start=1)]


def add_terrain(encounter, rng):
    """Returns some squares that would do for exits."""
    grid = encounter["grid"]
    free = set(product(*map(range, grid["size"]))) - set(map(tuple, grid["walls"]))
    for one in encounter["combatants"]:
        side = range(one.get("squares", 1))
        free -= {(one["at"][0] + x, one["at"][1] + y) for x in side for y in side}
    free = [list(each) for each in sorted(free)]
    rng.shuffle(free)
    exits, free = free[:2], free[2:]
    for number, key in enumerate(TERRAIN):
        grid[key] = free[number :: len(TERRAIN)][: rng.choice([0, 2, 6])]
    grid["hazard"] = {"name": "Embers", "damage": "1d4", "tags": ["fire"]}
    return exits


def random_goal(combatants, exits, rng):
    one = rng.choice(combatants)
    other = rng.choice([each for each in combatants if each["side"] != one["side"]])
    goals = [
        {"survive": rng.randint(2, 8)},
        {"defeat": [other["name"]]},
        {"capture": [other["name"]]},
        {"protect": [one["name"]]},
        *[{"reach": exits}, {"reach": exits, "who": [one["name"]]}] * bool(exits),
    ]
    return {"side": one["side"], **rng.choice(goals)}
