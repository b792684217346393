"""PoW events in words, with the arithmetic in view."""

import re
from collections.abc import Iterable
from functools import singledispatch

from fracas.core.combat.conditions import NEXT_ROLL
from fracas.core.events import narration
from fracas.core.events.events import ConditionBegan, Event, Parts
from fracas.core.text.words import counted, number, signed, summed
from fracas.games.pow.narration import events
from fracas.games.pow.narration.strips import drawn
from fracas.games.pow.rules.rolls import GAIN, TO_THE_ROLL
from fracas.games.pow.state import reporter as told
from fracas.games.pow.state.fighter import DEFENDING, GUARDING, STALLED

TOLD = {
    told.AIDS: "{who} aids {target}.",
    told.BLOODLUST: "  Bloodlust: {who} attacks again.",
    told.DEFENDS: "{who} defends {target}.",
    told.ESCAPES: '  Side "{thing}" gets away.',
    told.LOSES_TURN: "{who} is {thing}, and loses the turn.",
    told.REFLEX: "  Reflex: {who} counterattacks.",
    told.STEPS_IN: "  {who} takes the blow for {target}.",
    told.TRIES: "{who} uses Free Will: {thing}.",
    told.WIDENED: "  {who}'s Hit Range widens, so earlier misses are out of date.",
}


def labelled(label: str) -> str:
    """Dice go in brackets, and a plain number needs no label."""
    if not re.fullmatch(r"[-+d0-9]+", label):
        return label
    return f"({label})" * ("d" in label)


def sum_of(parts: Parts, total: int) -> str:
    """Such as `9 (2d6+2) + 3 Luck = 12`."""
    terms = [(labelled(label), amount) for label, amount in parts]
    return f"{summed(terms)} = {number(total)}" if len(parts) > 1 else summed(terms) or "0"


def item_of(rarity: str, item: str) -> str:
    return f"{item} ({rarity})" if item else f"{'an' if rarity[0] == 'u' else 'a'} {rarity} item"


def loot_of(shares: Iterable[events.Share]) -> str:
    lines = [f"  {each.owner} gets {item_of(each.rarity, each.item)}." for each in shares]
    return "\n".join(["Loot:", *lines]) if lines else "There is no loot."


@singledispatch
def narrate(event: Event) -> str:
    return narration.narrate(event)


@narrate.register
def _(event: events.Told) -> str:
    if event.what == told.STALLS:
        return f"  {event.who} will lose {counted(int(event.thing), 'turn')}."
    target = "themself" if event.target == event.who else event.target
    return TOLD[event.what].format_map(vars(event) | {"target": target})


@narrate.register
def _(event: events.TurnRolled | events.GmRolled) -> str:
    purpose = "to break a tie" if event.breaks_a_tie else "for turn order"
    return f"{getattr(event, 'who', 'The GM')} rolls {event.roll} {purpose}."


@narrate.register
def _(event: events.Attacked) -> str:
    return f"{event.who} attacks {event.target} with {event.weapon}."


@narrate.register
def _(event: events.LuckRolled) -> str:
    if event.choice == GAIN:
        return f"  99, a Luck Roll: {event.who} gains 1 Luck, which makes {event.luck}."
    what = "the second roll" if event.choice == TO_THE_ROLL else "the damage or effect"
    return f"  99, a Luck Roll: {event.who} adds {event.luck} Luck to {what}."


@narrate.register
def _(event: events.Misfortune) -> str:
    luck = f", and loses 1 Luck, which leaves {event.luck}" * event.lost
    return f"  0, a Misfortune: {event.who} fails{luck}."


def roll_of(event: events.Rolled) -> str:
    return (
        f"{summed(event.roll)} = {number(event.total)}"
        if any(label for label, _ in event.roll)
        else number(event.total)
    )


def result_of(event: events.Rolled) -> str:
    return (("Failure", "Success"), ("Miss", "Hit"))[bool(event.target)][event.success]


@narrate.register
def _(event: events.Rolled) -> str:
    against = f"{'HR' if event.target else 'SR'} {event.range}"
    return f"  {event.who} rolls {roll_of(event)} against {against}. {result_of(event)}."


@narrate.register
def _(event: events.Damaged) -> str:
    total = sum(amount for _, amount in event.parts)
    amount = sum_of(event.parts, total) + f", so {event.amount}" * (total != event.amount)
    cause = f" from {event.cause}" * bool(event.cause)
    return f"  {amount} damage{cause}. {event.who}: {event.before} → {event.health}."


@narrate.register
def _(event: events.Healed) -> str:
    total = sum(amount for _, amount in event.parts)
    capped = f", of which {event.amount} is needed" * (event.amount < total)
    change = f"{event.health - event.amount} → {event.health}"
    return f"  Healing: {sum_of(event.parts, total)}{capped}. {event.who}: {change}."


@narrate.register
def _(event: events.RangesLearned) -> str:
    return drawn(event.strips)


@narrate.register
def _(event: events.Searched) -> str:
    return f"{event.who}'s treasure roll is {event.roll}: {event.rarity or 'nothing'}."


@narrate.register
def _(event: events.LootShared) -> str:
    return loot_of(event.shares)


@narrate.register
def _(event: ConditionBegan) -> str:
    who, name = event.who, event.condition
    if name in (DEFENDING, GUARDING, STALLED):
        return ""  # The action has said so.
    if event.affects == NEXT_ROLL:
        return f"  {who}'s next roll is at {signed(event.amount)} ({name})."
    return f"  {who} is {name}{f': {signed(event.amount)} {event.affects}' * bool(event.amount)}."
