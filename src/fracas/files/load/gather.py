"""Step 2: follows a file's `include` and `from`, until all of its plain data is at hand."""

import os
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from fracas.core.combat.encounter import MOST_COMBATANTS
from fracas.core.errors import InputError, Place, Problem
from fracas.core.sheets.forms import BadKey
from fracas.core.text.names import fold, look_up
from fracas.core.text.words import quoted
from fracas.files.io.documents import Document
from fracas.files.io.finding import locate
from fracas.files.io.plain_data import as_list
from fracas.files.load.entries import Entry, amended
from fracas.files.load.own_map import OwnMap, own_map_of
from fracas.files.load.read import Readable, for_game, game_of, read_file, read_house_rules
from fracas.files.rosters.records import MOST_ROWS
from fracas.files.schema.faults import Faults
from fracas.files.schema.forms import forms_of, too_many
from fracas.files.schema.scenario_forms import GridForm

DEEPEST_INCLUDE = 10
# The keys that `from` doesn't copy, in any game.
NOT_INHERITED = (
    *("name", "side", "player", "count", "at", "health"),
    *("surprised", "absent", "hidden", "disguise"),
    *("arrives", "flees_without", "rank", "conditions"),
)


@dataclass(frozen=True)
class Recipe:
    """All that an encounter is made from. No file is read once there is one."""

    game: str
    document: Document
    house_rules: Document
    entries: list[Entry]
    faults: Faults  # Those found in the reading.
    own_map: OwnMap
    party: list[Entry] | None = None  # Those who replace its player characters.
    party_file: Document | None = None  # If `party` is a whole file's, only its players are used.
    party_path: Path | None = None  # That file's, which is remembered once it is built.
    # The rest are filled in when the encounter is built.
    sources: dict[str, Entry] = field(default_factory=dict)  # Each combatant's entry, by name.
    fight_files: frozenset[Path] = frozenset()  # Their amendments are for this fight only.
    party_is_amended: bool = False
    grid: GridForm | None = None
    warnings: tuple[Problem, ...] = ()


def gather(document: Document, party: Document | Readable | None = None) -> Recipe:
    gatherer = Gatherer(game_of(document.data, document.shown))
    faults = gatherer.faults
    document = replace(document, data=gatherer.forms.file.respell(document.data))
    rules = read_house_rules(document.path.parent, faults)
    entries = gatherer.combatants(document)
    recipe = Recipe(gatherer.forms.game, document, rules, entries, faults, own_map_of(document))
    if party is None:
        return recipe
    if isinstance(party, Document):
        file = gatherer.checked(party)
    elif isinstance(party, Mapping):
        file = gatherer.checked(Document(Path(party.get("name", "<party>")), dict(party)))
    else:
        file = gatherer.open(os.fspath(party), Path())
    return replace(recipe, party=gatherer.combatants(file), party_file=file, party_path=file.path)


