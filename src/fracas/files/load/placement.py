"""The grid, and everyone's place on it."""

from fracas.core.combat.combatant import UP
from fracas.core.combat.encounter import Entrant
from fracas.core.errors import Place, Problem
from fracas.core.map.board import Board
from fracas.core.map.grid import LARGEST, Grid, Square
from fracas.files.load.build_combatants import Listed
from fracas.files.load.faults import Faults
from fracas.files.schema.forms import GridForm

# Room to move around the outermost, on a map whose size isn't given.
MARGIN = 10


def lay_out(form: GridForm, squares: list[Square], file: Place, faults: Faults) -> Grid:
    if form.size:
        width, height = form.size
    else:
        used = [(0, 0), *squares, *form.walls]
        width, height = (min(LARGEST, max(axis) + 1 + MARGIN) for axis in zip(*used, strict=True))
    bounds = Grid(width, height)
    for wall in form.walls:
        if not bounds.contains(wall):
            faults.add(off_the_map(wall, bounds).at(Place(file.file, key="grid, walls")))
    return Grid(width, height, filter(bounds.contains, form.walls))


def find_room(grid: Grid, present: list[Listed]) -> None:
    """A party with more members than the one it replaces stands around that one's leader."""
    board = Board(grid)
    for each in present:
        if each.at is not None and grid.contains(each.at):
            board.fill(each.at, side=0)
    for each in present:
        if each.near is not None and (square := board.nearest_free(each.near)) is not None:
            each.at = square
            board.fill(square, side=0)


def off_the_map(square: Square, grid: Grid) -> Problem:
    return Problem(
        f"{list(square)} is off the map, which runs from [0, 0] to "
        f"[{grid.width - 1}, {grid.height - 1}].",
        f"Move it, or give a larger `size` (the limit is {LARGEST} × {LARGEST}).",
    )


def check_places(grid: Grid, placed: list[tuple[Entrant, Place]], faults: Faults) -> None:
    """Each comes with the place in the file where its square was given."""
    taken: dict[Square, str] = {}
    for entrant, place in placed:
        at = entrant.at
        if not grid.contains(at):
            faults.add(off_the_map(at, grid).at(place))
        elif not grid.is_floor(at):
            faults.error(place, f"{list(at)} is inside a wall.", "Choose another square.")
        elif entrant.state == UP and taken.setdefault(at, entrant.name) != entrant.name:
            faults.error(place, f"{taken[at]} is on {list(at)} already.", "Choose another square.")
