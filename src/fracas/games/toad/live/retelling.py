"""Events as a player is told them. One that isn't listed here is not told of strangers."""

from collections.abc import Callable
from dataclasses import replace

from fracas.core.events.events import ConditionBegan, ConditionEnded, Event, Moved, StateChanged
from fracas.games.toad.narration import events
from fracas.games.toad.narration.narration import amount_of, check_of, narrate
from fracas.games.toad.state import reporter as told
from fracas.games.toad.state.conditions import HELD, NEXT_CHECK

Test = Callable[[str], bool]

IN_PLAIN_SIGHT = (Moved, StateChanged, ConditionEnded, events.Mishap)
HAVE_A_FIGURE = (told.BEATS, told.FALLS_SHORT, told.LASTS, told.LEARNS)


def retell(event: Event, knows: Test, sees: Test) -> str:
    known = knows(getattr(event, "who", ""))
    match event:
        case events.Attacked() if not (known and knows(event.target)):
            return attacked(event, known)
        case events.Met():
            # Even on one's own side, the strength may be an enemy's.
            return f"  On {event.who}: {'Hit' if event.hit else 'No effect'}."
        case events.Contested():
            return ""
        case events.Declared() if not sees(event.who):
            return f"{event.who} attacks {event.target}." * (event.action != "begin")
        case events.Told() if not sees(event.who):
            return ""
        case _ if known or isinstance(event, IN_PLAIN_SIGHT):
            return narrate(event)
    return of_a_stranger(event)


def attacked(event: events.Attacked, known: bool) -> str:
    roll = check_of(event.check) if known else f"strikes at {event.target}"
    return f"  {event.who} {roll}. {'Hit' if event.hit else 'Miss'}."


def of_a_stranger(event: Event) -> str:
    match event:
        case events.Told() if event.what not in HAVE_A_FIGURE:
            return narrate(event)
        case events.Declared():
            return narrate(replace(event, turns=0))
        case events.Checked():
            result = "Success" if event.success else "Failure"
            return f"  {event.who}'s {event.purpose} check: {result}."
        case events.Damaged() if event.cause in ("", "the GM"):
            return f"  {event.who} takes {amount_of(event)} damage."
        case events.Absorbed():
            return f"  {event.who}'s armor takes some of it."
        case events.Healed():
            return f"  {event.who} is healed."
        case ConditionBegan() if event.condition == HELD or (
            event.amount and event.affects != NEXT_CHECK
        ):
            return f"  {event.who} is {event.condition}."
        case ConditionBegan() if not event.amount:
            return narrate(event)
    return ""
