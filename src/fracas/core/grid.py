"""The map: squares, walls, distances and lines. All of it is a house rule."""

from collections.abc import Iterable
from typing import Final

from mypy_extensions import mypyc_attr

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


def distance(a: Square, b: Square) -> int:
    """In squares, with a diagonal counting as one."""
    return max(abs(a[0] - b[0]), abs(a[1] - b[1]))


def neighbor(square: Square, direction: int) -> Square:
    across, down = STEPS[direction]
    return square[0] + across, square[1] + down


def direction_of(origin: Square, goal: Square) -> int:
    """The nearest of the eight directions."""
    across, down = goal[0] - origin[0], goal[1] - origin[1]
    if across == 0 and down == 0:
        return NO_DIRECTION
    # A slope under tan 22.5° = √2 − 1 is nearer straight than diagonal. Squared, it is exact.
    squared_sum = (abs(across) + abs(down)) * (abs(across) + abs(down))
    if squared_sum < 2 * across * across:
        return 2 if across > 0 else 6
    if squared_sum < 2 * down * down:
        return 4 if down > 0 else 0
    if across > 0:
        return 3 if down > 0 else 1
    return 5 if down > 0 else 7


@mypyc_attr(serializable=True)
class Grid:
    """A map's size and walls. Squares count from [0, 0]."""

    def __init__(self, width: int, height: int, walls: Iterable[Square] = ()) -> None:
        self.width = width
        self.height = height
        self.walls = {y * width + x for x, y in walls}
        # No corner can be cut, so diagonal steps reach nothing that straight ones don't.
        self.rooms = self.regions(range(0, 8, 2)) if self.walls else []
        # But a line can slip between two walls that meet only at a corner.
        self.vistas = self.regions(range(8)) if self.walls else []

    def number(self, square: Square) -> int:
        return square[1] * self.width + square[0]

    def square(self, number: int) -> Square:
        return number % self.width, number // self.width

    def contains(self, square: Square) -> bool:
        return 0 <= square[0] < self.width and 0 <= square[1] < self.height

    def is_floor(self, square: Square) -> bool:
        return self.contains(square) and self.number(square) not in self.walls

    def allows_step(self, origin: Square, goal: Square) -> bool:
        """A step to a neighbor may neither enter a wall nor cut its corner."""
        if not self.is_floor(goal):
            return False
        if origin[0] == goal[0] or origin[1] == goal[1]:
            return True
        return self.is_floor((origin[0], goal[1])) and self.is_floor((goal[0], origin[1]))

    def in_sight(self, origin: Square, goal: Square) -> bool:
        """Whether the line between two centers stays out of every wall. A corner may be grazed."""
        if not self.walls:
            return True
        x, y = origin
        across, down = abs(goal[0] - x), abs(goal[1] - y)
        # Positive when the line leaves the present square sideways, zero at a corner.
        lean = across - down
        while x != goal[0] or y != goal[1]:
            sideways, upright = lean >= 0, lean <= 0
            if sideways:
                x += 1 if goal[0] > x else -1
                lean -= 2 * down
            if upright:
                y += 1 if goal[1] > y else -1
                lean += 2 * across
            if self.number((x, y)) in self.walls:
                return False
        return True

    def connects(self, a: Square, b: Square) -> bool:
        """Whether the walls leave any way from one square to the other."""
        return not self.rooms or self.rooms[self.number(a)] == self.rooms[self.number(b)]

    def seals_off(self, a: Square, b: Square) -> bool:
        """Whether the walls leave not even a line from anywhere around one to the other."""
        return bool(self.vistas) and self.vistas[self.number(a)] != self.vistas[self.number(b)]

    def regions(self, directions: Iterable[int]) -> list[int]:
        """A label for each square, shared by all that steps in those directions lead to."""
        ways = list(directions)
        rooms = [-1] * (self.width * self.height)
        for first in range(len(rooms)):
            if rooms[first] >= 0 or first in self.walls:
                continue
            rooms[first] = first
            frontier = [first]
            while frontier:
                here = self.square(frontier.pop())
                for direction in ways:
                    there = neighbor(here, direction)
                    if self.is_floor(there) and rooms[self.number(there)] < 0:
                        rooms[self.number(there)] = first
                        frontier.append(self.number(there))
        return rooms
