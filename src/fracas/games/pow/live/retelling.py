"""Events as a player is told them. Nothing here comes from a Hit Range but hit or miss."""

from collections.abc import Callable

from fracas.core.combat.conditions import NEXT_ROLL
from fracas.core.events.events import ConditionBegan, ConditionEnded, Event, StateChanged
from fracas.games.pow.narration import events
from fracas.games.pow.narration.narration import narrate, result_of, roll_of
from fracas.games.pow.state.reporter import TRIES

Test = Callable[[str], bool]

# The view has the strips and the loot, once the GM has settled it.
FOR_THE_GM = (events.RangesLearned, events.Searched, events.LootShared)
IN_PLAIN_SIGHT = (
    StateChanged,
    ConditionEnded,
    events.Told,
    events.TurnRolled,
    events.GmRolled,
    events.Attacked,
)


def retell(event: Event, knows: Test, sees: Test) -> str:
    who = getattr(event, "who", "")
    known = knows(who)
    match event:
        case _ if isinstance(event, FOR_THE_GM):
            return ""
        case events.Rolled():
            return rolled(event, known)
        case events.Damaged():
            # Even on one's own side, the parts are the enemy's dice.
            left = f", and has {event.health} left" * known
            return f"  {who} takes {event.amount} damage{left}."
        case events.Attacked() if not sees(who):
            return f"{who} attacks {event.target}."
        case events.Healed():
            return f"  {who} is healed{f' by {event.amount}, to {event.health}' * known}."
        case events.Told() if event.what == TRIES and not known:
            return f"{who} tries something."
        case _ if known or isinstance(event, IN_PLAIN_SIGHT):
            return narrate(event)
    return of_a_stranger(event)


def rolled(event: events.Rolled, known: bool) -> str:
    """Only a side's own rolls are told. An enemy's would map the Hit Ranges of that side."""
    if not event.is_public or not known:
        return f"  {result_of(event)}."
    if not event.target:
        return narrate(event)
    return f"  {event.who} rolls {roll_of(event)}. {result_of(event)}."


def of_a_stranger(event: Event) -> str:
    match event:
        case events.LuckRolled():
            return f"  {event.who} has a Luck Roll."
        case events.Misfortune():
            return f"  {event.who} has a Misfortune."
        case ConditionBegan() if event.affects != NEXT_ROLL:
            return narrate(ConditionBegan(event.who, event.condition, "", 0))
    return ""
