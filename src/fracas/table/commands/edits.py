"""The GM's changes to a combatant's figures and sheet."""

import copy
import json
import tomllib
from typing import Any

from fracas.core.combat.combatant import GONE, Combatant
from fracas.core.errors import InputError, Place
from fracas.core.game.engine import Tallied
from fracas.core.live.actions import Kind, Slot
from fracas.core.live.saving import Data
from fracas.core.text.names import abbreviated, fold, plain
from fracas.core.text.words import number, quoted
from fracas.files.schema.faults import Faults
from fracas.table.commands.parser import read_number
from fracas.table.commands.verb import ONE, Verb
from fracas.table.state.working_copy import WorkingCopy

MOST_COUNTED = 1_000
HEALTH_LOST = "health lost"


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
    told, now = f"now has {'.'.join([key, *inner])} {value}", work.fight.combatants[combatant.index]
    if now.entrant.full_health != combatant.entrant.full_health:
        told += f", and is at {number(now.health)} of {now.entrant.full_health}"
    work.tell(combatant, told, secret=True)


def set_health(work: WorkingCopy, combatant: Combatant, health: int) -> None:
    if health > combatant.entrant.full_health:
        raise InputError(
            f"{health} is more than its full {combatant.entrant.full_health}. Lower it."
        )
    with work.editing() as state:
        state["combatants"][combatant.index]["health"] = health
        state["combatants"][combatant.index]["seat"]["last_edit"] = {}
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
    if conflict := dict(tallied.conflicts).get(path[0]):
        raise InputError(f"{path[0]}: {conflict}")
    work.warn(f"{key}: {warning}" for key, warning in tallied.warnings if key == path[0])
    harm = harm_of(work, combatant)
    # What the last edit cut short comes back, unless something has happened to it since.
    last = work.seat(combatant).last_edit
    if all(harm.get(key) == after for key, (_, after) in last.items()):
        harm |= {key: before for key, (before, _) in last.items()}
    with work.editing() as state:
        record = state["combatants"][combatant.index]
        record["seat"]["sheet"] = work.setup.keep_sheet(tallied.sheet, written)
        record["full_health"] = tallied.full_health
        record["game"] = {key: each for key, each in harm.items() if key != HEALTH_LOST}
        if combatant.health > 0:  # An edit fells no one.
            record["health"] = max(1, tallied.full_health - harm[HEALTH_LOST])
    now = harm_of(work, work.fight.combatants[combatant.index])
    cut = {key: [each, now.get(key)] for key, each in harm.items() if each != now.get(key)}
    work.seat(combatant).last_edit = cut


def harm_of(work: WorkingCopy, combatant: Combatant) -> Data:
    """What the fight has done to it, as a save would give it back."""
    lost = {HEALTH_LOST: combatant.entrant.full_health - combatant.health}
    harm: Data = json.loads(json.dumps(work.live.saving.save_combatant(combatant) | lost))
    return harm


def spelt_in(table: Data, key: str) -> str:
    return next((each for each in table if fold(each) == fold(key)), key)


def read_value(text: str) -> Any:
    """As in a file, except that text needs no quotes."""
    try:
        return tomllib.loads(f"value = {text}")["value"]
    except (ValueError, RecursionError):
        if text.startswith(("[", "{")):
            if plain(text) != text:  # Such as curly quotes.
                return read_value(plain(text))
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
