"""Encounters on big and awkward maps."""

import math
import random

MAZE = 100
# For each game, the example that they come from, and the kinds that take turns on each side.
ARMIES = {
    "novus": ("novus-duel", ["Ogre", "Ogre", "Orc"], ["Ogre", "Ogre", "Orc"]),
    "toad": ("toad-crypt", ["Hild", "Wren", "Maugrim"], ["Skeleton", "Skeleton", "Barrow wight"]),
}


def armies(game: str, red: list[list[int]], blue: list[list[int]], grid: dict) -> dict:
    source, *kinds = ARMIES[game]
    combatants = [
        {"name": f"{side} {kind} {first}", "side": side, "from": source, "kind": kind}
        | {"count": len(at), "at": at}
        for side, army, squares in zip(("Red", "Blue"), kinds, (red, blue), strict=True)
        for first, kind in enumerate(army)
        if (at := squares[first :: len(army)])
    ]
    return {"game": game, "grid": grid, "combatants": combatants}


def crowd(game: str, each: int) -> dict:
    """Two solid blocks, twice as wide as deep, four squares apart with a lane on each flank."""
    front = math.ceil(math.sqrt(2 * each))
    depth = math.ceil(each / front)
    red = [[depth - 1 - n // front, 1 + n % front] for n in range(each)]
    blue = [[depth + 4 + n // front, 1 + n % front] for n in range(each)]
    return armies(game, red, blue, {"size": [2 * depth + 4, front + 2]})


def corners(game: str, walls: list[list[int]]) -> dict:
    """Four a side, in opposite corners."""
    red = [[0, 0], [2, 0], [0, 2], [2, 2]]
    blue = [[MAZE - 2 - x, MAZE - 2 - y] for x, y in red]
    return armies(game, red, blue, {"size": [MAZE, MAZE], "walls": walls})


def maze_walls() -> list[list[int]]:
    """Winding passages one square wide, with one way between any two squares."""
    dice, floor, trail = random.Random(1), {(0, 0)}, [(0, 0)]
    while trail:
        x, y = trail[-1]
        around = [(x + 2, y), (x - 2, y), (x, y + 2), (x, y - 2)]
        fresh = [at for at in around if at not in floor and 0 <= min(at) <= max(at) < MAZE]
        if fresh:
            trail.append(to := dice.choice(fresh))
            floor |= {to, ((x + to[0]) // 2, (y + to[1]) // 2)}
        else:
            trail.pop()
    return [[x, y] for x in range(MAZE) for y in range(MAZE) if (x, y) not in floor]


MAPS = {
    f"{game}-{name}": make
    for game in ARMIES
    for name, make in {
        "500": lambda game=game: crowd(game, 500),
        "50": lambda game=game: crowd(game, 50),
        "maze": lambda game=game: corners(game, maze_walls()),
        "open": lambda game=game: corners(game, []),
    }.items()
}
