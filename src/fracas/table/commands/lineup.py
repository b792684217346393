"""Who is in the fight, and on which side."""

import re
from collections.abc import Callable
from dataclasses import replace

from fracas.core.combat.combatant import DEAD, GONE, UP, Combatant
from fracas.core.combat.conditions import HIDDEN
from fracas.core.combat.encounter import MOST_COMBATANTS, Entrant
from fracas.core.errors import IllegalAction, InputError
from fracas.core.live.actions import Kind, Slot
from fracas.core.map.grid import Square
from fracas.core.sheets.forms import read_name
from fracas.core.text.names import abbreviated, fold, same_side, suggest
from fracas.core.text.words import listed
from fracas.files import load_encounter, warnings_about
from fracas.table.commands.edits import tally
from fracas.table.commands.parser import Words
from fracas.table.commands.turns import roll_initiative
from fracas.table.commands.verb import ONE, WHO, Verb, those_who_can
from fracas.table.state.events import GOES_OVER
from fracas.table.state.snapshot import newcomer_state
from fracas.table.state.working_copy import WorkingCopy

NEW = "new "


def add(
    work: WorkingCopy,
    what: str,
    side: str = "",
    square: Square | None = None,
    disguise: str = "",
    hidden: bool = False,
) -> None:
    fight = work.fight
    if len(fight.combatants) >= MOST_COMBATANTS:
        raise InputError(f"this fight is at the limit of {MOST_COMBATANTS:,} combatants.")
    model, written = from_a_file(work, what) if ":" in what else from_this_fight(work, what)
    harm = work.setup.engine.sheet_form.harm_keys
    tallied, written = tally(work, {k: v for k, v in written.items() if k not in harm})
    side = side_called(work, side) if side else usual_side(work, model)
    has_cover = hidden and HIDDEN in work.setup.engine.starting_conditions
    entrant = replace(
        model,
        name=next_name(work, model.name),
        side=side,
        full_health=tallied.full_health,
        health=tallied.full_health,
        state=UP,
        at=free_square(work, square, side),
        surprised=False,
        conditions=[HIDDEN] * has_cover,
        hidden=not has_cover and (hidden or model.hidden or HIDDEN in model.conditions),
        disguise=read_name(disguise.removeprefix("as ")) if disguise else model.disguise,
        absent=False,
    )
    sheet = work.setup.keep_sheet(tallied.sheet, written)
    record = newcomer_state(entrant, sheet, book_dice=all(seat.book_dice for seat in work.seats))
    with work.editing() as state:
        state["order"].append(len(state["combatants"]))
        state["combatants"].append(record)
    newcomer = work.fight.combatants[-1]
    # It is played as its side is, and one more of a hidden or disguised kind gives nothing away.
    seat, others = work.seat(newcomer), work.fight.combatants[:-1]
    if alike := [each for each in others if each.entrant.side == side]:
        for habit in ("computer", "real_dice", "book_dice"):
            setattr(seat, habit, all(getattr(work.seat(each), habit) for each in alike))
    if not has_cover and not seat.disguise:
        kin = [each for each in others if each.entrant.kind == entrant.kind]
        seat.hidden |= any(work.is_hidden(each) or work.seat(each).disguise for each in kin)
    work.tell(newcomer, "joins the fight" + ", hidden" * work.is_hidden(newcomer))
    work.tell(newcomer, f"is on the side of {side}", secret=True)
    take_a_place(work, newcomer)


def from_this_fight(work: WorkingCopy, what: str) -> tuple[Entrant, dict[str, object]]:
    models = {}
    for each in reversed(work.fight.combatants):
        models[each.entrant.kind] = models[re.sub(r" \d+$", "", each.name)] = each
    exact = [each for each in work.fight.combatants if fold(each.name) == fold(what)]
    name = exact[0].name if exact else abbreviated(what, models, "kind in this fight")
    model = exact[0] if exact else models[name]
    seat = work.seat(model)
    as_it_came = replace(model.entrant, name=name, side=seat.first_side or model.entrant.side)
    return as_it_came, work.setup.sheet(seat.first_sheet)[1]


def from_a_file(work: WorkingCopy, what: str) -> tuple[Entrant, dict[str, object]]:
    file, _, name = what.rpartition(":")
    other = load_encounter(file.strip())
    if other.game != work.setup.game:
        raise InputError(f'{other.file} is for "{other.game}". Use a file for this game.')
    model = other.find(name)
    work.warn(warnings_about(other, model.name))
    return model, model.written


def next_name(work: WorkingCopy, name: str) -> str:
    taken = {fold(each.name) for each in work.fight.combatants}
    stem = re.sub(r" \d+$", "", name)
    number = 2 if fold(stem) in taken else 1
    if number == 1 and fold(f"{stem} 1") not in taken:
        return stem
    while fold(f"{stem} {number}") in taken:
        number += 1
    return f"{stem} {number}"


def sides_of(work: WorkingCopy) -> list[str]:
    """With any that everyone has left."""
    first_sides = (seat.first_side for seat in work.seats if seat.first_side)
    return list(dict.fromkeys([*work.fight.encounter.sides, *first_sides]))


