"""Gathers the combatants that a file lists, includes and takes sheets from, still unvalidated."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from fracas.core.errors import InputError, Place, Problem
from fracas.core.game.engine import engine_of
from fracas.core.sheets.forms import BadKey, read_list
from fracas.core.text.names import fold, look_up
from fracas.core.text.words import quoted
from fracas.files.io.examples import locate, shown
from fracas.files.io.origins import Document
from fracas.files.load.faults import Faults
from fracas.files.load.sources import for_game, read_source
from fracas.files.schema.forms import MOST_COMBATANTS, Forms, too_many

DEEPEST_INCLUDE = 10
# By `from`, in every game. The rest is the sheet, and how the computer plays it.
LEFT_BEHIND = ("name", "side", "player", "count", "at", "health", "surprised", "absent")


@dataclass
class Entry:
    """One `[[combatants]]` table. Each key remembers the file and the entry that gave it."""

    home: tuple[Document, str | int]
    values: dict[str, Any] = field(default_factory=dict)
    origins: dict[str, tuple[Document, str | int]] = field(default_factory=dict)
    group: str = ""  # The name it shared with others, if it was one of a `count`.

    @property
    def name(self) -> str:
        name = self.values.get("name")
        return name if isinstance(name, str) else ""

    def place(self, steps: str = "") -> Place:
        document, label = self.origins.get(steps.partition(".")[0], self.home)
        return document.place(label, steps)

    def place_of_key(self, key: str) -> Place:
        return replace(self.place(key), key=key)

    def under(self, other: "Entry") -> "Entry":
        """This entry with another's keys laid over it. Tables merge, and lists are replaced."""
        values = dict(self.values)
        for key, value in other.values.items():
            if isinstance(value, dict) and isinstance(values.get(key), dict):
                replaced = {fold(inner) for inner in value}
                value = {k: v for k, v in values[key].items() if fold(k) not in replaced} | value
            values[key] = value
        return Entry(other.home, values, self.origins | other.origins, other.group or self.group)

    def without(self, keys: set[str]) -> "Entry":
        values = {key: value for key, value in self.values.items() if key not in keys}
        return Entry(self.home, values, {key: self.origins[key] for key in values})

    def members(self) -> list["Entry"]:
        """Each of a `count` as an entry of its own, so that one of them can be amended."""
        count, at = self.values.get("count"), self.values.get("at")
        if not isinstance(count, int) or not 1 < count <= MOST_COMBATANTS:
            return []
        if at is not None and (not isinstance(at, list) or len(at) != count):
            return []
        return [
            Entry(
                self.home,
                {**self.values, "name": f"{self.name} {n + 1}", "count": 1}
                | ({"at": at[n]} if at else {}),
                self.origins,
                self.name,
            )
            for n in range(count)
        ]


