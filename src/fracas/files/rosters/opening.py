"""Tells a workbook, a table in text and pasted stat blocks apart, and reads whichever it is."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from itertools import chain
from pathlib import Path

from fracas.core.errors import InputError, Place, Problem
from fracas.core.text.words import listed, quoted
from fracas.files.io.documents import decode
from fracas.files.io.origins import Document
from fracas.files.rosters import blocks, tables
from fracas.files.rosters.delimited import likeliest_delimiter, read_delimited, with_tabs
from fracas.files.rosters.headers import is_known
from fracas.files.rosters.reading import Reading
from fracas.files.rosters.records import Record, Worksheet
from fracas.files.rosters.workbooks import is_workbook, read_workbook

NO_HEADER = (
    'it has no row of headers that we know. Put one above the combatants, with "Name" and the '
    "words on their sheets, and give each combatant a row."
)
NO_BLOCK = (
    "it has no stat block or table that we can read. A stat block gives each figure after its "
    'label, as in "Hits: 65  DEF: 19".'
)


def read_roster(data: bytes, path: Path, file: str, game: str | None, name: str | None) -> Document:
    """`file` is what messages call it. It may hold stat blocks if there is a `name` for one."""
    headless: list[str] = []
    try:
        records = records_in(data, name is not None, headless)
        reading = Reading(file, records, game)
    except InputError as error:
        raise error.at(Place(file)) from None
    document = reading.document(path, name)
    if not headless:
        return document
    warning = Problem(f"left out, for having no headers that we know: sheet {listed(headless)}.")
    return replace(document, warnings=(*document.warnings, warning.at(Place(file))))


def records_in(data: bytes, is_prose: bool, headless: list[str]) -> Iterable[Record]:
    """The names of any worksheets with no header are added to `headless`."""
    if is_workbook(data):
        return records_of(worksheets_in(data), headless)
    text = with_tabs(decode(data)) if is_prose else decode(data)
    if not is_prose or is_a_table(text):
        return records_of([read_delimited(text)], headless)
    if not (records := blocks.records_in(text, is_known)):
        raise InputError(NO_BLOCK)
    return records


@lru_cache(maxsize=4)
def worksheets_in(data: bytes) -> list[Worksheet]:
    """A process is started for each reading, and the builder loads its files after every edit."""
    return read_workbook(data)


def is_a_table(text: str) -> bool:
    """As when cells are copied out of a spreadsheet. A stat block's row of stats has no "Name"."""
    known, delimiter = likeliest_delimiter(text)
    lines = (line.split(delimiter) for line in text[:10_000].split("\n"))
    return known > 2 and any(tables.is_surely_a_header([*cells]) for cells in lines)


def records_of(sheets: list[Worksheet], headless: list[str]) -> Iterable[Record]:
    found = [(each, tables.records_in(each, len(sheets) > 1)) for each in sheets]
    headless += [quoted(sheet.name) for sheet, records in found if records is None]
    if len(headless) == len(sheets):
        raise InputError(NO_HEADER)
    return chain.from_iterable(records or () for _, records in found)
