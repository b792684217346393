"""The grid, and everyone's place on it."""

from collections import Counter
from itertools import chain

from fracas.core.combat.combatant import UP
from fracas.core.combat.encounter import Entrant
from fracas.core.errors import Place, Problem, errors_at
from fracas.core.game.engine import Engine
from fracas.core.map.board import Board
from fracas.core.map.grid import DOOR, FLOOR, LARGEST, TERRAIN, Grid, Square, distance, space
from fracas.core.map.lines import THOUSAND, lines_of
from fracas.core.text.words import listed, quoted
from fracas.files.load.build_combatants import Participant
from fracas.files.load.own_map import OwnMap
from fracas.files.load.text_map import Layout, layout_of
from fracas.files.maps.segments import check_limits, clipped
from fracas.files.schema.faults import Faults
from fracas.files.schema.forms import GRID_MARGIN
from fracas.files.schema.scenario_forms import GridForm


def read_layout(form: GridForm, own: OwnMap, engine: Engine, file: str, faults: Faults) -> Layout:
    with faults.catching(Place(file, key="grid, map")):
        layout = layout_of(form)
        layout.drawn = own.drawn(form)
        if size := own.size(form):
            if form.size and (form.size[0] < size[0] or form.size[1] < size[1]):
                cause = f"the map is {size[0]} × {size[1]}, which this cuts short."
                faults.error(Place(file, key="grid, size"), cause, "Take it out.")
            width, height = layout.size or size
            layout.size = max(width, size[0]), max(height, size[1])
        elif own.image and not layout.size:
            cause = "nothing lines it up with the grid, so it is stretched to fit."
            faults.warn(Place(file, key="grid, image"), cause, "Give `square_pixels`, or `size`.")
        for key in TERRAIN:
            if layout.squares[key] and not engine.has_movement:
                cause = "this game has no movement, so its grid has only floor and walls."
                faults.error(Place(file, key=f"grid, {key}"), cause, "Take it out.")
        return layout
    faults.raise_any()  # Every square that it names would be a fault too.
    raise AssertionError


def place_on_grid(
    layout: Layout,
    everyone: list[Participant],
    arriving: list[Participant],
    file: str,
    faults: Faults,
) -> Grid:
    """`arriving` is a party that has come to a fight which had none."""
    present = [each for each in everyone if not each.entrant.absent]
    used = [(0, 0), *(each.at for each in present if each.at), *chain(*layout.squares.values())]
    used += [(max(e[::2]) // THOUSAND, max(e[1::2]) // THOUSAND) for e, _ in layout.drawn]
    sizes = (min(LARGEST, max(axis) + 1 + GRID_MARGIN) for axis in zip(*used, strict=True))
    width, height = layout.size or sizes
    bounds, keys = Grid(width, height), dict[Square, str]()
    for key, squares in layout.squares.items():
        for square in squares:
            place = Place(file, key=f"grid, {key}")
            if not bounds.contains(square):
                faults.add(off_the_map(square, bounds).at(place))
            elif keys.setdefault(square, key) != key:
                faults.error(place, f"{list(square)} is in `{keys[square]}` too.", "Keep one.")
    terrain = {square: TERRAIN[key][0] for square, key in keys.items() if key in TERRAIN}
    drawn = clipped(layout.drawn, width, height)
    with errors_at(Place(file, key="grid")):
        check_limits(drawn, width * height - list(terrain.values()).count(DOOR))
    lines = lines_of(width, height, drawn) if drawn else None
    grid = Grid(width, height, keys.keys() - terrain.keys(), terrain, lines)
    if unplaced := [each for each in arriving if each.at is None]:
        start = way_in(grid, [each.at for each in present if each.at and grid.is_floor(each.at)])
        for each in unplaced:
            each.near = start
    find_room(grid, present)
    for each in everyone:
        each.entrant.at = each.at or each.entrant.at
        if each.at is None and not each.entrant.absent:
            fix = f"Give it a square, as in at = [3, 4], in {file}."
            faults.error(each.entry.place(), "this fight has positions, and it has none.", fix)
    check_squares(grid, [each for each in present if each.at], faults)
    if not faults.errors:
        warn_of_walls(grid, [each.entrant for each in present], file, faults)
    return grid


def way_in(grid: Grid, taken: list[Square]) -> Square:
    """Plain floor that leads to those who are there, and is as far from them as the margin."""
    x, y = first = taken[0] if taken else (0, 0)
    steps = range(-GRID_MARGIN, GRID_MARGIN + 1)
    around = [(x + across, y + down) for down in sorted(steps, key=abs) for across in steps]
    plain = [each for each in around if grid.is_floor(each) and grid.terrain_at(each) == FLOOR]
    return max(
        (each for each in plain if not taken or grid.connects(first, each)),
        key=lambda square: min((distance(square, each) for each in taken), default=0),
        default=first,
    )


def warn_of_walls(grid: Grid, present: list[Entrant], file: str, faults: Faults) -> None:
    rooms: dict[str, set[int]] = {}
    for each in present if grid.rooms else ():
        rooms.setdefault(each.side, set()).add(grid.rooms[grid.number(each.at)])
    shared = Counter(chain(*rooms.values()))
    apart = [quoted(side) for side, own in rooms.items() if all(shared[each] == 1 for each in own)]
    if apart and len(rooms) > 1:
        sides = f"side{'s' * (len(apart) > 1)} {listed(apart)}"
        cause = f"walls leave {sides} no way to reach an enemy, so the fight may never be decided."
        faults.warn(Place(file), cause, "Leave a gap in them, or move someone.")


def find_room(grid: Grid, present: list[Participant]) -> None:
    """A party with more members than the one it replaces stands around that one's leader."""
    board = Board(grid)
    for each in present:
        if each.at is not None and not each.entrant.arrives:
            for square in filter(grid.contains, space(each.at, each.entrant.abilities.squares)):
                board.fill(square, side=0)
    for each in present:
        size = each.entrant.abilities.squares
        if each.near is not None and (free := board.nearest_free(each.near, size)) is not None:
            each.at = free
            board.fill(free, side=0, size=size)


def off_the_map(square: Square, grid: Grid) -> Problem:
    return Problem(
        f"{list(square)} is off the map, which runs from [0, 0] to "
        f"[{grid.width - 1}, {grid.height - 1}].",
        f"Move it, or give a larger `size` (the limit is {LARGEST} × {LARGEST}).",
    )


def check_squares(grid: Grid, placed: list[Participant], faults: Faults) -> None:
    """One who comes later takes the nearest square that is free by then."""
    taken: dict[Square, str] = {}
    for each in placed:
        entrant, place = each.entrant, each.entry.place_of_key("at")
        is_there = entrant.state == UP and not entrant.arrives
        for at in space(entrant.at, entrant.abilities.squares):
            name = f"{list(at)}{', which it would fill,' * (at != entrant.at)}"
            if not grid.contains(at):
                faults.add(off_the_map(at, grid).at(place))
            elif not grid.is_floor(at) or grid.terrain_at(at) == DOOR:
                what = "a shut door" if grid.is_floor(at) else "inside a wall"
                faults.error(place, f"{name} is {what}.", "Choose another square.")
            elif is_there and taken.setdefault(at, entrant.name) != entrant.name:
                faults.error(place, f"{taken[at]} is on {name} already.", "Choose another square.")
            else:
                continue
            break
        else:
            if not grid.is_undivided(entrant.at, entrant.abilities.squares):
                faults.error(place, "a wall runs through its space.", "Choose another square.")
