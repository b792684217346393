"""Writes a variation as a file, which differs from the author's own only where it has to."""

import copy
from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path

from fracas.core.sheets.forms import as_text
from fracas.core.text.names import fold
from fracas.files.edit.editable_file import EditableFile, relocate
from fracas.files.io.documents import read_bytes
from fracas.files.io.finding import is_roster
from fracas.files.io.plain_data import Table, as_list, get, put, spelling
from fracas.files.load.entries import Entry
from fracas.files.load.gather import NOT_INHERITED
from fracas.files.load.house_rules import house_rules_in
from fracas.files.load.loader import recipe_of
from fracas.files.vary.variation import Variation
from fracas.files.vary.written_out import written_out


def variant_data(data: Table, variation: Variation) -> Table:
    """A changed copy of the file's data. An included combatant gets an entry that amends it."""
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
                value = own | {spelling(own, str(each)): get(value, str(each)) for each in inner}
            put(table, key, value)
        for other in as_list(get(data, "combatants", [])):
            takes_its_sheet = get(other, "from") is None and folded(other, "kind") == fold(name)
            if name and takes_its_sheet and other is not table:
                pin_values(other, entries[folded(other, "name")], variation, changes)
    return data


def pin_values(table: Table, entry: Entry, variation: Variation, changes: Table) -> None:
    """Writes out the values that an entry took from another, which is about to change."""
    values = entry.values | variation.changes.get(entry.name, {})
    keys = [key for key in changes if key not in NOT_INHERITED]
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


def with_tactics(variation: Variation, tactics: Mapping[str, str]) -> Table:
    """The file's data, in which everyone plays by `tactics`, and any other party is its own."""
    encounter, variation = variation.encounter(), copy.copy(variation)
    recipe, chosen = recipe_of(encounter), defaultdict[str, set[str]](set)
    changed = {e.name for e in encounter.combatants if tactics.get(e.name, e.tactics) != e.tactics}
    for each in encounter.combatants:
        chosen[recipe.sources[each.name].name].add(tactics.get(each.name, each.tactics))
    if recipe.party is not None or any(len(names) > 1 for names in chosen.values()):
        variation.changes = {"": variation.changes.get("", {})}
        data = variant_data(recipe.document.data, variation)
        put(data, "include", None)
        put(data, "combatants", written_out(encounter, {name: tactics[name] for name in changed}))
        return data
    for name in sorted(changed):
        entry = recipe.sources[name].name
        own = variation.changes.get(entry, {}) | {"tactics": tactics[name]}
        variation.changes = variation.changes | {entry: own}
    return variant_data(recipe.document.data, variation)


def variant_text(variation: Variation, out: Path, tactics: Mapping[str, str] | None = None) -> str:
    """The text for `out`, which must load with the same files and house rules as the original.

    `tactics` names those of each combatant.
    """
    return text_of(with_tactics(variation, tactics or {}), variation, out)


def text_of(data: Table, variation: Variation, out: Path) -> str:
    """`data` is the varied file's, as it would be in the original's folder."""
    source = variation.keys.recipe.document
    relocate(data, source.path, out)
    encounter = variation.encounter()
    old = house_rules_in(source.path.parent, encounter.game)
    new = house_rules_in(out.parent, encounter.game)
    own = {fold(key) for key in get(data, "rules", {})}
    for key in sorted(old.changed | new.changed):
        if fold(key) not in own and old.as_written(key) != new.as_written(key):
            put(data, "rules", get(data, "rules", {}) | {key: old.as_written(key)})
    if get(data, "name") is None and out.stem != encounter.name:
        put(data, "name", encounter.name)
    is_editable = source.path.is_file() and not is_roster(source.path)
    original = read_bytes(source.path) if is_editable else b""
    return EditableFile(original=original).text_for(data, out)
