"""The GM's changes to a combatant's figures and sheet."""

import copy
import tomllib
from typing import Any

from fracas.core.combat.combatant import GONE, Combatant
from fracas.core.errors import InputError, Place
from fracas.core.game.engine import Tallied
from fracas.core.live.actions import Kind, Slot
from fracas.core.live.saving import Data
from fracas.core.text.names import abbreviated, fold
from fracas.core.text.words import quoted
from fracas.files.schema.faults import Faults
from fracas.table.commands.parser import read_number
from fracas.table.commands.verb import ONE, Verb
from fracas.table.state.working_copy import WorkingCopy

MOST_COUNTED = 1_000


def tally(work: WorkingCopy, written: Data) -> tuple[Tallied, Data]:
    """By this fight's house rules. The keys come back too, in our spelling."""
    engine, faults = work.setup.engine, Faults()
    form = faults.validate(engine.sheet_form, written, Place())
    faults.raise_any()
    assert form is not None
    tallied = engine.tally(form, work.fight.encounter.house)
    return tallied, form.as_written(engine.sheet_form.model_fields)


def set_figure(work: WorkingCopy, combatant: Combatant, figure: str, value: str) -> None:
    engine = work.setup.engine
    first, *inner = figure.split(".")
    known = ["health", "tactics", *work.live.rulings.figures, *engine.sheet_form.known_keys()]
    key = abbreviated(first, list(dict.fromkeys(known)), "figure")
    if key == "health":
        set_health(work, combatant, read_number(value))
    elif key == "tactics":
        combatant.entrant.tactics = abbreviated(value, engine.tactics, "tactics")
    elif key in work.live.rulings.figures:
        if not 0 <= read_number(value) <= MOST_COUNTED:
            raise InputError(f"{key} can't be {value}. Give 0 to {MOST_COUNTED:,}.")
        work.live.rulings.set_figure(work.fight, combatant, key, read_number(value))
    else:
        edit_sheet(work, combatant, [key, *inner], read_value(value))
    work.tell(combatant, f"now has {'.'.join([key, *inner])} {value}", secret=True)


def set_health(work: WorkingCopy, combatant: Combatant, health: int) -> None:
    if health > combatant.entrant.full_health:
        raise InputError(
            f"{health} is more than its full {combatant.entrant.full_health}. Lower it."
        )
    with work.editing() as state:
        state["combatants"][combatant.index]["health"] = health
    if combatant.state != GONE:
        work.live.rulings.settle(work.fight, work.fight.combatants[combatant.index])


def edit_sheet(work: WorkingCopy, combatant: Combatant, path: list[str], value: Any) -> None:
    """The sheet is tallied again, and the combatant keeps the wounds that it had."""
    written = table = copy.deepcopy(combatant.entrant.written)
    for key in path[:-1]:
        table = table.setdefault(spelt_in(table, key), {})
        if not isinstance(table, dict):
            raise InputError(f"{key} isn't a table. Set all of it at once.")
    table[spelt_in(table, path[-1])] = value
    tallied, written = tally(work, written)
    gained = tallied.full_health - combatant.entrant.full_health
    with work.editing() as state:
        record = state["combatants"][combatant.index]
        record["seat"]["sheet"] = work.setup.keep_sheet(tallied.sheet, written)
        record["full_health"] = tallied.full_health
        if combatant.up:  # An edit fells no one.
            record["health"] = max(1, combatant.health + gained)


def spelt_in(table: Data, key: str) -> str:
    return next((each for each in table if fold(each) == fold(key)), key)


def read_value(text: str) -> Any:
    """As in a file, except that text needs no quotes."""
    try:
        return tomllib.loads(f"value = {text}")["value"]
    except (ValueError, RecursionError):
        if text.startswith(("[", "{")):
            raise InputError(
                f"{quoted(text)} won't do. Write it as in an encounter file."
            ) from None
        return text


VERBS = (
    Verb(
        "set",
        "Edit health, tactics or any key of a sheet, with a dot for a key inside a table.",
        set_figure,
        (ONE, Slot("figure", Kind.WORD), Slot("value", Kind.TEXT)),
    ),
)
