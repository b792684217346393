"""Writes a variation as a file, which differs from the author's own only where it has to."""

import copy
from pathlib import Path

from fracas.core.errors import InputError, Problem, Remedy
from fracas.core.sheets.forms import as_text
from fracas.core.text.names import fold
from fracas.files.edit.editable_file import EditableFile, check_suffix, relocate
from fracas.files.io.documents import read_bytes
from fracas.files.io.finding import is_roster
from fracas.files.io.plain_data import Table, as_list, get, put, spelling
from fracas.files.load.gather import NOT_INHERITED
from fracas.files.load.house_rules import house_rules_in
from fracas.files.vary.keys import Key, Keys
from fracas.files.vary.variation import Variation


def check_writable(keys: Keys, key: Key, out: Path) -> None:
    check_suffix(out)
    if any(slot.entry is each for slot in key.slots for each in keys.recipe.party or ()):
        name = key.name.replace("{", "{{").replace("}", "}}")  # The cause is a template.
        cause = f"{name} is in the {{}}, which is no part of the encounter's file."
        raise InputError(Problem(cause, Remedy.WRITE_NOTHING, option="party"))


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
                value = own | {spelling(own, str(each)): value[each] for each in inner}
            put(table, key, value)
        for other in as_list(get(data, "combatants", [])):
            takes_its_sheet = get(other, "from") is None and folded(other, "kind") == fold(name)
            if name and takes_its_sheet and other is not table:
                pin_values(other, entries[folded(other, "name")].values, changes)
    return data


def pin_values(table: Table, values: Table, changes: Table) -> None:
    """Writes out the values that an entry took from another, which is about to change."""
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


def variant_text(variation: Variation, out: Path) -> str:
    """The text for `out`, which must load with the same files and house rules as the original."""
    source = variation.keys.recipe.document
    data = variant_data(source.data, variation)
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
