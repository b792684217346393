"""Who stands where in one fight, and which doors are shut."""

from typing import Final

from mypy_extensions import i64

from fracas.core.map.grid import (
    DOOR,
    HAZARD,
    Grid,
    Square,
    closest,
    direction_of,
    distance,
    nearest_in,
    neighbor,
)
from fracas.core.map.lines import CLEAR, WALLED

EMPTY: Final = -1
UNSEEN: Final = -1
NO_SQUARES: Final[list[Square]] = []


class Occupancy:
    """Only those who are up fill a square. One of a `size` fills that many each way."""

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.sides = [EMPTY] * len(grid.floor)
        self.occupants = [EMPTY] * len(grid.floor)
        # At a table, during one action: who stands, unknown to the actor, on a square that looks
        # free, and each pair of a mover and the one of those whom it has run into.
        self.unseen: dict[Square, int] | None = None
        self.met: tuple[tuple[int, int], ...] = ()
        # Every search's scratch paper: the steps to each square, and the direction of the last.
        self.steps = [UNSEEN] * len(grid.floor)
        self.came_by = [0] * len(grid.floor)
        self.floor = grid.floor_when_shut  # The grid's, less the doors that are shut.
        self.shut = grid.shut_at_first  # Whether each thin door is.
        self.ways_shut = grid.ways_shut_at_first  # From each square, the steps that those stop.
        self.trail: list[Square] = []  # The steps that have been taken, if the log is kept.

    def copy_doors(self, other: "Occupancy") -> None:
        self.floor, self.shut, self.ways_shut = other.floor, other.shut, other.ways_shut

    def numbers(self, corner: i64, size: i64) -> list[int]:
        if size == 1:
            return [corner]
        return [corner + y * self.grid.stride + x for y in range(size) for x in range(size)]

    def fill(self, square: Square, side: int, who: int = 0, size: i64 = 1) -> None:
        corner = self.grid.number(square)
        for y in range(size):
            for x in range(size):
                self.sides[corner + y * self.grid.stride + x] = side
                self.occupants[corner + y * self.grid.stride + x] = who

    def vacate(self, square: Square, size: i64 = 1) -> None:
        self.fill(square, EMPTY, EMPTY, size)

    def occupant(self, square: Square) -> int:
        return self.occupants[self.grid.number(square)] if self.grid.contains(square) else EMPTY

    def is_open(self, square: Square) -> bool:
        """Whether it is on the map, and neither a wall nor a shut door."""
        return self.grid.contains(square) and self.floor[self.grid.number(square)] != 0

    def is_free(self, square: Square) -> bool:
        return self.is_open(square) and self.sides[self.grid.number(square)] == EMPTY

    def has_space(self, corner: i64, size: i64, who: i64) -> bool:
        """Whether no one else is there, given that it is all floor."""
        for number in self.numbers(corner, size):
            if self.sides[number] != EMPTY and self.occupants[number] != who:
                return False
        return True

    def fits(self, corner: Square, size: i64, who: i64 = EMPTY) -> bool:
        """Whether that one could stand there, once any door is open."""
        for y in range(size):
            for x in range(size):
                if not self.grid.is_floor((corner[0] + x, corner[1] + y)):
                    return False
        if size > 1 and not self.grid.is_undivided(corner, size):
            return False
        return self.has_space(self.grid.number(corner), size, who)

    def touches(self, corner: i64, size: i64, terrain: int) -> bool:
        if size == 1:
            return self.grid.terrain[corner] == terrain
        for number in self.numbers(corner, size):
            if self.grid.terrain[number] == terrain:
                return True
        return False

    def is_on_hazard(self, corner: Square, size: i64) -> bool:
        return self.grid.is_rough and self.touches(self.grid.number(corner), size, HAZARD)

    def allows_step(self, origin: Square, goal: Square) -> bool:
        """To a neighbor, with the doors as they are."""
        is_shut = (self.ways_shut[self.grid.number(origin)] >> direction_of(origin, goal)) & 1
        return not is_shut and self.is_open(goal) and self.grid.allows_step(origin, goal)

    def is_shut_door(self, square: Square) -> bool:
        if square in self.grid.thin_doors:
            return self.shut[self.grid.thin_doors[square]] != 0
        return self.grid.terrain_at(square) == DOOR and not self.is_open(square)

    def open_doors(self) -> list[Square]:
        return [door for door in self.grid.doors if not self.is_shut_door(door)]

    def set_door(self, door: Square, is_open: bool) -> None:
        grid = self.grid
        if door not in grid.thin_doors:
            floor = bytearray(self.floor)
            floor[grid.number(door)] = int(is_open)
            self.floor = bytes(floor)
            return
        shut, ways = bytearray(self.shut), bytearray(self.ways_shut)
        shut[grid.thin_doors[door]] = int(not is_open)
        self.shut = bytes(shut)
        for square, way in grid.door_steps[grid.thin_doors[door]]:
            ways[grid.number(square)] &= ~(1 << way)
            if self.thin_doors_shut(square, neighbor(square, way)):
                ways[grid.number(square)] |= 1 << way
        self.ways_shut = bytes(ways)

    def thin_doors_shut(self, origin: Square, goal: Square) -> list[Square]:
        """Those between two squares that no wall parts."""
        grid = self.grid
        if grid.lines is None:
            return []
        first = len(grid.doors) - len(self.shut)
        return [grid.doors[first + e] for e in grid.lines.between(origin, goal) if self.shut[e]]

    def is_beside(self, door: Square, corner: Square, size: int) -> bool:
        """A thin door is beside one who could step through it."""
        if door not in self.grid.thin_doors:
            return distance(nearest_in(corner, size, door), door) <= 1
        for square, _way in self.grid.door_steps[self.grid.thin_doors[door]]:
            if nearest_in(corner, size, square) == square:
                return True
        return False

    def shut_doors_beside(self, corner: Square, size: int) -> list[Square]:
        doors = self.grid.doors
        return [e for e in doors if self.is_beside(e, corner, size) and self.is_shut_door(e)]

    def held_door(self, corner: Square, size: i64, side: int) -> Square | None:
        """A shut thin door beside it with an enemy right behind, so that no path leads through."""
        grid = self.grid
        if not grid.thin_doors:
            return None
        for number in self.numbers(grid.number(corner), size):
            for way in range(8 if self.ways_shut[number] != 0 else 0):
                there = number + grid.offsets[way]
                if (self.ways_shut[number] >> way) & 1 and self.sides[there] not in (EMPTY, side):
                    return self.thin_doors_shut(grid.square(number), grid.square(there))[0]
        return None

    def shut_doors_along(self, origin: Square, path: list[Square], size: i64) -> list[Square]:
        grid, doors = self.grid, list[Square]()
        for square in path if grid.doors else NO_SQUARES:
            way, back = direction_of(origin, square), grid.number(origin) - grid.number(square)
            for number in self.numbers(grid.number(square), size):
                if self.floor[number] == 0:
                    doors.append(grid.square(number))
                if way >= 0 and (self.ways_shut[number + back] >> way) & 1:
                    doors += self.thin_doors_shut(grid.square(number + back), grid.square(number))
            origin = square
        return list(dict.fromkeys(doors)) if doors else doors

    def in_sight(self, origin: Square, goal: Square) -> bool:
        grid = self.grid
        if grid.lines is not None:
            doors = grid.lines.between(origin, goal)
            if doors is not CLEAR:
                if doors is WALLED:
                    return False
                for door in doors:
                    if self.shut[door] != 0:
                        return False
        return not grid.has_blocks or grid.is_clear(origin, goal, self.floor)

    def reaches(
        self, origin: Square, goal: Square, reach: int, size: i64 = 1, goal_size: i64 = 1
    ) -> bool:
        if size > 1 or goal_size > 1:
            origin, goal = closest(origin, size, goal, goal_size)
        return distance(origin, goal) <= reach and self.in_sight(origin, goal)

    def has_room(self, goal: Square, reach: int, goal_size: int = 1) -> bool:
        for y in range(goal[1] - reach, goal[1] + goal_size + reach):
            for x in range(goal[0] - reach, goal[0] + goal_size + reach):
                if self.grid.is_floor((x, y)) and self.sides[self.grid.number((x, y))] == EMPTY:
                    near = nearest_in(goal, goal_size, (x, y))
                    if self.grid.lines is None or self.grid.in_sight((x, y), near):
                        return True
        return False

    def around(self, center: Square, steps: i64, found: list[int], but_side: int = EMPTY) -> None:
        """Add to `found` those who stand exactly that many squares from the center."""
        grid, sides = self.grid, self.sides
        x: i64 = center[0]
        y: i64 = center[1]
        left: i64 = max(0, x - steps)
        right: i64 = min(grid.width - 1, x + steps)
        for row in range(max(0, y - steps), min(grid.height - 1, y + steps) + 1):
            is_whole = row == y - steps or row == y + steps
            start: i64 = (row + 1) * grid.stride + 1
            column: i64 = left if is_whole else x - steps
            while column <= right:
                if column >= 0:
                    side = sides[start + column]
                    who = self.occupants[start + column]
                    if side != EMPTY and side != but_side and who not in found:
                        found.append(who)
                column += 1 if is_whole else 2 * steps

    def meets_the_unseen(self, corner: Square, size: i64) -> bool:
        for square in self.unseen or {}:
            if nearest_in(corner, size, square) == square:
                return True
        return False

    def nearest_free(self, start: Square, size: i64 = 1) -> Square | None:
        """The free square that is the fewest steps away, through anyone."""
        seen = {start}
        queue = [start]
        for here in queue:
            is_free = self.fits(here, size) and not self.shut_doors_along(here, [here], size)
            if is_free and not self.meets_the_unseen(here, size):
                return here
            for direction in range(8):
                there = neighbor(here, direction)
                if there not in seen and self.allows_step(here, there):
                    seen.add(there)
                    queue.append(there)
        return None
