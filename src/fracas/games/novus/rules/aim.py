"""The attack roll, and what helps and hinders it."""

from typing import Final

from mypy_extensions import i64

from fracas.core.combat.tactics import facing
from fracas.core.dice.figure import Figure
from fracas.core.dice.rolls import Result
from fracas.core.map.grid import NO_DIRECTION, closest, direction_of
from fracas.games.novus.events import Attacked
from fracas.games.novus.rules.defense import blocks, defense_against
from fracas.games.novus.rules.rolls import add_arm_wounds, add_hindrances, roll_for
from fracas.games.novus.state.blow import Blow
from fracas.games.novus.state.conditions import ATTACK, ATTACK_BOOST, PARRYING, PRONE, UNNOTICED
from fracas.games.novus.state.fight import NovusFight
from fracas.games.novus.state.fighter import Fighter
from fracas.games.novus.state.sheet import ANYWHERE, HEAD, Weapon

AGAINST_SHIELDS: Final = 2
AT_A_LIMB: Final = -4
AT_THE_HEAD: Final = -8
MARGIN_A_POINT: Final = 10


def roll_to_hit(fight: NovusFight, blow: Blow, earns_boons: bool) -> bool:
    bonus, tn = attack_bonus(fight, blow), defense_against(fight, blow)
    dice = roll_for(fight, blow.attacker, "attack", bonus, tn.total, margin_counts=True)
    return judge(fight, blow, dice, bonus, tn, earns_boons)


def judge(
    fight: NovusFight, blow: Blow, dice: Result, bonus: Figure, tn: Figure, earns_boons: bool
) -> bool:
    """Whether those dice hit."""
    attacker, target = blow.attacker, blow.target
    blow.subdues = (blow.to_subdue or fight.subdues(attacker, target)) and not blow.weapon.is_lent
    blow.margin = dice.total + bonus.total - tn.total
    blow.is_hit = blow.margin >= 0
    if attacker.conditions:
        use_up_openings(fight, blow)
    if earns_boons and blow.is_hit and not blow.is_harmless():
        points = blow.margin // MARGIN_A_POINT
        if blow.by_stealth and blow.range_penalty == 0:
            points += 1
        blow.boon_points = min(points, fight.house.most_boon_points)
    fight.attacks += 1
    if fight.log.kept:
        fight.log.add(Attacked.of(blow, dice, bonus, tn))
    if blow.is_hit and target.conditions and blocks(fight, blow):
        blow.is_hit, blow.boon_points = False, 0
    return blow.is_hit


def use_up_openings(fight: NovusFight, blow: Blow) -> None:
    """An Attack Boost is for its round's main attack, and stealth for a first."""
    attacker = blow.attacker
    if attacker.has(ATTACK_BOOST):
        attacker.conditions = [
            each
            for each in attacker.conditions
            if each.name != ATTACK_BOOST or each.first_round > fight.round
        ]
    if attacker.has(UNNOTICED.name):
        blow.by_stealth = True
        fight.lift(attacker, UNNOTICED.name)


def attack_bonus(fight: NovusFight, blow: Blow) -> Figure:
    house, move = fight.house, blow.move
    bonus = aim(fight, blow.attacker, blow.target, blow.weapon)
    if not blow.weapon.melee:
        feet = blow.feet or fight.feet_between(blow.attacker, blow.target)
        more_feet = 0 if move is None else move.more_feet
        blow.range_penalty = range_penalty(fight, blow.weapon, feet, more_feet)
        bonus.add("range", blow.range_penalty)
    if move is not None:
        bonus.add(move.name, move.bonus(fight, blow))
    if blow.part != ANYWHERE:
        bonus.add("called shot", called_penalty(blow.part))
    if blow.is_behind or (fight.board is not None and is_behind(fight, blow.attacker, blow.target)):
        bonus.add("from behind", house.from_behind)
    if blow.attacker.has(PRONE.name):
        bonus.add(PRONE.name, house.prone_attack)
    if blow.defensive:
        bonus.add(PARRYING.name, house.defensive_attack)
    if blow.is_off_hand:
        bonus.add("off hand", house.off_hand_attack)
    if blow.short:
        bonus.add("a point short", house.short_attack or 0)
    if blow.lightning > 0:
        bonus.add("Lightning Attack", house.lightning_attack * blow.lightning)
    return bonus


def aim(fight: NovusFight, attacker: Fighter, target: Fighter, weapon: Weapon) -> Figure:
    """The part of the bonus that doesn't depend on how the attack is made."""
    bonus = fight.log.figure("", weapon.bonus)
    if attacker.conditions:
        add_hindrances(fight, attacker, bonus, ATTACK)
    if attacker.arm_hits + attacker.useless_arms > 0:
        add_arm_wounds(fight, attacker, weapon, bonus)
    if weapon.beats_shields and target.uses_shield():
        bonus.add("against a shield", AGAINST_SHIELDS)
    is_long = weapon.pole_arm or (weapon.spear and not attacker.mounted)
    if is_long and (target.mounted or target.sheet.flying or target.is_flying):
        bonus.add("against a rider or flier", fight.house.against_riders)
    if weapon.pole_arm and fight.close_quarters:
        bonus.add("close quarters", fight.house.close_quarters_pole_arms)
    elif weapon.pole_arm and is_massed(fight, attacker):
        bonus.add("massed", fight.house.massed_pole_arms)
    return bonus


def range_penalty(fight: NovusFight, weapon: Weapon, feet: int, more_feet: int = 0) -> int:
    if weapon.is_lent:
        return 0
    return fight.house.range_penalty * (feet // (weapon.increment + more_feet))


def called_penalty(part: i64) -> i64:
    if part == HEAD:
        return AT_THE_HEAD
    return AT_A_LIMB


def is_behind(fight: NovusFight, attacker: Fighter, target: Fighter) -> bool:
    """On a grid, in one of the three directions that are farthest from the way it faces."""
    if fight.board is None or not target.up:
        return False
    faces = facing(fight, target)
    there, here = closest(target.at, target.size, attacker.at, attacker.size)
    toward = direction_of(there, here)
    return faces != NO_DIRECTION and toward != NO_DIRECTION and 3 <= (toward - faces) % 8 <= 5


def is_massed(fight: NovusFight, fighter: Fighter) -> bool:
    near = fight.allies(fighter) if fight.board is None else fight.within(fighter.at, fighter.size)
    for ally in near:
        has_one = ally.side == fighter.side and ally.in_hand is not None and ally.in_hand.pole_arm
        if has_one and ally is not fighter and fight.reaches(fighter, ally, 1):
            return True
    return False
