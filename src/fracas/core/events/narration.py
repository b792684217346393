"""Words for events, for the GM or for a player. An indented line follows from the one above."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any, TypeVar

from fracas.core.combat.combatant import DEAD, DOWN, GONE, UP
from fracas.core.events import records
from fracas.core.events.records import Event, Record
from fracas.core.text.words import counted, listed, number, summed

E = TypeVar("E", bound=Event)

# In place of an attack's name or a label that a player mustn't read.
SOMETHING = "something"


class Stranger(str):
    """The name that a player is given for someone whose figures they don't know."""


class Unseen(Stranger):
    """The same, for someone whom they didn't see."""


@dataclass(frozen=True)
class Reader:
    """Whom an event is worded for. Secret names have been swapped already, and the rest marked."""

    is_gm: bool

    def knows(self, *names: str) -> bool:
        """Whether the figures of all of those, as the event names them, may be told."""
        return not any(isinstance(name, Stranger) for name in names)

    def sees(self, name: str) -> bool:
        return not isinstance(name, Unseen)


THE_GM, A_PLAYER = Reader(is_gm=True), Reader(is_gm=False)

Words = Callable[[E, Reader], str]


class Narration:
    """The words for each kind of event. Words that come to nothing leave it out of the log."""

    def __init__(self, *bases: "Narration") -> None:
        self.words: dict[type[Event], Words[Any]] = {}
        for base in bases:
            self.words |= base.words

    def public(self, *kinds: type[E]) -> Callable[[Words[E]], Words[E]]:
        """Words that anyone may be given, so they must leave out what the reader doesn't know."""

        def register(words: Words[E]) -> Words[E]:
            self.words |= dict.fromkeys(kinds, words)
            return words

        return register

    def private(self, kind: type[E]) -> Callable[[Callable[[E], str]], Callable[[E], str]]:
        """Words with figures, for those who know the figures of everyone that the event names."""

        def register(words: Callable[[E], str]) -> Callable[[E], str]:
            self.words[kind] = lambda e, reader: words(e) if reader.knows(*texts_in(e)) else ""
            return words

        return register

    def template(self, kind: type[Event], text: str) -> None:
        """Public words that are always the same, with fields of the event in braces."""
        self.words[kind] = lambda event, reader: text.format_map(vars(event))

    def tell(self, event: Event, reader: Reader = THE_GM) -> str:
        return self.words[type(event)](event, reader)

    def story(self, events: Iterable[Event]) -> list[str]:
        return list(filter(None, map(self.tell, events)))


def texts_in(value: object) -> Iterator[str]:
    """At any depth of an event, or of plain data."""
    value = vars(value) if isinstance(value, Record) else value
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list | tuple):
        for each in value.values() if isinstance(value, dict) else value:
            yield from texts_in(each)


def with_attack(name: str) -> str:
    """Such as ` with Dagger`, or nothing for an attack that is secret."""
    return "" if name == SOMETHING else f" with {name}"


CORE = Narration()
CORE.template(records.RoundBegan, "\nRound {number}")
CORE.template(records.ConditionBegan, "  {who} is {condition}.")
CORE.template(records.ConditionEnded, "")
CORE.template(records.Cured, "  {who} is no longer {condition}.")
CORE.template(records.Summoned, "  {who} appears.")
CORE.template(records.Arrived, "{who} arrives.")
CORE.template(records.GotAway, "{who} gets away, safe.")

STATES = {
    UP: "  {} is back in the fight.",
    DOWN: "  {} is down.",
    DEAD: "  {} dies.",
    GONE: "{} flees.",
}


@CORE.public(records.OrderSet)
def order_set(event: records.OrderSet, reader: Reader) -> str:
    return f"Order: {', '.join(filter(reader.sees, event.order))}."


@CORE.public(records.Moved)
def moved(event: records.Moved, reader: Reader) -> str:
    squares = counted(event.squares, "square")
    return f"{event.who} moves {squares}, {list(event.origin)} → {list(event.to)}."


@CORE.public(records.StateChanged)
def state_changed(event: records.StateChanged, reader: Reader) -> str:
    return STATES[event.state].format(event.who)


@CORE.public(records.FightEnded)
def fight_ended(event: records.FightEnded, reader: Reader) -> str:
    rounds = counted(event.rounds, "round")
    if event.winner is not None:
        return f"\nWinner: {event.winner}, in {rounds}."
    return f"\n{'An escape' if event.escaped else 'A draw'} after {rounds}."


USES = {
    "power": "{who} uses {name}{on}.",
    "item": "{who} uses {name}{on}.",
    "trait": "  {who}'s {name} takes effect{on}.",
    "hazard": "  {who} is caught by {name}.",
    "routine": "",  # Its attacks say so.
    "struggle": "{who} struggles against the hold.",
    "regenerates": "{who} regenerates.",
    "is seared": "{who} doesn't regenerate this time.",
    "comes back": "{who}'s {name} is ready again.",
}
NOT_PLAIN_TO_SEE = ("is seared", "comes back")
RESISTED = {
    "immune": "  It does nothing to {}.",
    "resisted": "  {} resists it.",
    "vulnerable": "  {} is vulnerable to it.",
}


@CORE.public(records.AbilityUsed)
def ability_used(event: records.AbilityUsed, reader: Reader) -> str:
    if event.how in NOT_PLAIN_TO_SEE and not reader.knows(event.who):
        return ""
    others = [each for each in event.targets if reader.sees(each)]
    on = f" on {listed(others)}" if others and others != [event.who] else ""
    if event.name == SOMETHING and event.how == "trait":
        return f"  Something takes effect{on}."
    return USES[event.how].format(who=event.who, name=event.name, on=on)


@CORE.private(records.AbilityRolled)
def ability_rolled(event: records.AbilityRolled) -> str:
    result = "Success" if event.rolled <= event.needed else "Failure"
    roll = f"{event.rolled} on a d{event.faces}, against {event.needed} or less"
    return f"{event.who} rolls for {event.name}: {roll}. {result}."


@CORE.public(records.Resisted)
def resisted(event: records.Resisted, reader: Reader) -> str:
    if event.condition:
        return f"  {event.who} can't be {event.condition}."
    return RESISTED[event.how].format(event.who)


@CORE.public(records.HealthChanged)
def health_changed(event: records.HealthChanged, reader: Reader) -> str:
    if not reader.is_gm:
        return f"  {event.who} {'is healed' if event.change > 0 else 'is hurt'}." * bool(
            event.change
        )
    change = f"{number(event.health - event.change)} → {number(event.health)}"
    return f"  {summed(event.parts) or 0}. {event.who}: {change}."


@CORE.public(records.NoneCame)
def none_came(event: records.NoneCame, reader: Reader) -> str:
    if event.is_at_limit:
        return "  No more come, since the fight is at its limit of combatants."
    return "  No more come, since there is no room, or none of that kind in this fight."


@CORE.public(records.DoorOpened)
def door_opened(event: records.DoorOpened, reader: Reader) -> str:
    return f"{event.who} opens the door at {list(event.at)}."


@CORE.public(records.GoalDecided)
def goal_decided(event: records.GoalDecided, reader: Reader) -> str:
    return f"\nGoal {'met' if event.is_met else 'lost'} by {event.side}: {event.goal}."
