"""An encounter with some of its values changed, and the rest as it was."""

from dataclasses import replace
from typing import Any

from fracas.core.combat.encounter import Encounter
from fracas.core.text.names import fold
from fracas.files.io.plain_data import Route, Table, as_list, get, put, value_at
from fracas.files.load.entries import Entry
from fracas.files.load.loader import build
from fracas.files.schema.fields import Field
from fracas.files.schema.longhand import longhand, part_of, shortened
from fracas.files.vary.keys import Key, Keys, Slot
from fracas.files.vary.places import squares_for
from fracas.files.vary.travelling_party import situation_keys


class Variation:
    def __init__(self, keys: Keys) -> None:
        self.keys = keys
        self.tables: dict[str, Table] = {}  # In longhand, by entry. The file's own are under "".
        self.changes: dict[str, Table] = {}  # The same, but only the keys that were set.
        self.routes: dict[str, list[Route]] = {}

    def set(self, key: Key, value: Any) -> "Variation":
        for slot in key.slots:
            if slot.entry is not None and slot.route == ("count",):
                self.set_count(slot.entry, value)
            else:
                self.put(slot, value)
            if slot.entry is not None and slot.route[0] in ("count", "arrives", "squares"):
                self.make_room(slot.entry)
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
        field = self.keys.form(slot.entry)[top]
        if field.shorthand and slot.route[1:] == (field.shorthand,) and not is_plain(value):
            table[top] = longhand(field, value) if value else {}  # It stands for the whole table.
        whole = table[top]
        if isinstance(whole, list) and field.item:
            whole = [each for each in whole if not is_taken_out(field.each, each)]
        written, old = self.keys.as_written(slot.entry), self.keys.values(slot.entry)
        changed = rewritten(field, written.get(top), old.get(top), whole)
        self.changes.setdefault(name, {})[top] = changed

    def set_count(self, entry: Entry, count: Any) -> None:
        """A count of 0 makes the entry `absent`."""
        changes = self.changes.setdefault(entry.name, {})
        if count == 0 or entry.values.get("absent"):
            changes["absent"] = count == 0
        if count != 0:
            changes["count"] = count

    def make_room(self, entry: Entry) -> None:
        if "at" in entry.values:
            self.changes[entry.name] |= squares_for(self.keys, entry, self.changes)

    def encounter(self) -> Encounter:
        recipe = self.keys.recipe
        playing = set(map(id, recipe.sources.values()))

        def changed(entry: Entry) -> Entry:
            changes = self.changes.get(entry.name, {})
            if id(entry) not in playing:  # It was replaced, but says how its namesake arrives.
                changes = {k: v for k, v in changes.items() if k in situation_keys(recipe.game)}
            values = {k: v for k, v in (entry.values | changes).items() if v is not None}
            origins = dict.fromkeys(changes, entry.home) | entry.origins
            return replace(entry, values=values, origins=origins)

        party = recipe.party and [*map(changed, recipe.party)]
        varied = replace(recipe, entries=[*map(changed, recipe.entries)], party=party)
        return build(varied, self.changes.get(""))


def is_plain(value: Any) -> bool:
    return value is not None and not isinstance(value, dict)


def is_taken_out(field: Field, item: Any) -> bool:
    return (item.get(field.shorthand or "name", "") if isinstance(item, dict) else item) is None


def rewritten(field: Field | None, written: Any, old: Any, new: Any) -> Any:
    """`new` as a file would have it. All that is as it was in `old` stays as it was written."""
    if written is None or field is None:
        return shortened(field, new)
    if repr(new) == repr(old):  # To Python, true is 1.
        return written
    if isinstance(new, dict) and isinstance(old, dict) and isinstance(written, dict) and new:
        table = dict(written)
        for key in old | new:
            inner = rewritten(part_of(field, key), get(written, key), old.get(key), new.get(key))
            put(table, key, inner)
        return table or None
    if isinstance(new, list) and isinstance(old, list) and len(old) == len(as_list(written)):
        pairs = list(zip(as_list(written), old, strict=True))
        if len(new) == len(old) and field.item:
            return [rewritten(field.each, *was, e) for was, e in zip(pairs, new, strict=True)]
    return shortened(field, new)


def new_list(slot: Slot, value: Any, present: list[Any]) -> list[Any]:
    """An item that is given only by name keeps the figures that it has in `present`."""
    key = slot.field.each.shorthand or "name"
    known = {fold(str(e[key])): e for e in present if isinstance(e, dict) and key in e}
    items = [] if value is None else value if isinstance(value, list | tuple) else [value]
    found = [known.get(fold(each), each) if isinstance(each, str) else each for each in items]
    return list(longhand(slot.field, found))
