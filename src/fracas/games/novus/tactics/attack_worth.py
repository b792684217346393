"""What attacking a given foe with a given weapon is worth."""

from mypy_extensions import i64

from fracas.core.map.grid import distance
from fracas.games.novus.rules.aim import aim, range_penalty
from fracas.games.novus.rules.movement import moves_for
from fracas.games.novus.rules.points import POINTS_A_ROUND
from fracas.games.novus.rules.weapons import in_range, range_of, to_reload
from fracas.games.novus.state.fight import NovusFight
from fracas.games.novus.state.fighter import Fighter
from fracas.games.novus.state.sheet import Weapon
from fracas.games.novus.tactics.estimates import SURE, chance_of, damage_to, mean_of
from fracas.games.novus.tactics.steps import points_to_take


def attack_worth(
    fight: NovusFight, me: Fighter, foe: Fighter, its_defense: i64, weapon: Weapon
) -> i64:
    """The damage to expect, shared over the turns that it will take to deliver."""
    bonus = aim(fight, me, foe, weapon).total
    points = points_to_take(fight, me, weapon) + to_reload(me, weapon) + weapon.cost
    if fight.board is not None and not weapon.melee:
        feet = min(fight.feet_between(me, foe), range_of(fight, weapon))
        bonus += range_penalty(fight, weapon, feet)
    moves = moves_to_reach(fight, me, foe, weapon)
    shortfall = points + moves - me.points
    if shortfall == 1 and (moves > 0 or me.has_moved):
        bonus += fight.house.short_attack
        shortfall = 0

    worth = damage_to(foe, its_defense, weapon, bonus)
    if weapon.poison is not None:
        worth += worth_of_poison(foe, its_defense - bonus, weapon)
    if shortfall > 0:
        turns = (shortfall + POINTS_A_ROUND - 1) // POINTS_A_ROUND
        # A turn spent on the way counts for more, since the foe may not wait there.
        worth //= 1 + (3 * turns if moves > 0 else turns)
    is_main_weapon = weapon.thrown and weapon.slot == 0 and not weapon.ordinary
    if is_main_weapon and me.carried[0].count + me.carried[0].dropped == 1:
        worth //= 4  # It would be missed for the rest of the fight.
    return worth


def moves_to_reach(fight: NovusFight, me: Fighter, foe: Fighter, weapon: Weapon) -> i64:
    if fight.board is None or in_range(fight, me, foe, weapon):
        return 0
    gap = distance(me.at, foe.at) - fight.squares(range_of(fight, weapon))
    moves = moves_for(fight, me, max(1, gap))
    return moves if fight.board.grid.connects(me.at, foe.at) else 100 * moves


def worth_of_poison(foe: Fighter, needed: i64, weapon: Weapon) -> i64:
    poison = weapon.poison
    assert poison is not None
    wounds = chance_of(needed + max(0, foe.sheet.armor_rating.total - weapon.damage + 1))
    fails = SURE - chance_of(poison.tn - foe.sheet.saves["con"].total)
    harm = mean_of(poison.damage) + (0 if poison.condition is None else 4 * SURE)
    return harm * wounds // SURE * fails // SURE
