"""Writes a variation as a file, which differs from the author's own only where it has to."""

import copy
import os
from contextlib import suppress
from pathlib import Path
from typing import Any

from fracas.core.errors import InputError, Problem, Remedy
from fracas.core.sheets.forms import as_text
from fracas.core.text.names import fold
from fracas.files.edit.editable_file import Manuscript
from fracas.files.edit.filling import Table, get, put, spelling
from fracas.files.io.documents import read_bytes
from fracas.files.io.examples import EXAMPLES, ROSTERS, locate
from fracas.files.load.entries import LEFT_BEHIND
from fracas.files.load.faults import Faults
from fracas.files.load.house_rules import HouseRules
from fracas.files.vary.keys import Key, Keys
from fracas.files.vary.variation import Variation


def check_suffix(out: Path) -> None:
    if out.suffix.lower() not in (".toml", ".json"):
        raise InputError(f"{out} is no name for an encounter. End it with .toml or .json.")


def check_rewritable(keys: Keys, key: Key, out: Path) -> None:
    check_suffix(out)
    if any(place.entry is each for place in key.places for each in keys.recipe.party or ()):
        cause = f"{key.name} is in the --party, which is no part of the encounter's file."
        raise InputError(Problem(cause, Remedy.WRITE_NOTHING))


def amended(data: Table, variation: Variation) -> Table:
    """A copy of the file's data. One whom it includes gets an entry that amends them."""
    data = copy.deepcopy(data)
    entries = {fold(entry.name): entry for entry in variation.keys.recipe.entries}
    for name, changes in variation.changes.items():
        table = entry_for(name, data) if name else data
        present = entries[fold(name)].values if name else {}
        for key, value in changes.items():
            inner = [r[1] for r in variation.routes.get(name, ()) if r[0] == key and len(r) > 1]
            if isinstance(value, dict) and isinstance(present.get(key, {}), dict):
                # Tables merge, so the rest of this one can go on coming from where it does.
                own = get(table, key, {})
                value = own | {spelling(own, str(each)): value[each] for each in inner}
            put(table, key, value)
        for heir in as_list(get(data, "combatants", [])):
            takes_its_sheet = get(heir, "from") is None and folded(heir, "kind") == fold(name)
            if name and takes_its_sheet and heir is not table:
                keep_as_it_is(heir, entries[folded(heir, "name")].values, changes)
    return data


def keep_as_it_is(table: Table, values: Table, changes: Table) -> None:
    """For one who takes its sheet from another that has changed."""
    keys = [key for key in changes if key not in LEFT_BEHIND]
    if not all(key in values and not isinstance(values[key], dict) for key in keys):
        keys = [key for key in values if key != "kind"]
        put(table, "kind", None)
    for key in keys:
        put(table, key, values[key])


def folded(table: Table, key: str) -> str:
    return fold(as_text(get(table, key, "")))


def entry_for(name: str, data: Table) -> Table:
    tables = as_list(get(data, "combatants", []))
    table: Table | None = next((t for t in tables if folded(t, "name") == fold(name)), None)
    if table is None:
        table = {"name": name}
        put(data, "combatants", [*tables, table])
    return table


def rewritten(variation: Variation, out: Path) -> str:
    """The text for `out`, from where the same files and house rules have to be found."""
    source = variation.keys.recipe.document
    data = amended(source.data, variation)
    relocate(data, source.path, out)
    encounter = variation.encounter()
    here = HouseRules(encounter.game, source.path.parent, Faults())
    there = HouseRules(encounter.game, out.parent, Faults())
    own = {fold(key) for key in get(data, "rules", {})}
    for key in sorted(here.changed | there.changed):
        if fold(key) not in own and here.as_written(key) != there.as_written(key):
            put(data, "rules", get(data, "rules", {}) | {key: here.as_written(key)})
    if get(data, "name") is None and out.stem != encounter.name:
        put(data, "name", encounter.name)
    is_editable = source.path.is_file() and source.path.suffix.lower() not in ROSTERS
    original = read_bytes(source.path) if is_editable else b""
    return Manuscript(original=original).text_for(data, out)


def relocate(data: Table, source: Path, out: Path) -> None:
    if names := get(data, "include"):
        put(data, "include", [found_from(out, each, source) for each in as_list(names)])
    for table in as_list(get(data, "combatants", [])):
        if name := get(table, "from"):
            put(table, "from", found_from(out, name, source))


def found_from(out: Path, name: str, source: Path) -> str:
    wanted = locate(name, source.parent).resolve()
    spellings = [name, *[wanted.stem] * (wanted.parent == EXAMPLES.resolve())]
    with suppress(ValueError):  # On Windows, it may be on another drive.
        spellings.append(Path(os.path.relpath(wanted, out.resolve().parent)).as_posix())
    for each in spellings:
        with suppress(InputError):
            if locate(each, out.parent).resolve() == wanted:
                return each
    return wanted.as_posix()


def as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]
