"""Puts the cells of one row together as a combatant's table."""

from typing import Any

from fracas.core.errors import InputError
from fracas.core.words import quoted
from fracas.files.filling import Table, longhand
from fracas.files.rosters.headers import Column


class Row:
    """`places` has the cell that each value came from, by the steps to it, as "attacks.0.bonus"."""

    def __init__(self) -> None:
        self.values: Table = {}
        self.places: dict[str, str] = {}
        self.wholes: dict[str, str] = {}  # The first cell of each table that was merged.
        self.items: dict[str, dict[int, list[tuple[Column, Any, str]]]] = {}

    def put(self, column: Column, value: Any, place: str) -> None:
        top = column.top
        if top.kind == "list" and not column.is_the_files and top.key != "at":
            by_number = self.items.setdefault(top.key, {})
            by_number.setdefault(column.item or 1, []).append((column, value, place))
        elif column.inner:
            self.merge(top.key, {column.inner: value}, place)
        elif isinstance(whole := longhand(top, value), dict):
            self.merge(top.key, whole, place)
        else:
            self.set(self.values, top.key, value, top.key, place)

    def merge(self, key: str, table: Table, place: str) -> None:
        if not isinstance(holder := self.values.setdefault(key, {}), dict):
            raise given_twice(self.places[key], holder)
        self.wholes.setdefault(key, place)
        for inner, value in table.items():
            self.set(holder, inner, value, f"{key}.{inner}", place)

    def set(self, holder: Table, key: str, value: Any, steps: str, place: str) -> None:
        if holder.setdefault(key, value) != value:
            raise given_twice(self.places.get(steps) or self.wholes[steps], holder[key])
        self.places.setdefault(steps, place)

    def finish(self) -> None:
        """Join the lists, whose items may each be spread over some columns."""
        for key, by_number in self.items.items():
            items = self.values[key] = []
            for _, cells in sorted(by_number.items()):
                start = len(items)
                for column, value, place in sorted(cells, key=lambda cell: bool(cell[0].inner)):
                    if column.inner:
                        self.fill_in(column, start, value, place)
                    else:
                        self.extend(key, longhand(column.top, value), place)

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
        try:
            if len(items) > index + 1 or not isinstance(items[index], dict):
                raise InputError(
                    f"it can't be told which of the {key} this is for. Give each its own columns, "
                    'numbered as in "Attack 2" and "Damage 2".'
                )
            self.set(items[index], column.inner, value, f"{key}.{index}.{column.inner}", place)
        except InputError as error:
            raise error.at(place) from None


def given_twice(other: str, value: object) -> InputError:
    return InputError(f"the same thing is given as {quoted(value)} in {other}. Keep one.")
