"""An encounter with some of its values changed, and the rest as it was."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from fracas.core.combat.encounter import MOST_COMBATANTS, Encounter
from fracas.core.errors import InputError, errors_at
from fracas.core.map.board import Board
from fracas.core.text.names import fold
from fracas.files.io.plain_data import Route, Table, value_at
from fracas.files.load.entries import Entry
from fracas.files.load.loader import build
from fracas.files.schema.longhand import longhand, part_of, shortened
from fracas.files.vary.keys import Key, Keys, Slot
from fracas.files.vary.values import read_values


class Variation:
    def __init__(self, keys: Keys) -> None:
        self.keys = keys
        self.tables: dict[str, Table] = {}  # In longhand, by entry. The file's own are under "".
        self.changes: dict[str, Table] = {}  # The same, but only the keys that were set.
        self.routes: dict[str, list[Route]] = {}
        self.board: Board | None = None

    def set(self, key: Key, value: Any) -> "Variation":
        for slot in key.slots:
            if slot.entry is not None and slot.route == ("count",):
                self.set_count(slot.entry, value)
            else:
                self.put(slot, value)
        return self

    def put(self, slot: Slot, value: Any) -> None:
        name, top = slot.entry.name if slot.entry else "", str(slot.route[0])
        if name not in self.tables:
            self.tables[name] = self.keys.values(slot.entry)
        self.routes.setdefault(name, []).append(slot.route)
        table = self.tables[name]
        holder: Any = table
        for step in slot.route[:-1]:
            holder = holder.setdefault(step, {}) if isinstance(step, str) else holder[step]
        if slot.field.kind == "list":
            value = new_list(slot, value, value_at(table, slot.route) or [])
        holder[slot.route[-1]] = value
        whole = table[top]
        if isinstance(whole, list):
            whole = [each for each in whole if not is_taken_out(each)]
        field = part_of(self.keys.form(slot.entry), top)
        self.changes.setdefault(name, {})[top] = shortened(field, whole)

    def set_count(self, entry: Entry, count: Any) -> None:
        """A count of 0 makes the entry `absent`."""
        changes = self.changes.setdefault(entry.name, {})
        if count == 0 or entry.values.get("absent"):
            changes["absent"] = count == 0
        if count == 0:
            return
        changes["count"] = count
        if "at" in entry.values and isinstance(count, int) and count <= MOST_COMBATANTS:
            changes["at"] = self.squares(entry, count)

    def squares(self, entry: Entry, count: int) -> list[list[int]] | None:
        """Extra combatants stand as near to the first as they can."""
        encounter, sources = self.keys.encounter, self.keys.recipe.sources
        if encounter.grid is None:
            return None
        squares = [each.at for each in encounter.everyone if sources[each.name] is entry][:count]
        if self.board is None:
            self.board = Board(encounter.grid)
            for each in encounter.everyone:
                self.board.fill(each.at, side=0)
        while squares and len(squares) < count:
            if (square := self.board.nearest_free(squares[0])) is None:
                raise InputError(f"the map has no room for {count:,} of {entry.name}. Try fewer.")
            self.board.fill(square, side=0)
            squares.append(square)
        return [list(square) for square in squares]

    def encounter(self) -> Encounter:
        recipe = self.keys.recipe
        playing = set(map(id, recipe.sources.values()))

        def changed(entry: Entry) -> Entry:
            changes = self.changes.get(entry.name, {}) if id(entry) in playing else {}
            values = {k: v for k, v in (entry.values | changes).items() if v is not None}
            origins = dict.fromkeys(changes, entry.home) | entry.origins
            return replace(entry, values=values, origins=origins)

        party = recipe.party and [*map(changed, recipe.party)]
        varied = replace(recipe, entries=[*map(changed, recipe.entries)], party=party)
        return build(varied, self.changes.get(""))


def is_taken_out(item: Any) -> bool:
    return (item.get("name", "") if isinstance(item, dict) else item) is None


def new_list(slot: Slot, value: Any, present: list[Any]) -> list[Any]:
    """An item that is given only by name keeps the figures that it has in `present`."""
    known = {fold(e["name"]): e for e in present if isinstance(e, dict) and "name" in e}
    items = [] if value is None else value if isinstance(value, list | tuple) else [value]
    found = [known.get(fold(each), each) if isinstance(each, str) else each for each in items]
    return list(longhand(slot.field, found))


class StudyValues:
    """The values to try for each key of a study."""

    def __init__(self, encounter: Encounter, vary: Mapping[str, Any]) -> None:
        if not isinstance(vary, Mapping):
            raise InputError('give what to vary as a dict, such as {"Orc.count": [1, 2]}.')
        self.keys = Keys(encounter)
        self.found: dict[str, Key] = {}
        self.values: dict[str, list[Any]] = {}
        for text, given in vary.items():
            key = self.keys.find(text)
            for other in self.found.values():
                if any(overlap(a, b) for a in key.slots for b in other.slots):
                    raise InputError(f"{other.name} and {key.name} vary the same thing. Keep one.")
            self.found[key.name] = key
            with errors_at(key.name):
                self.values[key.name] = read_values(key.field, given)

    def encounter_with(self, values: Mapping[str, Any]) -> Encounter:
        variation = Variation(self.keys)
        for name, value in values.items():
            variation.set(self.found[name], value)
        return variation.encounter()


def overlap(one: Slot, other: Slot) -> bool:
    shared = min(len(one.route), len(other.route))
    return one.entry is other.entry and one.route[:shared] == other.route[:shared]
