"""The map, with a mark on each square where a side's members fall."""

from base64 import b64encode
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from itertools import groupby
from math import sqrt
from xml.etree.ElementTree import Element, SubElement, tostring

from markupsafe import Markup

from fracas.analysis.output.reports.drawing import GRAY, INK, MUTED
from fracas.analysis.output.reports.fight_charts import colors_of
from fracas.analysis.output.reports.frame import Block, Chart, Charts
from fracas.analysis.output.reports.health import HealthByRound
from fracas.analysis.questions.simulation import Simulation
from fracas.core.combat.encounter import Encounter
from fracas.core.errors import InputError
from fracas.core.map import lines
from fracas.core.map.grid import COVER, DIFFICULT, DOOR, HAZARD, WATER, Grid, Square
from fracas.core.text.page import TextTable
from fracas.core.text.words import counted, percent

TITLE = "Where the falls happen"
PICTURE_PIXELS = 640
MOST_LISTED = 3  # Of a side's squares.
SMALLEST_SEEN = 1 / 250  # Of the map's longer side: the least radius of a mark.
AMBER, PALE_BLUE = "#f0a830", "#5fb0f5"
TINTS = {DIFFICULT: GRAY, WATER: PALE_BLUE, COVER: "#3d8a6b", HAZARD: "#b8432f", DOOR: AMBER}
STROKES = {lines.WALL: INK, lines.WINDOW: PALE_BLUE, lines.DOOR: AMBER, lines.OPEN_DOOR: AMBER}


def falls_blocks(result: Simulation, encounter: Encounter, course: HealthByRound) -> list[Block]:
    if encounter.grid is None or not course.fights:
        return []
    sides = {side: course.falls_of(number) for side, number in encounter.side_numbers.items()}
    played = f"the first {counted(course.fights, 'fight')}"
    if not any(sides.values()):
        return [f"No one falls in {played}, so no map of the falls is drawn."]
    grid, colors = encounter.grid, colors_of(result)
    longest = max(grid.width, grid.height)
    rim = longest / 22
    box = f"{-rim:g} {-rim:g} {grid.width + 1.3 * rim:g} {grid.height + 1.3 * rim:g}"
    label = f"{TITLE}, on the map. The table that follows lists the main squares."
    svg = Element("svg", {"viewBox": box, "role": "img", "aria-label": label, "class": "map"})
    draw_ruler(svg, grid, rim)
    draw_ground(svg, grid, picture_of(encounter))
    draw_lines(svg, grid)
    for each in (each for each in encounter.combatants if not each.arrives):
        (x, y), side = each.at, f"{each.abilities.squares - 0.12:g}"
        outline = {"fill": "none", "stroke": colors.get(each.side, GRAY), "stroke-width": "0.06"}
        add_path(svg, f"M{x}.06 {y}.06h{side}v{side}h-{side}z", outline)
    draw_marks(svg, sides, colors, longest)
    caption = (
        f"Each one's first fall, from playing {played} again. A mark's area is in step with the "
        "falls on its square. An outline is where someone starts."
    )
    caption += " Doors are amber." * bool(grid.doors)
    terrain = " Water is blue, cover green, a hazard red, and difficult ground gray."
    caption += terrain * any(kind in grid.terrain for kind in TINTS if kind != DOOR)
    caption += " The summoned are left out." * bool(result.summoned)
    chart = Chart(TITLE, Markup(tostring(svg, "unicode")), caption, list(colors.items()))
    rows = [row_for(side, sides[side], course.fights) for side in colors]
    columns = ("Side", "Falls a fight", "The squares with the most, and their shares")
    return [Charts([chart]), TextTable(columns, rows, figures=(1,))]


def row_for(side: str, falls: Counter[Square], fights: int) -> tuple[str, str, str]:
    most = sorted(falls, key=lambda at: (-falls[at], at))[:MOST_LISTED]
    shares = ", ".join(f"{list(at)} {percent(falls[at] / falls.total())}" for at in most)
    return side, f"{falls.total() / fights:,.2f}", shares or "None"


def picture_of(encounter: Encounter) -> str:
    """A file that has gone since the run began is no reason to lose the report."""
    with suppress(InputError):
        if encounter.backdrop is not None:
            return (
                f"data:image/jpeg;base64,{b64encode(encounter.backdrop(PICTURE_PIXELS)).decode()}"
            )
    return ""


