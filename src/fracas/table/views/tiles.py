"""A map's picture and thin lines, cut into tiles when only some of it may be seen."""

import hashlib
import re
from collections.abc import Iterable
from functools import lru_cache
from math import ceil
from typing import NamedTuple, TypedDict

from fracas.core.map.grid import Grid, Square
from fracas.core.map.lines import THOUSAND, WALL, WINDOW, Segment
from fracas.core.map.vision import Piece, pieces_seen
from fracas.files.maps.segments import ends_of
from fracas.table.state.fog import squares_beside
from fracas.table.state.known_ground import SEEN, KnownGround

TILES_ACROSS = 8  # At most, and none is under this many squares across either.
Box = tuple[int, int, int, int]  # Its left, top, width and height.


class Tile(TypedDict):
    box: list[int]
    picture: str  # A key, which changes whenever its picture does.
    walls: str  # SVG paths.
    windows: str


class Opening(TypedDict):
    at: list[int]
    ends: list[list[float]]
    kind: str


class Cut(NamedTuple):
    """All that a tile is drawn from."""

    box: Box
    seen: tuple[Square, ...] | None  # In it and around it. None where there is no fog.
    open_doors: tuple[Square, ...] = ()

    def key(self, picture: int) -> str:
        return hashlib.sha256(repr((picture, self)).encode()).hexdigest()[:20] if picture else ""


def cuts_of(grid: Grid, known: KnownGround) -> list[Cut]:
    if known.is_whole:
        return [Cut((0, 0, grid.width, grid.height), None)]
    side, cuts = max(TILES_ACROSS, ceil(max(grid.width, grid.height) / TILES_ACROSS)), []
    for top in range(0, grid.height, side):
        for left in range(0, grid.width, side):
            box = left, top, min(side, grid.width - left), min(side, grid.height - top)
            first, last = max(0, left - 1), min(grid.width, left + side + 1)
            rows = range(max(0, top - 1), min(grid.height, top + side + 1))
            digits = [known.seen[y * grid.width + first : y * grid.width + last] for y in rows]
            seen = squares_in(first, rows[0], tuple(digits))
            doors = [e for e in known.open_doors if set(squares_beside(grid, e)) & set(seen)]
            cuts.append(Cut(box, seen, tuple(doors)))
    return cuts


@lru_cache(maxsize=512)
def squares_in(left: int, top: int, rows: tuple[str, ...]) -> tuple[Square, ...]:
    return tuple(
        (left + x, top + y) for y, row in enumerate(rows) for x, e in enumerate(row) if e == SEEN
    )


def tiles_of(grid: Grid, known: KnownGround, picture: int) -> list[Tile | None]:
    """Each keeps its place, so that only those that change are sent."""
    return (
        [tile_of(grid, e, picture) for e in cuts_of(grid, known)] if picture or grid.lines else []
    )


@lru_cache(maxsize=512)
def tile_of(grid: Grid, cut: Cut, picture: int) -> Tile | None:
    if cut.seen == ():
        return None
    drawn = grid.lines.given if grid.lines else []
    if cut.seen is not None:
        left, top, width, height = cut.box
        own = [(x, y) for x, y in cut.seen if 0 <= x - left < width and 0 <= y - top < height]
        pieces = dict.fromkeys(piece for square in own for piece in pieces_from(grid, square))
        drawn = [(piece[:4], piece[4]) for piece in pieces]
    walls, windows = (path_of(e for e, k in drawn if k == kind) for kind in (WALL, WINDOW))
    return {"box": list(cut.box), "picture": cut.key(picture), "walls": walls, "windows": windows}


@lru_cache(maxsize=50_000)
def pieces_from(grid: Grid, square: Square) -> list[Piece]:
    return pieces_seen(grid, grid.lines, square) if grid.lines else []


def path_of(segments: Iterable[Segment]) -> str:
    parts, pen = [], None
    for ax, ay, bx, by in segments:
        parts.append(f"M{ax / THOUSAND:g} {ay / THOUSAND:g}" * ((ax, ay) != pen))
        parts.append(f"L{bx / THOUSAND:g} {by / THOUSAND:g}")
        pen = bx, by
    return "".join(parts)


def openings_of(grid: Grid, known: KnownGround) -> list[Opening]:
    doors = zip(grid.thin_doors, grid.lines.doors if grid.lines else (), strict=True)
    return [
        Opening(
            at=list(at), ends=ends_of(ends), kind="open door" if at in known.open_doors else "door"
        )
        for at, (ends, _) in doors
        if known.knows_door(at)
    ]


def fog_of(grid: Grid, known: KnownGround) -> dict[str, str]:
    """As paths, with a rectangle for each run of squares in a row."""

    def runs(digits: str) -> str:
        rows = (digits[y * grid.width : (y + 1) * grid.width] for y in range(grid.height))
        return "".join(
            f"M{run.start()} {y}h{len(run[0])}v1h-{len(run[0])}z"
            for y, row in enumerate(rows)
            for run in re.finditer("0+", row)
        )

    return {} if known.is_whole else {"remembered": runs(known.in_view), "unseen": runs(known.seen)}
