"""DEF, and what a fighter can do to raise it."""

from typing import Final

from mypy_extensions import i64

from fracas.core.dice.figure import Figure
from fracas.core.map.grid import closest
from fracas.games.novus.events import Blocked
from fracas.games.novus.rules.action_points import DODGE_COST, spend, why_not_spend
from fracas.games.novus.rules.rolls import add_arm_wounds, add_hindrances, check
from fracas.games.novus.state.blow import HALF, HEAVY, NO_COVER, Blow
from fracas.games.novus.state.conditions import (
    BLOCKING,
    DEFENSE,
    DODGING,
    HALF_COVER,
    HEAVY_COVER,
    MAGIC_DEFENSE,
    PARRYING,
    PRONE,
)
from fracas.games.novus.state.fight import NovusFight
from fracas.games.novus.state.fighter import Fighter
from fracas.games.novus.state.sheet import Weapon

BLOCK: Final = "block"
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


def defense_against(fight: NovusFight, blow: Blow) -> Figure:
    figure, cover = defense(fight, blow.target), blow.cover
    if not blow.weapon.melee:
        cover = max(cover, cover_from(fight, blow.attacker, blow.target))
    if cover != NO_COVER:
        figure.add("half cover" if cover == HALF else "heavy cover", cover_defense(fight, cover))
    return figure


def cover_from(fight: NovusFight, shooter: Fighter, target: Fighter) -> i64:
    if target.has(HEAVY_COVER.name):
        return HEAVY
    if target.has(HALF_COVER.name):
        return HALF
    board = fight.board
    if board is None or not board.grid.is_rough or target.is_flying:
        return NO_COVER
    origin, goal = closest(shooter.at, shooter.size, target.at, target.size)
    if board.grid.has_cover(origin, goal):
        return HALF
    return NO_COVER


def cover_defense(fight: NovusFight, cover: i64) -> i64:
    if cover == NO_COVER:
        return 0
    return fight.house.half_cover if cover == HALF else fight.house.heavy_cover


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
    return why_not_spend(fighter, DODGE_COST, "A dodge", fighter.set_aside)


def dodge(fight: NovusFight, fighter: Fighter) -> None:
    """Raise DEF until the round ends."""
    fight.refuse(why_not_dodge(fighter))
    make_room_for(fight, fighter, DODGE_COST)
    spend(fighter, DODGE_COST)
    fight.impose(fighter, DODGING.of(fight.house.dodge_defense).for_rounds(1))


def why_not_block(fight: NovusFight, fighter: Fighter) -> str:
    weapon = fighter.in_hand
    if weapon is None or not weapon.parries or weapon.ranks == 0:
        return (
            f"A block takes a melee weapon in hand, and a rank with it. {fighter.name} lacks that."
        )
    if not fighter.sheet.can_dodge:
        return f"{fighter.name} has more than two units of load, and can't block."
    if exposed := fighter.exposure():
        return f"{fighter.name} is {exposed}, and can't block."
    if fighter.has(BLOCKING.name):
        return f"{fighter.name} is already blocking."
    return why_not_spend(fighter, fight.house.block_cost, "A block", fighter.set_aside)


def block(fight: NovusFight, fighter: Fighter) -> None:
    """Stand ready to stop one melee attack, until the round ends."""
    fight.refuse(why_not_block(fight, fighter))
    make_room_for(fight, fighter, fight.house.block_cost)
    spend(fighter, fight.house.block_cost)
    fight.impose(fighter, BLOCKING.usual().for_rounds(1))


def blocks(fight: NovusFight, blow: Blow) -> bool:
    """A block is tried on the first melee attack that would hit."""
    me, weapon = blow.target, blow.target.in_hand
    if not me.has(BLOCKING.name) or not blow.weapon.melee or weapon is None or me.exposure():
        return False
    fight.lift(me, BLOCKING.name)
    bonus = fight.log.figure("", weapon.bonus)
    add_hindrances(fight, me, bonus)
    add_arm_wounds(fight, me, weapon, bonus)
    is_stopped = check(fight, me, BLOCK, bonus, fight.house.block_tn + blow.weapon.bonus)
    if is_stopped and fight.log.kept:
        fight.log.add(Blocked(me.name))
    return is_stopped


def make_room_for(fight: NovusFight, fighter: Fighter, cost: i64) -> None:
    """A dodge or a block replaces a declared attack, if there aren't the points for both."""
    if cost > fighter.points and fighter.set_aside > 0:
        give_up_attack(fight, fighter)


def give_up_attack(fight: NovusFight, fighter: Fighter) -> None:
    fighter.points += fighter.set_aside
    if fighter.is_parrying:
        fight.lift(fighter, PARRYING.name)
    fight.lift(fighter, fighter.declared_move)
    fighter.set_aside, fighter.declared_move, fighter.is_parrying = 0, "", False


def why_not_parry(fighter: Fighter, weapon: Weapon) -> str:
    if not weapon.parries:
        return f"Fighting defensively takes a melee weapon or cestus, and not {weapon.name}."
    if not fighter.sheet.can_dodge:
        return f"{fighter.name} has too great a load to fight defensively."
    return ""


def fight_defensively(fight: NovusFight, fighter: Fighter) -> None:
    fighter.is_parrying = True
    fight.impose(fighter, PARRYING.of(fight.house.defensive_defense).for_rounds(1))