def side_here(work: WorkingCopy, name: str) -> str | None:
    alike = [side for side in sides_of(work) if same_side(side, name)]
    return min(alike, key=lambda side: fold(side) != fold(name), default=None)


def side_called(work: WorkingCopy, name: str) -> str:
    """One of this fight's, unless a new one is asked for."""
    if side := side_here(work, name) or side_here(work, name.removeprefix(NEW)):
        return side
    if not name.startswith(NEW):
        fix = f"{suggest(name, sides_of(work))} For a new side, write `{NEW}{name}`."
        work.fight.refuse(f'No side is called "{name}". {fix}')
    return read_name(Words(name.removeprefix(NEW)).rest())


def usual_side(work: WorkingCopy, model: Entrant) -> str:
    """Its own. One from a file whose side isn't here joins the players, or else their enemies."""
    if side := side_here(work, model.side):
        return side
    sides = [s for s in sides_of(work) if (s == work.fight.encounter.party) == model.player]
    if len(sides) > 1:
        choices = listed([f"`side {side}`" for side in sides], "or")
        raise InputError(f"{model.name} could be on more than one side. End with {choices}.")
    return sides[0] if sides else model.side


def free_square(work: WorkingCopy, square: Square | None, side: str) -> Square:
    """The one given, or else the nearest to that side."""
    board = work.fight.board
    if board is None:
        if square is not None:
            raise InputError("this fight has no grid. Leave the square out.")
        return 0, 0
    if square is None:
        friends = [each.at for each in work.present if each.entrant.side == side]
        square = board.nearest_free(friends[-1] if friends else (0, 0))
    if square is None or not board.is_free(square):
        raise InputError("that square is taken, a wall, or off the map. Choose another.")
    return square


def take_a_place(work: WorkingCopy, newcomer: Combatant) -> None:
    if not work.started:
        return
    if not work.seat(newcomer).has_initiative:
        roll_initiative(work, newcomer)
        work.fit_in(newcomer)
    work.reorder()


def leaving(what: str, absent: bool = False) -> Callable[[WorkingCopy, list[Combatant]], None]:
    def run(work: WorkingCopy, combatants: list[Combatant]) -> None:
        if not absent:
            combatants = those_who_can(work, combatants, lambda each: each.up)
        for each in combatants:
            if not absent and not each.up:
                work.fight.refuse(f"{each.name} is {each.state}.")
            work.tell(each, what, secret=absent and not work.started)
        with work.editing() as state:
            for each in combatants:
                record = state["combatants"][each.index]
                record["state"] = DEAD if each.state == DEAD else GONE
                record["seat"]["absent"] = absent
        was_acting = any(each.index == work.fight.acting.index for each in combatants)
        if was_acting and work.has_a_turn:
            work.next_turn()

    return run


def present(work: WorkingCopy, combatants: list[Combatant]) -> None:
    away = [each for each in combatants if each.state == GONE or work.seat(each).absent]
    if not away:
        raise IllegalAction(f"{combatants[0].name} is here already.")
    for each in away:
        work.seat(each).absent = False
        if each.state == GONE:
            work.live.rulings.settle(work.fight, each)
        take_a_place(work, each)


def change_side(work: WorkingCopy, combatants: list[Combatant], side: str) -> None:
    side = side_called(work, side.removeprefix("to "))
    for each in combatants:
        work.seat(each).first_side = work.seat(each).first_side or each.entrant.side
        work.tell(each, GOES_OVER + side)
    with work.editing() as state:
        for each in combatants:
            state["combatants"][each.index]["side"] = side


def surprise(work: WorkingCopy, combatants: list[Combatant], off: bool = False) -> None:
    if work.started and off:
        raise IllegalAction("The fight has begun. `clear` ends a condition.")
    for each in combatants:
        each.entrant.surprised = not off
        if work.started:
            work.referee.surprise(work.fight, each)


def place(work: WorkingCopy, combatant: Combatant, square: Square) -> None:
    square = free_square(work, square, combatant.entrant.side)
    work.tell(combatant, f"is now at {list(square)}")
    with work.editing() as state:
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
            Slot("disguise", Kind.PHRASE, "disguise", label="NAME"),
            Slot("hidden", Kind.FLAG, "hidden"),
        ),
    ),
    Verb("remove", "Take them out, as absent.", leaving("is taken out", absent=True), (WHO,)),
    Verb("present", "Bring back the absent or the fled.", present, (WHO,), names_the_absent=True),
    Verb("flee", "They run.", leaving("flees"), (WHO,)),
    Verb("surrender", "They give up.", leaving("surrenders"), (WHO,)),
    Verb(
        "side",
        "They change sides. `new wolves` makes a side.",
        change_side,
        (WHO, Slot("side", Kind.TEXT)),
    ),
    Verb("surprise", "They are caught unready.", surprise, (WHO, Slot("off", Kind.FLAG, "off"))),
    Verb("place", "Put someone on a square.", place, (ONE, Slot("square", Kind.SQUARE))),
)
