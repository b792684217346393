"""Landing a hold, keeping it and breaking it."""

from fracas.core.combat.combatant import NO_ONE
from fracas.games.toad.rules.attack import attack
from fracas.games.toad.rules.check import STRENGTH
from fracas.games.toad.rules.effort import EXERTION, check_effort, make_effort
from fracas.games.toad.rules.holds import part
from fracas.games.toad.rules.scores import action_score, check, reaction_score
from fracas.games.toad.rules.wounds import settle
from fracas.games.toad.state.blow import Blow
from fracas.games.toad.state.conditions import ASLEEP, HELD, HOLDING, SHOCKED, TURN
from fracas.games.toad.state.fight import ToadFight
from fracas.games.toad.state.fighter import Fighter
from fracas.games.toad.state.reporter import BREAKS_FREE, KEEPS_HOLD, STAYS_HELD, STRUGGLES


def check_can_be_held(fight: ToadFight, target: Fighter) -> None:
    if target.has(HELD) or not target.up:
        fight.refuse(f"{target.name} is {HELD if target.up else target.state} already.")


def wrestle(fight: ToadFight, attacker: Fighter, target: Fighter, *, effort: bool = False) -> Blow:
    """Try for a hold, against Grab Defense."""
    check_can_be_held(fight, target)
    return attack(fight, attacker, target, attacker.sheet.wrestling, effort=effort)


def keep_hold(fight: ToadFight, holder: Fighter) -> None:
    if not holder.has(HOLDING) or holder.partner == NO_ONE:
        fight.refuse(f"{holder.name} is holding no one.")
        return
    if holder.has_acted:
        fight.refuse(f"{holder.name} has had this round's action.")
    holder.has_acted = True
    fight.report.told(holder, KEEPS_HOLD, other=fight.combatants[holder.partner])


def can_struggle(fighter: Fighter) -> bool:
    for condition in fighter.conditions:
        if condition.name in (ASLEEP, SHOCKED) or condition.affects == TURN:
            return False
    return fighter.has(HELD) and not fighter.has_acted


def break_free(fight: ToadFight, held: Fighter, *, effort: bool = False) -> bool:
    """Its Muscle strength, less the holder's, has to be greater than the hold's."""
    if not can_struggle(held):
        fight.refuse(f"{held.name} isn't held, or has no action to break free with.")
    if effort:
        check_effort(fight, held, is_physical=True)
    held.has_acted = True
    fight.report.told(held, STRUGGLES, EXERTION if effort else "")
    score = action_score(fight, held, held.sheet.muscle)
    if effort:
        score.add(EXERTION, make_effort(fight, held, is_physical=True))
    strength, defense = check(fight, held, "Muscle", score, STRENGTH), 0
    if held.partner != NO_ONE:
        holder = fight.combatants[held.partner]
        grip = reaction_score(fight, holder.sheet.muscle)
        defense = check(fight, holder, "Muscle", grip, STRENGTH)
    is_free = strength - defense > held.amount(HELD)
    fight.report.contested(held, strength, defense, held.amount(HELD))
    fight.report.told(held, BREAKS_FREE if is_free else STAYS_HELD)
    if is_free:
        part(fight, held)
    settle(fight, held)
    return is_free
