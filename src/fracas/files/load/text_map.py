"""A `[grid]`: its rows of marks, and the squares that it lists."""

import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field

from fracas.core.errors import InputError, past_limit
from fracas.core.map.grid import LARGEST, TERRAIN, Square
from fracas.core.text.names import PLAIN
from fracas.core.text.words import counted, listed, quoted
from fracas.files.maps.segments import Drawn
from fracas.files.schema.scenario_forms import GridForm

FLOOR_MARK, WALL_MARK = ".", "#"
MARK_KEYS = {WALL_MARK: "walls"} | {mark: key for key, (_, mark) in TERRAIN.items()}


@dataclass
class Layout:
    size: tuple[int, int] | None
    squares: dict[str, list[Square]]  # By the key of `[grid]` that lists them.
    letters: dict[str, list[Square]] = field(default_factory=dict)
    drawn: Drawn = field(default_factory=list)  # Its thin lines.

    def squares_at(self, places: list[Square | str]) -> list[Square]:
        return [square for place in places for square in self.squares_of(place)]

    def squares_of(self, place: Square | str) -> list[Square]:
        if not isinstance(place, str):
            return [place]
        if found := self.letters.get(place) or self.letters.get(place.swapcase()):
            return found
        if not self.letters:
            raise InputError(f"no square is called {quoted(place)}. Put that letter in a `map`.")
        choices = listed(list(map(quoted, self.letters)), "or")
        raise InputError(f"the map has no {quoted(place)}. Give {choices}, or add it to the map.")


def layout_of(form: GridForm) -> Layout:
    layout = Layout(form.size, {key: list(getattr(form, key, ())) for key in MARK_KEYS.values()})
    if form.map is None:
        return layout
    rows = rows_of(form.map)
    drawn = len(rows[0]), len(rows)
    if form.size and (form.size[0] < drawn[0] or form.size[1] < drawn[1]):
        raise InputError(f"it is {drawn[0]} × {drawn[1]}, which `size` cuts short. Drop `size`.")
    layout.size = form.size or drawn
    for y, row in enumerate(rows):
        for x, mark in enumerate(row):
            if mark in MARK_KEYS:
                layout.squares[MARK_KEYS[mark]].append((x, y))
            elif mark.isalpha():
                layout.letters.setdefault(mark, []).append((x, y))
            elif mark != FLOOR_MARK:
                marks = " ".join([FLOOR_MARK, *MARK_KEYS])
                cause = f"row {y + 1} has {quoted(mark)} at [{x}, {y}], which is no mark"
                raise InputError(f"{cause}. Use a letter, or one of: {marks}")
    return layout


def drawn_layout(text: str) -> Layout:
    return layout_of(GridForm(map=text))


def redrawn(text: str, marks: Mapping[Square, str], size: tuple[int, int] | None = None) -> str:
    """With other marks on some squares, and cut or padded to a size. Its margins are kept."""
    rows, lines = rows_of(text), plain_lines(text)
    width, height = size or (len(rows[0]), len(rows))
    drawn = [number for number, line in enumerate(lines) if line.strip()]
    margin = lines[drawn[0]].partition(rows[0])[0]
    squares = [
        list(row.ljust(width, FLOOR_MARK)[:width]) for row in (rows + [""] * height)[:height]
    ]
    for (x, y), mark in marks.items():
        squares[y][x] = mark
    lines[drawn[0] : drawn[-1] + 1] = [margin + "".join(row) for row in squares]
    return "\n".join(lines) + "\n" * text.endswith("\n")


def plain_lines(text: str) -> list[str]:
    """A word processor makes one character of three dots, and a paste may bring unseen ones."""
    return unicodedata.normalize("NFC", text).translate(PLAIN).splitlines()


def rows_of(text: str) -> list[str]:
    rows = [each for line in plain_lines(text) if (each := line.strip())]
    if not rows:
        raise InputError("it is blank. Draw some rows, or take it out.")
    if max(len(rows), len(rows[0])) > LARGEST:
        raise past_limit(f"{LARGEST} × {LARGEST} squares", "Draw a smaller one.")
    for number, row in enumerate(rows, start=1):
        if len(row) != len(rows[0]):
            raise InputError(
                f"row {number} has {counted(len(row), 'square')}, and row 1 has {len(rows[0])}. "
                f'Make them all as long, with "{FLOOR_MARK}" for floor.'
            )
    return rows
