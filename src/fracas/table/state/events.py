"""What happens at a table, beside the game's own events, and the words for it."""

from functools import cache

from fracas.core.events.narration import Narration, Reader
from fracas.core.events.records import ConditionEnded, Event, Who, saved_as

TRIES = "tries: "
GOES_OVER = "goes over to "


@saved_as("TurnBegan")
class TurnBegan(Event):
    who: Who


@saved_as("Noted")
class Noted(Event):
    text: str
    secret: bool = False
    shown: bool = False  # Even if it holds a word of a secret name.


@saved_as("Changed")
class Changed(Event):
    """Something done to or by a combatant, as the rest of a sentence about it."""

    who: Who
    what: str
    secret: bool = False


@cache
def narration_at_a_table(game: Narration) -> Narration:
    narration = Narration(game)

    @narration.public(TurnBegan)
    def turn_began(event: TurnBegan, reader: Reader) -> str:
        return f"It is {event.who}'s turn."

    @narration.public(Noted)
    def noted(event: Noted, reader: Reader) -> str:
        return f"(GM) {event.text}" * reader.is_gm if event.secret else event.text

    @narration.public(Changed)
    def changed(event: Changed, reader: Reader) -> str:
        return f"{event.who} {event.what}." * (reader.is_gm or not event.secret)

    @narration.public(ConditionEnded)
    def condition_ended(event: ConditionEnded, reader: Reader) -> str:
        return game.tell(event, reader) or f"  {event.who}: {event.condition} ends." * reader.is_gm

    return narration