def add_path(svg: Element, path: str, looks: dict[str, str]) -> None:
    if path:
        SubElement(svg, "path", {"d": path} | looks)


def draw_ruler(svg: Element, grid: Grid, rim: float) -> None:
    """Scaled down, since a browser won't lay out letters less than a unit high."""
    looks = {"font-size": f"{55 * rim:.0f}", "text-anchor": "middle", "fill": MUTED}
    ruler = SubElement(svg, "g", looks | {"transform": "scale(.01)"})
    longest = max(grid.width, grid.height)
    step = next(each for each in (1, 2, 5, 10, 20, 50, 100) if longest <= 14 * each)
    places = [(n, n + 0.5, -0.3 * rim) for n in range(0, grid.width, step)]
    places += [(n, -0.55 * rim, n + 0.5 + 0.2 * rim) for n in range(0, grid.height, step)]
    for number, x, y in places:
        SubElement(ruler, "text", x=f"{100 * x:.0f}", y=f"{100 * y:.0f}").text = str(number)


def draw_ground(svg: Element, grid: Grid, picture: str) -> None:
    size = {"width": str(grid.width), "height": str(grid.height)}
    SubElement(svg, "rect", size | {"fill": "#fff"})
    if picture:  # Faded, so that the marks stand out.
        looks = {"href": picture, "preserveAspectRatio": "none", "opacity": "0.55"}
        SubElement(svg, "image", size | looks)
    for kind, color in TINTS.items() if grid.is_rough else ():
        opacity = "0.9" if kind == DOOR else "0.25"
        add_path(svg, path_of(grid.squares_of(kind)), {"fill": color, "opacity": opacity})
    rules = [f"M{x} 0v{grid.height}" for x in range(grid.width + 1)]
    rules += [f"M0 {y}h{grid.width}" for y in range(grid.height + 1)]
    add_path(svg, "".join(rules), {"stroke": INK, "stroke-width": "0.02", "opacity": "0.25"})
    add_path(svg, path_of(map(grid.square, grid.walls)), {"fill": MUTED, "opacity": "0.85"})


def path_of(squares: Iterable[Square]) -> str:
    """A rectangle for each run of them in a row."""
    ordered = enumerate(sorted(squares, key=lambda at: at[::-1]))
    runs = (
        [at for _, at in run] for _, run in groupby(ordered, lambda e: (e[1][0] - e[0], e[1][1]))
    )
    return "".join(f"M{run[0][0]} {run[0][1]}h{len(run)}v1h-{len(run)}z" for run in runs)


def draw_lines(svg: Element, grid: Grid) -> None:
    for kind, color in STROKES.items() if grid.lines else ():
        assert grid.lines is not None
        path, last = [], None
        for segment in (each for each, its_kind in grid.lines.given if its_kind == kind):
            ax, ay, bx, by = (round(each / lines.THOUSAND, 2) for each in segment)
            path.append(f"M{ax:g} {ay:g}" * (last != (ax, ay)) + f"L{bx:g} {by:g}")
            last = bx, by
        looks = {"fill": "none", "stroke": color, "stroke-linecap": "round"}
        add_path(
            svg, "".join(path), looks | {"stroke-width": "0.1" if kind == lines.WALL else "0.18"}
        )


def draw_marks(
    svg: Element, sides: dict[str, Counter[Square]], colors: dict[str, str], longest: int
) -> None:
    """The largest first, so that none hides another on its square."""
    marks = [(count, at, side) for side, falls in sides.items() for at, count in falls.items()]
    most = max(marks)[0]
    largest = max(0.48, longest / 80)
    layer = SubElement(svg, "g", {"stroke": "#fff", "stroke-width": "0.03", "opacity": "0.9"})
    for count, (x, y), side in sorted(marks, reverse=True):
        radius = max(longest * SMALLEST_SEEN, largest * sqrt(count / most))
        place = {"cx": f"{x}.5", "cy": f"{y}.5", "r": f"{radius:.2f}"}
        mark = SubElement(layer, "circle", place | {"fill": colors.get(side, GRAY)})
        SubElement(mark, "title").text = f"{side}: {counted(count, 'fall')} at {[x, y]}"
