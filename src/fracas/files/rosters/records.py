"""What is found in a roster, before any game has been asked what it means."""

import datetime
from dataclasses import dataclass

from fracas.core.errors import InputError, past_limit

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


@dataclass(frozen=True)
class Record:
    """One row of a table, or one stat block."""

    place: str  # As "row 4" or "line 2".
    cells: list[LabelledCell]
    table: str = ""  # Where its table's header is, for messages.
    delimiter: str = ""
    has_decimal_commas: bool = False
