"""The map: squares, walls, distances and lines. All of it is a house rule."""

from collections.abc import Iterable, Mapping
from typing import Final

from mypy_extensions import i64, mypyc_attr

from fracas.core.map.lines import OPEN_DOOR, THOUSAND, WALLED, Lines, Segment
from fracas.core.map.zones import Zones

Square = tuple[int, int]

LARGEST: Final = 500
# Clockwise, with y growing southward as rows do on a page.
COMPASS: Final = (
    "north",
    "northeast",
    "east",
    "southeast",
    "south",
    "southwest",
    "west",
    "northwest",
)
STEPS: Final = [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)]
NO_DIRECTION: Final = -1
EVERY_EXIT: Final = 0xFF  # A bit for each direction.

# Terrain.
FLOOR: Final = 0
DIFFICULT: Final = 1
WATER: Final = 2
COVER: Final = 3
HAZARD: Final = 4
DOOR: Final = 5
# By the key of `[grid]` that lists such squares, with its mark in a map.
TERRAIN: Final = {
    "difficult": (DIFFICULT, "~"),
    "water": (WATER, "="),
    "cover": (COVER, "%"),
    "hazards": (HAZARD, "^"),
    "doors": (DOOR, "+"),
}


def distance(a: Square, b: Square) -> int:
    """In squares, with a diagonal counting as one."""
    across: i64 = a[0] - b[0] if a[0] > b[0] else b[0] - a[0]
    down: i64 = a[1] - b[1] if a[1] > b[1] else b[1] - a[1]
    return across if across > down else down


def space(corner: Square, size: int) -> list[Square]:
    """The squares that one of that size fills, by rows."""
    return [(corner[0] + x, corner[1] + y) for y in range(size) for x in range(size)]


def nearest_in(corner: Square, size: i64, to: Square) -> Square:
    """Of the squares that one of that size fills."""
    if size == 1:
        return corner
    x: i64 = corner[0]
    y: i64 = corner[1]
    return max(x, min(i64(to[0]), x + size - 1)), max(y, min(i64(to[1]), y + size - 1))


def closest(a: Square, a_size: i64, b: Square, b_size: i64) -> tuple[Square, Square]:
    """The nearest pair of the squares that each fills."""
    there = nearest_in(b, b_size, nearest_in(a, a_size, b))
    return nearest_in(a, a_size, there), there


def neighbor(square: Square, direction: int) -> Square:
    across, down = STEPS[direction]
    return square[0] + across, square[1] + down


def line(start: Square, direction: int, squares: int) -> list[Square]:
    across, down = STEPS[direction]
    return [(start[0] + across * step, start[1] + down * step) for step in range(1, squares + 1)]


def direction_of(origin: Square, goal: Square) -> int:
    """The nearest of the eight directions."""
    across: i64 = goal[0] - origin[0]
    down: i64 = goal[1] - origin[1]
    if across == 0 and down == 0:
        return NO_DIRECTION
    # A slope under tan 22.5° = √2 − 1 is nearer straight than diagonal. Squared, it is exact.
    both = across + down if (across < 0) == (down < 0) else across - down
    squared_sum = both * both
    if squared_sum < 2 * across * across:
        return 2 if across > 0 else 6
    if squared_sum < 2 * down * down:
        return 4 if down > 0 else 0
    if across > 0:
        return 3 if down > 0 else 1
    return 5 if down > 0 else 7


