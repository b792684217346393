"""One table of a file, edited field by field. Keys that aren't touched stay as written."""

from copy import deepcopy
from typing import Any

from fracas.core.text.names import fold
from fracas.files.io.plain_data import Route, Table, get, put, spelling, value_at
from fracas.files.schema.fields import Field
from fracas.files.schema.longhand import longhand, part_of, shortened


def merged(inherited: Table, own: Table) -> Table:
    """As the loader has it: tables merge one level deep, and anything else is replaced."""
    values = dict(inherited)
    for key, value in own.items():
        if value and isinstance(value, dict) and isinstance(under := get(values, key), dict):
            value = under | {spelling(under, inner): each for inner, each in value.items()}
        if value is not None:
            put(values, key, value)
    return values


def as_before(field: Field | None, old: Any, new: Any) -> Any:
    """The new value, with the author's shorthand in each part that still says the same."""
    if field is None or old is None or new is None:
        return new
    if repr(longhand(field, old)) == repr(longhand(field, new)):
        return old
    if isinstance(old, dict) and isinstance(new, dict):
        return {k: as_before(part_of(field, k), get(old, k), each) for k, each in new.items()}
    if field.item and isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [as_before(field.item, *pair) for pair in zip(old, new, strict=True)]
    return new


class EditableTable:
    """`own` is the table in the file. Only what differs from `inherited` is written to it."""

    def __init__(self, form: Field, own: Table, inherited: Table | None = None) -> None:
        self.form = form
        self.own = own
        self.written_elsewhere = inherited or {}
        self.inherited: Table = longhand(form, self.written_elsewhere)
        self.values: Table = longhand(form, merged(self.written_elsewhere, own))

    def reread(self) -> list[str]:
        """Take up any changes that were made elsewhere, and give their keys."""
        now: Table = longhand(self.form, merged(self.written_elsewhere, self.own))
        changed = [
            key
            for key in {**self.values, **now}
            if shortened(part := part_of(self.form, key), now.get(key))
            != shortened(part, self.values.get(key))
        ]
        for key in changed:
            put(self.values, key, now.get(key))
        return changed

    def at(self, route: Route) -> Any:
        return value_at(self.values, route)

    def set(self, route: Route, value: Any) -> None:
        holder: Any = self.values
        for step in route[:-1]:
            if not isinstance(value_at(holder, (step,)), dict | list):
                holder[step] = {}
            holder = holder[step]
        if value is None and isinstance(holder, dict):
            holder.pop(route[-1], None)
        else:
            holder[route[-1]] = value
        key = str(route[0])
        new = self.to_write(key, route[1:2])
        put(self.own, key, as_before(part_of(self.form, key), get(self.own, key), new))

    def set_empty(self, key: str, is_empty: bool) -> None:
        """An empty table means none at all, where a missing one means the usual."""
        put(self.own, key, {} if is_empty else None)
        put(self.values, key, {} if is_empty else deepcopy(self.inherited.get(key)))

    def is_empty(self, key: str) -> bool:
        return bool(get(self.own, key, self.inherited.get(key)) == {})

    def to_write(self, key: str, touched: Route) -> Any:
        field, value = part_of(self.form, key), self.values.get(key)
        under = self.inherited.get(key)
        # What the author spelt out in a table stays, even if it is the same as what is inherited.
        own = get(self.own, key)
        stated = set(map(fold, own)) if touched and isinstance(own, dict) else set()
        stated -= {fold(str(step)) for step in touched}
        if field is None or value is None or (value == under and not stated):
            return None
        if isinstance(value, dict) and isinstance(get(self.written_elsewhere, key), dict):
            # Shorthand would replace the inherited table, where this has to merge with it.
            changed = {
                k: v for k, v in value.items() if fold(k) in stated or v != value_at(under, (k,))
            }
            short = {
                k: v if v == [] else shortened(part_of(field, k), v) for k, v in changed.items()
            }
            return {k: v for k, v in short.items() if v is not None} or None
        if value == [] and under:
            return []
        return shortened(field, value)
