"""ToAd events in words. The arithmetic is in view, but for a stranger's figures."""

from fracas.core.combat.combatant import DOWN
from fracas.core.combat.conditions import HIDDEN
from fracas.core.events.narration import CORE, SOMETHING, Narration, Reader, with_attack
from fracas.core.events.records import ConditionBegan, ConditionEnded, Moved, Parts, StateChanged
from fracas.core.text.words import counted, listed, number, plus, signed, summed
from fracas.games.toad import events
from fracas.games.toad.rules.check import CRITICAL, FUMBLE
from fracas.games.toad.rules.spells import TOLL
from fracas.games.toad.rules.wounds import BY_AN_EFFECT
from fracas.games.toad.sheets.notation import shown, worded
from fracas.games.toad.state import conditions
from fracas.games.toad.state.sheet import CONCENTRATION, EXERTION, RUNNING, SPRINTING

NARRATION = Narration(CORE)

TOLD: dict[events.What, str] = {
    "abandons": "{who} abandons {thing}, and pays no toll.",
    "beats": "  A strength of {thing} is enough.",
    "falls short": "  A strength of {thing} falls short.",
    "breaks free": "  {who} breaks free.",
    "destroyed": "  {who}'s {thing} is destroyed.",
    "drained": "  {who}'s {thing} loses its magic.",
    "draws": "  {who} draws {thing}.",
    "goes on casting": "{who} goes on casting {thing}.",
    "keeps hold": "{who} keeps hold of {target}.",
    "learns": "{who} learns {thing}.",
    "lets go": "  {who} lets go of {target}.",
    "loses attack": "  {who} doesn't get to strike.",
    "loses spell": "  {who} loses the spell {thing}.",
    "loses turn": "{who} is {thing}, and loses the turn.",
    "parries": "  {who} parries with {thing}.",
    "parting shot": "  {who} gets a Parting Shot.",
    "retaliated": "{who} has retaliated, in place of this turn.",
    "retaliates": "  {who} retaliates with {thing}.",
    "rises": "{who} spends the round standing up.",
    "sets pace": "{who} is {thing} this round.",
    "shakes": "{who} shakes {target}.",
    "spared": "  {who} is subdued, and keeps a last wound.",
    "stands": "  {who} stands up.",
    "stays held": "  {who} is still held.",
    "strikes first": "  {who} strikes first.",
    "struggles": "{who} tries to break the hold.",
    "wakes": "  {who} wakes.",
}
SECRETS_OF_STRANGERS = ("beats", "falls short", "lasts", "learns")
DECLARED = {
    "attack": "{who} attacks {target}{with_weapon}",
    "strike": "{who} attacks {target}{with_weapon}",
    "charge": "{who} charges {target}{with_weapon}",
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
# For conditions that need other words than the usual ones.
BEGINNINGS = {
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
BY_THE_GM = "the GM"  # As a cause of damage.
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


@NARRATION.public(events.Told)
def told(event: events.Told, reader: Reader) -> str:
    is_secret = event.what in SECRETS_OF_STRANGERS and not reader.knows(event.who)
    if is_secret or not reader.sees(event.who):
        return ""
    if event.what == "lasts":
        return f"  That lasts {counted(int(event.thing), 'round')}."
    if event.what == "tries to stand":
        return f"{event.who} tries to get up{', as a multiple action' * bool(event.thing)}."
    return TOLD[event.what].format_map(vars(event))


@NARRATION.public(events.Declared)
def declared(event: events.Declared, reader: Reader) -> str:
    if not reader.sees(event.who):
        return f"{event.who} attacks {event.target}." * (event.action != "begin")
    target = str(list(event.at)) if event.at else event.target
    words = {"target": target, "with_weapon": with_attack(event.weapon)}
    text = DECLARED[event.action].format_map(vars(event) | words)
    if target == event.who:
        text = text.removesuffix(f" on {target}")
    if set(event.further) == {event.target}:
        text += f", {len(event.further) + 1} times"
    elif event.further:
        text += f", and then {listed(event.further)}"
    if event.turns and reader.knows(event.who):
        text += f", to go off in {counted(event.turns, 'round')}"
    return f"{text}."


@NARRATION.public(events.Checked)
def checked(event: events.Checked, reader: Reader) -> str:
    result = "Success" if event.success else "Failure"
    if not reader.knows(event.who):
        check = "check" if event.purpose == SOMETHING else f"{event.purpose} check"
        return f"  {event.who}'s {check}: {result}."
    return f"  {event.purpose} check: {event.who} {check_of(event.check)}. {result}."


@NARRATION.public(events.Contested)
def contested(event: events.Contested, reader: Reader) -> str:
    """It has the figures of the holder, whom it doesn't name."""
    final = number(event.strength - event.defense)
    return (
        f"  Strength {event.strength} − the holder's {event.defense} = {final}, "
        f"against a hold of {event.hold}."
    ) * reader.is_gm


@NARRATION.private(events.SpeedRolled)
def speed_rolled(event: events.SpeedRolled) -> str:
    return f"  {event.who}'s initiative: {event.face}{plus(event.speed)} = {number(event.total)}."


@NARRATION.public(events.Attacked)
def attacked(event: events.Attacked, reader: Reader) -> str:
    check, result = event.check, "Hit." if event.hit else "Miss."
    if check.strength and reader.knows(event.who, event.target):
        result = outcome(check.strength, event.defense, event.strength)
    roll = check_of(check) if reader.knows(event.who) else f"strikes at {event.target}"
    return f"  {event.who} {roll}. {result}"


@NARRATION.public(events.Met)
def met(event: events.Met, reader: Reader) -> str:
    """Even on a player's own side, the strength may be an enemy's."""
    if not reader.is_gm:
        return f"  On {event.who}: {'Hit' if event.hit else 'No effect'}."
    return f"  On {event.who}: {outcome(event.action_strength, event.defense, event.strength)}"


@NARRATION.public(events.Mishap)
def mishap(event: events.Mishap, reader: Reader) -> str:
    what = MISHAPS[event.kind, event.number].format(event.who)
    return f"  {event.kind.capitalize()} {event.number}: {what}."


@NARRATION.public(events.Reckoned)
def reckoned(event: events.Reckoned, reader: Reader) -> str:
    """It has the figures of a user whom it doesn't name."""
    tear = f", and tear {event.full_tear} → {event.tear}" * (event.tear != event.full_tear)
    wear = number(total_of(event.wear))
    return f"  For {event.who}: {summed(event.wear) or 0} = {wear} wear{tear}." * reader.is_gm


@NARRATION.public(events.Absorbed)
def absorbed(event: events.Absorbed, reader: Reader) -> str:
    if not reader.knows(event.who):
        return f"  {event.who}'s armor takes some of it."
    magic = f", of which {event.magic} is magic" * (event.magic > 0)
    return (
        f"  {event.who}'s armor absorbs {shown(event.wear, event.tear)}: "
        f"DEF {event.armor + event.lost} → {event.armor}{magic}."
    )


@NARRATION.public(events.Damaged)
def damaged(event: events.Damaged, reader: Reader) -> str:
    if not reader.knows(event.who):
        is_seen = event.cause in ("", BY_THE_GM, BY_AN_EFFECT)
        return f"  {event.who} takes {worded(event)} damage." * is_seen
    after = change(event, event.wear, event.wounds_before)
    if event.cause in BURNT:
        return f"  {event.cause.capitalize()} burns a point. {after}"
    if event.cause == TOLL:
        return f"  The toll is {worded(event)}. {after}"
    if event.cause == BY_AN_EFFECT:
        return f"  {worded(event)} damage, past armor. {after}"
    cause = f" from {event.cause}, past armor" * bool(event.cause)
    return f"  {worded(event)} damage{cause}. {after}"


@NARRATION.public(events.Healed)
def healed(event: events.Healed, reader: Reader) -> str:
    if not reader.knows(event.who):
        return f"  {event.who} is healed."
    after = change(event, -event.wear, event.wounds - event.tear)
    return f"  {worded(event)} is restored. {after}"


@NARRATION.public(Moved)
def moved(event: Moved, reader: Reader) -> str:
    steps = counted(event.squares, "step")
    return f"{event.who} moves {steps}, {list(event.origin)} → {list(event.to)}."


@NARRATION.public(StateChanged)
def state_changed(event: StateChanged, reader: Reader) -> str:
    return f"  {event.who} is unconscious." if event.state == DOWN else CORE.tell(event, reader)


@NARRATION.public(ConditionBegan)
def condition_began(event: ConditionBegan, reader: Reader) -> str:
    who, name, is_one_off = event.who, event.condition, event.affects == conditions.NEXT_CHECK
    if event.amount and not reader.knows(who):
        return "" if is_one_off else f"  {who} is {name}."
    if is_one_off:
        return f"  {who}'s next check is at {signed(event.amount)} ({name})."
    if name in BEGINNINGS:
        return BEGINNINGS[name].format_map(vars(event))
    return f"  {who} is {name}{f': {signed(event.amount)} {event.affects}' * bool(event.amount)}."


@NARRATION.public(ConditionEnded)
def condition_ended(event: ConditionEnded, reader: Reader) -> str:
    return ENDINGS.get(event.condition, "").format(event.who)
