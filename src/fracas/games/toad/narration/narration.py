"""ToAd events in words, with the arithmetic in view."""

from functools import singledispatch

from fracas.core.combat.combatant import DOWN, UP
from fracas.core.combat.conditions import HIDDEN
from fracas.core.events import narration
from fracas.core.events.events import (
    ConditionBegan,
    ConditionEnded,
    Event,
    Moved,
    Parts,
    StateChanged,
)
from fracas.core.text.words import counted, listed, number, plus, signed, summed
from fracas.games.toad.narration import events
from fracas.games.toad.rules.check import CRITICAL, FUMBLE
from fracas.games.toad.rules.effort import CONCENTRATION, EXERTION
from fracas.games.toad.rules.spells import TOLL
from fracas.games.toad.sheets.notation import shown
from fracas.games.toad.state import conditions
from fracas.games.toad.state import reporter as told
from fracas.games.toad.state.sheet import RUNNING, SPRINTING

TOLD = {
    told.ABANDONS: "{who} abandons {thing}, and pays no toll.",
    told.BEATS: "  A strength of {thing} is enough.",
    told.FALLS_SHORT: "  A strength of {thing} falls short.",
    told.BREAKS_FREE: "  {who} breaks free.",
    told.DESTROYED: "  {who}'s {thing} is destroyed.",
    told.DRAINED: "  {who}'s {thing} loses its magic.",
    told.DRAWS: "  {who} draws {thing}.",
    told.GOES_ON_CASTING: "{who} goes on casting {thing}.",
    told.KEEPS_HOLD: "{who} keeps hold of {target}.",
    told.LEARNS: "{who} learns {thing}.",
    told.LETS_GO: "  {who} lets go of {target}.",
    told.LOSES_ATTACK: "  {who} doesn't get to strike.",
    told.LOSES_SPELL: "  {who} loses the spell {thing}.",
    told.LOSES_TURN: "{who} is {thing}, and loses the turn.",
    told.PARRIES: "  {who} parries with {thing}.",
    told.PARTING_SHOT: "  {who} gets a Parting Shot.",
    told.RETALIATED: "{who} has retaliated, in place of this turn.",
    told.RETALIATES: "  {who} retaliates with {thing}.",
    told.RISES: "{who} spends the round standing up.",
    told.SETS_PACE: "{who} is {thing} this round.",
    told.SHAKES: "{who} shakes {target}.",
    told.STANDS: "  {who} stands up.",
    told.STAYS_HELD: "  {who} is still held.",
    told.STRIKES_FIRST: "  {who} strikes first.",
    told.STRUGGLES: "{who} tries to break the hold.",
    told.WAKES: "  {who} wakes.",
}
DECLARED = {
    "attack": "{who} attacks {target} with {weapon}",
    "charge": "{who} charges {target} with {weapon}",
    "wrestle": "{who} wrestles {target}",
    "cast": "{who} casts {weapon} on {target}",
    "begin": "{who} begins to cast {weapon} on {target}",
    "release": "{who}'s {weapon} goes off on {target}",
}
MISHAPS = {
    (FUMBLE, 1): "{} attacks themself",
    (FUMBLE, 2): "{}'s weapon may break, unless it is a natural one",
    (FUMBLE, 3): "{} may go into shock",
    (CRITICAL, 1): "{} may be knocked down",
    (CRITICAL, 2): "{} may be knocked out",
    (CRITICAL, 3): "{} may be killed outright",
}
CONDITIONS = {
    conditions.CHARGING: "{who} is charging: Surprise Defense, and no parry.",
    conditions.CASTING: "  {who} has Surprise Defense meanwhile.",
    conditions.CASTING_LONG: "  {who} has Prone Defense meanwhile.",
    conditions.FLOORED: "  {who} can't attack this round, and will spend the next standing up.",
    conditions.HELD: "  {who} is held, with a strength of {amount}.",
    conditions.HOLDING: "",
    conditions.SHEATHED: "  {who}'s weapon is sheathed.",
}
ENDINGS = {
    conditions.ASLEEP: "  {} wakes.",
    conditions.BLIND: "  {} can see again.",
    conditions.HELD: "  {} is held no longer.",
    conditions.SHOCKED: "  {} comes out of shock.",
    HIDDEN: "  {} comes out of hiding.",
}
BURNT = (EXERTION, CONCENTRATION, RUNNING, SPRINTING)


def total_of(parts: Parts) -> int:
    return sum(amount for _, amount in parts)


def score_of(parts: Parts) -> str:
    is_a_sum = any(label for label, _ in parts)
    return number(total_of(parts)) + f" ({summed(parts)})" * is_a_sum


def check_of(check: events.Rolled) -> str:
    """Such as `rolls 14 against 20 (22 − 2 load)`."""
    how = "by the book" if check.face is None else f"{check.face}"
    return f"rolls {how} against {score_of(check.score)}"


