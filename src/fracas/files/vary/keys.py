"""The things in an encounter that can be varied, each named as `Ogre.attacks.Club.bonus` is."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from fracas.core.combat.encounter import Encounter
from fracas.core.errors import InputError
from fracas.core.text.names import fold, nearest_name
from fracas.core.text.words import listed, quoted
from fracas.files.io.plain_data import Route, Table, value_at
from fracas.files.load.entries import Entry
from fracas.files.load.loader import recipe_of
from fracas.files.schema.fields import Field, fields_of
from fracas.files.schema.forms import forms_of
from fracas.files.schema.longhand import longhand, normalized

# The keys that can't be varied.
FIXED_IN_A_FILE = {"$schema", "game", "name", "include", "combatants", "history"}
FIXED_IN_AN_ENTRY = {"name", "side", "player", "from", "kind", "at"}
MOST_OFFERED = 150
NOT_ON_A_GRID = {"distance", "ground"}
# In an effect, the first does nothing without the second.
NEEDS = {
    "count": "summons",
    "rounds": "condition",
    "affects": "condition",
    "modifier": "affects",
    "save_tn": "save",
    "half": "save",
    "used": "uses",
}


@dataclass(frozen=True)
class Slot:
    """One value in the file's own keys, or else in one entry's."""

    entry: Entry | None
    steps: tuple[str, ...]
    route: Route
    field: Field
    # It isn't offered: another slot is the same value, or it would do nothing as things stand.
    is_alias: bool = False

    @property
    def name(self) -> str:
        return ".".join(self.steps)


@dataclass(frozen=True)
class Key:
    """What a user asks to vary. It has several slots if it names a side or a kind."""

    name: str
    slots: tuple[Slot, ...]

    @property
    def field(self) -> Field:
        return self.slots[0].field


class Keys:
    def __init__(self, encounter: Encounter) -> None:
        self.encounter = encounter
        self.recipe = recipe_of(encounter)
        self.forms = forms_of(encounter.game)
        self.subjects = self.list_subjects()

    def list_subjects(self) -> dict[str, list[Entry]]:
        """The entries that each name, kind or side stands for, in that order of precedence."""
        sources = [(each, self.recipe.sources[each.name]) for each in self.encounter.everyone]
        subjects: dict[str, list[Entry]] = {}
        for names in (
            [entry.name for _, entry in sources],
            [entrant.kind for entrant, _ in sources],
            [entrant.side for entrant, _ in sources],
        ):
            groups: dict[str, dict[int, Entry]] = {}
            for name, (_, entry) in zip(names, sources, strict=True):
                groups.setdefault(name, {})[id(entry)] = entry
            subjects |= {n: [*group.values()] for n, group in groups.items() if n not in subjects}
        return subjects

    def form(self, entry: Entry | None) -> Field:
        return fields_of(self.forms.file if entry is None else self.forms.combatant)

    def as_written(self, entry: Entry | None) -> Table:
        if entry is not None:
            return entry.values
        own = {k: v for k, v in self.recipe.document.data.items() if k not in FIXED_IN_A_FILE}
        return own | {"rules": self.encounter.house_rules}

    def values(self, entry: Entry | None) -> Table:
        """A longhand copy of an entry's values, or of the file's own."""
        if entry is not None:
            values = normalized(self.forms.combatant, entry.values)
        else:
            values = self.as_written(None)
            grid = {k: v for k, v in values.get("grid", {}).items() if fold(k) == "hazard"}
            own = {key: values[key] for key in ("goals", "distance") if key in values}
            values |= normalized(self.forms.file, own | {"game": "", "grid": grid})
        return dict(longhand(self.form(entry), values))

    def slots(self, entry: Entry | None) -> list[Slot]:
        fixed = FIXED_IN_A_FILE if entry is None else FIXED_IN_AN_ENTRY
        if self.encounter.grid is not None and entry is None:
            fixed = fixed | NOT_ON_A_GRID
        values = self.values(entry)
        found = [
            slot
            for field in self.form(entry).fields
            if field.key not in fixed
            for slot in walk(Slot(entry, (field.key,), (field.key,), field), values.get(field.key))
        ]
        return found if entry is not None else [e for s in found for e in self.by_name(s, values)]

    def by_name(self, slot: Slot, values: Table) -> list[Slot]:
        """A goal and the hazard go by their own names too. Of the grid, only the hazard varies."""
        scenario = self.encounter.scenario
        match slot.route:
            case ("goals", int(place), *rest) if rest:
                name, is_first = scenario.goals[place].name, slot.steps[1] == str(place + 1)
                is_offered = bool(value_at(values, slot.route)) and not slot.steps[-1].isdigit()
            case ("grid", "hazard", *rest) if rest and scenario.hazard is not None:
                name, is_first, is_offered = scenario.hazard.name, True, not slot.is_alias
            case ("grid", *_):
                return []
            case _:
                return [slot]
        named = replace(slot, steps=(name, *slot.steps[2:]), is_alias=not is_offered)
        return [named] * is_first + [replace(slot, is_alias=True)]

    def find(self, text: str) -> Key:
        if not isinstance(text, str):
            raise InputError(f'{quoted(text)} is no key. Give one as text, such as "Orc.count".')
        # A name may hold dots of its own.
        for subject in sorted(self.subjects, key=len, reverse=True):
            steps, length = text.split("."), subject.count(".") + 1
            if fold(".".join(steps[:length])) == fold(subject) and (rest := steps[length:]):
                try:
                    return self.key_of(subject, rest)
                except InputError:
                    if not is_among(text, self.slots(None)):
                        raise
        own = self.slots(None)
        if is_among(text, own):
            slot = match(text.split("."), own, "")
            return Key(slot.name, (slot,))
        raise self.unknown(text, own)

    def key_of(self, subject: str, steps: list[str]) -> Key:
        entries = self.subjects[subject]
        slots = [match(steps, self.slots(entry), entry.name) for entry in entries]
        if len(slots) > 1 and slots[0].route == ("count",):
            raise InputError(
                f"{offered([entry.name for entry in entries], 'and')} each have a `count`, so "
                f"{quoted(subject)} has no one count to vary. Name one of them."
            )
        alike = all(slot.name == slots[0].name for slot in slots)
        return Key(f"{subject}.{slots[0].name if alike else '.'.join(steps)}", tuple(slots))

    def unknown(self, text: str, own: list[Slot]) -> InputError:
        first = text.partition(".")[0]
        for name, entry in self.recipe.sources.items():
            if fold(name) == fold(first) != fold(entry.name):
                return InputError(
                    f'"{name}" is one of a `count`, who share a sheet. Vary "{entry.name}", or '
                    "write this one out apart."
                )
        for subject, entries in self.subjects.items():
            if fold(subject) == fold(text):
                return no_such_key("", self.slots(entries[0]), subject)
        near = nearest_name(first, self.subjects)
        others = dict.fromkeys(
            p.steps[0] + ".KEY" * (len(p.steps) > 1) for p in own if not p.is_alias
        )
        return InputError(
            f"there is nothing called {quoted(text)} to vary. "
            + f'Did you mean "{near}"? ' * bool(near)
            + f"Give NAME.KEY for {offered([*self.subjects])}, or else {offered([*others])}."
        )


def is_among(text: str, own: list[Slot]) -> bool:
    """Whether it starts as one of the file's own keys does."""
    starts = {slot.steps[0] for slot in own} | {"hazard" for s in own if s.route[0] == "grid"}
    return any(f"{fold(text)}.".startswith(f"{fold(start)}.") for start in starts)


