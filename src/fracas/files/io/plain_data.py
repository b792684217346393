"""The tables and lists that a file holds, whose keys match however they are spelt."""

from typing import Any

from fracas.core.text.names import fold

Table = dict[str, Any]
Route = tuple[str | int, ...]  # The keys and indexes that lead to a value.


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


def value_at(values: Any, route: Route) -> Any:
    for step in route:
        if isinstance(values, dict):
            values = values.get(step)
        elif isinstance(values, list) and isinstance(step, int) and step < len(values):
            values = values[step]
        else:
            return None
    return values


def as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]
