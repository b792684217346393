"""One table of a file, filled in field by field. Keys that aren't touched stay as written."""

import re
from typing import Any

from pydantic import ValidationError

from fracas.core.errors import Problem
from fracas.core.sheets.forms import Form
from fracas.core.text.names import fold
from fracas.files.load.faults import explain
from fracas.files.schema.fields import Field

Table = dict[str, Any]
Route = tuple[str | int, ...]  # The keys and indexes that lead to a value.

WHOLE = re.compile(r"[-+]?[0-9]{1,15}")
DECIMAL = re.compile(r"[-+]?[0-9]{0,15}\.[0-9]{1,15}")


def spelling(table: Table, key: str) -> str:
    """A key as that table spells it."""
    return key if key in table else next((k for k in table if fold(k) == fold(key)), key)


def get(table: Table, key: str, default: Any = None) -> Any:
    value = table.get(spelling(table, key))
    return default if value is None else value


def put(table: Table, key: str, value: Any) -> None:
    """None takes the key out."""
    if value is None:
        table.pop(spelling(table, key), None)
    else:
        table[spelling(table, key)] = value


def merged(inherited: Table, own: Table) -> Table:
    """As the loader has it: tables merge one level deep, and anything else is replaced."""
    values = dict(inherited)
    for key, value in own.items():
        if isinstance(value, dict) and isinstance(under := get(values, key), dict):
            value = under | {spelling(under, inner): each for inner, each in value.items()}
        if value is not None:
            put(values, key, value)
    return values


def typed(field: Field, text: str) -> Any:
    """What a file would hold for that text. What is no number stays text, to be faulted."""
    text = text.strip()
    figure = text.replace("−", "-")
    if field.kind in ("int", "number") and WHOLE.fullmatch(figure):
        return int(figure)
    if field.kind == "number" and DECIMAL.fullmatch(figure):
        return float(figure)
    return text or None


def longhand(field: Field, value: Any) -> Any:
    """A copy with our spelling of each key, and no shorthand. Unknown keys are kept."""
    if field.kind == "list":
        items = value if isinstance(value, list) else [value]
        return [longhand(field.each, item) for item in items]
    if field.shorthand and not isinstance(value, dict):
        value = {field.shorthand: value}
    if field.kind not in ("table", "map") or not isinstance(value, dict):
        return value
    ours = {fold(key): key for key in (*field.choices, *(each.key for each in field.fields))}
    table: Table = {}
    for written, inner in value.items():
        key: str = ours.get(fold(written)) or written
        key = written if key in table else key
        if inner is not None:
            table[key] = longhand(part, inner) if (part := part_of(field, key)) else inner
    return table


def part_of(field: Field, key: str) -> Field | None:
    return field.item or next((each for each in field.fields if each.key == key), None)


def shortened(field: Field | None, value: Any) -> Any:
    """A copy as a person would write it: in shorthand, and with nothing that is empty."""
    if field is None:
        return value
    if field.kind == "list" and isinstance(value, list):
        # A blank item holds its place, so that a fault's index is still that of its field.
        blank: Any = {} if field.each.kind == "table" else ""
        items = [shortened(field.each, item) for item in value]
        return [blank if item is None else item for item in items] or None
    if not isinstance(value, dict):
        return value
    table = {key: shortened(part_of(field, key), inner) for key, inner in value.items()}
    table = {key: inner for key, inner in table.items() if inner is not None}
    return table[field.shorthand] if list(table) == [field.shorthand] else table or None


def value_at(values: Any, route: Route) -> Any:
    for step in route:
        if isinstance(values, dict):
            values = values.get(step)
        elif isinstance(values, list) and isinstance(step, int) and step < len(values):
            values = values[step]
        else:
            return None
    return values


class Filling:
    """`own` is the file's table, and is kept to what differs from that which it inherits."""

    def __init__(self, form: Field, own: Table, inherited: Table | None = None) -> None:
        self.form = form
        self.own = own
        self.written_elsewhere = inherited or {}
        self.inherited: Table = longhand(form, self.written_elsewhere)
        self.values: Table = longhand(form, merged(self.written_elsewhere, own))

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
        put(self.own, key, self.to_write(key))

    def to_write(self, key: str) -> Any:
        field, value = part_of(self.form, key), self.values.get(key)
        under = self.inherited.get(key)
        if field is None or value is None or value == under:
            return None
        if isinstance(value, dict) and isinstance(get(self.written_elsewhere, key), dict):
            # Shorthand would replace the inherited table, where this has to merge with it.
            changed = {k: v for k, v in value.items() if v != value_at(under, (k,))}
            short = {
                k: v if v == [] else shortened(part_of(field, k), v) for k, v in changed.items()
            }
            return {k: v for k, v in short.items() if v is not None} or None
        if value == [] and under:
            return []
        return shortened(field, value)


def faults_in(form: type[Form], values: Table) -> dict[Route, Problem]:
    """What is wrong, by the route to each value in longhand."""
    try:
        form.model_validate(values)
    except ValidationError as error:
        return {
            fault["loc"]: Problem("Fill this in.")
            if fault["type"] == "missing" or fault["input"] == ""
            else explain(fault)
            for fault in error.errors()
        }
    return {}
