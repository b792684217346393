"""From a roster's records to data in the shape of an encounter file."""

from collections.abc import Iterable
from itertools import islice
from pathlib import Path

from fracas.core.engine import engine_of
from fracas.core.errors import InputError
from fracas.core.game import find_game, games
from fracas.core.names import fold
from fracas.core.words import listed, quoted
from fracas.files.faults import Faults
from fracas.files.forms import MOST_COMBATANTS
from fracas.files.origins import Document
from fracas.files.rosters.cells import read_cell, text_of
from fracas.files.rosters.headers import Column, cannot_tell, headers_of, likeliest_games, plain
from fracas.files.rosters.records import Given, Record
from fracas.files.rosters.rows import Row

SUMS = {"total", "totals", "sum", "average", "grandtotal"}
MOST_RECORDS = 10 * MOST_COMBATANTS
MOST_NAMED = 20
NO_ONE = "it has no combatants. Give each a name and some figures."


def game_named(records: list[Record]) -> str | None:
    """A "Game" that names none of ours is someone's word for their campaign."""
    known = {fold(name): name for name in games()}
    cells = (each for record in records for each in record.given if plain(each.header) == "game")
    return next(filter(None, (known.get(fold(text_of(each.value))) for each in cells)), None)


def game_in(records: list[Record], headers: list[str], wanted: str | None) -> str:
    """A Game column has the last word. If that isn't the one that is wanted, the loader objects."""
    if chosen := game_named(records) or wanted:
        return chosen
    if len(likeliest := likeliest_games(headers)) > 1:
        raise cannot_tell(likeliest)
    return likeliest[0]


class Reading:
    def __init__(self, file: str, records: Iterable[Record], game: str | None) -> None:
        self.file = file
        self.records = list(islice(records, MOST_RECORDS))
        self.headers = list({given.header: 0 for each in self.records for given in each.given})
        if all(len(each.given) < 2 for each in self.records):
            raise InputError(NO_ONE)
        self.game = game_in(self.records, self.headers, game)
        self.faults = Faults()
        found = {header: headers_of(self.game).find(header) for header in self.headers}
        self.columns = {header: column for header, column in found.items() if column}
        if game_named(self.records) is None:
            self.columns = {h: column for h, column in self.columns.items() if column.key != "game"}
        # Beside a "Name", a "Creature" says what sort it is.
        names = [header for header, column in self.columns.items() if column.key == "name"]
        if any(plain(each) == "name" for each in names):
            for each in names:
                if plain(each) != "name" and not self.columns[each].is_the_files:
                    del self.columns[each]
        self.own = Row()  # The file's own keys.
        self.left_out: list[str] = []

    def document(self, path: Path, has_decimal_commas: bool, unnamed: str | None) -> Document:
        """A combatant with no name is called `unnamed`, if there is only one."""
        rows: dict[str, Row] = {}
        for record in self.records:
            row = self.row(record, has_decimal_commas)
            if self.is_no_combatant(record, row):
                continue
            name = row.values.setdefault("name", unnamed if len(self.records) == 1 else None)
            if name is None:
                self.error(record.place, 'it has no name. Give one, under "Name".')
            elif (namesake := rows.setdefault(fold(name), row)) is not row:
                self.error(
                    record.place,
                    f"{quoted(name)} is in {namesake.places['']} too. Rename one, or give a Count.",
                )
            if len(rows) > MOST_COMBATANTS:
                raise InputError(
                    f"{self.file}: it is past the limit of {MOST_COMBATANTS:,} combatants. "
                    "Use fewer."
                )
        self.warn()
        if not rows and not self.faults.errors:
            self.faults.error(self.file, NO_ONE)
        self.faults.raise_any()
        tables = [{"name": row.values["name"]} | row.values for row in rows.values()]
        for table in tables:
            if "kind" in table and fold(table["kind"]) not in rows:
                table.setdefault("from", "")  # It is only a label.
        return Document(
            path,
            self.own.values | {"game": self.game, "combatants": tables},
            warnings=tuple(self.faults.warnings),
            places={quoted(row.values["name"]): row.places for row in rows.values()},
            columns={header: column.key for header, column in self.columns.items()},
        )

    def row(self, record: Record, has_decimal_commas: bool) -> Row:
        row, shorthand = Row(), engine_of(self.game).shorthand
        row.places[""] = record.place
        for given in record.given:
            if column := self.columns.get(given.header):
                with self.faults.noting(self.place_of(given)):
                    value = read_cell(column, given.value, shorthand, has_decimal_commas)
                    if value is not None and column.key != "game":
                        (self.own if column.is_the_files else row).put(column, value, given.place)
                    self.check_game(column, value)
        with self.faults.noting(self.file):
            row.finish()
        shorthand.complete(row.values)
        return row

    def check_game(self, column: Column, value: object) -> None:
        if column.key == "game" and find_game(str(value)).name != self.game:
            raise InputError(f'an earlier row is for "{self.game}". Give each game its own file.')

    def place_of(self, given: Given) -> str:
        return f"{self.file}, {given.place} ({quoted(given.header)[1:-1]})"

    def is_no_combatant(self, record: Record, row: Row) -> bool:
        """Such as a heading over some of the rows, or a sum beneath them."""
        name = row.values.get("name")
        is_a_sum = record is self.records[-1] and plain(name or "") in SUMS
        if set(row.values) - {"name"} and not is_a_sum:
            return False
        if name is not None:
            self.left_out.append(f"{record.place} ({quoted(name)})")
        return True

    def error(self, place: str, message: str) -> None:
        self.faults.error(f"{self.file}, {place}", message)

    def warn(self) -> None:
        if ignored := [quoted(each) for each in self.headers if each not in self.columns]:
            likeliest = likeliest_games(self.headers)
            hint = f" They look more like {likeliest[0]}'s." * (self.game not in likeliest)
            title = find_game(self.game).title
            self.faults.warn(
                self.file, f"left out, as no part of a {title} sheet: {some(ignored)}.{hint}"
            )
        if self.left_out:
            self.faults.warn(self.file, f"left out, as no combatant: {some(self.left_out)}.")


def some(names: list[str]) -> str:
    more = len(names) - MOST_NAMED
    return listed(names[:MOST_NAMED] + [f"{more:,} more"] * (more > 0))