class Gatherer:
    """Reads each file that is named, once, and lists the entries in it."""

    def __init__(self, game: str) -> None:
        self.forms = forms_of(game)
        self.faults = Faults()
        self.documents: dict[tuple[Path, str], Document] = {}
        self.entries_by_file: dict[tuple[Path, str], list[Entry]] = {}
        self.kinds: dict[tuple[Path, str], dict[str, Entry]] = {}

    def open(self, name: str, folder: Path, kind: str = "") -> Document:
        """With a `kind`, it may have no other."""
        path = locate(name, folder)
        for key in (path.resolve(), ""), (path.resolve(), kind):
            if key in self.documents:
                return self.documents[key]
        document = self.checked(read_file(path, self.forms.game, kind=kind))
        return self.documents.setdefault(document.key, document)

    def checked(self, document: Document) -> Document:
        """Checks the game and the keys of another file, whose combatants will be used."""
        data = self.forms.file.respell(for_game(document, self.forms.game).data)
        for value in data.values():
            if isinstance(value, BadKey):
                self.faults.add(value.problem.at(Place(document.shown)))
        self.faults.warnings |= dict.fromkeys(document.warnings)
        return replace(document, data=data)

    def combatants(self, document: Document) -> list[Entry]:
        """Everyone in a file, each with the sheet that it takes from elsewhere."""
        check_whole(document)
        complete = []
        for entry in self.entries(document):
            with self.faults.catching():
                whole = self.with_sheet(entry)
                if entry.original is not None:
                    with suppress(InputError):  # An amendment may be what mends its `from`.
                        whole = replace(whole, original=self.with_sheet(entry.original))
                complete.append(whole)
        return complete

    def entries(self, document: Document, chain: tuple[Document, ...] = ()) -> list[Entry]:
        key = document.key
        if key not in self.entries_by_file:
            included = self.included(document, (*chain, document))
            self.entries_by_file[key] = amended(included, self.own_entries(document))
        return self.entries_by_file[key]

    def included(self, document: Document, chain: tuple[Document, ...]) -> list[Entry]:
        found: list[Entry] = []
        seen: set[Path] = set()
        for name in self.list_in(document, "include", str, "a file's name, in quotes"):
            with self.faults.catching(Place(document.shown, key="include")):
                other = self.open(name, document.path.parent)
                names = [each.shown for each in (*chain, other)]
                if any(each.path.resolve() == other.path.resolve() for each in chain):
                    raise InputError(f"the includes loop: {' → '.join(names)}. Take one out.")
                if other.path.resolve() in seen:
                    raise InputError(f"{other.shown} is included twice. Take one out.")
                seen.add(other.path.resolve())
                check_depth(len(chain), "includes")
                check_whole(other)
                found += [
                    replace(e, files=(*e.files, other.path)) for e in self.entries(other, chain)
                ]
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
        items = as_list(document.data.get(key, []))
        if len(items) > MOST_ROWS:
            raise too_many().at(Place(document.shown))
        place = Place(document.shown, key=key)
        for item in items:
            if not isinstance(item, kind):
                self.faults.error(place, f"{quoted(item)} won't do.", f"Give {expected}.")
        return [item for item in items if isinstance(item, kind)]

    def with_sheet(self, entry: Entry, chain: tuple[Entry, ...] = ()) -> Entry:
        """Follows `from`, unless it is "". With no `from`, a `kind` is sought in the same file."""
        source = entry.values.get("from")
        kind = entry.values.get("kind", entry.group or entry.name)
        if not isinstance(kind, str) or not kind or not isinstance(source, str | None):
            return entry  # Validation will say what is wrong.
        if source == "" or (source is None and fold(kind) == fold(entry.group or entry.name)):
            return entry
        key = "kind" if source is None else "from"
        document = entry.origins[key][0]
        try:
            if source is not None:
                document = self.open(source, document.path.parent, kind)
            original = look_up(kind, self.kinds_in(document), f"combatant in {document.shown}")
            if any(original is each for each in (*chain, entry)):
                raise InputError(f"the sheet of {quoted(kind)} is taken from itself. Write it out.")
            check_depth(len(chain) + 1, "sheets taken `from` others")
        except InputError as error:
            if source is None:
                error = InputError(Problem(str(error), "To take it from another file, add `from`."))
            raise error.at(entry.place_of_key(key)) from None
        sheet = self.with_sheet(original, (*chain, entry))
        engine = self.forms.engine
        own = {*NOT_INHERITED, *engine.starting_conditions, *engine.sheet_form.harm_keys}
        return sheet.without(own | {"from", "kind"}).under(entry)

    def kinds_in(self, document: Document) -> dict[str, Entry]:
        key = document.key
        if key not in self.kinds:
            self.kinds[key] = {e.group or e.name: e for e in self.entries(document) if e.name}
        return self.kinds[key]


def check_depth(depth: int, what: str) -> None:
    if depth > DEEPEST_INCLUDE:
        raise InputError(f"{what} go past the limit of {DEEPEST_INCLUDE} deep. Flatten them.")


def check_whole(document: Document) -> None:
    """A file may serve for `from`, and yet not for everyone in it to fight."""
    if document.refusal:
        raise InputError(document.refusal)
    check_number(len(as_list(document.data.get("combatants", []))), document)


def check_number(combatants: int, document: Document) -> None:
    if combatants > MOST_COMBATANTS:
        raise too_many().at(Place(document.shown))
