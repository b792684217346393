"""The grid, and everyone's place on it."""

from fracas.core.combat.combatant import UP
from fracas.core.errors import Place, Problem
from fracas.core.map.board import Board
from fracas.core.map.grid import LARGEST, Grid, Square
from fracas.files.load.build_combatants import Participant
from fracas.files.schema.faults import Faults
from fracas.files.schema.forms import GRID_MARGIN, GridForm


def place_on_grid(form: GridForm, everyone: list[Participant], file: str, faults: Faults) -> Grid:
    present = [each for each in everyone if not each.entrant.absent]
    used = [(0, 0), *(each.at for each in present if each.at), *form.walls]
    sizes = (min(LARGEST, max(axis) + 1 + GRID_MARGIN) for axis in zip(*used, strict=True))
    width, height = form.size or sizes
    bounds = Grid(width, height)
    for wall in form.walls:
        if not bounds.contains(wall):
            faults.add(off_the_map(wall, bounds).at(Place(file, key="grid, walls")))
    grid = Grid(width, height, filter(bounds.contains, form.walls))
    find_room(grid, present)
    for each in everyone:
        each.entrant.at = each.at or each.entrant.at
        if each.at is None and not each.entrant.absent:
            fix = f"Give it a square, as in at = [3, 4], in {file}."
            faults.error(each.entry.place(), "this fight has positions, and it has none.", fix)
    check_squares(grid, [each for each in present if each.at], faults)
    return grid


def find_room(grid: Grid, present: list[Participant]) -> None:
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


def check_squares(grid: Grid, placed: list[Participant], faults: Faults) -> None:
    taken: dict[Square, str] = {}
    for each in placed:
        entrant, at, place = each.entrant, each.entrant.at, each.entry.place_of_key("at")
        if not grid.contains(at):
            faults.add(off_the_map(at, grid).at(place))
        elif not grid.is_floor(at):
            faults.error(place, f"{list(at)} is inside a wall.", "Choose another square.")
        elif entrant.state == UP and taken.setdefault(at, entrant.name) != entrant.name:
            faults.error(place, f"{taken[at]} is on {list(at)} already.", "Choose another square.")
