"""Novus events in words, with the arithmetic in view."""

from collections import Counter
from functools import singledispatch

from fracas.core.combat.conditions import NEXT_ROLL
from fracas.core.events import narration
from fracas.core.events.events import ConditionBegan, ConditionEnded, Event, Parts
from fracas.core.text.words import counted, listed, number, plus, signed, summed
from fracas.games.novus.narration import events
from fracas.games.novus.rules import snags, weapons
from fracas.games.novus.state.fighter import BLEEDING, DODGING, FUMBLING, PARRYING
from fracas.games.novus.state.sheet import STATS

SKILLS = {"first_aid": "First Aid", "riding": "Riding"}
HANDLING = {
    weapons.DRAWN: "{who} draws {weapon}.",
    weapons.RELOADING: "{who} works at reloading {weapon}.",
    weapons.RELOADED: "{who} reloads {weapon}.",
    weapons.DROPPED: "  {who} drops {weapon}.",
    weapons.PICKED_UP: "{who} picks up {weapon}.",
    weapons.BROKEN: "  {weapon} breaks.",
}
SNAGS = {
    snags.FUMBLE: "fumbles, and loses a round",
    snags.STRAIN: "strains a muscle",
    snags.HIT_SELF: "is hurt by the wild blow",
    snags.HIT_FRIEND: "catches a friend instead",
    snags.BREAK: "ruins the weapon",
}


def dice_of(dice: events.Rolled) -> str:
    """Such as `10↑7 + 4`, or `1↓1↓10 + 4`."""
    if dice.nova or not dice.faces:
        return f"Nova {dice.total}" if dice.nova else number(dice.total)
    first, second, *rest = dice.faces
    # The first die's extra dice run to the first face that isn't its own.
    taken = [face == first for face in rest].index(False) + 1 if first in (1, 10) else 0
    chains = [first, *rest[:taken]], [second, *rest[taken:]]
    return " + ".join(("↓" if chain[0] == 1 else "↑").join(map(str, chain)) for chain in chains)


def arithmetic(dice: events.Rolled, bonus: Parts, total: int) -> str:
    return f"{dice_of(dice)}{plus(bonus)} = {number(total)}"


def fate(who: str, dice: events.Rolled) -> str:
    return f" {who} gains a Fate Point." if dice.nova else ""


def defense_of(parts: Parts) -> str:
    total = f"DEF {number(sum(amount for _, amount in parts))}"
    if len(parts) > 1:
        return f"{total} ({summed(parts)})"
    return f"{total} ({parts[0][0]})" if parts and parts[0][0] else total


def roll_name(purpose: str) -> str:
    """A stat's key means a save. Anything else is a skill, or a stat's name for a stat roll."""
    return f"{purpose.title()} save" if purpose in STATS else f"{SKILLS.get(purpose, purpose)} roll"


def indent_for(purpose: str) -> str:
    """A roll that opens a turn or an action follows from nothing."""
    return "" if purpose in ("riding", "attack") else "  "


@singledispatch
def narrate(event: Event) -> str:
    return narration.narrate(event)


@narrate.register
def _(event: events.InitiativeRolled) -> str:
    total = arithmetic(event.dice, (("", event.bonus),) if event.bonus else (), event.total)
    return f"{event.who} rolls initiative: {total}.{fate(event.who, event.dice)}"


@narrate.register
def _(event: events.Checked) -> str:
    return (
        f"{indent_for(event.purpose)}{event.who}'s {roll_name(event.purpose)}: "
        f"{arithmetic(event.dice, event.bonus, event.total)} against TN {event.tn}. "
        f"{'Success' if event.success else 'Failure'}.{fate(event.who, event.dice)}"
    )


@narrate.register
def _(event: events.FateSpent) -> str:
    return (
        f"{indent_for(event.purpose)}{event.who}'s {roll_name(event.purpose)} falls short with "
        f"{dice_of(event.dice)}, and a Fate Point buys another.{fate(event.who, event.dice)}"
    )


@narrate.register
def _(event: events.TurnLost) -> str:
    return f"{event.who} is {event.cause}, and loses the turn."


@narrate.register
def _(event: events.Attacked) -> str:
    result = f"{'Hit' if event.hit else 'Miss'} by {abs(event.margin)}"
    if event.boon_points:
        result += f", {counted(event.boon_points, 'Boon Point')}"
    return (
        f"{event.who} attacks {event.target} with {event.weapon}: "
        f"{arithmetic(event.dice, event.bonus, event.total)} against {defense_of(event.defense)}. "
        f"{result}.{fate(event.who, event.dice)}"
    )


@narrate.register
def _(event: events.BoonsBought) -> str:
    boons = [f"{name} × {n}" if n > 1 else name for name, n in Counter(event.boons).items()]
    return f"  {event.who} takes {listed(boons)}."


@narrate.register
def _(event: events.Snagged) -> str:
    return f"  {counted(event.points, 'Snag Point')}: {event.who} {SNAGS[event.snag]}."


@narrate.register
def _(event: events.Damaged) -> str:
    change = f"{event.who}: {number(event.health + event.amount)} → {number(event.health)}."
    if event.cause == BLEEDING:
        return f"{event.who} bleeds for {event.amount}. {change}"
    if event.cause:
        return f"  {event.amount} damage from {event.cause}, past armor. {change}"
    if len(event.parts) == 1 and event.parts[0][1] == event.amount:
        return f"  {event.amount} damage ({event.parts[0][0]}). {change}"
    total = sum(amount for _, amount in event.parts)
    raised = f", so {event.amount}" if total != event.amount else ""
    return f"  {summed(event.parts) or 0} = {number(total)}{raised} damage. {change}"


@narrate.register
def _(event: events.Healed) -> str:
    change = f"{number(event.health - event.amount)} → {number(event.health)}"
    capped = f", of which {event.amount} is needed" * (event.amount < event.rolled)
    return f"  {event.rolled} healing{capped}. {event.who}: {change}."


@narrate.register
def _(event: events.WeaponHandled) -> str:
    return HANDLING[event.how].format(who=event.who, weapon=event.weapon)


@narrate.register
def _(event: events.StoodUp) -> str:
    return f"{event.who} stands up."


@narrate.register
def _(event: events.SpellCast) -> str:
    on = "" if event.target == event.who else f" on {event.target}"
    return f"{event.who} {'uses' if event.item else 'casts'} {event.spell}{on}."


@narrate.register
def _(event: events.FirstAidBegun) -> str:
    patient = "their own wound" if event.target == event.who else event.target
    return f"{event.who} tends to {patient}."


@narrate.register
def _(event: ConditionBegan) -> str:
    who, name = event.who, event.condition
    effect = f"{signed(event.amount)} {event.affects}"
    if name == BLEEDING:
        return f"  {who} will bleed for {event.amount} a round."
    if name in (DODGING, PARRYING):
        return f"{who} is {name}: {effect}."
    if event.affects == NEXT_ROLL:
        return f"  {who}'s next roll is at {signed(event.amount)} ({name})."
    if name == FUMBLING:
        return ""  # The snag has said so.
    verb = "gains" if name[0].isupper() else "is"  # A boon's name is a noun.
    return f"  {who} {verb} {name}{f': {effect}' if event.amount else ''}."


@narrate.register
def _(event: ConditionEnded) -> str:
    return f"  {event.who} stops bleeding." if event.condition == BLEEDING else ""
