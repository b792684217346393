"""What a hit does."""

from mypy_extensions import i64

from fracas.core.combat.conditions import Condition
from fracas.core.dice.figure import Figure
from fracas.games.novus.rules.movement import knock_prone
from fracas.games.novus.rules.rolls import save
from fracas.games.novus.rules.wounds import is_in_play, wound, wound_directly
from fracas.games.novus.state.blow import (
    ADRENAL_SURGE,
    DIRE_BLOW,
    PIERCE_ARMOR,
    SAVAGE_ATTACK,
    SEVERE_BLOW,
    SKILLED_ATTACK,
    STRONG_ATTACK,
    Blow,
)
from fracas.games.novus.state.fight import NovusFight
from fracas.games.novus.state.fighter import INITIATIVE, PRONE, TURN, Fighter
from fracas.games.novus.state.sheet import Affliction, Poison


def damage_of(fight: NovusFight, blow: Blow, savage_dice: i64) -> Figure:
    """Base Damage and the margin, less armor. Base Damage is added to before it is multiplied."""
    house = fight.house
    damage = fight.report.figure()
    damage.add("base", blow.weapon.damage)
    armor = blow.target.sheet.armor_rating.total
    if blow.bought:
        if blow.has(STRONG_ATTACK):
            damage.add(STRONG_ATTACK.name, blow.attacker.sheet.strength_bonus)
        if blow.has(ADRENAL_SURGE):
            damage.add(ADRENAL_SURGE.name, blow.attacker.sheet.will_bonus)
        if blow.has(SEVERE_BLOW):
            damage.add(SEVERE_BLOW.name, damage.total * (house.severe_blow_multiplier - 1))
        if blow.has(DIRE_BLOW):
            damage.add(DIRE_BLOW.name, damage.total * (house.dire_blow_multiplier - 1))
        if blow.has(SKILLED_ATTACK):
            damage.add(SKILLED_ATTACK.name, blow.weapon.ranks // 2)
        if blow.has(SAVAGE_ATTACK):
            damage.add(SAVAGE_ATTACK.name, savage_dice)
        if blow.has(PIERCE_ARMOR):
            armor //= house.pierce_armor_divisor
    damage.add("margin", blow.margin)
    damage.add("armor", -armor)
    return damage


def land(fight: NovusFight, blow: Blow) -> int:
    """Deal a hit's damage, and return how much got through."""
    savage_dice: i64 = 0
    if blow.has(SAVAGE_ATTACK):
        dice = fight.house.savage_attack_damage
        savage_dice = fight.source.roll(dice, blow.attacker.index, "damage").total
    damage = damage_of(fight, blow, savage_dice)
    amount: int = max(fight.house.least_damage, damage.total)
    wound(fight, blow.target, amount, damage, "", blow.attacker)
    if blow.weapon.poison is not None and amount > 0 and is_in_play(blow.target):
        resist_poison(fight, blow.target, blow.weapon.poison, blow.attacker)
    return amount


def resist_poison(fight: NovusFight, victim: Fighter, poison: Poison, by: Fighter) -> None:
    if save(fight, victim, "con", poison.tn):
        return
    if poison.damage is not None:
        amount = fight.source.roll(poison.damage, by.index, "damage").total
        wound_directly(fight, victim, amount, "poison", by)
    if poison.condition is not None and victim.up:
        afflict(fight, victim, poison.condition)


def afflict(fight: NovusFight, victim: Fighter, affliction: Affliction) -> None:
    """A condition's rounds are counted in the victim's turns."""
    if affliction.name == PRONE:
        knock_prone(fight, victim)
        return
    if affliction.affects == TURN:
        victim.points = 0
    condition = Condition(affliction.name, affliction.affects, affliction.amount)
    if affliction.affects == INITIATIVE:
        # This round's order is set, so its rounds are the ones to come.
        fight.impose(victim, condition.for_rounds(1 + affliction.rounds))
    else:
        fight.impose(victim, condition.until_turn_ends(victim.index, affliction.rounds))
