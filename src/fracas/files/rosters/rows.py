"""Puts the cells of one row together as a combatant's table."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from fracas.core.errors import InputError
from fracas.core.sheets.shorthand import Written
from fracas.core.text.words import quoted
from fracas.files.io.plain_data import Table
from fracas.files.rosters.headers import Column
from fracas.files.schema.longhand import longhand


class Part(NamedTuple):
    """A cell that holds some items of a list, or one key of an item."""

    column: Column
    value: Any
    place: str


class Row:
    """`places` has the cell that each value came from, by the steps to it, as "attacks.0.bonus"."""

    def __init__(self) -> None:
        self.values: Table = {}
        self.places: dict[str, str] = {}
        self.merged_at: dict[str, str] = {}  # The first cell of each table that was merged.
        self.items: dict[str, dict[int, list[Part]]] = {}  # By key, and then by number.
        self.written: dict[str, Written] = {}  # By key.
        self.gaps: dict[str, str] = {}  # Where each key that it lacks belongs.
        self.faults: list[tuple[str, str]] = []  # The place and the cause of each.

    def put(self, column: Column, value: Any, place: str) -> None:
        top = column.top
        if top.kind == "list" and not column.is_file_key and top.key != "at":
            by_number = self.items.setdefault(top.key, {})
            if column.inner and not column.item and max(by_number, default=1) > 1:
                raise ambiguous_item(top.key)
            by_number.setdefault(column.item or 1, []).append(Part(column, value, place))
        elif column.inner:
            self.merge(top.key, {column.inner: value}, place)
        elif isinstance(whole := longhand(top, value), dict):
            self.merge(top.key, whole, place)
        else:
            self.set(self.values, top.key, value, top.key, place)

    def merge(self, key: str, table: Table, place: str) -> None:
        if not isinstance(holder := self.values.setdefault(key, {}), dict):
            raise given_twice(self.places[key], holder)
        self.merged_at.setdefault(key, place)
        for inner, value in table.items():
            self.set(holder, inner, value, f"{key}.{inner}", place)

    def set(self, holder: Table, key: str, value: Any, steps: str, place: str) -> None:
        if holder.setdefault(key, value) != value:
            raise given_twice(self.places.get(steps) or self.merged_at[steps], holder[key])
        self.places.setdefault(steps, place)

    def join_lists(self) -> Iterator[tuple[str, str]]:
        """A list's items may span several columns. Yields the place and cause of each fault."""
        for key, by_number in self.items.items():
            items = self.values[key] = []
            for _, parts in sorted(by_number.items()):
                start = len(items)
                for column, value, place in sorted(parts, key=lambda e: bool(e.column.inner)):
                    try:
                        if column.inner:
                            self.fill_in(column, start, value, place)
                        else:
                            self.extend(key, longhand(column.top, value), place)
                    except InputError as error:
                        yield place, str(error)

    def extend(self, key: str, items: list[Any], place: str) -> None:
        for item in items:
            steps = f"{key}.{len(self.values[key])}"
            inner = [f"{steps}.{each}" for each in item] if isinstance(item, dict) else []
            self.places |= dict.fromkeys([steps, *inner], place)
            self.values[key].append(item)

    def fill_in(self, column: Column, index: int, value: Any, place: str) -> None:
        key = column.top.key
        items = self.values[key]
        if len(items) == index:
            items.append({})
        if len(items) > index + 1 or not isinstance(items[index], dict):
            raise ambiguous_item(key)
        self.set(items[index], column.inner, value, f"{key}.{index}.{column.inner}", place)


def ambiguous_item(key: str) -> InputError:
    return InputError(
        f"it can't be told which of the {key} this is for. Give each its own columns, numbered "
        'as in "Attack 2" and "Damage 2".'
    )


def given_twice(other: str, value: object) -> InputError:
    return InputError(f"the same thing is given as {quoted(value)} in {other}. Keep one.")
