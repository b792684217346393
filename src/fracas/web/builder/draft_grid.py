"""A draft's `[grid]`, which may be drawn as text, list its squares, or both."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any

from fracas.core.errors import InputError
from fracas.core.map.grid import Square
from fracas.files import MARK_KEYS, Layout, drawn_layout, redrawn, rows_of
from fracas.files.io.plain_data import Table, get, put
from fracas.files.schema.longhand import WHOLE
from fracas.files.schema.scenario_forms import GridForm, is_a_mark, read_squares

FLOOR, WALLS, DOORS, HAZARDS = "floor", "walls", "doors", "hazards"
MARKS = {FLOOR: "."} | {key: mark for mark, key in MARK_KEYS.items()}
NEW_HAZARD = {"name": "Hazard", "damage": "1d6"}


def pairs(value: Any) -> list[Square]:
    """Those that are well written. The loader tells of the others."""
    return [
        (int(each[0]), int(each[1]))
        for each in read_squares(value)
        if isinstance(each, list) and len(each) == 2 and all(WHOLE.fullmatch(str(n)) for n in each)
    ]


def letters_in(value: Any) -> list[str]:
    return [each.strip() for each in read_squares(value) if is_a_mark(each)]


def as_written(squares: list[Square]) -> list[Any] | None:
    written = [list(each) for each in squares]
    return written[0] if len(written) == 1 else written or None


@lru_cache(maxsize=2)
def read_text(text: str) -> tuple[Layout, str]:
    """What it draws, or else its fault."""
    try:
        return drawn_layout(text), ""
    except InputError as error:
        return Layout(None, {}), str(error)


class DraftGrid:
    def __init__(self, data: Table) -> None:
        self.data = data

    @property
    def table(self) -> Table:
        grid = get(self.data, "grid")
        return grid if isinstance(grid, dict) else {}

    @property
    def text(self) -> str | None:
        text = get(self.table, "map")
        return text if isinstance(text, str) else None

    @property
    def drawn(self) -> Layout:
        return Layout(None, {}) if self.text is None else read_text(self.text)[0]

    @property
    def size(self) -> Square | None:
        return next(iter(pairs(get(self.table, "size", []))), self.drawn.size)

    def values(self, *keys: str) -> list[Any]:
        return [get(self.table, key) for key in keys]

    def form(self, *keys: str) -> GridForm:
        """Of just those keys, so that another's fault doesn't hide them."""
        given = zip(keys, self.values(*keys), strict=True)
        return GridForm.model_validate({key: value for key, value in given if value is not None})

    def check_text(self) -> None:
        """Until it can be read, a change to the map would be a guess."""
        if self.text is not None and (fault := read_text(self.text)[1]):
            raise InputError(f"The map's text has to be mended first: {fault}")

    def terrain(self) -> dict[Square, str]:
        """For each square that isn't floor, the key that would list it."""
        drawn = self.drawn.squares
        lists = {key: [*drawn.get(key, ()), *self.listed(key)] for key in MARK_KEYS.values()}
        return {square: key for key, squares in lists.items() for square in squares}

    def listed(self, key: str) -> list[Square]:
        return pairs(get(self.table, key, []))

    def squares_at(self, places: Any) -> list[Square]:
        """As `at` and `reach` give them."""
        return [
            square
            for each in read_squares(places)
            for square in (self.lettered(each.strip()) if is_a_mark(each) else pairs([each]))
        ]

    def lettered(self, letter: str) -> list[Square]:
        letters = self.drawn.letters
        return letters.get(letter) or letters.get(letter.swapcase(), [])

    def write(self, key: str, value: Any) -> None:
        table = self.table
        put(table, key, value)
        put(self.data, "grid", table)

    def marks_at(self, squares: Iterable[Square]) -> dict[Square, str]:
        """Of those that the text covers."""
        rows = rows_of(self.text) if self.text is not None else []
        return {(x, y): rows[y][x] for x, y in squares if y < len(rows) and x < len(rows[0])}

    def draw(self, marks: Mapping[Square, str], size: Square | None = None) -> None:
        if self.text is not None and (marks or size):
            self.write("map", redrawn(self.text, marks, size))

    def paint(self, squares: list[Square], key: str) -> None:
        """The text takes what it can. A letter stays, and its square is listed."""
        marks = {
            at: MARKS[key] for at, mark in self.marks_at(squares).items() if not mark.isalpha()
        }
        self.draw(marks)
        painted = set(squares)
        for each in MARK_KEYS.values():
            kept = [at for at in self.listed(each) if at not in painted]
            self.relist(each, kept + [at for at in squares if each == key and at not in marks])
        if key == HAZARDS and squares and get(self.table, "hazard") is None:
            self.write("hazard", dict(NEW_HAZARD))

    def move_letter(self, letter: str, squares: list[Square]) -> bool:
        """Whether it could be put on just those, which have to be plain floor."""
        old, marks = self.lettered(letter), self.marks_at(squares)
        is_clear = all(at in old or marks.get(at) == MARKS[FLOOR] for at in squares)
        if not (old and squares and is_clear):
            return False
        [drawn] = self.marks_at(old[:1]).values()
        self.draw(dict.fromkeys(old, MARKS[FLOOR]) | dict.fromkeys(squares, drawn))
        return True

    def resize(self, width: int, height: int) -> None:
        """What falls off is dropped."""
        self.draw({}, (width, height))
        if self.text is None or get(self.table, "size"):
            self.write("size", [width, height])
        for key in MARK_KEYS.values():
            self.relist(
                key, [(x, y) for x, y in self.listed(key) if 0 <= x < width and 0 <= y < height]
            )

    def relist(self, key: str, squares: list[Square]) -> None:
        if set(squares) != set(self.listed(key)):
            self.write(key, [list(each) for each in squares] or None)
