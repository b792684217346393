"""Writes combatants as a roster that reads back the same."""

from collections.abc import Iterator
from contextlib import suppress
from copy import deepcopy
from pathlib import Path
from typing import Any

from fracas.core.combat.encounter import Encounter
from fracas.core.errors import InputError
from fracas.core.game.engine import engine_of
from fracas.core.text.names import Slips, fold
from fracas.files.edit.editable_file import relocate
from fracas.files.edit.toml_patch import toml_text
from fracas.files.io.plain_data import Table
from fracas.files.io.writing import as_csv
from fracas.files.load.loader import recipe_of
from fracas.files.rosters.cells import DEFAULT, is_blank, read_cell
from fracas.files.rosters.headers import FILE_PREFIX, NOT_A_COLUMN, Column, headers_of
from fracas.files.rosters.lineup import needs_quotes
from fracas.files.schema.forms import forms_of
from fracas.files.schema.longhand import longhand, normalized, shortened

LEADING = ("name", "side", "player", "count")


def standalone_data(encounter: Encounter, out: Path | None = None) -> Table:
    """An encounter file's worth of data that needs no other file, but its map as `out` finds it."""
    recipe = recipe_of(encounter)
    own = {key: value for key, value in recipe.document.data.items() if key not in NOT_A_COLUMN}
    own["rules"] = encounter.house_rules
    if out is not None and "grid" in own:
        own["grid"] = deepcopy(own["grid"])
        relocate(own, recipe.document.path, out)
    combatants, sides = [], {id(recipe.sources[e.name]): e.side for e in encounter.everyone}
    for entry in recipe.entries:
        values = entry.values | {"kind": entry.values.get("kind", entry.group or entry.name)}
        unwanted = {"from", "at" * (encounter.grid is None)}
        unwanted |= {"kind"} if fold(values["kind"]) == fold(entry.name) else set()
        values["side"] = sides[id(entry)]
        combatants.append({key: value for key, value in values.items() if key not in unwanted})
    own = {key: value for key, value in own.items() if value != {} or key == "grid"}
    return {"game": encounter.game, **own, "combatants": combatants}


def as_roster(data: Table) -> str:
    game = data["game"]
    form, headers = forms_of(game).combatant, headers_of(game)
    tables = [normalized(form, each) for each in data["combatants"]]
    names = Slips(each["name"] for each in tables)
    rows: list[dict[str, Any]] = []
    for table in tables:
        rows.append(dict(cells_of(game, table)))
        if "kind" in table and names.meant_by(table["kind"]):
            rows[-1]["from"] = '""'  # Or it would take that one's sheet.
    columns = dict.fromkeys(key for row in rows for key in row)
    for table, row in zip(tables, rows, strict=True):  # A blank there would be taken for a slip.
        while gaps := [
            key
            for key in engine_of(game).shorthand.lacks(table, [k for k in columns if k not in row])
            if key not in row
        ]:
            row |= dict.fromkeys(gaps, DEFAULT)
    given = dict.fromkeys(key for row in rows for key in row)
    order = [*LEADING, *(key.partition(".")[0] for key in given)]
    keys = sorted(given, key=lambda key: order.index(key.partition(".")[0]))
    own = {key: value for key, value in data.items() if key not in NOT_A_COLUMN}
    settings = [each if isinstance(each, str | int) else toml_text(each) for each in own.values()]
    lines = [[*(row.get(key, "") for key in keys), game] for row in rows]
    header = [*map(headers.title, keys), "Game"]
    header += [f"{FILE_PREFIX} {key.replace('_', ' ')}" for key in own]
    blanks = [""] * len(settings)
    return as_csv(
        [header, *([*line, *(blanks if n else settings)] for n, line in enumerate(lines))]
    )


def cells_of(game: str, table: Table) -> Iterator[tuple[str, Any]]:
    """A table whose keys are known has a column for each."""
    headers = headers_of(game)
    for key, value in table.items():
        top = headers.form[key]
        if value and (top.kind == "table" or top.choices) and isinstance(value, dict):
            parts = [(f"{key}.{inner}", each) for inner, each in value.items()]
        else:
            parts = [(key, value)]
        for part, each in parts:
            yield part, cell_for(game, table, headers.for_key(part), each)


def cell_for(game: str, table: Table, column: Column, value: Any) -> Any:
    """The plainest way to write it that is read back as the same."""
    if column.field.kind == "bool":
        return "yes" if value else "no"
    shorthand, form, key = engine_of(game).shorthand, forms_of(game).combatant, column.top.key
    if column.field.kind in ("int", "number", "text", "choice"):
        is_misread = key == "name" and needs_quotes(value)
        return f'"{value}"' if is_misread else shorthand.write(column.key, value) or value
    brief = value[0] if key == "at" and len(value) == 1 else shortened(column.field, value)
    words = "" if key == "at" else in_words(brief)
    for text in (shorthand.write(column.key, value), words, toml_text(brief or value)):
        with suppress(InputError):
            if text and not is_blank(text):
                read = longhand(column.field, read_cell(column, text, shorthand, False))
                again = table[key] | {column.inner: read} if column.inner else read
                if normalized(form, table | {key: again}) == table:
                    return text
    return toml_text(value) if isinstance(value, list | dict) else f'"{value}"'


def in_words(value: Any) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{key} {each}" for key, each in value.items())
    if isinstance(value, list):
        return "; ".join(map(str, value))
    return str(value)
