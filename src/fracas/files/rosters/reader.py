"""Decides what each of a roster's records means, and gives data in the shape of an encounter."""

import re
from itertools import groupby
from pathlib import Path

from fracas.core.combat.encounter import MOST_COMBATANTS
from fracas.core.errors import InputError, Place, Problem, Remedy
from fracas.core.game.description import find_game, games
from fracas.core.game.engine import engine_of
from fracas.core.sheets.shorthand import Written
from fracas.core.text.names import fold
from fracas.core.text.words import listed, quoted
from fracas.files.io.documents import Document
from fracas.files.io.finding import display_name
from fracas.files.io.plain_data import Table
from fracas.files.rosters import lineup
from fracas.files.rosters.cells import DEFAULT, is_blank, read_cell, text_of
from fracas.files.rosters.extras import EXAMPLES, Extras
from fracas.files.rosters.headers import Column, headers_of, keys_among
from fracas.files.rosters.layout import Layout, game_named, guess_game, headers_in
from fracas.files.rosters.leftovers import Leftovers, extra_meant_by
from fracas.files.rosters.records import LabelledCell, Record
from fracas.files.rosters.rows import Row
from fracas.files.schema.faults import Faults
from fracas.files.schema.forms import too_many

MOST_LISTED = 20
NO_COMBATANTS = "it has no combatants. Give each a name and some figures."
OUT_OF = re.compile(r"(-?[0-9]{1,9}) ?(?:/|of|out of) ?([0-9]{1,9})")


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
        self.advice = None if named else self.advice_on_the_game()
        self.faults = Faults()
        self.file_keys = Row()
        self.rows: dict[str, Row] = {}
        self.skipped_rows: list[str] = []

    def advice_on_the_game(self) -> Problem | None:
        """For when another game knows as many of the headers."""
        headers = headers_in(self.records)
        known = {game: len(keys_among(headers, game)) for game in games()}
        if all(count < known[self.game] for game, count in known.items() if game != self.game):
            return None
        return Problem("it names no game.", Remedy.CORRECT_GAME, (Place(self.file),), self.title)

    def document(self, unnamed: str | None, headless: list[str]) -> Document:
        """A combatant with no name is called `unnamed`, if it is the only one."""
        layouts = self.layouts()
        for layout in layouts:
            self.check_leftovers(layout)
        self.faults.raise_any(self.advice)  # Any other fault may only follow from those.
        tables_rows = [
            self.read_table(e, unnamed if len(self.records) == 1 else None) for e in layouts
        ]
        extras = Extras(self.rows, self.file_keys)
        for layout, rows in zip(layouts, tables_rows, strict=True):
            for row, record in zip(rows, layout.records, strict=True) if layout.extras else ():
                extras.read(row, record, layout)
        for position, cause in extras.faults:
            self.error(position, cause)
        for row, why in lineup.doubtful_counts(self.rows.values()):
            self.error(row.places["name"], why)
        for row, why in lineup.misspelt_kinds(self.rows):
            self.error(row.places["kind"], why)
        self.warn_of_cells_left_out(layouts, extras)
        if self.skipped_rows:
            self.warn(f"left out, as no combatant: {first_few(self.skipped_rows)}.")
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
            gaps={r.values["name"]: self.problems_of_gaps(r) for r in self.rows.values() if r.gaps},
            columns={h: key for layout in layouts for h, key in layout.keys.items()}
            | extras.played,
        )

    def warn_of_cells_left_out(self, layouts: list[Layout], extras: Extras) -> None:
        ignored, unplayed = list[str](), list[str]()
        for header in dict.fromkeys(header for each in layouts for header in each.ignored):
            ignored.append(quoted(header))
            if meant := extra_meant_by(header, self.game):
                unplayed.append(f'{quoted(header)} isn\'t played. To play it, call it "{meant}".')
        for (header, key), places in extras.left_out.items():
            cells = f"{quoted(header)} in {first_few(places)}"
            if key in EXAMPLES:
                fix = f"To play it, write it as in {EXAMPLES[key]}."
                unplayed.append(f"{cells} is only words, and isn't played. {fix}")
            else:
                ignored.append(cells if header in extras.played else quoted(header))
        if ignored:
            self.warn(f"left out, as no part of a {self.title} sheet: {first_few(ignored)}.")
        for message in unplayed[:MOST_LISTED]:
            self.warn(message)

    def layouts(self) -> list[Layout]:
        """Among several tables, some may be of other things, or for another game."""
        every = [Layout(self.game, records) for records in self.tables]
        ours = [each for each in every if each.lists_combatants]
        others = [each.records[0].table for each in every if each not in ours]
        if ours and others:
            self.warn(f"left out, as no table of {self.title} combatants: {first_few(others)}.")
        return ours or every

    def check_leftovers(self, layout: Layout) -> None:
        for cell, why in Leftovers(layout).refusals():
            if likelier := layout.likelier_game:
                cause = f"it looks like a roster for {find_game(likelier).title}, not {self.title}."
                self.faults.error(Place(self.file), cause, "Use a file for the same game.")
                return
            self.error(cell.position, why)

    def read_table(self, layout: Layout, unnamed: str | None) -> list[Row | None]:
        """The row of each record, if it is a combatant."""
        rows = [self.row(record, layout) for record in layout.records]
        combatants: list[Row] = []
        for number, row in enumerate(rows):
            if "name" not in row.values:
                if lineup.is_filled_down(row, layout, number):
                    continue
            elif (len(row.values) == 1 and not row.faults) or lineup.is_a_total(
                row, combatants, self.shorthand.full_health
            ):
                self.skipped_rows.append(f"{row.places['']} ({quoted(row.values['name'])})")
                continue
            combatants.append(row)
            self.add(row, unnamed)
        added = set(combatants)
        return [row if row in added else None for row in rows]

    def row(self, record: Record, layout: Layout) -> Row:
        row, columns = Row(), layout.columns_of(record)
        row.places[""] = record.place
        for cell in record.cells:
            if cell.header in columns and not is_blank(cell.value):
                column = layout.meant_by(columns[cell.header], text_of(cell.value))
                row.written[column.key] = Written(cell.header, text_of(cell.value))
                try:
                    self.put(row, column, cell, record.has_decimal_commas)
                except InputError as error:
                    row.faults.append((cell.position, str(error)))
        row.faults += row.join_lists()
        self.shorthand.complete(row.values)
        if not row.faults:
            for key, why in self.shorthand.doubts(row.values, row.written):
                place = row.places.get(key, record.place)
                row.faults.append((f"{place} ({row.written[key].header})", why))
            row.gaps = self.gaps_in(row, record, layout)
        return row

    def put(self, row: Row, column: Column, cell: LabelledCell, has_decimal_commas: bool) -> None:
        value = cell.meaning or read_cell(column, cell.value, self.shorthand, has_decimal_commas)
        if value is None:
            return
        healths = ("health", self.shorthand.full_health)
        if column.is_file_key:
            if column.key != "game":
                self.file_keys.put(column, value, cell.place)
            elif find_game(value).name != self.game:
                raise InputError(
                    f'an earlier row is for "{self.game}". Give each game its own file.'
                )
            return
        if column.key == "name":
            parts = dict(zip(("name", "count"), lineup.name_and_count(value), strict=True))
        elif column.key in healths and all(healths) and (both := OUT_OF.fullmatch(str(value))):
            parts = dict(zip(healths, map(int, both.groups()), strict=True))
        else:
            row.put(column, value, cell.place)
            return
        for key, part in parts.items():
            if part is not None:
                row.put(headers_of(self.game).for_key(key), part, cell.place)

    def gaps_in(self, row: Row, record: Record, layout: Layout) -> dict[str, str]:
        keys, filled = layout.keys_of(record), {cell.header for cell in record.cells}
        empty = [keys[header] for header in keys if header not in filled]
        headers = {key: header for header, key in keys.items() if header in record.letters}
        return {
            key: record.place_under(headers[key]) if key in headers else record.place
            for key in self.shorthand.lacks(row.values, empty)
            if key not in row.written or fold(row.written[key].text) != DEFAULT
        }

    def add(self, row: Row, unnamed: str | None) -> None:
        place = row.places[""]
        for position, cause in row.faults:
            self.error(position, cause)
        if (name := row.values.setdefault("name", unnamed)) is None:
            self.error(place, 'it has no name. Give one, under "Name".')
        elif (namesake := self.rows.setdefault(fold(name), row)) is not row:
            there = namesake.places[""]
            self.error(place, f"{quoted(name)} is in {there} too. Rename one, or give a Count.")
        if len(self.rows) > MOST_COMBATANTS:
            raise too_many().at(Place(self.file))

    def problems_of_gaps(self, row: Row) -> dict[str, Problem]:
        problems = {}
        for key, position in () if lineup.takes_a_sheet(row, self.rows) else row.gaps.items():
            is_arms = key in self.shorthand.arms
            word = '"none" if it has none' if is_arms else f'"{DEFAULT}" for the usual figure'
            problems[key.partition(".")[0]] = Problem(
                f"{quoted(headers_of(self.game).title(key))} is missing.",
                f"Give it, or write {word}.",
                (Place(self.file, position, row.values["name"]),),
            )
        return problems

    def table_of(self, row: Row) -> Table:
        table = {"name": row.values["name"]} | row.values
        if table.get("count") == 0:  # That is how people pick from a bestiary.
            table["absent"] = True
            del table["count"]
        return table | ({"from": ""} if lineup.is_only_labelled(row, self.rows) else {})

    def error(self, position: str, cause: str) -> None:
        self.faults.error(Place(self.file, position), cause)

    def warn(self, message: str) -> None:
        self.faults.warn(Place(self.file), message)


def first_few(names: list[str]) -> str:
    more = len(names) - MOST_LISTED
    return listed(names[:MOST_LISTED] + [f"{more:,} more"] * (more > 0))
