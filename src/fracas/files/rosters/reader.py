"""Decides what each of a roster's records means, and gives data in the shape of an encounter."""

import re
from contextlib import suppress
from itertools import groupby, pairwise
from pathlib import Path

from fracas.core.errors import InputError, Place, Problem, Remedy
from fracas.core.game.description import find_game
from fracas.core.game.engine import engine_of
from fracas.core.text.names import fold, nearest_name
from fracas.core.text.words import listed, quoted
from fracas.files.io.documents import Document
from fracas.files.io.finding import display_name
from fracas.files.io.plain_data import Table
from fracas.files.rosters.cells import read_cell, text_of
from fracas.files.rosters.headers import Column, headers_of
from fracas.files.rosters.layout import Layout, game_named, guess_game
from fracas.files.rosters.records import LabelledCell, Record
from fracas.files.rosters.rows import Row
from fracas.files.schema.faults import Faults
from fracas.files.schema.forms import MOST_COMBATANTS, too_many

MOST_LISTED = 20
NO_COMBATANTS = "it has no combatants. Give each a name and some figures."
SPAN = re.compile(r"[0-9]{1,2} ?[-–] ?[0-9]{1,2}")


class RosterReader:
    def __init__(self, path: Path, records: list[Record], wanted: str | None) -> None:
        """A Game column overrides `wanted`, so that the loader can report the mismatch."""
        self.path, self.file = path, display_name(path)
        self.records = records
        if all(len(each.cells) < 2 for each in self.records):
            raise InputError(NO_COMBATANTS)
        self.tables = [[*group] for _, group in groupby(self.records, lambda each: each.table)]
        named = game_named(self.records) or wanted
        self.game = named or guess_game(self.tables)
        self.title = find_game(self.game).title
        self.shorthand = engine_of(self.game).shorthand
        fix = "" if named else Remedy.CORRECT_GAME
        self.advice = Problem(
            "to have a column left out, rename it.", fix, (Place(self.file),), self.title
        )
        self.faults = Faults()
        self.file_keys = Row()
        self.rows: dict[str, Row] = {}
        self.skipped_rows: list[str] = []

    def document(self, unnamed: str | None, headless: list[str]) -> Document:
        """A combatant with no name is called `unnamed`, if it is the only one."""
        layouts = self.layouts()
        for layout in layouts:
            for record in layout.records:
                self.add(self.row(record, layout), unnamed if len(self.records) == 1 else None)
        self.warn_of_doubts(layouts)
        self.faults.raise_any(self.advice)
        if not self.rows:
            self.faults.error(Place(self.file), NO_COMBATANTS)
            self.faults.raise_any()
        tables = [self.table_of(row) for row in self.rows.values()]
        if sheets := listed([quoted(name) for name in headless]):
            self.warn(f"left out, for having no headers that we know: sheet {sheets}.")
        return Document(
            self.path,
            self.file_keys.values | {"game": self.game, "combatants": tables},
            warnings=tuple(self.faults.warnings),
            advice=self.advice,
            cells={row.values["name"]: row.places for row in self.rows.values()},
            columns={h: c.key for layout in layouts for h, c in layout.columns.items()},
        )

    def layouts(self) -> list[Layout]:
        """Among several tables, some may be of other things, or for another game."""
        every = [Layout(self.game, records) for records in self.tables]
        ours = [each for each in every if each.lists_combatants]
        others = [each.records[0].table for each in every if each not in ours]
        if ours and others:
            self.warn(f"left out, as no table of {self.title} combatants: {first_few(others)}.")
        return ours or every

    def row(self, record: Record, layout: Layout) -> Row:
        row = Row()
        row.places[""] = record.place
        for cell in record.cells:
            if column := layout.columns.get(cell.header):
                position = f"{cell.place} ({quoted(cell.header)[1:-1]})"
                with self.faults.catching(Place(self.file, position)):
                    self.put(row, column, cell, record.has_decimal_commas)
        for kept, ignored in pairwise(record.cells if record.delimiter == "," else ()):
            if kept.header in layout.columns and ignored.header not in layout.columns:
                self.check_for_a_spill(layout.columns[kept.header], ignored)
        for place, error in row.join_lists():
            self.faults.error(Place(self.file, place), error)
        self.shorthand.complete(row.values)
        return row

    def put(self, row: Row, column: Column, cell: LabelledCell, has_decimal_commas: bool) -> None:
        value = read_cell(column, cell.value, self.shorthand, has_decimal_commas)
        if value is None:
            return
        if column.key != "game":
            (self.file_keys if column.is_file_key else row).put(column, value, cell.place)
        elif find_game(value).name != self.game:
            raise InputError(f'an earlier row is for "{self.game}". Give each game its own file.')

    def check_for_a_spill(self, column: Column, beside: LabelledCell) -> None:
        """A comma with no quotes around it pushes the rest of a cell into the next column."""
        text, items = text_of(beside.value), None
        with suppress(InputError):
            items = self.shorthand.read(column.key, text) if column.field.kind == "list" else None
        has_figures = any(isinstance(e, dict) and "name" in e and len(e) > 1 for e in items or ())
        if has_figures or (column.field.kind == "notation" and SPAN.fullmatch(text)):
            self.faults.warn(
                Place(self.file, beside.place),
                f"{quoted(text)} is left out. If it belongs with the cell before, put the two "
                "in one pair of double quotes.",
            )

    def add(self, row: Row, unnamed: str | None) -> None:
        name, place = row.values.get("name"), row.places[""]
        if row.is_no_combatant:
            self.skipped_rows += [f"{place} ({quoted(name)})"] if name else []
        elif (name := row.values.setdefault("name", unnamed)) is None:
            self.faults.error(Place(self.file, place), 'it has no name. Give one, under "Name".')
        elif (namesake := self.rows.setdefault(fold(name), row)) is not row:
            self.faults.error(
                Place(self.file, place),
                f"{quoted(name)} is in {namesake.places['']} too. Rename one, or give a Count.",
            )
        if len(self.rows) > MOST_COMBATANTS:
            raise too_many().at(Place(self.file))

    def table_of(self, row: Row) -> Table:
        table = {"name": row.values["name"]} | row.values
        if table.get("count") == 0:  # That is how people pick from a bestiary.
            table["absent"] = True
            del table["count"]
        if "kind" in table and "from" not in table and fold(table["kind"]) not in self.rows:
            table["from"] = ""  # It is only a label.
            if self.shorthand.full_health not in table and len(self.faults.warnings) < MOST_LISTED:
                others = [each.values["name"] for each in self.rows.values() if each is not row]
                if near := nearest_name(table["kind"], others):
                    self.faults.warn(
                        Place(self.file, row.places["kind"]),
                        f'no row is called {quoted(table["kind"])}. Did you mean "{near}"?',
                    )
        return table

    def warn_of_doubts(self, layouts: list[Layout]) -> None:
        if ignored := [*{quoted(header): 0 for each in layouts for header in each.ignored}]:
            likelier = layouts[0].likelier_game
            hint = f" They look more like {likelier}'s." if likelier else ""
            self.warn(f"left out, as no part of a {self.title} sheet: {first_few(ignored)}.{hint}")
        if self.skipped_rows:
            self.warn(f"left out, as no combatant: {first_few(self.skipped_rows)}.")
        if self.shorthand.full_health and any(each.may_mistake_health for each in layouts):
            full = headers_of(self.game).title(self.shorthand.full_health)
            self.warn(f'"Health" is what it has left. If it is full health, call it "{full}".')

    def warn(self, message: str) -> None:
        self.faults.warn(Place(self.file), message)


def first_few(names: list[str]) -> str:
    more = len(names) - MOST_LISTED
    return listed(names[:MOST_LISTED] + [f"{more:,} more"] * (more > 0))
