"""The attack roll, and what helps and hinders it."""

from typing import Final

from fracas.core.dice.figure import Figure
from fracas.games.novus.events import Attacked
from fracas.games.novus.rules.defense import defense_against
from fracas.games.novus.rules.rolls import roll_for
from fracas.games.novus.state.blow import Blow
from fracas.games.novus.state.conditions import ACTIONS, ATTACK, ATTACK_BOOST, PARRYING, PRONE
from fracas.games.novus.state.fight import NovusFight
from fracas.games.novus.state.fighter import Fighter
from fracas.games.novus.state.sheet import Weapon

AGAINST_SHIELDS: Final = 2
MARGIN_A_POINT: Final = 10


def roll_to_hit(fight: NovusFight, blow: Blow, earns_boons: bool) -> bool:
    blow.subdues = blow.to_subdue or fight.subdues(blow.attacker, blow.target)
    bonus = attack_bonus(fight, blow)
    tn = defense_against(fight, blow.attacker, blow.target, blow.weapon)
    dice = roll_for(fight, blow.attacker, "attack", bonus, tn.total, margin_counts=True)
    blow.margin = dice.total + bonus.total - tn.total
    if earns_boons and blow.margin > 0:
        blow.boon_points = min(blow.margin // MARGIN_A_POINT, fight.house.most_boon_points)
    if blow.attacker.conditions:
        use_up_boost(fight, blow.attacker)
    fight.attacks += 1
    if fight.log.kept:
        fight.log.add(Attacked.of(blow, dice, bonus, tn))
    return blow.margin >= 0


def use_up_boost(fight: NovusFight, attacker: Fighter) -> None:
    """An Attack Boost is for its round's main attack, and none that follows."""
    if attacker.has(ATTACK_BOOST):
        attacker.conditions = [
            each
            for each in attacker.conditions
            if each.name != ATTACK_BOOST or each.first_round > fight.round
        ]


def attack_bonus(fight: NovusFight, blow: Blow) -> Figure:
    house = fight.house
    bonus = aim(fight, blow.attacker, blow.target, blow.weapon)
    if not blow.weapon.melee:
        feet = blow.feet or fight.feet_between(blow.attacker, blow.target)
        bonus.add("range", range_penalty(fight, blow.weapon, feet))
    if blow.attacker.has(PRONE.name):
        bonus.add(PRONE.name, house.prone_attack)
    if blow.defensive:
        bonus.add(PARRYING.name, house.defensive_attack)
    if blow.short:
        bonus.add("a point short", house.short_attack)
    if blow.lightning > 0:
        bonus.add("Lightning Attack", house.lightning_attack * blow.lightning)
    return bonus


def aim(fight: NovusFight, attacker: Fighter, target: Fighter, weapon: Weapon) -> Figure:
    """The part of the bonus that doesn't depend on how the attack is made."""
    bonus = fight.log.figure("", weapon.bonus)
    if attacker.conditions:
        attacker.add_conditions(bonus, ACTIONS, fight.round)
        attacker.add_conditions(bonus, ATTACK, fight.round)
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


def range_penalty(fight: NovusFight, weapon: Weapon, feet: int) -> int:
    return fight.house.range_penalty * (feet // weapon.increment)


def is_massed(fight: NovusFight, fighter: Fighter) -> bool:
    near = fight.allies(fighter) if fight.board is None else fight.within(fighter.at, fighter.size)
    for ally in near:
        has_one = ally.side == fighter.side and ally.in_hand is not None and ally.in_hand.pole_arm
        if has_one and ally is not fighter and fight.reaches(fighter, ally, 1):
            return True
    return False
