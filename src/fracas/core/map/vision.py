"""What can be seen from a square: the ground, and the thin lines that bound it."""

from typing import Final

from mypy_extensions import i64

from fracas.core.map.grid import Grid, Square, neighbor
from fracas.core.map.lines import CENTER_X, CENTER_Y, CLEAR, FINE, SQUARE, WINDOW, Line, Lines
from fracas.core.map.occupancy import Occupancy

LIT: Final = 49  # The digit 1.
Piece = tuple[int, int, int, int, int]  # A line's part in one square: a `Segment`, and its kind.


def seen_from(board: Occupancy, eye: Square) -> int:
    """A bit for each square whose center is in sight, and each wall or door beside one, by rows.

    It spreads outward, so that a small room on a large map costs little.
    """
    grid = board.grid
    width: i64 = grid.width
    digits, tried = bytearray(b"0" * (width * grid.height)), bytearray(len(grid.floor))
    tried[grid.number(eye)] = 1
    queue = [grid.number(eye)]
    digits[eye[1] * width + eye[0]] = LIT
    for here in queue:
        for offset in grid.offsets:
            there = here + offset
            if tried[there] != 0:
                continue
            square = grid.square(there)
            if not grid.contains(square):
                tried[there] = 1
            elif board.floor[there] != 0:
                tried[there] = 1
                if board.in_sight(eye, square):
                    digits[square[1] * width + square[0]] = LIT
                    queue.append(there)
            elif grid.lines is None or grid.lines.between(grid.square(here), square) is CLEAR:
                tried[there] = 1
                digits[square[1] * width + square[0]] = LIT
    digits.reverse()
    return int(bytes(digits), 2)


def bounded_by(grid: Grid, lines: Lines, square: Square) -> list[Square]:
    """It, and each neighbor that a line parts from it, of which a part may be on its side."""
    beside = [neighbor(square, way) for way in (0, 2, 4, 6)]
    return [square] + [e for e in beside if grid.contains(e) and lines.crossed(square, e, True)]


def lines_in(lines: Lines, squares: list[Square]) -> list[Line]:
    every = [line for x, y in squares for line in lines.by_square[y * lines.width + x]]
    return list(dict.fromkeys(every))


def pieces_seen(grid: Grid, lines: Lines, square: Square) -> list[Piece]:
    """Of the walls and windows in and around a square, those that face its center."""
    around = bounded_by(grid, lines, square)
    near = lines_in(lines, around)
    px: i64 = square[0] * SQUARE + CENTER_X
    py: i64 = square[1] * SQUARE + CENTER_Y
    pieces: list[Piece] = []
    for x, y in around:
        for line in lines.by_square[y * lines.width + x]:
            piece = piece_of(line, x * SQUARE, y * SQUARE) if line.kind <= WINDOW else None
            if piece is not None and is_facing(piece, px, py, near):
                pieces.append(piece)
    return pieces


def is_facing(piece: Piece, px: i64, py: i64, near: list[Line]) -> bool:
    """Whether no line stands between a point and one just short of the piece's middle."""
    qx: i64 = (piece[0] + piece[2]) * FINE // 2
    qy: i64 = (piece[1] + piece[3]) * FINE // 2
    qx, qy = qx + (px - qx) // 50, qy + (py - qy) // 50
    for line in near:
        if line.kind != WINDOW and line.is_crossed(px, py, qx, qy):
            return False
    return True


def piece_of(line: Line, left: i64, top: i64) -> Piece | None:
    whole: i64 = 1 << 24
    first: i64 = 0
    last = whole
    for start, end, edge in ((line.ax, line.bx, left), (line.ay, line.by, top)):
        if start != end:
            a, b = (edge - start) * whole, (edge + SQUARE - start) * whole
            a, b = a // (end - start), b // (end - start)
            first, last = max(first, min(a, b)), min(last, max(a, b))
        elif not edge <= start <= edge + SQUARE:
            return None
    across, down = line.bx - line.ax, line.by - line.ay
    ax, ay = rounded(line.ax + across * first // whole), rounded(line.ay + down * first // whole)
    bx, by = rounded(line.ax + across * last // whole), rounded(line.ay + down * last // whole)
    is_there = first < last and abs(bx - ax) + abs(by - ay) > 1
    return (ax, ay, bx, by, int(line.kind)) if is_there else None


def rounded(fine: i64) -> int:
    return int((fine + FINE // 2) // FINE)
