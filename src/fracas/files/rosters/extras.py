"""Gives each row its abilities and its part in the fight, once it is known who the rows are."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from fracas.core.combat.encounter import stem_of
from fracas.core.errors import InputError
from fracas.core.sheets.ability_forms import LONGEST_NOTES
from fracas.core.text.names import Slips, fold
from fracas.core.text.words import quoted
from fracas.files.io.plain_data import as_list
from fracas.files.rosters.cells import TOML, is_blank, read_cell, text_of
from fracas.files.rosters.extra_cells import OnlyWords, not_a_value
from fracas.files.rosters.headers import Column
from fracas.files.rosters.layout import Layout
from fracas.files.rosters.records import LabelledCell, Record
from fracas.files.rosters.rows import Row
from fracas.files.schema.faults import faults_in
from fracas.files.schema.forms import forms_of

# Words under these keys are about what it does in a fight, so the GM is told how to have it played.
EXAMPLES = {
    "routine": '"Claw, Claw, Bite"',
    "regenerates": '"3 unless fire or acid"',
    "resists": '"fire, weapon unless magic"',
    "vulnerable": '"fire, cold"',
    "immune": '"fire, prone"',
    "powers": '[{ name = "Howl", damage = "2d6", recharge = 0.33 }]',
    "traits": '[{ name = "Rally", when = "bloodied", healing = 10 }]',
    "items": '[{ name = "Potion", healing = "2d6" }]',
    "squares": '"2"',
    "flight": '"30"',
    "arrives": '"3" or "Chief falls"',
    "subdues": '"yes"',
    "stance": '"hold" or "guard Chief"',
    "conditions": '"prone"',
}
NUMBERS = {"two": 2, "three": 3, "four": 4, "twice": 2}
TIMES = r"(?P<times>[1-9][0-9]?|two|three|four|twice)"
SEVERAL = [
    re.compile(rf"{TIMES}(?: ?[x×])? (?P<name>.+)", re.I),
    re.compile(rf"(?P<name>.+?) ?(?:\(?[x×] ?|\(| (?=twice)){TIMES}\)?", re.I),
]
THEN = re.compile(r" ?[/+&] ?|(?:^| )(?:and then|and|then) ", re.I)
LONGEST_NAME = 3  # Words, for an attack that the row doesn't have.


class Extras:
    def __init__(self, rows: dict[str, Row], file_keys: Row) -> None:
        self.rows, self.file_keys = rows, file_keys
        self.faults: list[tuple[str, str]] = []  # The place and the cause of each.
        self.played: dict[str, str] = {}  # The key of each header that gave a value.
        self.left_out: dict[tuple[str, str], list[str]] = {}  # Places, by header and key.

    def read(self, row: Row | None, record: Record, layout: Layout) -> None:
        """`row` is None if the record is no combatant."""
        extras = Row()
        for cell in record.cells:
            column = layout.extras.get(cell.header)
            if column is None or is_blank(cell.value) or not (row or column.is_file_key):
                continue
            try:
                value = cell.meaning or read_cell(
                    column, cell.value, layout.shorthand, record.has_decimal_commas
                )
                if value and row and not TOML.match(text_of(cell.value)):
                    value = self.checked(value, column, row, layout)
                if value and row and column.top.key in layout.shorthand.asides:
                    self.check_aside(value, column, row, layout)
                self.put(self.file_keys if column.is_file_key else extras, column, value, cell)
            except InputError as error:
                if isinstance(error, OnlyWords) or column.top.key in layout.shorthand.asides:
                    self.left_out.setdefault((cell.header, column.key), []).append(cell.place)
                else:
                    self.faults.append((cell.position, str(error)))
        self.faults += extras.join_lists()
        if row:
            row.values |= extras.values
            row.places |= extras.places
            self.faults += self.strays(row, record, layout)

    def put(self, row: Row, column: Column, value: Any, cell: LabelledCell) -> None:
        if column.key == "notes" and value:  # There may be several.
            value = "\n".join(filter(None, [row.values.get("notes"), value]))
            if len(value) > LONGEST_NOTES:
                raise not_a_value(value)
            row.values.pop("notes", None)
        if value is not None:
            row.put(column, value, cell.place)
            row.places.setdefault(column.top.key, cell.place)
            self.played[cell.header] = column.key

    def checked(self, value: Any, column: Column, row: Row, layout: Layout) -> Any:
        """Some keys name what the row has elsewhere."""
        if column.key == "routine":
            return routine_of(value, self.names_in(row, layout.shorthand.arms))
        if lists := layout.shorthand.naming.get(column.key):
            names = self.names_in(row, lists)
            if names is not None and not Slips(names).meant_by(str(value)):
                raise not_a_value(str(value))
        return value

    def check_aside(self, value: Any, column: Column, row: Row, layout: Layout) -> None:
        key = column.top.key
        table = {key: {column.inner: value} if column.inner else value}
        if any(route[:1] == (key,) for route in faults_in(forms_of(layout.game).combatant, table)):
            raise not_a_value(str(value))
        if key in layout.shorthand.partners:
            name = str(value)
            other = self.rows.get(fold(name)) or self.rows.get(fold(stem_of(name)), row)
            sides = {fold(each.values.get("side", "")) for each in (row, other)} - {""}
            if other is row or len(sides) > 1:
                raise not_a_value(name)

    def names_in(self, row: Row, keys: tuple[str, ...]) -> list[str] | None:
        """Of the items of those lists. None if its sheet is in another file."""
        line = [row]
        while (kind := self.rows.get(fold(line[-1].values.get("kind", "")))) and kind not in line:
            line.append(kind)
        if any(each.values.get("from") for each in line):
            return None
        items = (item for each in line for key in keys for item in as_list(each.values.get(key)))
        return [str(each.get("name") if isinstance(each, dict) else each) for each in items if each]

    def strays(self, row: Row, record: Record, layout: Layout) -> Iterator[tuple[str, str]]:
        """A comma with no quotes around it pushes the rest of a routine into the next cell."""
        if not (row.values.get("routine") and record.delimiter):
            return
        attacks = set(map(fold, self.names_in(row, layout.shorthand.arms) or ()))
        for before, cell in pairwise(record.cells):
            is_next = self.played.get(before.header) == "routine" != self.played.get(cell.header)
            if is_next and cell.header not in layout.found and fold(text_of(cell.value)) in attacks:
                cause = f"{quoted(text_of(cell.value))} looks like more of {quoted(before.header)}."
                yield cell.position, f"{cause} Put the whole routine in double quotes."


def routine_of(pieces: list[str], attacks: list[str] | None) -> list[str]:
    """With "2 Claws and Bite" written out."""
    known = {fold(each): each for each in attacks or ()}
    routine: list[str] = []
    for piece in pieces:
        for part in [piece] if fold(piece) in known else filter(None, THEN.split(piece)):
            found = None if fold(part) in known else next(filter(None, counts_in(part)), None)
            name, times = (found["name"], found["times"].lower()) if found else (part, "1")
            if found and fold(name) not in known:
                name = known.get(fold(name).removesuffix("es"), name.removesuffix("s"))
            routine += [name] * (NUMBERS.get(times) or int(times))
    slips = Slips(known.values())
    others = [each for each in routine if not slips.meant_by(each)]
    has_an_attack = attacks is None or len(others) < len(routine)
    is_prose = any(len(each.split()) > LONGEST_NAME for each in others)
    if is_prose or not (has_an_attack or len(set(routine)) < len(routine)):
        raise not_a_value(", ".join(pieces))
    return routine


def counts_in(text: str) -> Iterator[re.Match[str] | None]:
    return (each.fullmatch(text) for each in SEVERAL)
