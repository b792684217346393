"""PoW events in words. The GM has the arithmetic, and of a Hit Range, players only hit or miss."""

import re
from collections.abc import Iterable

from fracas.core.combat.conditions import NEXT_ROLL
from fracas.core.events.narration import CORE, Narration, Reader, with_attack
from fracas.core.events.records import ConditionBegan, Parts
from fracas.core.text.words import counted, number, signed, summed
from fracas.games.pow import events
from fracas.games.pow.rules.rolls import GAIN, TO_THE_ROLL
from fracas.games.pow.state.conditions import CONDITIONS
from fracas.games.pow.state.sheet import HIGHEST

NARRATION = Narration(CORE)

TOLD = {
    events.AIDS: "{who} aids {target}.",
    events.BLOODLUST: "  Bloodlust: {who} attacks again.",
    events.DEFENDS: "{who} defends {target}.",
    events.ESCAPES: '  Side "{thing}" gets away.',
    events.LOSES_TURN: "{who} is {thing}, and loses the turn.",
    events.REFLEX: "  Reflex: {who} counterattacks.",
    events.STEPS_IN: "  {who} takes the blow for {target}.",
    events.TRIES: "{who} uses Free Will: {thing}.",
    events.WIDENED: "  {who}'s Hit Range widens, so earlier misses are out of date.",
}
PURPOSES = {False: "for turn order", True: "to break a tie"}
NOT_TOLD = {each.name for each in CONDITIONS if not each.is_told}

ROW = 50  # Of a strip. Two rows fit any terminal.
LEGEND = "# hit, x missed, ? missed before the range was widened, . untried"


@NARRATION.public(events.Told)
def told(event: events.Told, reader: Reader) -> str:
    if event.what == events.STALLS:
        return f"  {event.who} will lose {counted(int(event.thing), 'turn')}."
    if event.what == events.TRIES and not reader.knows(event.who):
        return f"{event.who} tries something."
    target = "themself" if event.target == event.who else event.target
    return TOLD[event.what].format(who=event.who, thing=event.thing, target=target)


@NARRATION.public(events.TurnRolled)
def turn_rolled(event: events.TurnRolled, reader: Reader) -> str:
    return f"{event.who} rolls {event.roll} {PURPOSES[event.breaks_a_tie]}."


@NARRATION.public(events.GmRolled)
def gm_rolled(event: events.GmRolled, reader: Reader) -> str:
    return f"The GM rolls {event.roll} {PURPOSES[event.breaks_a_tie]}."


@NARRATION.public(events.Attacked)
def attacked(event: events.Attacked, reader: Reader) -> str:
    weapon = with_attack(event.weapon) * reader.sees(event.who)
    return f"{event.who} attacks {event.target}{weapon}."


@NARRATION.public(events.LuckRolled)
def luck_rolled(event: events.LuckRolled, reader: Reader) -> str:
    if not reader.knows(event.who):
        return f"  {event.who} has a Luck Roll."
    if event.choice == GAIN:
        return f"  99, a Luck Roll: {event.who} gains 1 Luck, which makes {event.luck}."
    what = "the second roll" if event.choice == TO_THE_ROLL else "the damage or effect"
    return f"  99, a Luck Roll: {event.who} adds {event.luck} Luck to {what}."


@NARRATION.public(events.Misfortune)
def misfortune(event: events.Misfortune, reader: Reader) -> str:
    if not reader.knows(event.who):
        return f"  {event.who} has a Misfortune."
    luck = f", and loses 1 Luck, which leaves {event.luck}" * event.lost
    return f"  0, a Misfortune: {event.who} fails{luck}."


@NARRATION.public(events.Rolled)
def rolled(event: events.Rolled, reader: Reader) -> str:
    """A side is told only its own rolls. An enemy's would map the Hit Ranges of that side."""
    result = (("Failure", "Success"), ("Miss", "Hit"))[bool(event.target)][event.success]
    if event.is_save:
        result = "Saved" if event.success else "Not saved"
    if not reader.is_gm and not (event.is_public and reader.knows(event.who)):
        return f"  {event.who} is {result.lower()}." if event.is_save else f"  {result}."
    terms = f"{summed(event.roll)} = " * any(label for label, _ in event.roll)
    against = f" against HR {event.range}" * reader.is_gm
    if not event.target:
        against = f" against SR {event.range}"
    return f"  {event.who} rolls {terms}{number(event.total)}{against}. {result}."


@NARRATION.public(events.Damaged)
def damaged(event: events.Damaged, reader: Reader) -> str:
    if not reader.is_gm:  # Even on one's own side, the parts are the enemy's dice.
        left = f", and has {event.health} left" * reader.knows(event.who)
        return f"  {event.who} takes {event.amount} damage{left}."
    total = sum(amount for _, amount in event.parts)
    amount = sum_of(event.parts, total) + f", so {event.amount}" * (total != event.amount)
    cause = f" from {event.cause}" * bool(event.cause)
    return f"  {amount} damage{cause}. {event.who}: {event.before} → {event.health}."


@NARRATION.public(events.Healed)
def healed(event: events.Healed, reader: Reader) -> str:
    if not reader.is_gm:
        figures = f" by {event.amount}, to {event.health}" * reader.knows(event.who)
        return f"  {event.who} is healed{figures}."
    total = sum(amount for _, amount in event.parts)
    capped = f", of which {event.amount} is needed" * (event.amount < total)
    change = f"{event.health - event.amount} → {event.health}"
    return f"  Healing: {sum_of(event.parts, total)}{capped}. {event.who}: {change}."


@NARRATION.public(ConditionBegan)
def condition_began(event: ConditionBegan, reader: Reader) -> str:
    who, name, is_known = event.who, event.condition, reader.knows(event.who)
    if name in NOT_TOLD:
        return ""
    if event.affects == NEXT_ROLL:
        return f"  {who}'s next roll is at {signed(event.amount)} ({name})." * is_known
    effect = f": {signed(event.amount)} {event.affects}" if event.amount and is_known else ""
    return f"  {who} is {name}{effect}."


# The last three are for the GM. A player's view has the strips, and the loot once it is settled.


@NARRATION.public(events.RangesLearned)
def ranges_learned(event: events.RangesLearned, reader: Reader) -> str:
    return draw_strips(event.strips) * reader.is_gm


@NARRATION.public(events.Searched)
def searched(event: events.Searched, reader: Reader) -> str:
    found = event.rarity or "nothing"
    return f"{event.who}'s treasure roll is {event.roll}: {found}." * reader.is_gm


@NARRATION.public(events.LootShared)
def loot_shared(event: events.LootShared, reader: Reader) -> str:
    return loot_of(event.shares) * reader.is_gm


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


def draw_strips(strips: Iterable[events.Strip]) -> str:
    lines = [f"Hit Ranges, as far as they are known ({LEGEND}):"]
    for strip in strips:
        signs = dict.fromkeys(strip.hits, "#") | dict.fromkeys(strip.misses, "x")
        signs |= dict.fromkeys(strip.out_of_date, "?")
        lines.append(f"  {strip.name}")
        for first in range(0, HIGHEST, ROW):
            tens = [range(start, start + 10) for start in range(first, first + ROW, 10)]
            row = " ".join("".join(signs.get(roll, ".") for roll in ten) for ten in tens)
            lines.append(f"    {first:>2} {row} {first + ROW - 1}")
    return "\n".join(lines)
