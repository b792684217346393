"""Free Will that the encounter has prepared, and the outcomes that any Free Will can have."""

from dataclasses import replace
from typing import Final

from fracas.core.abilities.effects import effects_of
from fracas.core.combat.combatant import DOWN
from fracas.core.combat.conditions import HELD, NOT_COUNTED, TURN, Condition
from fracas.core.combat.encounter import Entrant
from fracas.games.pow.events import ESCAPES, STALLS, TRIES
from fracas.games.pow.rules.actions import tell, why_not_act
from fracas.games.pow.rules.hit_ranges import widen
from fracas.games.pow.rules.rolls import attempt
from fracas.games.pow.state.conditions import STALLED
from fracas.games.pow.state.fight import PowFight
from fracas.games.pow.state.fighter import Fighter
from fracas.games.pow.state.sheet import Ploy

FREE_WILL: Final = "Free Will"


def goes_by(entrant: Entrant, name: str) -> bool:
    return name in (entrant.name, entrant.stem, entrant.kind, entrant.side)


def targets_of(fight: PowFight, ploy: Ploy, user: Fighter) -> list[Fighter]:
    """All of that name who are up, and for healing, those who are down too. Or the first few."""
    if not ploy.on:
        return [user]
    heals, catches = ploy.effect.healing is not None, ploy.effect.catches
    targets = [
        each
        for each in fight.combatants
        if (each.up or (heals and each.state == DOWN)) and goes_by(each.entrant, ploy.on)
    ]
    return targets[:catches] if catches > 0 else targets


def is_by(name: str, entrant: Entrant) -> bool:
    return goes_by(entrant, name) if name else entrant.player


def uses_left(fight: PowFight, ploy: Ploy) -> int:
    return ploy.uses - fight.ploys_used.count(ploy.name)


def why_not_try(fight: PowFight, user: Fighter, ploy: Ploy) -> str:
    """It names no one else, who may be yet to come."""
    if not is_by(ploy.by, user.entrant):
        return f"{ploy.name} isn't for {user.name} to try."
    if uses_left(fight, ploy) <= 0:
        return f"{ploy.name} has no use left."
    if not targets_of(fight, ploy, user):
        return f"{ploy.name} has no one here to work on."
    if ploy.escape and (held := one_held(fight, user)) is not None:
        return f"{held.name} is held, so the side can't get away."
    return why_not_act(fight, user)


def one_held(fight: PowFight, user: Fighter) -> Fighter | None:
    """Of its side."""
    if fight.is_eventful:
        for each in fight.allies(user):
            if each.has(HELD):
                return each
    return None


def try_ploy(fight: PowFight, user: Fighter, ploy: Ploy) -> bool:
    """A failure spends a use too. Returns whether it worked."""
    fight.refuse(why_not_try(fight, user, ploy))
    user.has_acted = True
    fight.ploys_used.append(ploy.name)
    tell(fight, user, TRIES, ploy.name)
    roll = attempt(fight, user, FREE_WILL, ploy.success_range)
    if roll.success:
        apply_ploy(fight, user, ploy, roll.luck)
    return roll.success


def apply_ploy(fight: PowFight, user: Fighter, ploy: Ploy, luck: int) -> None:
    """Dice are rolled once for all. Luck adds to them, or with none, to how long it lasts."""
    effect, effects = ploy.effect, effects_of(fight)
    longer = luck if effect.damage is None and effect.healing is None else 0
    if longer > 0 and (condition := effect.condition) is not None:
        effect = replace(effect, condition=replace(condition, rounds=condition.rounds + longer))
    targets, bonus = targets_of(fight, ploy, user), fight.log.figure("Luck", luck)
    failed = effects.apply(fight, user, effect, targets, bonus, "the ploy")
    for target in failed:
        if target.up and ploy.lose_turns > 0:
            stall(fight, target, ploy.lose_turns + longer)
        if target.up and (ploy.widen_by > 0 or ploy.widen_to is not None):
            widen(fight, target, ploy.widen_by, ploy.widen_to)
    fight.resolve()
    if ploy.escape and len(failed) == len(targets) and not fight.decided:
        escape(fight, user)


def stall(fight: PowFight, fighter: Fighter, turns: int) -> None:
    """It loses that many turns, on top of any that it was to lose already."""
    if fight.shrugs_off(fighter, STALLED):
        return
    tell(fight, fighter, STALLS, str(turns))
    if fighter is fight.acting and not fighter.has_acted:  # This turn is the first of them.
        fighter.has_acted = True
        turns -= 1
    for condition in fighter.conditions:
        is_a_stall = condition.name == STALLED and condition.turns == NOT_COUNTED
        if is_a_stall and condition.clock == fighter.index:
            condition.left += turns
            return
    fight.stack(fighter, Condition(STALLED, TURN).until_turn_ends(fighter.index, turns))


def escape(fight: PowFight, leader: Fighter) -> None:
    """The whole side gets away, with its fallen."""
    fight.escaped = True
    tell(fight, leader, ESCAPES, leader.entrant.side)
