"""Who is in the fight, and on which side."""

from collections.abc import Callable

from fracas.core.combat.combatant import DEAD, GONE, NO_ONE, UP, Combatant
from fracas.core.combat.conditions import HELD
from fracas.core.combat.encounter import HERE, ON_CUE
from fracas.core.errors import IllegalAction
from fracas.core.events.records import Cured
from fracas.core.live.actions import Kind, Slot
from fracas.core.sheets.forms import read_name
from fracas.core.text.names import fold, same_side, suggest
from fracas.table.commands.parser import Words
from fracas.table.commands.turns import roll_initiative
from fracas.table.commands.verb import WHO, Verb, for_waves_too, those_who_can
from fracas.table.state.events import GOES_OVER
from fracas.table.state.working_copy import WorkingCopy

NEW = "new "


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


def take_places(work: WorkingCopy, newcomers: list[Combatant]) -> None:
    if not work.started:
        return
    for each in newcomers:
        seat = work.seat(each)
        if not seat.has_initiative:
            roll_initiative(work, each)
            work.fit_in(each)
        if seat.missed_the_start:
            seat.missed_the_start = False
            work.referee.bring_in(work.fight, each)
    work.reorder()


def remove(work: WorkingCopy, combatants: list[Combatant]) -> None:
    for each in combatants:
        work.tell(each, "is taken out", secret=not work.started)
    take_out(work, combatants, absent=True)


def flee(work: WorkingCopy, combatants: list[Combatant]) -> None:
    able = those_who_can(work, combatants, lambda each: each.up and not each.is_grounded())
    for each in combatants:
        is_stuck = each.up and each.is_grounded()
        why = f"{each.name} can't flee while prone, held or unable to act." * is_stuck
        if each in able:
            work.fight.refuse(why if each.up else f"{each.name} is {each.state}.")
            work.tell(each, "flees")
        elif why:
            work.advise(why)
    take_out(work, able)


def surrender(work: WorkingCopy, combatants: list[Combatant]) -> None:
    combatants = those_who_can(work, combatants, lambda each: each.up)
    for each in combatants:
        if not each.up:
            work.fight.refuse(f"{each.name} is {each.state}.")
        each.has_surrendered = True
        work.tell(each, "surrenders")
    take_out(work, combatants)


def take_out(work: WorkingCopy, combatants: list[Combatant], absent: bool = False) -> None:
    for each in combatants:
        if each.state not in (DEAD, GONE):
            work.fight.shift(each, GONE, is_told=False)
    with work.editing() as state:
        for each in combatants:
            record = state["combatants"][each.index]
            record["seat"]["absent"] = absent
            if each.arrives != HERE:  # It waits on no one, and so is a secret still.
                record["arrives"], record["cue_name"] = ON_CUE, ""
    was_acting = any(each.index == work.fight.acting.index for each in combatants)
    if was_acting and work.has_a_turn:
        work.next_turn()


def present(work: WorkingCopy, combatants: list[Combatant]) -> None:
    away = [each for each in combatants if each.state == GONE or work.seat(each).absent]
    if not away:
        raise IllegalAction(f"{combatants[0].name} is here already.")
    for each in away:
        seat = work.seat(each)
        seat.absent = each.entrant.absent = each.is_safe = each.has_surrendered = False
        if each.arrives != HERE:
            seat.has_initiative, seat.missed_the_start = False, True
            work.fight.shift(each, UP, is_told=False)
            work.tell(each, "arrives")
        elif each.state == GONE:
            work.live.rulings.settle(work.fight, each)
        if each.state == GONE:
            raise IllegalAction(f"The map has no room for {each.name}. Make some, or `place` it.")
    take_places(work, away)


def change_side(work: WorkingCopy, combatants: list[Combatant], side: str) -> None:
    side = side_called(work, side.removeprefix("to "))
    for each in combatants:
        work.seat(each).first_side = work.seat(each).first_side or each.entrant.side
        work.tell(each, GOES_OVER + side)
    with work.editing() as state:
        for each in combatants:
            state["combatants"][each.index]["side"] = side
    end_holds(work, lambda holder, held: holder.side == held.side)


def end_holds(work: WorkingCopy, is_over: Callable[[Combatant, Combatant], bool]) -> None:
    everyone = work.fight.combatants
    for each in everyone:
        if each.held_by != NO_ONE and each.has(HELD) and is_over(everyone[each.held_by], each):
            work.live.rulings.lift(work.fight, each, HELD)
            each.held_by = NO_ONE
            work.log.add(Cured(each.name, HELD))


def surprise(work: WorkingCopy, combatants: list[Combatant], off: bool = False) -> None:
    if work.started and off:
        raise IllegalAction("The fight has begun. `clear` ends a condition.")
    for each in combatants:
        each.entrant.surprised = not off
        if work.started:
            work.referee.surprise(work.fight, each)


VERBS = (
    *for_waves_too(
        Verb(
            "remove",
            "Take them out, as absent, or cancel their arrival.",
            remove,
            (WHO,),
            warning="They leave the fight and every screen.",
        ),
        Verb(
            "side",
            "They change sides. `new wolves` makes a side.",
            change_side,
            (WHO, Slot("side", Kind.TEXT)),
            warning="Anyone who plays them will at once see all of that side's secrets.",
        ),
    ),
    Verb(
        "present",
        "Bring back the absent or the fled, or bring a wave early.",
        present,
        (WHO,),
        names_the_absent=True,
    ),
    Verb("flee", "They run.", flee, (WHO,)),
    Verb("surrender", "They give up.", surrender, (WHO,)),
    Verb("surprise", "They are caught unready.", surprise, (WHO, Slot("off", Kind.FLAG, "off"))),
)
