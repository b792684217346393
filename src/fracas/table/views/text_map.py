"""The map as text, in the marks that an encounter file draws one with."""

from fracas.core.errors import IllegalAction
from fracas.core.map.grid import TERRAIN, Square, space
from fracas.core.map.lines import WALLED
from fracas.core.text.page import Page, Verbatim
from fracas.table.state.known_ground import KnownGround
from fracas.table.state.sight import Sight
from fracas.table.views.battle_map import map_of

MARKS = {
    "walls": "#",
    **{key: mark for key, (_, mark) in TERRAIN.items()},
    "open_doors": "/",
    "exits": ">",
}


def map_page(sight: Sight) -> Page:
    """Each who is up is a number, and each of the fallen is an x."""
    drawn, known = map_of(sight), KnownGround(sight)
    if (ground := drawn["ground"]) is None:
        raise IllegalAction("This fight has no grid. `show` says how things stand.")
    kinds = {"walls": ground["walls"], **drawn["terrain"]}
    cells: dict[tuple[int, int], str] = {}
    for kind, mark in MARKS.items():  # A way out may be a door too.
        cells |= {(x, y): cells.get((x, y), "") + mark for x, y in kinds.get(kind, ())}
    key = [f"{mark} {kind.replace('_', ' ')}" for kind, mark in MARKS.items() if kinds.get(kind)]
    fallen = [each for each in drawn["tokens"] if each["state"] != "up"]
    cells |= {(each["at"][0], each["at"][1]): "x" for each in fallen}
    standing, names = [each for each in drawn["tokens"] if each["state"] == "up"], []
    for number, token in enumerate(standing, start=1):
        left, top = token["at"]
        cells |= dict.fromkeys(space((left, top), token["size"]), str(number))
        names.append(f"{number} {token['name']}")
    across = range(ground["width"])
    rows = [["", *map(str, across)]]
    rows += [
        [f"{y}|", *(cells.get((x, y), "." * known.knows((x, y))) for x in across)]
        for y in range(ground["height"])
    ]
    width = max(len(cell) for row in rows for cell in row)
    text = [" ".join(cell.rjust(width) for cell in rows[0])]
    for y, (label, *row) in enumerate(rows[1:]):
        sides = [parting(known, (x - 1, y), (x, y), "|") for x in across]
        text.append(
            label.rjust(width)
            + "".join(a + b.rjust(width) for a, b in zip(sides, row, strict=True))
        )
        if drawn["tiles"] and y + 1 < ground["height"]:
            under = [parting(known, (x, y), (x, y + 1), "-") * width for x in across]
            text.append(" ".join([" " * width, *under]).rstrip())
    lines = Verbatim("\n".join(text))
    key += ["| - thin walls, : windows, + thin doors"] * bool(drawn["tiles"])
    legend = [", ".join(names), ", ".join(key + ["x fallen"] * bool(fallen))]
    return Page("The map", [lines, "\n".join(filter(None, legend))], dict(drawn))


def parting(known: KnownGround, one: Square, other: Square, wall: str) -> str:
    """The mark for any thin line between two neighbors."""
    grid = known.board.grid if known.board else None
    if not (
        grid and grid.lines and grid.contains(one) and (known.knows(one) or known.knows(other))
    ):
        return " "
    crossed = grid.lines.crossed(one, other, True)
    if crossed is WALLED:
        return wall if grid.lines.between(one, other) is WALLED else ":"
    doors = [door for door, place in grid.thin_doors.items() if place in crossed]
    return " " if not doors else "/" if set(doors) <= set(known.open_doors) else "+"
