"""A draft's thin walls, doors and windows: its own, and those of the map that it imports."""

from collections.abc import Callable
from contextlib import suppress
from math import hypot

from pydantic import ValidationError

from fracas.core.errors import InputError
from fracas.core.map.grid import Square
from fracas.core.map.lines import THOUSAND, WALL, Lines, Segment, lines_of
from fracas.files import OwnMap
from fracas.files.io.plain_data import get
from fracas.files.maps.segments import (
    Point,
    are_alike,
    check_limits,
    clipped,
    ends_of,
    segments_of,
)
from fracas.files.schema.scenario_forms import OPENINGS, GridForm
from fracas.web.builder.draft_grid import DraftGrid

KINDS = {number: kind for kind, number in OPENINGS.items()}
GAP = "gap"
# In thousandths of a square.
ALONG = 150  # A wall that keeps this near to a door is the one that the door is in.
NEAR = 350  # A click this near to a line is on it.


class DraftLines:
    def __init__(self, grid: DraftGrid, own: OwnMap) -> None:
        self.grid, self.own = grid, own
        drawn = own.export.imported.drawn if own.export and own.export.imported else []
        self.imported_walls = [segment for segment, kind in drawn if kind == WALL]
        self.portals = {segment: KINDS[kind] for segment, kind in drawn if kind != WALL}
        self.form, self.is_sound = GridForm(), False
        with suppress(ValidationError):  # The loader tells of it.
            self.form, self.is_sound = grid.form("lines", "openings"), True

    def walls(self) -> list[Segment]:
        own = [segment for points in self.form.lines for segment in segments_of(points)]
        return self.imported_walls + own

    def openings(self) -> dict[Segment, str]:
        """With those that have been made a wall or a gap, so that they can be changed back."""
        found = dict(self.portals)
        for each in self.form.openings:
            for segment in segments_of(each.ends):
                found[next((e for e in found if are_alike(e, segment)), segment)] = each.kind
        return found

    def as_played(self, size: Square, door_squares: int) -> Lines | None:
        drawn = clipped(self.own.drawn(self.form), *size)
        with suppress(InputError):
            check_limits(drawn, size[0] * size[1] - door_squares)
            return lines_of(*size, drawn) if drawn else None
        return None

    def draw(self, segment: Segment, kind: str) -> None:
        """An opening cuts a gap for itself in the draft's own walls."""
        self.check()
        if kind == KINDS[WALL]:
            self.add_wall(segment)
            return
        if not any(are_alike(segment, each) for each in self.openings()):
            spans = (shared(segment, wall) for wall in self.imported_walls)
            if sum(last - first for first, last in spans) > 0.5:
                raise InputError(
                    "An imported wall runs there, and can't be cut. Draw it in a gap, or add it "
                    "in the program that made the map."
                )
        self.rewrite_walls(lambda wall: around(wall, segment))
        self.set_opening(segment, kind)

    def add_wall(self, segment: Segment) -> None:
        """One that begins where the last ended goes on from it."""
        lines, (start, end) = list(get(self.grid.table, "lines", [])), ends_of(segment)
        if lines and lines[-1][-1] == start:
            lines[-1] = [*lines[-1], end]
        else:
            lines.append([start, end])
        self.grid.write("lines", lines)

    def rewrite_walls(self, left_of: Callable[[Segment], list[Segment]]) -> None:
        """`left_of` gives the parts of a segment that stay. A whole line stays as written."""
        written, lines = get(self.grid.table, "lines", []), list[object]()
        for as_written, points in zip(written, self.form.lines, strict=True):
            before = segments_of(points)
            after = [part for segment in before for part in left_of(segment)]
            lines += [as_written] if after == before else joined(after)
        if lines != written:
            self.grid.write("lines", lines or None)

    def set_opening(self, segment: Segment, kind: str | None) -> None:
        """With None, the draft says nothing of it."""
        self.form = self.grid.form("lines", "openings")
        written = get(self.grid.table, "openings", [])
        written = written if isinstance(written, list) else [written]
        kept = [
            as_written
            for as_written, each in zip(written, self.form.openings, strict=True)
            if not any(are_alike(segment, other) for other in segments_of(each.ends))
        ]
        if kind is not None and kind != self.imported_kind(segment):
            kept.append({"ends": ends_of(segment), "kind": kind})
        self.grid.write("openings", kept or None)

    def imported_kind(self, segment: Segment) -> str | None:
        return next((k for each, k in self.portals.items() if are_alike(each, segment)), None)

    def change(self, segment: Segment) -> str:
        """Makes that opening the next kind, and gives that."""
        self.check()
        kinds = list(OPENINGS)
        for each, kind in self.openings().items():
            if are_alike(each, segment):
                self.set_opening(each, kind := kinds[(kinds.index(kind) + 1) % len(kinds)])
                return kind
        raise InputError("That opening has gone. Choose another.")

    def erase_at(self, point: Point) -> None:
        x, y = (round(each * THOUSAND) for each in point)
        near = [e for e in (*self.openings(), *self.walls()) if distance_to(e, x, y) <= NEAR]
        self.erase(sorted(near, key=lambda each: distance_to(each, x, y))[:1])

    def erase_across(self, stroke: Segment) -> None:
        self.erase([each for each in (*self.openings(), *self.walls()) if meet(each, stroke)])

    def erase(self, segments: list[Segment]) -> None:
        self.check()
        openings, own = self.openings(), self.walls()[len(self.imported_walls) :]
        if segments and all(each not in openings and each not in own for each in segments):
            raise InputError("That wall is part of the imported map, and can't be erased here.")
        self.rewrite_walls(lambda wall: [wall] * (wall not in segments))
        for each in filter(openings.__contains__, segments):
            self.set_opening(each, GAP if self.imported_kind(each) else None)

    def forget_portals(self) -> None:
        """What was said of an import's openings means nothing without it."""
        for each in self.portals if self.is_sound else ():
            self.set_opening(each, None)

    def check(self) -> None:
        if not self.is_sound:
            raise InputError("The file's `lines` and `openings` have to be mended first.")


