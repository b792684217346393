"""The GM's changes to a combatant's figures and sheet."""

import copy
import json
import tomllib
from typing import Any

from fracas.core.combat.abilities import NO_ABILITIES
from fracas.core.combat.combatant import GONE, Combatant
from fracas.core.combat.encounter import HERE
from fracas.core.combat.naming import Names
from fracas.core.errors import InputError
from fracas.core.expert.tactics import tactics_in
from fracas.core.live.actions import Kind, Slot
from fracas.core.live.saving import Data
from fracas.core.map.grid import Square
from fracas.core.text.names import abbreviated, fold, plain
from fracas.core.text.words import number, quoted
from fracas.files.schema.forms import BACK
from fracas.files.schema.order_forms import read_stance, read_targets
from fracas.table.commands.parser import read_number
from fracas.table.commands.verb import ONE, Verb
from fracas.table.state.working_copy import WorkingCopy

MOST_COUNTED = 1_000
HEALTH_LOST = "health lost"


def figures_of(work: WorkingCopy) -> list[str]:
    on_a_sheet = work.setup.engine.sheet_form.known_keys()
    return list(
        dict.fromkeys(["health", "tactics", *PARTS, *work.live.rulings.figures, *on_a_sheet])
    )


def set_figure(work: WorkingCopy, combatant: Combatant, figure: str, value: str) -> None:
    first, *inner = figure.split(".")
    key = abbreviated(first, figures_of(work), "figure")
    if key == "health":
        set_health(work, combatant, read_number(value))
    elif key == "tactics":
        combatant.entrant.tactics = abbreviated(value, tactics_in(work.setup.game), "tactics")
    elif key in PARTS:
        PARTS[key](work, combatant, value)
    elif key in work.live.rulings.figures:
        if not 0 <= read_number(value) <= MOST_COUNTED:
            raise InputError(f"{key} can't be {value}. Give 0 to {MOST_COUNTED:,}.")
        work.live.rulings.set_figure(work.fight, combatant, key, read_number(value))
    else:
        edit_sheet(work, combatant, [key, *inner], read_value(value))
    told, now = f"now has {'.'.join([key, *inner])} {value}", work.fight.combatants[combatant.index]
    if key == "health":
        told += f" left, of a full {now.entrant.full_health}"
    elif now.entrant.full_health != combatant.entrant.full_health:
        told += f", and is at {number(now.health)} of {now.entrant.full_health}"
    work.tell(combatant, told, secret=True)


def set_health(work: WorkingCopy, combatant: Combatant, health: int) -> None:
    if health > combatant.entrant.full_health:
        raise InputError(
            f"{health} is more than its full {combatant.entrant.full_health}. Lower it."
        )
    if health < 1 and combatant.arrives != HERE:
        raise InputError(f"{combatant.name} couldn't arrive with that. `remove` cancels it.")
    with work.editing() as state:
        state["combatants"][combatant.index]["health"] = health
        state["combatants"][combatant.index]["seat"]["last_edit"] = {}
    if combatant.state != GONE:
        work.live.rulings.settle(work.fight, work.fight.combatants[combatant.index])


def set_rank(work: WorkingCopy, combatant: Combatant, rank: str) -> None:
    if not has_ranks(work):
        raise InputError("ranks are for a fight with no grid. `place` it instead.")
    is_back = abbreviated(rank, ("front", BACK), "rank") == BACK
    with work.editing() as state:
        state["combatants"][combatant.index]["is_back"] = is_back


def has_ranks(work: WorkingCopy) -> bool:
    return work.fight.board is None or not work.setup.engine.has_movement


def set_arrival(work: WorkingCopy, combatant: Combatant, value: str) -> None:
    if combatant.arrives == HERE:
        raise InputError(f"{combatant.name} isn't waiting to arrive. `remove` takes it out.")
    if read_number(value) <= work.fight.round:
        raise InputError(f"it is too late for round {value}. `present` brings it now.")
    with work.editing() as state:
        state["combatants"][combatant.index]["arrives"] = read_number(value)


def set_targets(work: WorkingCopy, combatant: Combatant, value: str) -> None:
    targets, entrant = read_targets(read_value(value)), combatant.entrant
    if isinstance(targets, list):
        names = Names(work.fight.encounter.everyone)
        targets = [each for name in targets for each in names.enemies_of(entrant, name)]
    entrant.take_orders({"targets": targets})


def set_stance(work: WorkingCopy, combatant: Combatant, value: str) -> None:
    entrant = combatant.entrant
    entrant.take_orders({"stance": "" if fold(value) == "none" else read_stance(value)})
    if entrant.charge:
        entrant.charge = Names(work.fight.encounter.everyone).friend_of(entrant, entrant.charge)
    combatant.stance = entrant.stance


PARTS = {"rank": set_rank, "arrives": set_arrival, "targets": set_targets, "stance": set_stance}


def edit_sheet(work: WorkingCopy, combatant: Combatant, path: list[str], value: Any) -> None:
    """The sheet is tallied again, and the combatant keeps the wounds that it had."""
    written = table = copy.deepcopy(combatant.entrant.written)
    for key in path[:-1]:
        table = table.setdefault(spelt_in(table, key), {})
        if not isinstance(table, dict):
            raise InputError(f"{key} isn't a table. Set all of it at once.")
    table[spelt_in(table, path[-1])] = value
    tallied, written = work.setup.tally(written)
    if conflict := dict(tallied.conflicts).get(path[0]):
        raise InputError(f"{path[0]}: {conflict}")
    work.warn(f"{key}: {warning}" for key, warning in tallied.warnings if key == path[0])
    at = room_to_grow(work, combatant, getattr(tallied.sheet, "abilities", NO_ABILITIES).squares)
    harm = harm_of(work, combatant)
    # What the last edit cut short comes back, unless something has happened to it since.
    last = work.seat(combatant).last_edit
    if all(harm.get(key) == after for key, (_, after) in last.items()):
        harm |= {key: before for key, (before, _) in last.items()}
    with work.editing() as state:
        record = state["combatants"][combatant.index]
        record["seat"]["sheet"] = work.setup.keep_sheet(tallied.sheet, written)
        record["full_health"], record["at"] = tallied.full_health, at
        record["game"] = {key: each for key, each in harm.items() if key != HEALTH_LOST}
        if combatant.health > 0:  # An edit fells no one.
            record["health"] = max(1, tallied.full_health - harm[HEALTH_LOST])
    now = harm_of(work, work.fight.combatants[combatant.index])
    cut = {key: [each, now.get(key)] for key, each in harm.items() if each != now.get(key)}
    work.seat(combatant).last_edit = cut


def room_to_grow(work: WorkingCopy, combatant: Combatant, size: int) -> Square:
    board = work.fight.board
    if board is None or size <= combatant.size or not combatant.up:
        return combatant.at
    board.vacate(combatant.at, combatant.size)
    if (square := board.nearest_free(combatant.at, size)) is None:
        raise InputError(f"the map has no room for {size} squares each way. Give fewer.")
    return square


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
        "Edit health, tactics, orders or any key of a sheet, with a dot for a key inside a table.",
        set_figure,
        (ONE, Slot("figure", Kind.WORD), Slot("value", Kind.TEXT)),
        names_waves=True,
    ),
)
