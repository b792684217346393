"""The map as text, in the marks that an encounter file draws one with."""

from fracas.core.errors import IllegalAction
from fracas.core.map.grid import TERRAIN
from fracas.core.text.page import Page, Verbatim
from fracas.table.views.battle_map import BattleMap

MARKS = {
    "walls": "#",
    **{key: mark for key, (_, mark) in TERRAIN.items()},
    "open_doors": "/",
    "exits": ">",
}


def map_page(drawn: BattleMap) -> Page:
    """Each who is up is a number, and each of the fallen is an x."""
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
        (left, top), side = token["at"], range(token["size"])
        cells |= {(left + x, top + y): str(number) for x in side for y in side}
        names.append(f"{number} {token['name']}")
    across = range(ground["width"])
    rows = [["", *map(str, across)]]
    rows += [[f"{y}|", *(cells.get((x, y), ".") for x in across)] for y in range(ground["height"])]
    width = max(len(cell) for row in rows for cell in row)
    lines = Verbatim("\n".join(" ".join(cell.rjust(width) for cell in row) for row in rows))
    legend = [", ".join(names), ", ".join(key + ["x fallen"] * bool(fallen))]
    return Page("The map", [lines, "\n".join(filter(None, legend))], dict(drawn))
