"""Initiative, and the passing of turns."""

from fracas.core.combat.combatant import DEAD, GONE, Combatant
from fracas.core.combat.encounter import HERE
from fracas.core.errors import IllegalAction, InputError
from fracas.core.live.actions import Kind, Slot, one_of
from fracas.core.text.names import abbreviated, same_side
from fracas.core.text.words import quoted
from fracas.table.commands.verb import ONE, Verb
from fracas.table.state.events import Noted
from fracas.table.state.working_copy import WorkingCopy


def roll_initiative(work: WorkingCopy, combatant: Combatant) -> None:
    work.referee.roll_initiative(work.fight, combatant)
    work.seat(combatant).has_initiative = True


def roll_the_rest(work: WorkingCopy) -> None:
    for combatant in work.fight.combatants:
        seat = work.seat(combatant)
        if not seat.has_initiative and not seat.absent and combatant.state != DEAD:
            roll_initiative(work, combatant)


def initiative(
    work: WorkingCopy, combatants: list[Combatant] | None = None, value: int | None = None
) -> None:
    if combatants is None:
        roll_the_rest(work)
    else:
        given = combatants
        if value is None:
            roll_initiative(work, combatants[0])
            value, given = combatants[0].initiative, combatants[1:]
        for each in given:
            each.initiative = value
            work.seat(each).has_initiative = True
            work.tell(each, f"has initiative {value}", secret=True)
    work.reorder(combatants or ())


def start(work: WorkingCopy) -> None:
    if work.started:
        raise IllegalAction("The fight has begun already.")
    if (goal := work.fight.deciding_goal()) is not None:
        raise IllegalAction(f"The goal {quoted(goal.name)} is decided already. `undo` what did it.")
    if work.fight.decided:
        raise IllegalAction("A fight needs two sides with someone up. `add` or `side` makes one.")
    roll_the_rest(work)
    for each in work.fight.combatants:
        work.seat(each).missed_the_start = each.state == GONE and each.arrives == HERE
    work.referee.open(work.fight)
    work.announce_turn()


def next_turn(work: WorkingCopy) -> None:
    fight = work.fight
    if fight.over and not fight.decided:  # An enemy has come, or come round.
        fight.over, fight.winner, fight.ended_by = False, None, ""
        work.log.add(Noted("The fight goes on.", shown=True))
    work.check_under_way()
    work.next_turn()


def auto(work: WorkingCopy, span: str = "turn") -> None:
    work.check_under_way()
    if span == "fight":
        work.play_on(everyone=True)
    else:
        work.play_turn()


def next_in_sight(work: WorkingCopy) -> Combatant | None:
    """Whom a `delay` waits for, if it names no one."""
    me, later = work.fight.acting, work.fight.order[work.fight.turn + 1 :]
    return next((each for each in later if me.up and each.up and work.sees(me, each)), None)


def delay(work: WorkingCopy, other: Combatant | None = None) -> None:
    work.check_a_turn()
    fight = work.fight
    me, later = fight.acting, fight.order[fight.turn + 1 :]
    usual = next_in_sight(work)
    other = other or usual
    if other is None or other not in later or not (usual or (me.up and other.up)):
        raise IllegalAction(f"{me.name} can wait only for someone who has yet to act this round.")
    fight.put_off_turn(later.index(other) + 1)
    work.tell(me, "waits")


def order(work: WorkingCopy, combatant: Combatant, where: str, other: Combatant) -> None:
    """Initiatives are raised just enough to make the order so."""
    if combatant is other:
        raise InputError(f"{other.name} can't go {where} itself. Name another.")
    roll_the_rest(work)
    wanted = sorted((each for each in work.present if each is not combatant), key=work.place)
    wanted.insert(wanted.index(other) + (where == "after"), combatant)
    combatant.initiative = other.initiative
    for place in reversed(range(len(wanted) - 1)):
        put_ahead(work, wanted[place], wanted[place + 1])
    work.tell(combatant, f"now goes {where} {other.name}", secret=True)
    work.reorder([combatant])


def put_ahead(work: WorkingCopy, one: Combatant, other: Combatant) -> None:
    while (was := work.place(one)) > work.place(other):
        one.initiative += 1
        # A condition can make the gap vast, so all but the last point is crossed at once.
        a_point = was[0] - work.place(one)[0]
        one.initiative += max(0, (work.place(one)[0] - work.place(other)[0]) // a_point)


def end(work: WorkingCopy, winner: str = "") -> None:
    work.check_under_way()
    fight = work.fight
    if winner.lower() == "turn":
        raise InputError("`end` ends the fight. `next` ends a turn.")
    if winner:
        sides = [side.name for side in fight.sides]
        same = [side for side in sides if same_side(side, winner)]
        fight.winner = same[0] if len(same) == 1 else abbreviated(winner, sides, "side")
    work.referee.finish(fight)


VERBS = (
    Verb(
        "initiative",
        "Set it, or roll it once for those named. Alone, roll for each who has none.",
        initiative,
        (
            Slot("combatants", Kind.COMBATANTS, optional=True),
            Slot("value", Kind.NUMBER, optional=True),
        ),
    ),
    Verb("start", "Roll any initiative that is missing, and begin.", start, takes_the_turn=True),
    Verb("next", "End this turn.", next_turn, takes_the_turn=True),
    Verb(
        "auto",
        "The computer finishes this turn, or with `auto fight`, the fight.",
        auto,
        (one_of("span", "turn", "fight", optional=True),),
        takes_the_turn=True,
    ),
    Verb(
        "delay",
        "Put off the rest of this turn until later in the round.",
        delay,
        (Slot("other", Kind.COMBATANT, "after"),),
        takes_the_turn=True,
    ),
    Verb(
        "order",
        "Move someone before or after another, for good.",
        order,
        (ONE, one_of("where", "before", "after"), Slot("other", Kind.COMBATANT)),
    ),
    Verb(
        "end",
        "End the fight, with a winner if you name one.",
        end,
        (Slot("winner", Kind.TEXT, optional=True),),
        takes_the_turn=True,
    ),
)
