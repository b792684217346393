"""Events as a player is told them. One that isn't listed here is not told of strangers."""

from collections.abc import Callable

from fracas.core.combat.conditions import NEXT_ROLL
from fracas.core.events.events import ConditionBegan, ConditionEnded, Event, Moved, StateChanged
from fracas.core.text.words import counted, number
from fracas.games.novus.narration import events
from fracas.games.novus.narration.narration import arithmetic, fate, narrate, roll_name
from fracas.games.novus.state.fighter import BLEEDING

Test = Callable[[str], bool]

IN_PLAIN_SIGHT = (
    Moved,
    StateChanged,
    ConditionEnded,
    events.TurnLost,
    events.WeaponHandled,
    events.StoodUp,
    events.SpellCast,
    events.FirstAidBegun,
)


def retell(event: Event, knows: Test, sees: Test) -> str:
    known = knows(getattr(event, "who", ""))
    match event:
        case events.Attacked():
            return attacked(event, knows, sees)
        case events.Damaged():
            # Even on one's own side, the parts are the enemy's Base Damage and margin.
            left = f", and has {number(event.health)} left" if known else ""
            cause = f" from {event.cause}" if event.cause else ""
            return f"  {event.who} takes {event.amount} damage{cause}{left}."
        case events.Checked():
            # A TN can be an enemy's ranks.
            dice = f"{arithmetic(event.dice, event.bonus, event.total)}. " if known else ""
            result = "Success" if event.success else "Failure"
            return f"  {event.who}'s {roll_name(event.purpose)}: {dice}{result}."
        case events.SpellCast() if not sees(event.who):
            return f"{event.who} works magic on {event.target}."
        case _ if known or isinstance(event, IN_PLAIN_SIGHT):
            return narrate(event)
        case events.Healed():
            return f"  {event.who} is healed."
        case ConditionBegan() if event.condition == BLEEDING or not event.amount:
            return f"  {event.who} is {event.condition}."
        case ConditionBegan() if event.affects != NEXT_ROLL and event.condition.islower():
            return f"  {event.who} is {event.condition}."
    return ""


def attacked(event: events.Attacked, knows: Test, sees: Test) -> str:
    if knows(event.who) and knows(event.target):
        return narrate(event)
    weapon = f" with {event.weapon}" if sees(event.who) else ""
    result = "Hit" if event.hit else "Miss"
    if not knows(event.who):
        return f"{event.who} attacks {event.target}{weapon}. {result}."
    if event.boon_points:
        result += f", {counted(event.boon_points, 'Boon Point')}"
    dice = arithmetic(event.dice, event.bonus, event.total)
    nova = fate(event.who, event.dice)
    return f"{event.who} attacks {event.target}{weapon}: {dice}. {result}.{nova}"