def joined(segments: list[Segment]) -> list[list[list[float]]]:
    lines: list[list[list[float]]] = []
    for start, end in map(ends_of, segments):
        if not lines or lines[-1][-1] != start:
            lines.append([start])
        lines[-1].append(end)
    return lines


def measured(segment: Segment, x: int, y: int) -> tuple[float, float]:
    """What share of the way along it a point is, and how far to one side."""
    ax, ay, bx, by = segment
    length = hypot(across := bx - ax, down := by - ay)
    along, aside = (x - ax) * across + (y - ay) * down, (y - ay) * across - (x - ax) * down
    return along / length**2, aside / length


def point_on(segment: Segment, share: float) -> tuple[int, int]:
    ax, ay, bx, by = segment
    return round(ax + share * (bx - ax)), round(ay + share * (by - ay))


def distance_to(segment: Segment, x: int, y: int) -> float:
    nearest = point_on(segment, max(0, min(1, measured(segment, x, y)[0])))
    return hypot(nearest[0] - x, nearest[1] - y)


def meet(one: Segment, other: Segment) -> bool:
    return all(
        measured(a, *b[:2])[1] * measured(a, *b[2:])[1] < 0 for a, b in ((one, other), (other, one))
    )


def shared(segment: Segment, other: Segment) -> tuple[float, float]:
    """From and to what share of its length the other runs along it."""
    ends = sorted(measured(segment, *end)[0] for end in (other[:2], other[2:]))
    first, last = max(0, ends[0]), min(1, ends[1])
    is_along = all(distance_to(other, *point_on(segment, e)) <= ALONG for e in (first, last))
    return (first, last) if first < last and is_along else (0, 0)


def around(wall: Segment, opening: Segment) -> list[Segment]:
    """What is left of a wall. It is bent to meet the opening, so that nothing slips between."""
    first, last = shared(wall, opening)
    if (last - first) * hypot(wall[2] - wall[0], wall[3] - wall[1]) <= ALONG:
        return [wall]
    near, far = sorted((opening[:2], opening[2:]), key=lambda end: measured(wall, *end)[0])
    parts = [(*wall[:2], *near)] * (first > 0) + [(*far, *wall[2:])] * (last < 1)
    return [each for each in parts if each[:2] != each[2:]]
