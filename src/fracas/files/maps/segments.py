"""Makes the points that a file gives into the map's thin lines."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from fracas.core.errors import past_limit
from fracas.core.map.lines import DOOR, THOUSAND, Segment

Point = tuple[float, float]
Drawn = list[tuple[Segment, int]]  # Each with its kind.

MOST_SEGMENTS = 200_000
MOST_SQUARES_LONG = 500_000
MOST_DOORS = 2_000
SAME_END = 20  # Thousandths of a square, so that a person may round an end to name it.


def segments_of(points: Iterable[Point]) -> list[Segment]:
    ends = [(round(x * THOUSAND), round(y * THOUSAND)) for x, y in points]
    return [(*a, *b) for a, b in pairwise(ends) if a != b]


def ends_of(segment: Segment) -> list[list[float]]:
    """As a file gives them."""
    ax, ay, bx, by = (n // THOUSAND if n % THOUSAND == 0 else n / THOUSAND for n in segment)
    return [[ax, ay], [bx, by]]


def are_alike(one: Segment, other: Segment) -> bool:
    ways = other, (*other[2:], *other[:2])
    return any(all(abs(a - b) <= SAME_END for a, b in zip(one, e, strict=True)) for e in ways)


def clipped(drawn: Drawn, width: int, height: int) -> Drawn:
    """The parts that are on the map. A door is left out unless its middle is."""
    kept: Drawn = []
    for segment, kind in drawn:
        x, y = (segment[0] + segment[2]) / 2 / THOUSAND, (segment[1] + segment[3]) / 2 / THOUSAND
        is_a_door_here = kind >= DOOR and 0 <= x <= width and 0 <= y <= height
        if part := part_within(segment, (0, 0, width * THOUSAND, height * THOUSAND)):
            kept += [(part, kind)] * (kind < DOOR or is_a_door_here)
    return kept


def part_within(segment: Segment, box: Sequence[int]) -> Segment | None:
    first, last = 0.0, 1.0
    for axis in (0, 1):
        start, length = segment[axis], segment[axis + 2] - segment[axis]
        if length:
            near, far = sorted((edge - start) / length for edge in box[axis::2])
            first, last = max(first, near), min(last, far)
        elif not box[axis] <= start <= box[axis + 2]:
            return None
    ax, ay, bx, by = segment
    a, b = ((round(ax + t * (bx - ax)), round(ay + t * (by - ay))) for t in (first, last))
    return (*a, *b) if first < last and a != b else None


def check_limits(drawn: Drawn, squares: int) -> None:
    """`squares` is how many have no door of their own, since each thin door goes by one."""
    length = sum(max(abs(ax - bx), abs(ay - by)) for (ax, ay, bx, by), _ in drawn) // THOUSAND
    if len(drawn) > MOST_SEGMENTS or length > MOST_SQUARES_LONG:
        limit = f"{MOST_SEGMENTS:,} thin walls, or {MOST_SQUARES_LONG:,} squares of them"
        raise past_limit(limit, "Crop it.")
    if sum(kind >= DOOR for _, kind in drawn) > min(MOST_DOORS, squares):
        raise past_limit(f"{MOST_DOORS:,} doors, and one for each square", "Crop it.")