def defense_of(defense: events.Stated) -> str:
    if not defense.name:
        return summed(defense.parts) or "0 (no defense)"
    about = [defense.reason, summed(defense.parts) * any(label for label, _ in defense.parts)]
    detail = f" ({'; '.join(filter(None, about))})" * any(about)
    return f"{defense.name} Defense {number(total_of(defense.parts))}{detail}"


def outcome(action_strength: int, defense: events.Stated, strength: int) -> str:
    result = "Hit" if strength > 0 else "No effect"
    return f"Strength {action_strength} − {defense_of(defense)} = {number(strength)}. {result}."


def change(event: events.Damaged | events.Healed, wear: int, wounds_before: int) -> str:
    ability, wounds = ("Fort", "mental wounds") if event.mental else ("Vit", "wounds")
    text = f"{event.who}: {ability} {number(event.left + wear)} → {number(event.left)}"
    return text + f", {wounds} {wounds_before} → {event.wounds}" * (event.tear > 0) + "."


def amount_of(event: events.Damaged | events.Healed) -> str:
    return shown(event.wear, event.tear) + " mental" * event.mental


@singledispatch
def narrate(event: Event) -> str:
    return narration.narrate(event)


@narrate.register
def _(event: events.Told) -> str:
    if event.what == told.LASTS:
        return f"  That lasts {counted(int(event.thing), 'round')}."
    if event.what == told.TRIES_TO_STAND:
        return f"{event.who} tries to get up{', as a multiple action' * bool(event.thing)}."
    return TOLD[event.what].format_map(vars(event))


@narrate.register
def _(event: events.Declared) -> str:
    target = str(list(event.at)) if event.at else event.target
    text = DECLARED[event.action].format_map(vars(event) | {"target": target})
    if target == event.who:
        text = text.removesuffix(f" on {target}")
    if set(event.further) == {event.target}:
        text += f", {len(event.further) + 1} times"
    elif event.further:
        text += f", and then {listed(event.further)}"
    if event.turns:
        text += f", to go off in {counted(event.turns, 'round')}"
    return f"{text}."


@narrate.register
def _(event: events.Checked) -> str:
    check = event.check
    result = "Success" if event.success else "Failure"
    return f"  {event.purpose} check: {event.who} {check_of(check)}. {result}."


@narrate.register
def _(event: events.Contested) -> str:
    final = number(event.strength - event.defense)
    return (
        f"  Strength {event.strength} − the holder's {event.defense} = {final}, "
        f"against a hold of {event.hold}."
    )


@narrate.register
def _(event: events.SpeedRolled) -> str:
    return f"  {event.who}'s initiative: {event.face}{plus(event.speed)} = {number(event.total)}."


@narrate.register
def _(event: events.Attacked) -> str:
    check = event.check
    result = outcome(check.strength, event.defense, event.strength) if check.strength else "Miss."
    return f"  {event.who} {check_of(check)}. {result}"


@narrate.register
def _(event: events.Met) -> str:
    return f"  On {event.who}: {outcome(event.action_strength, event.defense, event.strength)}"


@narrate.register
def _(event: events.Mishap) -> str:
    what = MISHAPS[event.kind, event.number].format(event.who)
    return f"  {event.kind.capitalize()} {event.number}: {what}."


@narrate.register
def _(event: events.Absorbed) -> str:
    magic = f", of which {event.magic} is magic" * (event.magic > 0)
    return (
        f"  {event.who}'s armor absorbs {shown(event.wear, event.tear)}: "
        f"DEF {event.armor + event.lost} → {event.armor}{magic}."
    )


@narrate.register
def _(event: events.Damaged) -> str:
    after = change(event, event.wear, event.wounds_before)
    if event.cause in BURNT:
        return f"  {event.cause.capitalize()} burns a point. {after}"
    if event.cause == TOLL:
        return f"  The toll is {amount_of(event)}. {after}"
    cause = f" from {event.cause}, past armor" * bool(event.cause)
    return f"  {amount_of(event)} damage{cause}. {after}"


@narrate.register
def _(event: events.Healed) -> str:
    after = change(event, -event.wear, event.wounds - event.tear)
    return f"  {amount_of(event)} is restored. {after}"


@narrate.register
def _(event: Moved) -> str:
    steps = counted(event.squares, "step")
    return f"{event.who} moves {steps}, {list(event.origin)} → {list(event.to)}."


@narrate.register
def _(event: StateChanged) -> str:
    if event.state in (DOWN, UP):
        return f"  {event.who} is {'unconscious' if event.state == DOWN else 'back in the fight'}."
    return narration.narrate(event)


@narrate.register
def _(event: ConditionBegan) -> str:
    who, name = event.who, event.condition
    if event.affects == conditions.NEXT_CHECK:
        return f"  {who}'s next check is at {signed(event.amount)} ({name})."
    if name in CONDITIONS:
        return CONDITIONS[name].format_map(vars(event))
    return f"  {who} is {name}{f': {signed(event.amount)} {event.affects}' * bool(event.amount)}."


@narrate.register
def _(event: ConditionEnded) -> str:
    return ENDINGS.get(event.condition, "").format(event.who)
