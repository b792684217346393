"""Novus events in words, with as much of the arithmetic as the reader may know."""

from collections import Counter

from fracas.core.combat.conditions import NEXT_ROLL
from fracas.core.events.narration import CORE, SOMETHING, Narration, Reader, with_attack
from fracas.core.events.records import ConditionBegan, ConditionEnded, Parts
from fracas.core.text.words import counted, listed, number, plus, signed, summed
from fracas.games.novus import events
from fracas.games.novus.rules import casting_snags, snags, weapons
from fracas.games.novus.state.conditions import BLEEDING, BLOCKING, DODGING, FUMBLING, PARRYING
from fracas.games.novus.state.sheet import COINS, OTHER_SKILLS, STATS

NARRATION = Narration(CORE)
NARRATION.template(events.TurnLost, "{who} is {cause}, and loses the turn.")
NARRATION.template(events.StoodUp, "{who} stands up.")
NARRATION.template(events.Concentrated, "{who} concentrates.")
NARRATION.template(events.Blocked, "  {who} blocks it.")

SKILLS = {"first_aid": "First Aid", "riding": "Riding"} | {n: n.title() for n in OTHER_SKILLS}
DECLARED = {
    "dodge": "a dodge",
    "block": "a block",
    "defensively": "a defensive attack",
    "hold": "held actions",
}
AIMED = {"": "", "head": ", at the head", "arm": ", at an arm", "leg": ", at a leg"}
HANDLING = {
    weapons.DRAWN: "{who} draws {weapon}.",
    weapons.RELOADING: "{who} works at reloading {weapon}.",
    weapons.RELOADED: "{who} reloads {weapon}.",
    weapons.DROPPED: "  {who} drops {weapon}.",
    weapons.PICKED_UP: "{who} picks up {weapon}.",
    weapons.BROKEN: "  {weapon} breaks.",
}
SNAGS = {
    snags.FUMBLE.name: "fumbles, and loses a round",
    snags.STRAIN.name: "strains a muscle",
    snags.HIT_SELF.name: "is hurt by the wild blow",
    snags.HIT_FRIEND.name: "catches a friend instead",
    snags.SNAP.name: "ruins what is in hand",
    snags.BREAK.name: "ruins the weapon",
    casting_snags.FIZZLE.name: "gets no effect that matters",
    casting_snags.WRONG_TARGET.name: "puts the spell on the wrong one",
    casting_snags.BACKLASH.name: "is caught by the spell's backlash",
}
# Those that the usual words don't serve.
CONDITIONS = {
    BLEEDING.name: "  {who} will bleed for {amount} a round.",
    DODGING.name: "{who} is dodging: {effect}.",
    PARRYING.name: "{who} is fighting defensively: {effect}.",
    BLOCKING.name: "{who} is ready to block.",
    FUMBLING.name: "",  # The snag has said so.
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


@NARRATION.private(events.InitiativeRolled)
def initiative_rolled(event: events.InitiativeRolled) -> str:
    total = arithmetic(event.dice, (("", event.bonus),) if event.bonus else (), event.total)
    return f"{event.who} rolls initiative: {total}.{fate(event.who, event.dice)}"


@NARRATION.public(events.Checked)
def checked(event: events.Checked, reader: Reader) -> str:
    roll = f"{event.who}'s {roll_name(event.purpose)}"
    dice = arithmetic(event.dice, event.bonus, event.total)
    result = "Success" if event.success else "Failure"
    if not reader.knows(event.who):
        return f"  {roll}: {result}."
    if not reader.is_gm:  # A TN can be an enemy's ranks.
        return f"  {roll}: {dice}. {result}."
    nova = fate(event.who, event.dice)
    return f"{indent_for(event.purpose)}{roll}: {dice} against TN {event.tn}. {result}.{nova}"


@NARRATION.private(events.FateSpent)
def fate_spent(event: events.FateSpent) -> str:
    return (
        f"{indent_for(event.purpose)}{event.who}'s {roll_name(event.purpose)} falls short with "
        f"{dice_of(event.dice)}, and a Fate Point buys another.{fate(event.who, event.dice)}"
    )


@NARRATION.public(events.Attacked)
def attacked(event: events.Attacked, reader: Reader) -> str:
    weapon = with_attack(event.weapon) if reader.sees(event.who) else ""
    how = (f" ({event.move})" * bool(event.move) + AIMED[event.called]) * reader.sees(event.who)
    attack = f"{event.who} attacks {event.target}{weapon}{how}"
    result = "Hit" if event.hit else "Miss"
    if not reader.knows(event.who):
        return f"{attack}. {result}."
    dice = arithmetic(event.dice, event.bonus, event.total)
    if reader.knows(event.target):
        dice += f" against {defense_of(event.defense)}"
        result += f" by {abs(event.margin)}"
    if event.boon_points:
        result += f", {counted(event.boon_points, 'Boon Point')}"
    return f"{attack}: {dice}. {result}.{fate(event.who, event.dice)}"


@NARRATION.private(events.BoonsBought)
def boons_bought(event: events.BoonsBought) -> str:
    boons = [f"{name} × {n}" if n > 1 else name for name, n in Counter(event.boons).items()]
    return f"  {event.who} takes {listed(boons)}."


@NARRATION.private(events.Snagged)
def snagged(event: events.Snagged) -> str:
    return f"  {counted(event.points, 'Snag Point')}: {event.who} {SNAGS[event.snag]}."


@NARRATION.public(events.Damaged)
def damaged(event: events.Damaged, reader: Reader) -> str:
    if not reader.is_gm:  # Even on one's own side, the parts are an enemy's Base Damage and margin.
        left = f", and has {number(event.health)} left" if reader.knows(event.who) else ""
        cause = f" from {event.cause}" if event.cause else ""
        return f"  {event.who} takes {event.amount} damage{cause}{left}."
    change = f"{event.who}: {number(event.health + event.amount)} → {number(event.health)}."
    if event.cause == BLEEDING.name:
        return f"{event.who} bleeds for {event.amount}. {change}"
    if event.cause:
        terms = f"{summed(event.parts)} = " * (len(event.parts) > 1)
        return f"  {terms}{event.amount} damage from {event.cause}, past armor. {change}"
    if len(event.parts) == 1 and event.parts[0][1] == event.amount:
        return f"  {event.amount} damage ({event.parts[0][0]}). {change}"
    total = sum(amount for _, amount in event.parts)
    raised = f", so {event.amount}" if total != event.amount else ""
    return f"  {summed(event.parts) or 0} = {number(total)}{raised} damage. {change}"


@NARRATION.public(events.Healed)
def healed(event: events.Healed, reader: Reader) -> str:
    if not reader.knows(event.who):
        return f"  {event.who} is healed."
    change = f"{number(event.health - event.amount)} → {number(event.health)}"
    capped = f", of which {event.amount} is needed" * (event.amount < event.rolled)
    return f"  {event.rolled} healing{capped}. {event.who}: {change}."


@NARRATION.public(events.WeaponHandled)
def weapon_handled(event: events.WeaponHandled, reader: Reader) -> str:
    return HANDLING[event.how].format(who=event.who, weapon=event.weapon)


@NARRATION.public(events.SpellCast)
def spell_cast(event: events.SpellCast, reader: Reader) -> str:
    if not reader.sees(event.who):
        return f"{event.who} works magic on {event.target}."
    on = "" if event.target == event.who else f" on {event.target}"
    terms = [event.element, counted(event.options, "option") * bool(event.options)]
    terms += [f"TN {event.tn}", f"{event.sp} SP"]
    cost = f" ({', '.join(filter(None, terms))})" * (event.sp > 0 and reader.knows(event.who))
    return f"{event.who} {'uses' if event.item else 'casts'} {event.spell}{on}{cost}."


@NARRATION.public(events.SpellAimed)
def spell_aimed(event: events.SpellAimed, reader: Reader) -> str:
    seen = [each for each in event.targets if reader.sees(each)]
    return f"  It is aimed to catch {listed(seen)}." if seen else ""


@NARRATION.public(events.FirstAidBegun)
def first_aid_begun(event: events.FirstAidBegun, reader: Reader) -> str:
    patient = "their own wound" if event.target == event.who else event.target
    return f"{event.who} tends to {patient}."


@NARRATION.public(ConditionBegan)
def condition_began(event: ConditionBegan, reader: Reader) -> str:
    who, name = event.who, event.condition
    if not reader.knows(who):
        return f"  {who} is {name}." if is_plain_to_see(event) else ""
    effect = f"{signed(event.amount)} {event.affects}"
    if name in CONDITIONS:
        return CONDITIONS[name].format(who=who, amount=event.amount, effect=effect)
    if event.affects == NEXT_ROLL:
        return f"  {who}'s next roll is at {signed(event.amount)} ({name})."
    verb = "gains" if name[0].isupper() else "is"  # A boon's name is a noun.
    return f"  {who} {verb} {name}{f': {effect}' if event.amount else ''}."


def is_plain_to_see(event: ConditionBegan) -> bool:
    """Not so a boon's bonus, a one-off modifier, or a secret that may be either."""
    if event.condition == BLEEDING.name or not event.amount:
        return True
    return event.affects != NEXT_ROLL and event.condition.islower() and event.condition != SOMETHING


@NARRATION.public(ConditionEnded)
def condition_ended(event: ConditionEnded, reader: Reader) -> str:
    return f"  {event.who} stops bleeding." if event.condition == BLEEDING.name else ""


@NARRATION.public(events.Declared)
def declared(event: events.Declared, reader: Reader) -> str:
    what = DECLARED.get(event.what, event.what)
    if event.is_ahead:
        return f"{event.who} will declare {what} next round." * reader.knows(event.who)
    return f"{event.who} declares {what}."


@NARRATION.public(events.Held)
def held(event: events.Held, reader: Reader) -> str:
    return f"{event.who} holds{f', to initiative {event.initiative}' * reader.knows(event.who)}."


@NARRATION.public(events.Wounded)
def wounded(event: events.Wounded, reader: Reader) -> str:
    taken = f"  {event.who}'s {event.part} has taken {event.total} in all"
    if event.part == "head":
        points = counted(event.boon_points, "more Boon Point")
        return taken + f", for {points}" * (event.boon_points > 0) + "."
    return f"{taken}, and is useless." if event.is_useless else f"{taken}: −2 more with it."


@NARRATION.private(events.Sprinted)
def sprinted(event: events.Sprinted) -> str:
    total = arithmetic(event.dice, event.bonus, event.dice.total + sum(n for _, n in event.bonus))
    pace = f"{event.feet} ft for each point"
    return f"{event.who}'s Athletics roll: {total}, so {pace}.{fate(event.who, event.dice)}"


@NARRATION.public(events.WeaponFlew)
def weapon_flew(event: events.WeaponFlew, reader: Reader) -> str:
    return f"  It lands at {list(event.to)}."


@NARRATION.public(events.Mounted)
def mounted(event: events.Mounted, reader: Reader) -> str:
    return f"{event.who} {'mounts' if event.is_on else 'dismounts'}."


@NARRATION.public(events.Fell)
def fell(event: events.Fell, reader: Reader) -> str:
    if not reader.knows(event.who):
        return f"{event.who} falls."
    dice = arithmetic(event.dice, (("", event.bonus),), event.dice.total + event.bonus)
    result = f"{'Hit' if event.margin >= 0 else 'Miss'} by {abs(event.margin)}"
    return (
        f"{event.who} falls {event.feet} ft: {dice} against {defense_of(event.defense)}. {result}."
    )


@NARRATION.public(events.Countered)
def countered(event: events.Countered, reader: Reader) -> str:
    return f"  {event.who} casts a counterspell{f', for {event.sp} SP' * reader.knows(event.who)}."


@NARRATION.private(events.FellShort)
def fell_short(event: events.FellShort) -> str:
    needed = counted(event.needed, "Boon Point")
    return f"  It falls short: that range takes {needed}, and the roll earns {event.earned}."


def in_coins(counts: tuple[int, ...]) -> list[str]:
    """The most valuable first."""
    return [f"{n} {coin}" for coin, n in zip(COINS, counts, strict=False) if n][::-1]


@NARRATION.public(events.CoinsFound)
def coins_found(event: events.CoinsFound, reader: Reader) -> str:
    return (
        f"{event.who}, of level {event.level}, has {listed(in_coins(event.coins))}." * reader.is_gm
    )


@NARRATION.public(events.Rewarded)
def rewarded(event: events.Rewarded, reader: Reader) -> str:
    """Until they are settled, only the GM reads of them."""
    lines = [
        f"  {each.who} gets {listed([f'{each.xp} XP', *in_coins(each.coins)])}."
        for each in event.rewards
        if reader.knows(each.who)
    ]
    if not event.is_settled:
        return "\n".join(["Rewards, if the GM agrees:", *lines]) * reader.is_gm
    return "\n".join(["Rewards:", *lines]) if lines else "There are no rewards." * reader.is_gm
