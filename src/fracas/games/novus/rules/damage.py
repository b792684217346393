"""What a hit does."""

from mypy_extensions import i64

from fracas.core.combat.combatant import is_in_play
from fracas.core.combat.conditions import TURN, Affliction, Condition
from fracas.core.dice.figure import Figure
from fracas.games.novus.rules.boons import DAMAGE_BOONS
from fracas.games.novus.rules.movement import knock_prone
from fracas.games.novus.rules.rolls import save
from fracas.games.novus.rules.wounds import wound, wound_directly
from fracas.games.novus.state.blow import Blow
from fracas.games.novus.state.conditions import INITIATIVE, PRONE
from fracas.games.novus.state.fight import NovusFight
from fracas.games.novus.state.fighter import Fighter
from fracas.games.novus.state.sheet import Poison


def damage_of(fight: NovusFight, blow: Blow, is_estimate: bool) -> Figure:
    """Base Damage, its boons and the margin, less armor. An estimate rolls no dice."""
    damage = fight.log.figure("base", blow.weapon.damage)
    armor = blow.target.sheet.armor_rating.total
    if blow.bought:
        for number in range(i64(len(DAMAGE_BOONS))):
            if blow.has_number(number):
                boon = DAMAGE_BOONS[number]
                if is_estimate:
                    damage.add(boon.name, boon.expected(fight, blow, damage.total))
                else:
                    damage.add(boon.name, boon.extra(fight, blow, damage.total))
                armor = boon.armor_left(fight, armor)
    damage.add("margin", blow.margin)
    damage.add("armor", -armor)
    return damage


def land(fight: NovusFight, blow: Blow) -> int:
    """Deal a hit's damage, and return how much got through."""
    damage = damage_of(fight, blow, is_estimate=False)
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
    if affliction.name == PRONE.name:
        knock_prone(fight, victim)
        return
    if affliction.affects == TURN and victim is fight.acting:
        victim.points = 0
    condition = Condition(affliction.name, affliction.affects, affliction.amount)
    if affliction.affects == INITIATIVE:
        # This round's order is set, so its rounds are the ones to come.
        fight.impose(victim, condition.for_rounds(1 + affliction.rounds))
    else:
        fight.impose(victim, condition.until_turn_ends(victim.index, affliction.rounds))
