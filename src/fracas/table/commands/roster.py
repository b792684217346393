"""Who is in the fight, and on which side."""

import re
from collections.abc import Callable
from dataclasses import replace

from fracas.core.combat.combatant import DEAD, GONE, UP, Combatant
from fracas.core.combat.encounter import Entrant
from fracas.core.errors import IllegalAction, InputError
from fracas.core.live.actions import Kind, Slot
from fracas.core.map.grid import Square
from fracas.core.sheets.forms import read_name
from fracas.core.text.names import abbreviated, fold, nearest_name
from fracas.files import load_encounter
from fracas.files.schema.forms import MOST_COMBATANTS
from fracas.table.commands.edits import tally
from fracas.table.commands.turns import roll_initiative
from fracas.table.commands.verb import ONE, WHO, Verb
from fracas.table.state.snapshot import record_of
from fracas.table.state.working_copy import Stage


def add(stage: Stage, what: str, side: str = "", square: Square | None = None) -> None:
    fight = stage.fight
    if len(fight.combatants) >= MOST_COMBATANTS:
        raise InputError(f"this fight is at the limit of {MOST_COMBATANTS:,} combatants.")
    model, written = from_a_file(stage, what) if ":" in what else from_this_fight(stage, what)
    harm = stage.ground.engine.sheet_form.harm_keys
    tallied, written = tally(stage, {k: v for k, v in written.items() if k not in harm})
    side = side_called(stage, side) if side else model.side
    entrant = replace(
        model,
        name=next_name(stage, model.name),
        side=side,
        full_health=tallied.full_health,
        health=tallied.full_health,
        state=UP,
        at=free_square(stage, square, side),
        surprised=False,
        conditions=[],
        absent=False,
    )
    sheet = stage.ground.keep_sheet(tallied.sheet, written)
    record = record_of(entrant, sheet, book_dice=all(seat.book_dice for seat in stage.seats))
    with stage.editing() as state:
        state["order"].append(len(state["combatants"]))
        state["combatants"].append(record)
    newcomer = stage.fight.combatants[-1]
    # It is played as its side is, and one more of a hidden or disguised kind gives nothing away.
    if alike := [each for each in stage.fight.combatants[:-1] if each.entrant.side == side]:
        seat = stage.seat(newcomer)
        for habit in ("computer", "real_dice", "book_dice"):
            setattr(seat, habit, all(getattr(stage.seat(each), habit) for each in alike))
        kin = [each for each in alike if each.entrant.kind == entrant.kind]
        seat.hidden = any(stage.is_hidden(each) or stage.seat(each).disguise for each in kin)
    stage.tell(newcomer, "joins the fight" + ", hidden" * stage.seat(newcomer).hidden)
    take_a_place(stage, newcomer)


def from_this_fight(stage: Stage, what: str) -> tuple[Entrant, dict[str, object]]:
    models = {}
    for each in reversed(stage.fight.combatants):
        models[each.entrant.kind] = models[re.sub(r" \d+$", "", each.name)] = each
    exact = [each for each in stage.fight.combatants if fold(each.name) == fold(what)]
    name = exact[0].name if exact else abbreviated(what, models, "kind in this fight")
    model = exact[0] if exact else models[name]
    return replace(model.entrant, name=name), stage.ground.sheet(stage.seat(model).first_sheet)[1]


def from_a_file(stage: Stage, what: str) -> tuple[Entrant, dict[str, object]]:
    file, _, name = what.rpartition(":")
    other = load_encounter(file.strip())
    if other.game != stage.ground.game:
        raise InputError(f'{other.file} is for "{other.game}". Use a file for this game.')
    model, ours = other.find(name), stage.fight.encounter
    if fold(model.side) not in map(fold, ours.sides):
        sides = [side for side in ours.sides if (side == ours.party) == model.player]
        return replace(model, side=(sides or [model.side])[0]), model.written
    return replace(model, side=side_called(stage, model.side)), model.written


def next_name(stage: Stage, name: str) -> str:
    taken = {fold(each.name) for each in stage.fight.combatants}
    stem = re.sub(r" \d+$", "", name)
    number = 2 if fold(stem) in taken else 1
    if number == 1 and fold(f"{stem} 1") not in taken:
        return stem
    while fold(f"{stem} {number}") in taken:
        number += 1
    return f"{stem} {number}"


def side_called(stage: Stage, name: str) -> str:
    """One of this fight's, or else a new one."""
    near = nearest_name(name, stage.fight.encounter.sides)
    if near and fold(near) == fold(name):
        return near
    if near:
        stage.fight.refuse(f'"{name}" would be a new side. Did you mean "{near}"?')
    return read_name(name)


