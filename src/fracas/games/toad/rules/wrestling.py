"""Landing a hold, keeping it and breaking it."""

from typing import Final

from fracas.core.combat.combatant import NO_ONE
from fracas.core.combat.conditions import TURN
from fracas.core.text.names import look_up
from fracas.games.toad.events import Contested
from fracas.games.toad.rules.attack import attack
from fracas.games.toad.rules.check import (
    STRENGTH,
    action_score,
    check,
    make_effort,
    reaction_score,
    scores_of,
    why_not_effort,
)
from fracas.games.toad.rules.condition_changes import end_hold
from fracas.games.toad.rules.log import tell
from fracas.games.toad.rules.wounds import settle
from fracas.games.toad.state.blow import Blow
from fracas.games.toad.state.conditions import FLOORED, HELD, STOPS_ACTIONS
from fracas.games.toad.state.fight import ToadFight
from fracas.games.toad.state.fighter import Fighter
from fracas.games.toad.state.sheet import EXERTION

MUSCLE: Final = "Muscle"
STOPS_STRUGGLES: Final = STOPS_ACTIONS - {HELD, FLOORED}


def why_not_be_held(target: Fighter) -> str:
    if target.has(HELD) or not target.up:
        return f"{target.name} is {HELD if target.up else target.state} already."
    return ""


def wrestle(fight: ToadFight, attacker: Fighter, target: Fighter, *, effort: bool = False) -> Blow:
    """Try for a hold, against Grab Defense."""
    fight.refuse(why_not_be_held(target))
    return attack(fight, attacker, target, attacker.sheet.wrestling, effort=effort)


def why_not_keep_hold(fight: ToadFight, holder: Fighter) -> str:
    if not holder.is_holding():
        return f"{holder.name} is holding no one."
    return f"{holder.name} has had this round's action." if holder.has_acted else ""


def keep_hold(fight: ToadFight, holder: Fighter) -> None:
    fight.refuse(why_not_keep_hold(fight, holder))
    if holder.is_holding():
        holder.has_acted = True
        tell(fight, holder, "keeps hold", other=fight.combatants[holder.partner])


def can_struggle(fighter: Fighter) -> bool:
    for condition in fighter.conditions:
        if condition.name in STOPS_STRUGGLES or condition.affects == TURN:
            return False
    return fighter.has(HELD) and not fighter.has_acted


def why_not_break_free(fight: ToadFight, held: Fighter, effort: bool = False) -> str:
    if not can_struggle(held):
        return f"{held.name} isn't held, or has no action to break free with."
    return why_not_effort(fight, held, is_physical=True) if effort else ""


def ways_to_struggle(held: Fighter) -> dict[str, int]:
    """Every score that a GM might allow, by name."""
    sheet = held.sheet
    ways = {
        each.name: each.hit + held.magic_of(each)
        for each in (sheet.wrestling, *sheet.weapons)
        if held.owns(each)
    }
    return ways | scores_of(held)


def break_free(
    fight: ToadFight, held: Fighter, *, using: str = MUSCLE, effort: bool = False
) -> bool:
    """Its Action Strength, less the holder's Muscle strength, has to be greater than the hold's."""
    base = held.sheet.muscle if using == MUSCLE else look_up(using, ways_to_struggle(held), "score")
    fight.refuse(why_not_break_free(fight, held, effort))
    held.has_acted = True
    tell(fight, held, "struggles", EXERTION if effort else "")
    score = action_score(fight, held, base)
    if effort:
        score.add(EXERTION, make_effort(fight, held, is_physical=True))
    strength, defense = check(fight, held, using, score, STRENGTH), 0
    if held.partner != NO_ONE:
        holder = fight.combatants[held.partner]
        grip = reaction_score(fight, holder.sheet.muscle)
        defense = check(fight, holder, MUSCLE, grip, STRENGTH)
    is_free = strength - defense > held.amount(HELD)
    if fight.log.kept:
        fight.log.add(Contested(held.name, strength, defense, held.amount(HELD)))
    tell(fight, held, "breaks free" if is_free else "stays held")
    if is_free:
        end_hold(fight, held)
    settle(fight, held)
    return is_free