class Gatherer:
    def __init__(self, game: str, forms: Forms, faults: Faults) -> None:
        self.game = game
        self.forms = forms
        engine = engine_of(game)
        self.left_behind = {*LEFT_BEHIND, *engine.starting_conditions, *engine.sheet_form.harm_keys}
        self.faults = faults
        self.documents: dict[Path, Document] = {}
        self.listed: dict[Path, list[Entry]] = {}
        self.kinds: dict[Path, dict[str, Entry]] = {}

    def open(self, name: str, folder: Path) -> Document:
        path = locate(name, folder)
        if path.resolve() not in self.documents:
            self.documents[path.resolve()] = self.admit(read_source(path, shown(path), self.game))
        return self.documents[path.resolve()]

    def admit(self, document: Document) -> Document:
        """Another file, of which only the combatants will be used."""
        data = self.forms.file.respell(for_game(document, document.shown, self.game).data)
        for value in data.values():
            if isinstance(value, BadKey):
                self.faults.add(value.problem.at(Place(document.shown)))
        self.faults.warnings |= dict.fromkeys(document.warnings)
        return replace(document, data=data)

    def combatants(self, document: Document) -> list[Entry]:
        """Everyone in a file, each with the sheet that it takes from elsewhere."""
        complete = []
        for entry in self.entries(document, ()):
            with self.faults.noting():
                complete.append(self.with_sheet(entry, ()))
        return complete

    def entries(self, document: Document, chain: tuple[Document, ...]) -> list[Entry]:
        key = document.path.resolve()
        if key not in self.listed:
            included = self.included(document, (*chain, document))
            self.listed[key] = amended(included, self.own_entries(document))
        return self.listed[key]

    def included(self, document: Document, chain: tuple[Document, ...]) -> list[Entry]:
        found: list[Entry] = []
        seen: set[Path] = set()
        for name in self.list_in(document, "include", str, "a file's name, in quotes"):
            with self.faults.noting(Place(document.shown, key="include")):
                other = self.open(name, document.path.parent)
                names = [each.shown for each in (*chain, other)]
                if any(each.path.resolve() == other.path.resolve() for each in chain):
                    raise InputError(f"the includes loop: {' → '.join(names)}. Take one out.")
                if other.path.resolve() in seen:
                    raise InputError(f"{other.shown} is included twice. Take one out.")
                seen.add(other.path.resolve())
                check_depth(len(chain), "includes")
                found += self.entries(other, chain)
            check_number(len(found), document)
        return found

    def own_entries(self, document: Document) -> list[Entry]:
        tables = self.list_in(document, "combatants", dict, "a [[combatants]] table")
        entries = []
        for number, table in enumerate(tables, start=1):
            values = self.forms.combatant.respell(table)
            name = values.get("name")
            home = document, name if isinstance(name, str) else number
            entries.append(Entry(home, values, dict.fromkeys(values, home)))
        return entries

    def list_in(self, document: Document, key: str, kind: type, expected: str) -> list[Any]:
        items = read_list(document.data.get(key, []))
        items = items if isinstance(items, list) else [items]
        check_number(len(items), document)
        for item in items:
            if not isinstance(item, kind):
                self.faults.error(
                    Place(document.shown, key=key), f"{quoted(item)} won't do.", f"Give {expected}."
                )
        return [item for item in items if isinstance(item, kind)]

    def with_sheet(self, entry: Entry, chain: tuple[Entry, ...]) -> Entry:
        """Follow `from`. A `kind` alone is looked for in its own file, and from "" in none."""
        source = entry.values.get("from")
        kind = entry.values.get("kind", entry.group or entry.name)
        if not isinstance(kind, str) or not kind or not isinstance(source, str | None):
            return entry  # Validation will say what is wrong.
        if source == "":
            return entry
        if source is None and fold(kind) == fold(entry.group or entry.name):
            return entry
        key = "kind" if source is None else "from"
        document = entry.origins[key][0]
        try:
            if source is not None:
                document = self.open(source, document.path.parent)
            model = self.kind_in(document, kind)
            if any(model is each for each in (*chain, entry)):
                raise InputError(f"the sheet of {quoted(kind)} is taken from itself. Write it out.")
            check_depth(len(chain) + 1, "sheets taken `from` others")
        except InputError as error:
            if source is None:
                error = InputError(Problem(str(error), "To take it from another file, add `from`."))
            raise error.at(entry.place_of_key(key)) from None
        sheet = self.with_sheet(model, (*chain, entry))
        return sheet.without(self.left_behind | {"from", "kind"}).under(entry)

    def kind_in(self, document: Document, kind: str) -> Entry:
        key = document.path.resolve()
        if key not in self.kinds:
            self.kinds[key] = {e.group or e.name: e for e in self.entries(document, ()) if e.name}
        return look_up(kind, self.kinds[key], f"combatant in {document.shown}")


def amended(included: list[Entry], own: list[Entry]) -> list[Entry]:
    """An entry with the name of an included combatant, or of one of a `count`, amends it."""
    entries, own = amend(included, own)
    names = {fold(entry.name) for entry in own}
    singled_out: list[Entry] = []
    for entry in entries:
        members = entry.members() if own and len(singled_out) <= MOST_COMBATANTS else []
        singled_out += members if any(fold(each.name) in names for each in members) else [entry]
    singles = {fold(entry.name) for entry in singled_out if entry.group}
    entries, twice = amend(singled_out, [each for each in own if fold(each.name) in singles])
    return entries + twice + [each for each in own if fold(each.name) not in singles]


def amend(entries: list[Entry], own: list[Entry]) -> tuple[list[Entry], list[Entry]]:
    """The entries as amended, each at most once, and those of `own` that amend none."""
    entries, rest = list(entries), []
    places = {fold(e.name): place for place, e in enumerate(entries) if e.name}
    for entry in own:
        place = places.pop(fold(entry.name), None)
        if place is None:
            rest.append(entry)
        else:
            entries[place] = entries[place].under(entry.without({"name"}))
    return entries, rest


def check_depth(depth: int, what: str) -> None:
    if depth > DEEPEST_INCLUDE:
        raise InputError(f"{what} go past the limit of {DEEPEST_INCLUDE} deep. Flatten them.")


def check_number(combatants: int, document: Document) -> None:
    if combatants > MOST_COMBATANTS:
        raise too_many().at(Place(document.shown))
