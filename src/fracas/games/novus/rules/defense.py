"""DEF, and what a fighter can do to raise it."""

from typing import Final

from mypy_extensions import i64

from fracas.core.dice.figure import Figure
from fracas.core.map.grid import closest
from fracas.games.novus.rules.action_points import DODGE_COST, spend, why_not_spend
from fracas.games.novus.state.conditions import DEFENSE, DODGING, MAGIC_DEFENSE, PARRYING, PRONE
from fracas.games.novus.state.fight import NovusFight
from fracas.games.novus.state.fighter import Fighter
from fracas.games.novus.state.sheet import Weapon

PRONE_DEFENSE: Final = 12


def defense(fight: NovusFight, fighter: Fighter) -> Figure:
    figure = fight.log.defense()
    exposed = fighter.exposure()
    if exposed:
        figure.add(exposed, PRONE_DEFENSE)
        figure.add("magic", fighter.sheet.magic_defense)
    else:
        figure.add("", standing_defense(fighter))
    for condition in fighter.conditions:
        counts = condition.affects == DEFENSE and not exposed
        if (counts or condition.affects == MAGIC_DEFENSE) and condition.first_round <= fight.round:
            figure.add(condition.name, condition.amount)
    return figure


def defense_against(
    fight: NovusFight, attacker: Fighter, target: Fighter, weapon: Weapon
) -> Figure:
    figure = defense(fight, target)
    if fight.board is not None:
        figure.add("half cover", cover_against(fight, attacker, target, weapon))
    return figure


def cover_against(fight: NovusFight, attacker: Fighter, target: Fighter, weapon: Weapon) -> i64:
    board = fight.board
    if board is None or not board.grid.is_rough or weapon.melee or target.is_flying:
        return 0
    origin, goal = closest(attacker.at, attacker.size, target.at, target.size)
    if board.grid.has_cover(origin, goal):
        return fight.house.half_cover
    return 0


def defense_total(fight: NovusFight, fighter: Fighter) -> i64:
    """For those who don't need the parts."""
    if fighter.up and not fighter.conditions:
        return standing_defense(fighter)
    return defense(fight, fighter).total


def standing_defense(fighter: Fighter) -> i64:
    return fighter.sheet.defense.total + shield_defense(fighter) + off_hand_defense(fighter)


def shield_defense(fighter: Fighter) -> i64:
    if fighter.has_hand_free():
        return fighter.sheet.shield_defense
    return 0


def off_hand_defense(fighter: Fighter) -> i64:
    if fighter.has_off_hand() and not fighter.off_hand_used:
        return fighter.sheet.off_hand_defense
    return 0


def why_not_dodge(fighter: Fighter) -> str:
    if not fighter.sheet.can_dodge:
        return f"{fighter.name} has more than two units of load, and can't dodge."
    if fighter.has(PRONE.name):
        return f"{fighter.name} is prone, and must stand up before dodging."
    if fighter.is_held():
        return f"{fighter.name} is held, and can't dodge."
    if fighter.has(DODGING.name):
        return f"{fighter.name} is already dodging."
    return why_not_spend(fighter, DODGE_COST, "A dodge")


def dodge(fight: NovusFight, fighter: Fighter) -> None:
    """Raise DEF until the next turn starts."""
    fight.refuse(why_not_dodge(fighter))
    spend(fighter, DODGE_COST)
    fight.impose(fighter, DODGING.of(fight.house.dodge_defense).until_turn_starts(fighter.index))


def fight_defensively(fight: NovusFight, fighter: Fighter) -> None:
    parrying = PARRYING.of(fight.house.defensive_defense)
    fight.impose(fighter, parrying.until_turn_starts(fighter.index))
