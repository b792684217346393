"""Which part of a walled map is the one to put a fight in."""

from collections import Counter

from fracas.core.map.grid import Grid, Square

# The void around a dungeon is often its largest part, but has no door and runs to the edge.
FOR_A_DOOR = FOR_BEING_ENCLOSED = 4


def room_of(grid: Grid, square: Square) -> int:
    """It is shared by all the squares that connect, through any doors."""
    return grid.rooms[grid.number(square)] if grid.rooms and grid.contains(square) else 0


def main_room(grid: Grid, squares_wanted: int) -> int:
    floor = [(x, y) for x in range(grid.width) for y in range(grid.height) if grid.is_floor((x, y))]
    sizes = Counter(room_of(grid, at) for at in floor)
    rim = (at for at in floor if at[0] in (0, grid.width - 1) or at[1] in (0, grid.height - 1))
    outer = {room_of(grid, at) for at in rim}
    with_doors = {room_of(grid, at) for steps in grid.door_steps for at, _ in steps}

    def merit(room: int) -> tuple[bool, int]:
        weight = FOR_A_DOOR ** (room in with_doors) * FOR_BEING_ENCLOSED ** (room not in outer)
        return sizes[room] >= squares_wanted, sizes[room] * weight

    return max(sizes, key=merit, default=0)
