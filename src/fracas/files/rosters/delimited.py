"""Reads CSV and its kin, whatever they are delimited by."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from fracas.core.errors import InputError
from fracas.files.documents import LARGEST_FILE
from fracas.files.forms import MOST_COMBATANTS
from fracas.files.rosters.records import MOST_CELLS, Cell, Worksheet
from fracas.files.rosters.tables import find_header, letters

DELIMITERS = ",;\t|"
ENOUGH_TO_TELL = 50_000
# Room for every combatant to have some rows of notes.
MOST_ROWS = 10 * MOST_COMBATANTS
NOTHING: list[Cell] = []


def lines_of(text: str, delimiter: str, strict: bool = False) -> Iterator[list[str]]:
    # One cell can hold a whole map's walls.
    csv.field_size_limit(max(csv.field_size_limit(), LARGEST_FILE))
    return csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=strict)


def likeliest_delimiter(text: str) -> tuple[int, str]:
    """The one that shows the most headers that we know, and how many that is."""

    def headers(delimiter: str) -> int:
        rows = islice(lines_of(text[:ENOUGH_TO_TELL], delimiter), 1_000)
        return find_header(Worksheet("", [[*row] for row in rows]))[0]

    return max(((headers(each), each) for each in DELIMITERS), key=lambda found: found[0])


def read_delimited(text: str) -> Worksheet:
    delimiter = likeliest_delimiter(text)[1]
    text = with_straight_quotes(text, delimiter)
    rows: list[list[Cell]] = []
    count = cells = 0
    for row in lines_of(text, delimiter):
        rows.append([*row] if any(row) else NOTHING)
        if (count := count + any(row)) > MOST_ROWS:
            raise InputError(f"it is past the limit of {MOST_COMBATANTS:,} combatants. Use fewer.")
        if (cells := cells + len(row) - row.count("")) > MOST_CELLS:
            raise InputError(f"it is past the limit of {MOST_CELLS:,} cells. Drop some columns.")
    sheet = Worksheet("", rows, has_decimal_commas=delimiter == ";")
    check_quotes(text, delimiter)
    check_widths(sheet, delimiter)
    return sheet


def with_straight_quotes(text: str, delimiter: str) -> str:
    """A word processor curls those that keep a cell together."""
    edge, inside = re.escape(delimiter), '[^“”"\n]{0,500}'
    curled = rf"(^|{edge}) *“((?={inside}”)[^“”\n{edge}]*{edge}{inside})” *(?={edge}|$)"
    return re.sub(curled, r'\1"\2"', text, flags=re.M) if "“" in text else text


def check_quotes(text: str, delimiter: str) -> None:
    """A quote that is left open would swallow the rows after it without a word."""
    rows = 0
    with suppress(csv.Error):
        for rows, _ in enumerate(lines_of(text, delimiter, strict=True), start=1):  # noqa: B007
            pass
        return
    # Text after a closing quote is a fault too, but a harmless one on a single line.
    for number, row in enumerate(islice(lines_of(text, delimiter), rows, None), start=rows + 1):
        if any("\n" in cell for cell in row):
            raise InputError(f"row {number} opens a quote (\") that isn't closed. Close it.")


def check_widths(sheet: Worksheet, delimiter: str) -> None:
    known, header = find_header(sheet)
    width = len(sheet.rows[header]) if known > 1 else 0
    for number, row in enumerate(sheet.rows[header:] if width else (), start=header + 1):
        if any(str(cell).strip() for cell in row[width:]):
            raise InputError(
                f"row {number} runs past the last header, in column {letters(width - 1)}. "
                f"If one of its cells holds a {delimiter!r}, put that cell in double quotes."
            )
