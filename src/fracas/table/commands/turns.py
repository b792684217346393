"""Initiative, and the passing of turns."""

from fracas.core.combat.combatant import Combatant
from fracas.core.errors import IllegalAction, InputError
from fracas.core.live.actions import Kind, Slot, one_of
from fracas.core.text.names import abbreviated
from fracas.table.commands.verb import ONE, Verb
from fracas.table.state.events import Noted
from fracas.table.state.working_copy import Stage


def roll_initiative(stage: Stage, combatant: Combatant) -> None:
    stage.referee.roll_initiative(stage.fight, combatant)
    stage.seat(combatant).has_initiative = True


def roll_the_rest(stage: Stage) -> None:
    for combatant in stage.fight.combatants:
        seat = stage.seat(combatant)
        if not seat.has_initiative and not seat.absent:
            roll_initiative(stage, combatant)


def initiative(
    stage: Stage, combatants: list[Combatant] | None = None, value: int | None = None
) -> None:
    if combatants is None:
        roll_the_rest(stage)
    else:
        if value is None:
            roll_initiative(stage, combatants[0])
            value, combatants = combatants[0].initiative, combatants[1:]
        for each in combatants:
            each.initiative = value
            stage.seat(each).has_initiative = True
            stage.tell(each, f"has initiative {value}", secret=True)
    stage.reorder()


def start(stage: Stage) -> None:
    if stage.started:
        raise IllegalAction("The fight has begun already.")
    if stage.fight.decided:
        raise IllegalAction("A fight needs two sides with someone up. `add` or `side` makes one.")
    roll_the_rest(stage)
    stage.referee.open(stage.fight)
    stage.announce_turn()


def next_turn(stage: Stage) -> None:
    fight = stage.fight
    if fight.over and not fight.decided:  # An enemy has come, or come round.
        fight.over, fight.winner = False, None
        stage.record(Noted("The fight goes on."))
    stage.check_under_way()
    stage.next_turn()


def auto(stage: Stage, span: str = "turn") -> None:
    stage.check_under_way()
    if span == "fight":
        stage.source.unattended = True
        stage.play_on(everyone=True)
    else:
        stage.play_turn()


def delay(stage: Stage, other: Combatant | None = None) -> None:
    stage.check_under_way()
    fight = stage.fight
    me, later = fight.acting, fight.order[fight.turn + 1 :]
    able = [each for each in later if each.up]
    if not me.up or not able or (other is not None and other not in later):
        raise IllegalAction(f"{me.name} can wait only for someone who has yet to act this round.")
    other = other or able[0]
    later.insert(later.index(other) + 1, me)
    fight.order = fight.order[: fight.turn] + later
    fight.turn -= 1
    me.waiting = True
    stage.tell(me, "waits")
    stage.referee.advance(fight)
    stage.announce_turn()


def order(stage: Stage, combatant: Combatant, where: str, other: Combatant) -> None:
    """Initiatives are raised just enough to make the order so."""
    if combatant is other:
        raise InputError(f"{other.name} can't go {where} itself. Name another.")
    roll_the_rest(stage)
    wanted = sorted((each for each in stage.present if each is not combatant), key=stage.place)
    wanted.insert(wanted.index(other) + (where == "after"), combatant)
    combatant.initiative = other.initiative
    for place in reversed(range(len(wanted) - 1)):
        while stage.place(wanted[place]) > stage.place(wanted[place + 1]):
            wanted[place].initiative += 1
    stage.tell(combatant, f"now goes {where} {other.name}", secret=True)
    stage.reorder()


def end(stage: Stage, winner: str = "") -> None:
    stage.check_under_way()
    fight = stage.fight
    if winner.lower() == "turn":
        raise InputError("`end` ends the fight. `next` ends a turn.")
    if winner:
        fight.winner = abbreviated(winner, [side.name for side in fight.sides], "side")
    stage.referee.finish(fight)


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
