"""What differs between two sheets, laid over a third that may have been edited meanwhile."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from fracas.core.errors import InputError
from fracas.core.live.saving import Data
from fracas.core.sheets.forms import Form
from fracas.core.sheets.values import read_whole
from fracas.core.text.words import number, quoted

MOST_OF_A_THING = 10_000  # Where a sheet lists each by itself.
Route = tuple[str, ...]  # A sheet's key, and within it a coin, or a thing's name and its key.


@dataclass
class Change:
    """A value is None where the sheet leaves it out."""

    who: str
    route: Route
    was: Any  # In the file, as it is now.
    new: Any
    is_a_clash: bool = False  # The file has changed it too, from `began`.
    began: Any = None
    is_taken: bool | None = True  # None until a clash has been decided.
    fault: str = ""  # Why the file wouldn't load with it, if that is the clash.
    place: int | None = None  # In its list, for a thing that comes or comes back.

    @property
    def key(self) -> str:
        return ".".join((self.who, *self.route))


def changes(form: type[Form], who: str, began: Data, ended: Data, file: Data) -> list[Change]:
    def walk(
        route: Route, old: Any, new: Any, present: Any, place: int | None = None
    ) -> Iterator[Change]:
        every = (old, new, present)
        if (
            len(route) == 1
            and is_a_list(form, route[0])
            and any(isinstance(e, dict) for e in every)
        ):
            old, new, present = every = (old or {}, new or {}, present or {})
        if old == new:
            return
        if all(isinstance(each, dict) for each in every):
            places = {key: place for place, key in enumerate(new) if key not in old}
            for key in old | new:
                values = old.get(key), new.get(key), present.get(key)
                yield from walk((*route, key), *values, places.get(key))
            return
        is_a_clash = present != old
        if is_a_total(form, route) and not any(isinstance(each, dict) for each in every):
            total = (present or 0) + (new or 0) - (old or 0)
            # Where both made the same change, the GM may have written in the fight's by hand.
            is_a_clash, new = total < 0 or present == new, max(0, total) or None
        if new != (present or None if is_a_total(form, route) else present):
            is_taken = None if is_a_clash else True
            yield Change(who, route, present, new, is_a_clash, old, is_taken, place=place)

    found = walk((), opened(form, began), opened(form, ended), opened(form, file))
    return sorted(found, key=lambda each: each.route[0] not in ("health", *form.harm_keys))


def is_a_total(form: type[Form], route: Route) -> bool:
    if not route:
        return False
    is_a_count = len(route) == 2 and route[0] in form.belongings
    return is_a_count or route[0] in form.totals or route[-1] == "used"


def opened(form: type[Form], sheet: Data) -> Data:
    """With each list of things as a table of them by name, so that each is changed by itself."""
    tables: Data = {key: {} for key in form.belongings}
    for key, value in sheet.items():
        if key in form.belongings and isinstance(value, list) and is_all(str, value):
            value = dict(Counter(value))
        elif isinstance(value, list) and value and is_all(dict, value) and "name" in value[0]:
            value = by_name(value)
        tables[key] = value
    return tables


def is_all(kind: type, items: list[Any]) -> bool:
    return all(isinstance(each, kind) for each in items)


def by_name(things: list[Data]) -> Data:
    seen, table = Counter[str](), {}
    for each in things:
        seen[name := each["name"]] += 1
        table[name if seen[name] == 1 else f"{name} ({seen[name]})"] = each
    return table


def value_in(form: type[Form], sheet: Data, route: Route) -> Any:
    value: Any = opened(form, sheet)
    for key in route:
        value = value.get(key) if isinstance(value, dict) else None
    return value


def with_value(
    form: type[Form], sheet: Data, route: Route, value: Any, place: int | None = None
) -> Data:
    """A changed copy. None takes the value out."""

    def put(table: Any, route: Route) -> Any:
        if not route:
            return value
        table = dict(table) if isinstance(table, dict) else {}
        table[route[0]] = put(table.get(route[0]), route[1:])
        return {key: each for key, each in table.items() if each is not None}

    key = route[0]
    new = put(opened(form, sheet).get(key), route[1:])
    if isinstance(new, dict) and is_a_list(form, key):
        names = list(new)
        if place is not None and len(route) == 2 and route[1] in new:
            names.remove(route[1])
            names.insert(place, route[1])
        new = [thing for name in names for thing in things_of(name, new[name])]
    return {k: v for k, v in (sheet | {key: new}).items() if k != key or v not in (None, [], {})}


def is_a_list(form: type[Form], key: str) -> bool:
    return key in form.model_fields and form.model_fields[key].default == []


def things_of(name: str, value: Any) -> list[Any]:
    if isinstance(value, dict):
        return [{"name": name} | value]
    many = read_whole(value)
    if not isinstance(many, int) or not 0 <= many <= MOST_OF_A_THING:
        most = number(MOST_OF_A_THING)
        raise InputError(f"Say how many of {quoted(name)} there are, from 0 to {most}.")
    return [name] * many