@mypyc_attr(serializable=True)
class Grid:
    """A map's size, walls and terrain. A door is floor here, and a `Board` shuts it.

    Squares count from [0, 0].
    They are numbered with a rim of wall around the map, so that every square has eight neighbors.
    """

    def __init__(
        self,
        width: int,
        height: int,
        walls: Iterable[Square] = (),
        terrain: Mapping[Square, int] | None = None,
        lines: Lines | None = None,
    ) -> None:
        self.lines = lines
        self.width = width
        self.height = height
        self.stride: i64 = width + 2
        self.offsets = [down * (width + 2) + across for across, down in STEPS]
        self.walls = {self.number(wall) for wall in walls}
        rim, row = bytes(width + 2), b"\0" + b"\1" * width + b"\0"
        floor = bytearray(rim + row * height + rim)
        for wall in self.walls:
            floor[wall] = 0
        self.floor = bytes(floor)
        kinds = bytearray(len(floor))
        for square, kind in (terrain or {}).items():
            kinds[self.number(square)] = kind
            if kind == DOOR:
                floor[self.number(square)] = 0
        self.terrain = bytes(kinds)
        self.is_rough = bool(terrain)
        self.doors = [square for square, kind in (terrain or {}).items() if kind == DOOR]
        self.floor_when_shut = bytes(floor)
        self.has_blocks = bool(self.walls or self.doors)  # Any wall or door that fills a square.
        self.has_walls = bool(self.walls) or lines is not None
        self.exits = self.find_exits()
        # A thin door goes by a square near it, and is in `doors` too.
        self.thin_doors: dict[Square, int] = {}
        self.door_steps: list[list[tuple[Square, int]]] = []  # Those that cross each, both ways.
        self.shut_at_first = b""
        self.ways_shut_at_first = bytes(len(floor))
        # A line of sight can slip between two walls that meet only at a corner.
        peeps = bytes([EVERY_EXIT]) * len(floor)
        if lines is not None:
            peeps = self.add_lines(lines)
        self.rooms = self.regions(self.exits) if self.has_walls else []
        self.vistas = self.regions(peeps) if self.has_walls else []
        self.known_zones: Zones | None = None

    def add_lines(self, lines: Lines) -> bytes:
        """Gives the directions in which each square's neighbor is in sight."""
        exits, peeps = bytearray(self.exits), bytearray([EVERY_EXIT]) * len(self.floor)
        shut = bytearray(len(self.floor))
        self.shut_at_first = bytes([int(kind != OPEN_DOOR) for _, kind in lines.doors])
        for segment, _kind in lines.doors:
            self.thin_doors[self.name_for(segment)] = len(self.door_steps)
            self.door_steps.append([])
        for here in [(x, y) for y in range(self.height) for x in range(self.width)]:
            number = self.number(here)
            for way in range(8):
                there = neighbor(here, way)
                if not self.contains(there) or not (lines.has_any(here) or lines.has_any(there)):
                    continue
                doors = lines.crossed(here, there, True)
                if doors is WALLED:
                    exits[number] &= ~(1 << way)
                    if lines.crossed(here, there, False) is WALLED:
                        peeps[number] &= ~(1 << way)
                elif self.floor[number] != 0 and (exits[number] >> way) & 1:
                    for door in doors:
                        self.door_steps[door].append((here, way))
                        shut[number] |= self.shut_at_first[door] << way
        self.exits, self.ways_shut_at_first = bytes(exits), bytes(shut)
        return bytes(peeps)

    def name_for(self, door: Segment) -> Square:
        """The square that its middle is in, or the nearest that no other door goes by."""
        x = max(0, min(self.width - 1, (door[0] + door[2]) // (2 * THOUSAND)))
        y = max(0, min(self.height - 1, (door[1] + door[3]) // (2 * THOUSAND)))
        for reach in range(max(self.width, self.height)):
            steps = sorted(range(-reach, reach + 1), key=abs)
            for square in [(x + across, y + down) for down in steps for across in steps]:
                is_taken = square in self.thin_doors or self.terrain_at(square) == DOOR
                if self.contains(square) and not is_taken:
                    self.doors.append(square)
                    return square
        raise ValueError("There are more doors than squares.")

    def zones(self) -> Zones:
        if self.known_zones is None:
            self.known_zones = Zones(self.floor, self.exits, self.offsets)
        return self.known_zones

    def number(self, square: Square) -> i64:
        return (i64(square[1]) + 1) * self.stride + square[0] + 1

    def square(self, number: i64) -> Square:
        row = number // self.stride
        return number - row * self.stride - 1, row - 1

    def contains(self, square: Square) -> bool:
        return 0 <= square[0] < self.width and 0 <= square[1] < self.height

    def is_floor(self, square: Square) -> bool:
        return self.contains(square) and self.floor[self.number(square)] != 0

    def terrain_at(self, square: Square) -> int:
        return self.terrain[self.number(square)] if self.contains(square) else FLOOR

    def squares_of(self, kind: int) -> list[Square]:
        return [self.square(number) for number, each in enumerate(self.terrain) if each == kind]

    def allows_step(self, origin: Square, goal: Square) -> bool:
        """To a neighbor, once any door is open."""
        return (self.exits[self.number(origin)] >> direction_of(origin, goal)) & 1 != 0

    def is_undivided(self, corner: Square, size: int) -> bool:
        """Whether no thin wall runs through the floor that one of that size would fill."""
        for y in range(size if self.lines is not None else 0):
            for x in range(size):
                here = corner[0] + x, corner[1] + y
                if x + 1 < size and not self.allows_step(here, (here[0] + 1, here[1])):
                    return False
                if y + 1 < size and not self.allows_step(here, (here[0], here[1] + 1)):
                    return False
        return True

    def keeps_off_walls(self, origin: Square, goal: Square) -> bool:
        """A step to a neighbor may neither enter a wall nor cut its corner, or a doorway's."""
        if not self.is_floor(goal):
            return False
        for corner in (origin[0], goal[1]), (goal[0], origin[1]):
            is_cut = corner != origin and corner != goal and self.terrain_at(corner) == DOOR
            if is_cut or not self.is_floor(corner):
                return False
        return True

    def find_exits(self) -> bytes:
        """The directions that a step from each square may take. Most allow all eight."""
        exits = bytearray([EVERY_EXIT]) * len(self.floor)
        edges = [(x, y) for x in (0, self.width - 1) for y in range(self.height)]
        edges += [(x, y) for y in (0, self.height - 1) for x in range(self.width)]
        edges += [neighbor(self.square(wall), way) for wall in self.walls for way in range(8)]
        edges += [neighbor(door, way) for door in self.doors for way in range(8)]
        for here in set(edges):
            ways = [way for way in range(8) if self.keeps_off_walls(here, neighbor(here, way))]
            exits[self.number(here)] = sum([1 << way for way in ways])
        return bytes(exits)

    def in_sight(self, origin: Square, goal: Square) -> bool:
        """Whether the line between two centers stays out of every wall. A corner may be grazed."""
        if self.lines is not None and self.lines.between(origin, goal) is WALLED:
            return False
        return not self.has_blocks or self.is_clear(origin, goal, self.floor)

    def has_cover(self, origin: Square, goal: Square) -> bool:
        """Whether a shot crosses cover that is beside its target."""
        if not self.is_rough:
            return False
        for way in range(8):
            beside = neighbor(goal, way)
            if beside != origin and self.terrain_at(beside) == COVER:
                across, down = origin[0] - goal[0], origin[1] - goal[1]
                x, y = STEPS[way]
                is_crossed = 2 * abs(across * y - down * x) < abs(across) + abs(down)
                if is_crossed and across * x + down * y > 0:
                    return True
        return False

    def is_clear(self, origin: Square, goal: Square, floor: bytes) -> bool:
        here, end = self.number(origin), self.number(goal)
        across: i64 = goal[0] - origin[0]
        down: i64 = goal[1] - origin[1]
        sidestep: i64 = 1 if across > 0 else -1
        upstep: i64 = self.stride if down > 0 else -self.stride
        across, down = across * sidestep, down if down > 0 else -down
        # Positive when the line leaves the present square sideways, zero at a corner.
        lean = across - down
        while here != end:
            sideways, upright = lean >= 0, lean <= 0
            if sideways:
                here += sidestep
                lean -= 2 * down
            if upright:
                here += upstep
                lean += 2 * across
            if floor[here] == 0:
                return False
        return True

    def connects(self, a: Square, b: Square) -> bool:
        """Whether the walls leave any way from one square to the other."""
        return not self.rooms or self.rooms[self.number(a)] == self.rooms[self.number(b)]

    def seals_off(self, a: Square, b: Square) -> bool:
        """Whether the walls leave not even a line from anywhere around one to the other."""
        return bool(self.vistas) and self.vistas[self.number(a)] != self.vistas[self.number(b)]

    def regions(self, ways: bytes) -> list[int]:
        """A label for each square, shared by all that steps in those directions lead to."""
        rooms = [-1] * len(self.floor)
        for first in range(len(rooms)):
            if rooms[first] >= 0 or self.floor[first] == 0:
                continue
            rooms[first] = first
            frontier = [first]
            while frontier:
                here = frontier.pop()
                for way in range(8):
                    there = here + self.offsets[way]
                    if rooms[there] < 0 and self.floor[there] != 0 and (ways[here] >> way) & 1:
                        rooms[there] = first
                        frontier.append(there)
        return rooms
