"""Writes a variation as a file, which differs from the author's own only where it has to."""

import copy
import os
from contextlib import suppress
from pathlib import Path
from typing import Any

from fracas.core.errors import InputError
from fracas.core.names import fold
from fracas.files.documents import read_bytes
from fracas.files.examples import EXAMPLES, locate
from fracas.files.faults import Faults
from fracas.files.filling import Table, get, put
from fracas.files.house_rules import HouseRules
from fracas.files.keys import Key, Keys
from fracas.files.manuscript import Manuscript
from fracas.files.variation import Variation


def check_rewritable(keys: Keys, key: Key, out: Path) -> None:
    if out.suffix.lower() not in (".toml", ".json"):
        raise InputError(f"{out} is no name for an encounter. End it with .toml or .json.")
    if any(place.entry is each for place in key.places for each in keys.recipe.party or ()):
        raise InputError(
            f"{key.name} is in the --party, which is no part of the encounter's file. "
            "Leave out --out, or vary someone else."
        )


def amended(data: Table, variation: Variation) -> Table:
    """A copy of the file's data. One whom it includes gets an entry that amends them."""
    data = copy.deepcopy(data)
    for name, changes in variation.changes.items():
        table = entry_for(name, data) if name else data
        for key, value in changes.items():
            put(table, key, value)
    return data


def entry_for(name: str, data: Table) -> Table:
    tables = as_list(get(data, "combatants", []))
    for table in tables:
        if fold(get(table, "name")) == fold(name):
            return table  # type: ignore[no-any-return]
    table = {"name": name}
    put(data, "combatants", [*tables, table])
    return table


def rewritten(variation: Variation, out: Path) -> str:
    """The text for `out`, from where the same files and house rules have to be found."""
    source = variation.keys.recipe.document
    data = amended(source.data, variation)
    if names := get(data, "include"):
        put(data, "include", [found_from(out, each, source.path) for each in as_list(names)])
    for table in as_list(get(data, "combatants", [])):
        if name := get(table, "from"):
            put(table, "from", found_from(out, name, source.path))
    encounter = variation.encounter()
    here = HouseRules(encounter.game, source.path.parent, Faults())
    there = HouseRules(encounter.game, out.parent, Faults())
    own = {fold(key) for key in get(data, "rules", {})}
    for key in sorted(here.changed | there.changed):
        if fold(key) not in own and here.as_written(key) != there.as_written(key):
            put(data, "rules", get(data, "rules", {}) | {key: here.as_written(key)})
    if get(data, "name") is None and out.stem != encounter.name:
        put(data, "name", encounter.name)
    original = read_bytes(source.path) if source.path.is_file() else b""
    return Manuscript(original=original).text_for(data, out)


def found_from(out: Path, name: str, source: Path) -> str:
    wanted = locate(name, source.parent).resolve()
    spellings = [name, *[wanted.stem] * (wanted.parent == EXAMPLES.resolve())]
    with suppress(ValueError):  # On Windows, it may be on another drive.
        spellings.append(Path(os.path.relpath(wanted, out.resolve().parent)).as_posix())
    for spelling in spellings:
        with suppress(InputError):
            if locate(spelling, out.parent).resolve() == wanted:
                return spelling
    return wanted.as_posix()


def as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]