def free_square(stage: Stage, square: Square | None, side: str) -> Square:
    """The one given, or else the nearest to that side."""
    board = stage.fight.board
    if board is None:
        if square is not None:
            raise InputError("this fight has no grid. Leave the square out.")
        return 0, 0
    if square is None:
        friends = [each.at for each in stage.present if each.entrant.side == side]
        square = board.nearest_free(friends[-1] if friends else (0, 0))
    if square is None or not board.is_free(square):
        raise InputError("that square is taken, a wall, or off the map. Choose another.")
    return square


def take_a_place(stage: Stage, newcomer: Combatant) -> None:
    """One who would have gone earlier in this round first acts in the next."""
    if not stage.started:
        return
    fight = stage.fight
    if not stage.seat(newcomer).has_initiative:
        roll_initiative(stage, newcomer)
        done = fight.order.index(newcomer) <= fight.turn
        fight.order = [each for each in fight.order if each is not newcomer]
        fight.turn -= done
        if stage.place(newcomer) < stage.place(fight.acting):
            ahead = [
                each
                for each in fight.order[: fight.turn]
                if stage.place(each) < stage.place(newcomer)
            ]
            place = len(ahead)
            fight.turn += 1
        else:
            place = len(fight.order)
        fight.order = [*fight.order[:place], newcomer, *fight.order[place:]]
    stage.reorder()


def leaving(what: str, absent: bool = False) -> Callable[[Stage, list[Combatant]], None]:
    def run(stage: Stage, combatants: list[Combatant]) -> None:
        for each in combatants:
            if not absent and not each.up:
                stage.fight.refuse(f"{each.name} is {each.state}.")
            stage.tell(each, what, secret=absent and not stage.started)
        with stage.editing() as state:
            for each in combatants:
                record = state["combatants"][each.index]
                record["state"] = DEAD if each.state == DEAD else GONE
                record["seat"]["absent"] = absent
        was_acting = any(each.index == stage.fight.acting.index for each in combatants)
        if was_acting and stage.started and not stage.fight.over:
            stage.next_turn()

    return run


def present(stage: Stage, combatants: list[Combatant]) -> None:
    away = [each for each in combatants if each.state == GONE or stage.seat(each).absent]
    if not away:
        raise IllegalAction(f"{combatants[0].name} is here already.")
    for each in away:
        stage.seat(each).absent = False
        if each.state == GONE:
            stage.live.settle(stage.fight, each)
        take_a_place(stage, each)


def change_side(stage: Stage, combatants: list[Combatant], side: str) -> None:
    side = side_called(stage, side.removeprefix("to "))
    for each in combatants:
        stage.tell(each, f"goes over to {side}")
    with stage.editing() as state:
        for each in combatants:
            state["combatants"][each.index]["side"] = side


def surprise(stage: Stage, combatants: list[Combatant], off: bool = False) -> None:
    if stage.started and off:
        raise IllegalAction("The fight has begun. `clear` ends a condition.")
    for each in combatants:
        each.entrant.surprised = not off
        if stage.started:
            stage.referee.surprise(stage.fight, each)


def place(stage: Stage, combatant: Combatant, square: Square) -> None:
    square = free_square(stage, square, combatant.entrant.side)
    stage.tell(combatant, f"is now at {list(square)}")
    with stage.editing() as state:
        state["combatants"][combatant.index]["at"] = square


VERBS = (
    Verb(
        "add",
        "Reinforcements: one more like someone here, or FILE:NAME.",
        add,
        (
            Slot("what", Kind.PHRASE),
            Slot("side", Kind.PHRASE, "side"),
            Slot("square", Kind.SQUARE, "at"),
        ),
    ),
    Verb("remove", "Take them out, as absent.", leaving("is taken out", absent=True), (WHO,)),
    Verb("present", "Bring back the absent or the fled.", present, (WHO,), names_the_absent=True),
    Verb("flee", "They run.", leaving("flees"), (WHO,)),
    Verb("surrender", "They give up.", leaving("surrenders"), (WHO,)),
    Verb("side", "They change sides.", change_side, (WHO, Slot("side", Kind.TEXT))),
    Verb("surprise", "They are caught unready.", surprise, (WHO, Slot("off", Kind.FLAG, "off"))),
    Verb("place", "Put someone on a square.", place, (ONE, Slot("square", Kind.SQUARE))),
)
