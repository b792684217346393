"""Finds the header in a worksheet, and the combatants' rows beneath it."""

from collections.abc import Iterator
from itertools import islice

from fracas.files.rosters.cells import is_blank, text_of
from fracas.files.rosters.headers import is_known, plain
from fracas.files.rosters.records import Cell, Given, Record, Worksheet

# A title and some notes may come first.
LOWEST_HEADER = 30
WIDEST = 1_000


def filled(sheet: Worksheet) -> Iterator[tuple[int, list[Cell]]]:
    return ((number, row) for number, row in enumerate(sheet.rows) if any(c != "" for c in row))


def known_in(row: list[Cell]) -> int:
    headers = islice((cell for cell in row if isinstance(cell, str) and cell), WIDEST)
    return len({plain(each) for each in headers if is_known(text_of(each))})


def find_header(sheet: Worksheet) -> tuple[int, int]:
    """How many headers the likeliest row has that we know, and which row it is."""
    rows = islice(filled(sheet), LOWEST_HEADER)
    known, above = max(((known_in(row), -number) for number, row in rows), default=(0, 0))
    return known, -above


def letters(column: int) -> str:
    """As a spreadsheet names it, from 0."""
    earlier, last = divmod(column, 26)
    return (letters(earlier - 1) if earlier else "") + chr(ord("A") + last)


def records_in(sheet: Worksheet, is_one_of_several: bool) -> Iterator[Record] | None:
    """None if it has no header."""
    known, header = find_header(sheet)
    return rows_under(sheet, header, is_one_of_several) if known > 1 else None


def rows_under(sheet: Worksheet, header: int, is_one_of_several: bool) -> Iterator[Record]:
    headers = [text_of(cell) for cell in sheet.rows[header]]
    where = f'sheet "{sheet.name}", ' * is_one_of_several
    for number, row in filled(sheet):
        if number <= header or row == sheet.rows[header]:
            continue
        line = sheet.top + number + 1
        cells = ((place, cell) for place, cell in enumerate(row) if cell != "")
        given = [
            Given(
                (headers[place] if place < len(headers) else "")
                or f"column {letters(sheet.left + place)}",
                cell,
                f"{where}cell {letters(sheet.left + place)}{line}",
            )
            for place, cell in islice(cells, WIDEST)
            if not is_blank(cell)
        ]
        if given:
            yield Record(f"{where}row {line}", given)
