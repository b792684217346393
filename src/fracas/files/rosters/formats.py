"""Tells a workbook, a table in text and pasted stat blocks apart, and reads whichever it is."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import chain, islice
from pathlib import Path

from fracas.core.errors import InputError, Place, errors_at
from fracas.core.game.engine import engine_of
from fracas.files.io.documents import Document, decode
from fracas.files.io.finding import display_name
from fracas.files.rosters import tables
from fracas.files.rosters.delimited import likeliest_delimiter, read_delimited, with_tabs
from fracas.files.rosters.headers import fold_header, headers_of, likeliest_games
from fracas.files.rosters.layout import headers_in
from fracas.files.rosters.reader import RosterReader
from fracas.files.rosters.records import Record
from fracas.files.rosters.stat_blocks import blocks
from fracas.files.rosters.workbooks import is_workbook, read_workbook

RECORDS_SURVEYED = 200
TEXT_SURVEYED = 100_000  # Characters.
NO_HEADER = (
    'it has no row of headers that we know. Put one above the combatants, with "Name" and the '
    "words on their sheets, and give each combatant a row."
)
NO_BLOCK = (
    "it has no stat block or table that we can read. A stat block gives each figure after its "
    'label, as in "Hits: 65  DEF: 19".'
)

# Each reading starts a process, and the builder loads its files after every edit.
read_workbook_once = lru_cache(maxsize=4)(read_workbook)


def read_roster(content: bytes, path: Path, game: str | None, name: str | None) -> Document:
    """It may hold stat blocks only if there is a `name` for one that has none."""
    with errors_at(Place(display_name(path))):
        records, headless = find_records(content, may_be_blocks=name is not None)
        reader = RosterReader(path, records, game)
    return reader.document(name, headless)


def survey_roster(content: bytes, may_be_blocks: bool) -> tuple[list[str], int]:
    """From its start alone: the games that it may be for, and how many keys of a sheet it gives."""
    if may_be_blocks and len(content) > TEXT_SURVEYED and not is_workbook(content):
        content = decode(content)[:TEXT_SURVEYED].rpartition("\n")[0].encode()
    headers = headers_in(list(islice(find_records(content, may_be_blocks)[0], RECORDS_SURVEYED)))
    games = likeliest_games(headers)
    found = {column.top.key for column in map(headers_of(games[0]).find, headers) if column}
    keys = found.intersection(engine_of(games[0]).sheet_form.known_keys())
    return games[:1] if "game" in map(fold_header, headers) else games, len(keys)


def find_records(content: bytes, may_be_blocks: bool) -> tuple[Iterable[Record], list[str]]:
    """The records, and the names of any worksheets that have no header."""
    if is_workbook(content):
        sheets = read_workbook_once(content)
    else:
        text = with_tabs(decode(content)) if may_be_blocks else decode(content)
        if may_be_blocks and not is_a_table(text):
            if not (records := blocks.records_in(text)):
                raise InputError(NO_BLOCK)
            return records, []
        sheets = [read_delimited(text)]
    found = [(each, tables.records_in(each, len(sheets) > 1)) for each in sheets]
    headless = [sheet.name for sheet, rows in found if rows is None]
    if len(headless) == len(sheets):
        raise InputError(NO_HEADER)
    return chain.from_iterable(rows or () for _, rows in found), headless


def is_a_table(text: str) -> bool:
    """As when cells are copied out of a spreadsheet. A stat block's row of stats has no "Name"."""
    known, delimiter = likeliest_delimiter(text)
    lines = (line.split(delimiter) for line in text[:10_000].split("\n"))
    return known > 2 and any(tables.is_surely_a_header([*cells]) for cells in lines)
