"""Free Will that the encounter has prepared, and the outcomes that any Free Will can have."""

from typing import Final

from fracas.core.combat.combatant import DOWN
from fracas.core.combat.conditions import NOT_COUNTED, TURN, Condition
from fracas.core.dice.figure import Figure
from fracas.core.dice.rolls import DiceExpression
from fracas.games.pow.events import ESCAPES, STALLS, TRIES
from fracas.games.pow.rules.actions import tell, why_not_act
from fracas.games.pow.rules.hit_ranges import widen
from fracas.games.pow.rules.rolls import attempt
from fracas.games.pow.rules.wounds import heal, wound
from fracas.games.pow.state.conditions import STALLED
from fracas.games.pow.state.fight import PowFight
from fracas.games.pow.state.fighter import Fighter, common_name
from fracas.games.pow.state.sheet import Ploy, Range

FREE_WILL: Final = "Free Will"
SUCCESS_RANGES: Final = {
    "easy": Range([(10, 90)]),
    "moderate": Range([(20, 80)]),
    "hard": Range([(30, 70)]),
    "dangerous": Range([(40, 60)]),
}


def goes_by(fighter: Fighter, name: str) -> bool:
    entrant = fighter.entrant
    return name in (fighter.name, entrant.kind, entrant.side) or name == common_name(fighter.name)


def targets_of(fight: PowFight, ploy: Ploy, user: Fighter) -> list[Fighter]:
    """All of that name who are up, and for healing, those who are down too."""
    if not ploy.on:
        return [user]
    heals = ploy.healing is not None
    return [
        each
        for each in fight.combatants
        if (each.up or (heals and each.state == DOWN)) and goes_by(each, ploy.on)
    ]


def is_for(ploy: Ploy, user: Fighter) -> bool:
    return goes_by(user, ploy.by) if ploy.by else user.entrant.player


def uses_left(fight: PowFight, ploy: Ploy) -> int:
    return ploy.uses - fight.ploys_used.count(ploy.name)


def why_not_try(fight: PowFight, user: Fighter, ploy: Ploy) -> str:
    if not is_for(ploy, user):
        return f"{ploy.name} is for {ploy.by or 'a player character'}."
    if uses_left(fight, ploy) <= 0:
        return f"{ploy.name} has no use left."
    if not targets_of(fight, ploy, user):
        return f"{ploy.name} is for use on {ploy.on}, and none is in the fight."
    return why_not_act(fight, user)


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
    damage = roll_effect(fight, user, ploy.damage, luck)
    healing = roll_effect(fight, user, ploy.healing, luck)
    longer = luck if damage is None and healing is None else 0
    for target in targets_of(fight, ploy, user):
        if damage is not None and target.up:
            wound(fight, target, max(0, damage.total), damage, ploy.name, user)
        if healing is not None:
            heal(fight, target, healing)
        if target.up:
            hinder(fight, ploy, target, longer)
    if ploy.escape and not fight.decided:
        escape(fight, user)


def roll_effect(
    fight: PowFight, user: Fighter, dice: DiceExpression | None, luck: int
) -> Figure | None:
    if dice is None:
        return None
    figure = fight.log.figure(dice.name, fight.source.roll(dice, user.index, "the ploy").total)
    figure.add("Luck", luck)
    return figure


def hinder(fight: PowFight, ploy: Ploy, target: Fighter, longer: int) -> None:
    if ploy.condition:
        condition = Condition(ploy.condition, ploy.affects, ploy.modifier)
        fight.impose(target, condition.until_turn_ends(target.index, ploy.rounds + longer))
    if ploy.lose_turns > 0:
        stall(fight, target, ploy.lose_turns + longer)
    if ploy.widen_by > 0 or ploy.widen_to is not None:
        widen(fight, target, ploy.widen_by, ploy.widen_to)


def stall(fight: PowFight, fighter: Fighter, turns: int) -> None:
    """It loses that many turns, on top of any that it was to lose already."""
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