def is_idle(table: Field, part: Field, value: Table) -> bool:
    if table.shorthand and not value:
        return True
    if not any(each.key == "summons" for each in table.fields):
        return False
    need, other = NEEDS.get(part.key), {"every": "recharge", "recharge": "every"}.get(part.key)
    return part.key not in value and ((need is not None and need not in value) or other in value)


def walk(slot: Slot, value: Any) -> Iterator[Slot]:
    """That slot, if one value can fill it, and every such slot within it."""
    field = slot.field

    def inner(step: str, index: str | int, part: Field, is_alias: bool = False) -> Slot:
        steps = (*slot.steps, step) if step else slot.steps
        return Slot(slot.entry, steps, (*slot.route, index), part, slot.is_alias or is_alias)

    if field.kind == "table":
        if field.shorthand:
            yield inner("", field.shorthand, field[field.shorthand])
        for part in field.fields:
            # A table inside another, such as a poison, is there to vary only once it is written.
            if part.key != "name" and (value is not None or len(slot.route) == 1):
                is_alias = part.key == field.shorthand or is_idle(field, part, value or {})
                within = inner(part.key, part.key, part, is_alias)
                yield from walk(within, (value or {}).get(part.key))
    elif field.kind == "map":
        for key in dict.fromkeys([*field.choices, *(value or ())]):
            yield from walk(inner(key, key, field.each), (value or {}).get(key))
    else:
        yield slot
        for index, item in enumerate(value or () if field.kind == "list" else ()):
            name = item.get("name") if isinstance(item, dict) else item
            if isinstance(name, str):
                yield from walk(inner(name, index, field.each), item)
            yield from walk(inner(str(index + 1), index, field.each, isinstance(name, str)), item)


def match(steps: list[str], slots: list[Slot], subject: str) -> Slot:
    """Steps that can only mean one thing may be left out, as in `Troll.armor`."""
    wanted = [fold(step) for step in steps]
    for slot in slots:
        if fold(slot.name) == ".".join(wanted):
            return slot
    found = {p.route: p for p in reversed(slots) if is_abbreviated_by(p.steps, wanted)}
    if len(found) == 1:
        return found.popitem()[1]
    if found:
        names = offered([f"{subject}.{p.name}".lstrip(".") for p in reversed(found.values())])
        raise InputError(f"{quoted('.'.join(steps))} could be {names}. Give one in full.")
    raise no_such_key(".".join(steps), slots, subject)


def is_abbreviated_by(steps: tuple[str, ...], wanted: list[str]) -> bool:
    rest = iter(map(fold, steps[:-1]))
    return fold(steps[-1]) == wanted[-1] and all(step in rest for step in wanted[:-1])


def no_such_key(text: str, slots: list[Slot], subject: str) -> InputError:
    names = [slot.name for slot in slots if not slot.is_alias]
    near = nearest_name(text, names) if text else None
    fault = f"has no key {quoted(text)} to vary" if text else "needs a key, after a dot"
    return InputError(
        f"{quoted(subject) if subject else 'the encounter'} {fault}. "
        + f'Did you mean "{near}"? ' * bool(near)
        + f"Its keys are {offered(names, 'and')}."
    )


def offered(names: list[str], conjunction: str = "or") -> str:
    more = [f"{len(names) - MOST_OFFERED:,} more"] * (len(names) > MOST_OFFERED)
    return listed([*names[:MOST_OFFERED], *more], conjunction)
