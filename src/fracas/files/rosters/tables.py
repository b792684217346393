"""Finds the headers in a worksheet, and the combatants' rows beneath each."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice

from fracas.core.errors import InputError, past_limit
from fracas.files.rosters.cells import is_blank, is_ditto, is_struck_out, text_of
from fracas.files.rosters.headers import NAMES, UNHEADED, fold_header, is_header
from fracas.files.rosters.records import Cell, LabelledCell, Record, Worksheet

# A title and some notes may come first.
LOWEST_HEADER = 30
WIDEST = 1_000
LONGEST_NAME_HEADER = 30


def filled(sheet: Worksheet) -> Iterator[tuple[int, list[Cell]]]:
    return ((number, row) for number, row in enumerate(sheet.rows) if any(c != "" for c in row))


def words_in(row: list[Cell]) -> Iterator[str]:
    return islice((cell for cell in row if isinstance(cell, str) and cell), WIDEST)


def known_in(row: list[Cell]) -> int:
    return len({fold_header(each) for each in words_in(row) if is_header(text_of(each))})


def has_a_name(row: list[Cell]) -> bool:
    return any(
        len(each) < LONGEST_NAME_HEADER and fold_header(each) in NAMES for each in words_in(row)
    )


def is_surely_a_header(row: list[Cell]) -> bool:
    """A combatant could be called "Monster" and carry a "Shield", but it would have figures."""
    has_figures = (text_of(cell).isdigit() for cell in islice(row, WIDEST))
    return has_a_name(row) and known_in(row) > 2 and not any(has_figures)


def find_header(sheet: Worksheet) -> tuple[int, int]:
    """How many headers the first row of them has that we know, and which row it is."""
    rows = list(islice(filled(sheet), LOWEST_HEADER))
    sure = [(number, row) for number, row in rows if is_surely_a_header(row)][:1]
    known, above = max(((known_in(row), -number) for number, row in sure or rows), default=(0, 0))
    return known, -above


def letters(column: int) -> str:
    """As a spreadsheet names it, from 0."""
    earlier, last = divmod(column, 26)
    return (letters(earlier - 1) if earlier else "") + chr(ord("A") + last)


def header_texts(row: list[Cell]) -> list[str]:
    """A second "Attack" is "Attack 2". With no "Name", the names are in the first column."""
    headers = [text_of(cell) for cell in row[:WIDEST]]
    seen = Counter[str]()
    for place, header in enumerate(headers):
        seen[folded := fold_header(header)] += 1
        if seen[folded] > 1 and is_header(numbered := f"{header} {seen[folded]}"):
            headers[place] = numbered
    if not has_a_name(row) and fold_header(headers[0]) in ("", "pc", "npc", "enemy", "foe", "who"):
        headers[0] = "Name"
    return headers


def records_in(sheet: Worksheet, is_one_of_several: bool) -> Iterator[Record] | None:
    """None if it has no header."""
    known, header = find_header(sheet)
    where = f'sheet "{sheet.name}", ' * is_one_of_several
    return rows_from(sheet, header, where) if known > 1 else None


def rows_from(sheet: Worksheet, first_header: int, where: str) -> Iterator[Record]:
    headers, table, columns = list[str](), "", dict[str, str]()
    above: dict[int, Cell] = {}
    for number, row in filled(sheet):
        line = sheet.top + number + 1
        if number < first_header:
            continue
        if not all(map(is_blank, islice(row, WIDEST, None))):
            raise past_limit(f"{WIDEST:,} columns", "Drop some.", f"{where}row {line}")
        if row == sheet.rows[first_header] or is_surely_a_header(row):
            headers, table, above = header_texts(row), f"{where}row {line} and those under it", {}
            columns = {each: letters(sheet.left + n) for n, each in enumerate(headers) if each}
            leading = [0, *(n for n, each in enumerate(headers) if fold_header(each) in NAMES)][:2]
            continue
        if all(map(is_blank, row)) or any(is_struck_out(row[n]) for n in leading if n < len(row)):
            continue
        if sheet.delimiter and not all(map(is_blank, islice(row, len(headers), None))):
            raise InputError(
                f"row {line} runs past the last header, in column {letters(len(headers) - 1)}. "
                f"If one of its cells holds a {sheet.delimiter!r}, put that cell in double quotes."
            )
        following = sheet.rows[number + 1] if number + 1 < len(sheet.rows) else []
        if sheet.delimiter and is_broken_in_two(row, following, len(headers)):
            raise InputError(
                f"rows {line} and {line + 1} look like one that was broken in two. Join them, or "
                "put a blank line between them."
            )
        above = {n: above.get(n, c) if is_ditto(c) else c for n, c in enumerate(row) if c != ""}
        cells = []
        for place, cell in above.items():
            if text_of(cell):
                column = letters(sheet.left + place)
                header = (headers[place] if place < len(headers) else "") or f"{UNHEADED}{column}"
                cells.append(LabelledCell(header, cell, f"{where}cell {column}{line}"))
        is_short = bool(sheet.delimiter) and len(row) < len(headers)
        yield Record(f"{where}row {line}", cells, table, sheet.delimiter, columns, is_short)


def is_broken_in_two(first: list[Cell], second: list[Cell], width: int) -> bool:
    """Whether they are one line of text, which was wrapped at a space or after a delimiter."""
    if not second or len(first) + len(second) - 1 != width:
        return False
    return str(first[-1]).endswith(" ") or (first[-1] == "" and len(second) > 1)
