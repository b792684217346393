"""Thin walls, doors and windows, at any angle. Each stops what crosses it between two centers."""

from typing import Any, Final

from mypy_extensions import i64, mypyc_attr

Square = tuple[int, int]
Segment = tuple[int, int, int, int]  # Its two ends, in thousandths of a square.

WALL: Final = 0
WINDOW: Final = 1  # It stops only steps.
DOOR: Final = 2
OPEN_DOOR: Final = 3  # As the fight starts.

THOUSAND: Final = 1000
FINE: Final = 100  # Lines are worked out this much finer than they are given, in whole numbers.
SQUARE: Final = THOUSAND * FINE
# A center is a hair off true, so that one with a wall right through it is on one side of it.
CENTER_X: Final = SQUARE // 2 + 7
CENTER_Y: Final = SQUARE // 2 + 3
OVERHANG: Final = 50  # More than that hair, so that a corner of the grid can be cut by no diagonal.

CLEAR: Final[list[int]] = []
WALLED: Final = [-1]
MOST_KEPT: Final = 400_000
latest: Final[dict[int, "Lines"]] = {}


class Line:
    def __init__(self, ax: i64, ay: i64, bx: i64, by: i64, kind: i64, door: int) -> None:
        self.ax: Final = ax
        self.ay: Final = ay
        self.bx: Final = bx
        self.by: Final = by
        self.kind: Final = kind
        self.door: Final = door  # Its place among the doors, if it is one.

    def is_crossed(self, px: i64, py: i64, qx: i64, qy: i64) -> bool:
        across, down = qx - px, qy - py
        a = across * (self.ay - py) - down * (self.ax - px)
        b = across * (self.by - py) - down * (self.bx - px)
        if (a > 0 and b > 0) or (a < 0 and b < 0):
            return False
        across, down = self.bx - self.ax, self.by - self.ay
        p = across * (py - self.ay) - down * (px - self.ax)
        q = across * (qy - self.ay) - down * (qx - self.ax)
        return (p > 0) != (q > 0)


@mypyc_attr(serializable=True)
class Lines:
    """It never changes, so every fight on one map shares what it has worked out."""

    def __init__(self, width: int, height: int, given: list[tuple[Segment, int]]) -> None:
        self.width: Final[i64] = width
        self.height: Final[i64] = height
        self.given: Final = given
        self.doors: Final = [each for each in given if each[1] >= DOOR]
        self.by_square: Final[list[list[Line]]] = [[] for _ in range(width * height)]
        self.known: dict[int, list[int]] = {}
        slanted: set[Square] = set()
        for (ax, ay, bx, by), _kind in given:
            if abs(ax - bx) == abs(ay - by):
                slanted.update([(ax, ay), (bx, by)])
        doors = 0
        for segment, kind in given:
            self.file(line_of(segment, kind, doors, slanted))
            doors += int(kind >= DOOR)

    def __reduce__(self) -> Any:
        return lines_of, (int(self.width), int(self.height), self.given)

    def file(self, line: Line) -> None:
        """Under each square that it touches, or all but touches."""
        ax, ay, bx, by = line.ax, line.ay, line.bx, line.by
        if ax > bx:
            ax, ay, bx, by = bx, by, ax, ay
        for x in range(max(0, (ax - FINE) // SQUARE), min(self.width, (bx + FINE) // SQUARE + 1)):
            low, high = ay, by
            if ax != bx:
                low = ay + (by - ay) * (max(ax, x * SQUARE - FINE) - ax) // (bx - ax)
                high = ay + (by - ay) * (min(bx, (x + 1) * SQUARE + FINE) - ax) // (bx - ax)
            top, bottom = (min(low, high) - FINE) // SQUARE, (max(low, high) + FINE) // SQUARE
            for y in range(max(0, top), min(self.height, bottom + 1)):
                self.by_square[y * self.width + x].append(line)

    def contains(self, square: Square) -> bool:
        return 0 <= square[0] < self.width and 0 <= square[1] < self.height

    def has_any(self, square: Square) -> bool:
        return len(self.by_square[square[1] * self.width + square[0]]) > 0

    def between(self, origin: Square, goal: Square) -> list[int]:
        """The doors on the line of sight, by their places, or else `WALLED` itself."""
        if not (self.contains(origin) and self.contains(goal)):
            return WALLED
        start: i64 = origin[1] * self.width + origin[0]
        end: i64 = goal[1] * self.width + goal[0]
        key = (start << 20) + end if start < end else (end << 20) + start
        found = self.known.get(key)
        if found is None:
            if len(self.known) >= MOST_KEPT:
                self.known = {}
            found = self.known[key] = self.crossed(origin, goal, False)
        return found

    def crossed(self, origin: Square, goal: Square, is_a_step: bool) -> list[int]:
        x: i64 = origin[0]
        y: i64 = origin[1]
        across: i64 = goal[0] - origin[0]
        down: i64 = goal[1] - origin[1]
        px, py = x * SQUARE + CENTER_X, y * SQUARE + CENTER_Y
        qx, qy = px + across * SQUARE, py + down * SQUARE
        here = y * self.width + x
        end = here + down * self.width + across
        sidestep: i64 = 1 if across > 0 else -1
        upstep: i64 = self.width if down > 0 else -self.width
        across, down = across * sidestep, down if down > 0 else -down
        lean, doors = across - down, CLEAR
        while True:
            for line in self.by_square[here]:
                if (is_a_step or line.kind != WINDOW) and line.is_crossed(px, py, qx, qy):
                    if line.kind < DOOR:
                        return WALLED
                    if line.door not in doors:
                        doors = [*doors, line.door]
            if here == end:
                return doors
            sideways, upright = lean >= 0, lean <= 0
            if sideways:
                here += sidestep
                lean -= 2 * down
            if upright:
                here += upstep
                lean += 2 * across


def line_of(segment: Segment, kind: int, door: int, slanted: set[Square]) -> Line:
    """An end on a corner of the grid overhangs it, unless a diagonal wall leads past that."""
    ax, ay, bx, by = segment
    longest = max(1, abs(bx - ax), abs(by - ay))
    across, down = (bx - ax) * OVERHANG // longest, (by - ay) * OVERHANG // longest
    a, b = int(overhangs(ax, ay, slanted)), int(overhangs(bx, by, slanted))
    ax, ay = ax * FINE - a * across, ay * FINE - a * down
    return Line(ax, ay, bx * FINE + b * across, by * FINE + b * down, kind, door)


def overhangs(x: int, y: int, slanted: set[Square]) -> bool:
    return x % THOUSAND == 0 and y % THOUSAND == 0 and (x, y) not in slanted


def lines_of(width: int, height: int, given: list[tuple[Segment, int]]) -> Lines:
    """The same object for the same map, as each of a worker's batches brings it again."""
    key = hash((width, height, tuple(given)))
    lines = latest.get(key)
    if lines is None or lines.given != given:
        if len(latest) >= 8:
            latest.clear()
        lines = latest[key] = Lines(width, height, given)
    return lines
