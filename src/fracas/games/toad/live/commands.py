"""The line that would bring an event about, for suggestions."""

from fracas.core.events.events import Event, Moved
from fracas.games.toad.narration import events
from fracas.games.toad.rules.effort import CONCENTRATION, EXERTION
from fracas.games.toad.state import reporter as told

LINES = {
    told.ABANDONS: "abandon",
    told.KEEPS_HOLD: "hold",
    told.SETS_PACE: "move by {thing}",
    told.SHAKES: "wake {target}",
    told.TRIES_TO_STAND: "stand {thing}",
}
EFFORTS = {"": "", EXERTION: " exerting", CONCENTRATION: " concentrating"}


def as_command(event: Event) -> str:
    """On a grid a charge makes its own move, so `commands_for` leaves that out."""
    match event:
        case events.Declared():
            return declared(event) + EFFORTS[event.effort]
        case events.Told(what=told.STRUGGLES):
            return "break" + EFFORTS[event.thing]
        case events.Told():
            return LINES.get(event.what, "").format_map(vars(event)).strip()
        case Moved():
            return f"move {event.to[0]} {event.to[1]}"
    return ""


def commands_for(turn: list[Event]) -> list[str]:
    lines = list(filter(None, map(as_command, turn)))
    is_a_charge = any(line.startswith("charge") for line in lines)
    return [line for line in lines if not (is_a_charge and line.startswith("move"))]


def declared(event: events.Declared) -> str:
    square = f" at {event.at[0]} {event.at[1]}" if event.at else ""
    if event.action == "wrestle":
        return f"wrestle {event.target}"
    if event.action == "release":
        return f"release on {event.target}{square}"
    if event.action in ("cast", "begin"):
        focus = f" with {event.focus}" * bool(event.focus)
        return f"cast {event.weapon} on {event.target}{square}{focus}"
    times = f" times {len(event.further) + 1}" * bool(event.further)
    return f"{event.action} {event.target} with {event.weapon}{times}{square}"
