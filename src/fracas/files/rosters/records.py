"""What is found in a roster, before any game has been asked what it means."""

import datetime
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from fracas.core.errors import InputError, past_limit
from fracas.core.text.words import quoted

MOST_CELLS = 1_000_000
MOST_ROWS = 20_000  # A bestiary may have many more than a fight.

DateOrTime = datetime.date | datetime.time | datetime.timedelta
Cell = str | int | float | bool | DateOrTime  # An empty one is "".


class NoResult(str):
    """A formula that was saved without being worked out."""


def too_many_rows() -> InputError:
    return past_limit(f"{MOST_ROWS:,} rows", "Split it.")


@dataclass(frozen=True)
class Worksheet:
    name: str  # Empty for a CSV file.
    rows: list[list[Cell]]
    top: int = 0  # The rows and columns that come before its first cell.
    left: int = 0
    delimiter: str = ""  # Empty, in a workbook.
    is_hidden: bool = False


@dataclass(frozen=True)
class LabelledCell:
    """One cell of a row, or one labelled figure of a stat block."""

    header: str
    value: Cell
    place: str  # As "cell D4" or "line 2".
    meaning: Any = None  # As a file would give it, if its game has read it already.

    @property
    def position(self) -> str:
        return f"{self.place} ({quoted(self.header)[1:-1]})"


@dataclass(frozen=True)
class Record:
    """One row of a table, or one stat block."""

    place: str  # As "row 4" or "line 2".
    cells: list[LabelledCell]
    table: str = ""  # Where its table's header is, for messages.
    delimiter: str = ""
    letters: Mapping[str, str] = field(default_factory=dict)  # Of its table's columns, by header.
    is_short: bool = False  # It has fewer delimiters than its header.
    empty_labels: tuple[str, ...] = ()
    has_decimal_commas: bool = False
    as_printed: str = ""  # The words that its game has made its cells from.

    @property
    def headers(self) -> tuple[str, ...]:
        """A row has all of its table's, and a stat block only its own."""
        return (*(self.letters or (cell.header for cell in self.cells)), *self.empty_labels)

    def place_under(self, header: str) -> str:
        sheet, _, number = self.place.rpartition("row ")
        return f"{sheet}cell {self.letters[header]}{number}"
