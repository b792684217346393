"""Tells a workbook, a table in text and pasted stat blocks apart, and reads whichever it is."""

import re
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from itertools import chain, islice, product
from pathlib import Path

from fracas.core.combat.encounter import MOST_COMBATANTS
from fracas.core.errors import InputError, Place, Problem, errors_at
from fracas.core.game.engine import engine_of
from fracas.core.text.words import quoted
from fracas.files.io.documents import Document, decode, refuse_a_document
from fracas.files.io.finding import display_name
from fracas.files.rosters import tables
from fracas.files.rosters.delimited import likeliest_delimiter, read_delimited, with_tabs
from fracas.files.rosters.excerpts import contents, excerpt
from fracas.files.rosters.headers import fold_header, headers_of, likeliest_games
from fracas.files.rosters.layout import headers_in
from fracas.files.rosters.reader import RosterReader
from fracas.files.rosters.records import MOST_ROWS, Record, too_many_rows
from fracas.files.rosters.stat_blocks import printed
from fracas.files.rosters.workbooks import is_workbook, read_workbook

RECORDS_SURVEYED = 200
TEXT_SURVEYED = 100_000  # Characters.
DECIMAL_COMMA = re.compile(r" *[-+]?[0-9][0-9.]{0,12},[0-9]{1,2} ?[a-z]{0,10} *")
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


def read_roster(
    content: bytes, path: Path, game: str | None, name: str | None, kind: str = ""
) -> Document:
    """It may hold stat blocks only if there is a `name` for one that has none."""
    with errors_at(Place(display_name(path))):
        records, headless, hidden = all_records(content, name is not None)
        kind = kind if len(records) > MOST_COMBATANTS else ""
        reader = RosterReader(path, excerpt(records, kind) if kind else records, game)
    document = reader.document(name, headless)
    return replace(document, refusal=hidden_in(document, hidden), excerpt=kind)


def contents_if_long(content: bytes, may_be_blocks: bool) -> dict[str, bool]:
    """Who is in a bestiary that is read only a kind at a time. Empty for a shorter one."""
    records = all_records(content, may_be_blocks)[0]
    return contents(records) if len(records) > MOST_COMBATANTS else {}


def hidden_in(document: Document, sheets: list[str]) -> Problem | None:
    """Whoever is on a hidden worksheet may be a surprise for the players, or an old draft."""
    for sheet, name in product(sheets, document.cells):
        if document.cells[name][""].startswith(f'sheet "{sheet}", '):
            return Problem(
                f"the hidden sheet {quoted(sheet)} lists {quoted(name)}, who may or may not be in "
                "this fight.",
                "Unhide the sheet or delete it, or take each combatant with `from`.",
                (Place(document.shown),),
            )
    return None


@lru_cache(maxsize=1)  # A long bestiary is asked for one kind after another.
def all_records(content: bytes, may_be_blocks: bool) -> tuple[list[Record], list[str], list[str]]:
    found, headless, hidden = find_records(content, may_be_blocks)
    records = list(islice(found, MOST_ROWS + 1))
    if len(records) > MOST_ROWS:
        raise too_many_rows()
    return with_doubtful_dots(records), headless, hidden


def with_doubtful_dots(records: list[Record]) -> list[Record]:
    """Where any number has a decimal comma, the dot in another may mark thousands."""
    texts = (cell.value for each in records for cell in each.cells if isinstance(cell.value, str))
    if any(map(DECIMAL_COMMA.fullmatch, texts)) or any(e.delimiter == ";" for e in records[:1]):
        return [replace(each, has_decimal_commas=True) for each in records]
    return records


def survey_roster(content: bytes, may_be_blocks: bool) -> tuple[list[str], int]:
    """From its start alone: the games that it may be for, and how many keys of a sheet it gives."""
    if may_be_blocks and len(content) > TEXT_SURVEYED and not is_workbook(content):
        content = decode(content)[:TEXT_SURVEYED].rpartition("\n")[0].encode()
    headers = headers_in(list(islice(find_records(content, may_be_blocks)[0], RECORDS_SURVEYED)))
    games = likeliest_games(headers)
    found = {column.top.key for column in map(headers_of(games[0]).find, headers) if column}
    keys = found.intersection(engine_of(games[0]).sheet_form.known_keys())
    return games[:1] if "game" in map(fold_header, headers) else games, len(keys)


def find_records(
    content: bytes, may_be_blocks: bool
) -> tuple[Iterable[Record], list[str], list[str]]:
    """The records, and the names of the worksheets that have no header, and that are hidden."""
    if is_workbook(content):
        sheets = read_workbook_once(content)
    else:
        text = with_tabs(decode(content)) if may_be_blocks else decode(content)
        if may_be_blocks and not is_a_table(text):
            refuse_a_document(text)
            if not (records := printed.records_in(text)):
                raise InputError(NO_BLOCK)
            return records, [], []
        sheets = [read_delimited(text)]
    found = [(each, tables.records_in(each, len(sheets) > 1 or each.is_hidden)) for each in sheets]
    if all(rows is None for _, rows in found):
        raise InputError(NO_HEADER)
    headless = [sheet.name for sheet, rows in found if rows is None and not sheet.is_hidden]
    hidden = [sheet.name for sheet in sheets if sheet.is_hidden]
    return chain.from_iterable(rows or () for _, rows in found), headless, hidden


def is_a_table(text: str) -> bool:
    """As when cells are copied out of a spreadsheet. A stat block's row of stats has no "Name"."""
    known, delimiter = likeliest_delimiter(text)
    lines = (line.split(delimiter) for line in text[:10_000].split("\n"))
    return known > 2 and any(tables.is_surely_a_header([*cells]) for cells in lines)
