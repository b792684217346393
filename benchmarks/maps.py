"""Encounters on big and awkward maps."""

import math
import random
import sys
import tempfile
from functools import cache
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parent.parent))

from tests.files.maps import kit

MAZE = 100
HALLS, HALL, SEGMENTS = 40, 10, 5_000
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


def is_a_gap(along: int) -> bool:
    return along % HALL in (4, 5)


def halls(game: str, grid: dict) -> dict:
    """Sixteen halls that open into each other, with four a side in opposite corners."""
    red = [[1, 1], [3, 1], [1, 3], [3, 3]]
    return armies(game, red, [[HALLS - 1 - x, HALLS - 1 - y] for x, y in red], grid)


def square_walls() -> dict:
    lines = [(e, n) for e in range(HALL, HALLS, HALL) for n in range(HALLS) if not is_a_gap(n)]
    return {"size": [HALLS, HALLS], "walls": sorted({*lines, *((y, x) for x, y in lines)})}


@cache
def folder() -> tempfile.TemporaryDirectory[str]:
    return tempfile.TemporaryDirectory()


def exported(size: tuple[int, int], walls: list) -> dict:
    path = Path(folder().name, f"{size[0]}.dd2vtt")
    path.write_text(kit.export(size, walls), encoding="utf-8")
    return {"from": str(path)}


def ragged_walls() -> dict:
    """The same halls as a cave, with each square's length of wall in tiny segments."""
    dice = random.Random(1)
    lengths = [(e, n) for e in range(HALL, HALLS, HALL) for n in range(HALLS) if not is_a_gap(n)]
    each = math.ceil(SEGMENTS / len(lengths) / 2)
    walls = [
        [
            (edge + dice.uniform(-0.3, 0.3) * (0 < n < each), along + n / each)
            for n in range(each + 1)
        ]
        for edge, along in lengths
    ]
    return exported((HALLS, HALLS), walls + [[point[::-1] for point in wall] for wall in walls])


MAPS = {
    f"{game}-{name}": make
    for game in ARMIES
    for name, make in {
        "500": lambda game=game: crowd(game, 500),
        "50": lambda game=game: crowd(game, 50),
        "maze": lambda game=game: corners(game, maze_walls()),
        "open": lambda game=game: corners(game, []),
        "cave": lambda game=game: halls(game, ragged_walls()),
        "halls": lambda game=game: halls(game, square_walls()),
    }.items()
}
