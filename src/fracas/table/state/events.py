"""What happens at a table, beside the game's own events."""

from collections.abc import Callable
from dataclasses import dataclass

from fracas.core.events.events import ConditionEnded, Event


@dataclass(frozen=True)
class TurnBegan(Event):
    who: str


@dataclass(frozen=True)
class Noted(Event):
    text: str
    secret: bool = False


@dataclass(frozen=True)
class Changed(Event):
    """Something done to or by a combatant, as the rest of a sentence about it."""

    who: str
    what: str
    secret: bool = False


def narrate(event: Event, in_the_game: Callable[[Event], str]) -> str:
    match event:
        case TurnBegan(who):
            return f"It is {who}'s turn."
        case Noted(text, secret):
            return f"(GM) {text}" if secret else text
        case Changed(who, what):
            return f"{who} {what}."
        case ConditionEnded(who, condition):
            return in_the_game(event) or f"  {who}: {condition} ends."
    return in_the_game(event)
