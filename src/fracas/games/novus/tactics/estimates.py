"""Quick guesses at what things are worth. They are whole numbers, so every machine agrees.

A chance is out of SURE, and a worth is in hits, times SURE.
"""

from typing import Final

from mypy_extensions import i64

from fracas.core.abilities.resistance import IMMUNE, USUAL, halves_taken
from fracas.core.combat.tactics import MOST_WEIGHED
from fracas.core.dice.chance import distribution
from fracas.core.dice.mean import POINT, floored_mean
from fracas.core.dice.rolls import DiceExpression
from fracas.games.novus.rules.defense import standing_defense
from fracas.games.novus.rules.rolls import OPEN_2D10
from fracas.games.novus.rules.weapons import is_at_hand
from fracas.games.novus.state.fight import NovusFight
from fracas.games.novus.state.fighter import Fighter
from fracas.games.novus.state.sheet import Weapon

SURE: Final = 10_000
LOWEST: Final = -30
HIGHEST: Final = 50


CHANCES: Final = distribution(OPEN_2D10, 1e-4)


class Tail:
    """The totals from one upward: their chance, and the sum of chance × total."""

    def __init__(self, least: int) -> None:
        self.chance: i64 = 0
        self.weighted: i64 = 0
        for (total, _), chance in CHANCES.items():
            if min(total, HIGHEST - 1) >= least:
                self.chance += round(chance * SURE)
                self.weighted += round(chance * SURE) * total


TAILS: Final = [Tail(least) for least in range(LOWEST, HIGHEST + 1)]


def tail_from(needed: i64) -> Tail:
    return TAILS[max(LOWEST, min(HIGHEST, needed)) - LOWEST]


def chance_of(needed: i64) -> i64:
    """That the dice come to at least this."""
    return tail_from(needed).chance


def damage_to(
    fight: NovusFight,
    target: Fighter,
    defense: i64,
    weapon: Weapon,
    bonus: i64,
    lowest: i64 = LOWEST,
) -> i64:
    """What to expect of an attack, counting its misses. Any dice under `lowest` are one."""
    armor, needed = target.sheet.armor_rating.total, defense - bonus
    halves: i64 = USUAL
    if fight.is_eventful:
        halves = halves_from(target, weapon)
        if halves == IMMUNE:
            return 0
        # Half the damage less armor is half of the damage less twice the armor.
        armor = armor * USUAL // halves
    least, lowest = fight.house.least_damage, max(lowest, needed)
    if weapon.feeble:
        damage = max(0, weapon.damage - armor - least) * chance_of(lowest)
    else:
        damage = mean_above(weapon.damage - armor - least - needed, lowest)
    if least > 0:
        damage += least * chance_of(lowest)
    return damage if halves == USUAL else damage * halves // USUAL


def mean_above(added: i64, lowest: i64) -> i64:
    """Of the dice with that added. It counts as 0 if it is less, or if they are under `lowest`."""
    tail = tail_from(max(lowest, -added))
    return max(0, tail.weighted + added * tail.chance)


def halves_from(target: Fighter, weapon: Weapon) -> i64:
    """How many halves of its damage the target takes, of the best type that it has."""
    abilities = target.sheet.abilities
    if not (abilities.resists or abilities.vulnerable or abilities.immune):
        return USUAL
    most: i64 = IMMUNE
    for kind in weapon.types:
        most = max(most, halves_taken(target, weapon.tags, kind))
    return most


def best_type(target: Fighter, weapon: Weapon, usual: str) -> str:
    best = usual
    for kind in weapon.types:
        if kind != best:
            halves = halves_taken(target, weapon.tags, kind)
            best = kind if halves > halves_taken(target, weapon.tags, best) else best
    return best


def mean_of(dice: DiceExpression | None) -> i64:
    return 0 if dice is None else dice.mean * SURE // POINT


def mean_past(dice: DiceExpression | None, armor: int) -> i64:
    """Armor takes less than its rating off the mean, where it stops a low roll whole."""
    if dice is None or armor == 0:
        return mean_of(dice)
    least, most = dice.bounds()
    return floored_mean(tuple(dice.terms), least - armor, most - armor) * SURE // POINT


def usual_weapon(fighter: Fighter) -> Weapon:
    return fighter.sheet.weapons[0] if fighter.in_hand is None else fighter.in_hand


def threat(fight: NovusFight, enemy: Fighter, victim: Fighter, modifier: i64 = 0) -> i64:
    """What its attack, or its routine, would do."""
    if fight.is_eventful and enemy.sheet.abilities.routine:
        return routine_damage(fight, enemy, victim, standing_defense(victim) - modifier)
    weapon = usual_weapon(enemy)
    return damage_to(fight, victim, standing_defense(victim), weapon, weapon.bonus + modifier)


def spell_threat(caster: Fighter) -> i64:
    """The most damage that it could do with a spell, whoever that is on."""
    most: i64 = 0
    for spell in caster.sheet.spells:
        if spell.tn is not None and caster.can_cast(spell):
            bolt: i64 = 0 if spell.bolt is None else spell.bolt.damage * SURE
            most = max(most, bolt, mean_of(spell.effect.damage))
    return most


def routine_damage(fight: NovusFight, me: Fighter, foe: Fighter, defense: i64) -> i64:
    damage: i64 = 0
    for name in me.sheet.abilities.routine:
        weapon = me.attack_called(name)
        if is_at_hand(me, weapon):
            damage += damage_to(fight, foe, defense, weapon, weapon.bonus)
    return damage


def attacks_coming(fight: NovusFight, me: Fighter) -> i64:
    """How many to expect in a round, times SURE. The weakest on a side draws most of them."""
    enemies = min(len(fight.enemies(me)), MOST_WEIGHED)
    if fight.sides[me.side].weakest() is me:
        return enemies * SURE
    return enemies * SURE // (2 * max(1, len(fight.allies(me))))


def worth_of_defense(fight: NovusFight, me: Fighter, foe: Fighter, points: i64) -> i64:
    """The damage that a round with more DEF would spare, from enemies like this one."""
    weapon, defense = usual_weapon(foe), standing_defense(me)
    now = damage_to(fight, me, defense, weapon, weapon.bonus)
    spared = now - damage_to(fight, me, defense + points, weapon, weapon.bonus)
    return spared * attacks_coming(fight, me) // SURE
