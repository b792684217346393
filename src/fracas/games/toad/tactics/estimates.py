"""What things are worth. The unit is a point of wear on one face of the die.

So an attack is worth its wear for each face that lands it, and a sure point is worth a whole die.
"""

from typing import Final

from fracas.core.abilities.actions import is_ready
from fracas.core.abilities.choice import mean_of, worth_of_searing
from fracas.core.abilities.effects import A_POINT
from fracas.core.abilities.resistance import USUAL, halves_taken
from fracas.core.combat.abilities import Effect
from fracas.core.combat.conditions import TURN, Affliction
from fracas.games.toad.rules.actions import multiple_actions_left
from fracas.games.toad.rules.aim import blind_penalty, range_penalty
from fracas.games.toad.rules.check import faces_that_beat, pace_penalty, water_penalty
from fracas.games.toad.rules.defense import cover_against, usual_defense
from fracas.games.toad.rules.effects import attack_called
from fracas.games.toad.state.conditions import ACTIONS, STOPS_ACTIONS
from fracas.games.toad.state.fight import ToadFight
from fracas.games.toad.state.fighter import Fighter
from fracas.games.toad.state.sheet import Weapon, particulars_of

ROUNDS_THAT_COUNT: Final = 3  # Of a condition's.


def handicap(fight: ToadFight, me: Fighter) -> int:
    """What its action checks are at just now."""
    total = me.sheet.encumbrance + me.multiple_penalty
    if me.pace_in == fight.round:
        total += pace_penalty(fight, me, me.pace)
    if fight.may_be_wet:
        total += water_penalty(fight, me)
    for condition in me.conditions:
        if condition.affects == ACTIONS:
            total += condition.amount
    return total


def score_with(fight: ToadFight, me: Fighter, target: Fighter, weapon: Weapon, band: int) -> int:
    score = weapon.hit + me.magic_of(weapon) + handicap(fight, me)
    return score + range_penalty(fight.house, band) + blind_penalty(fight, me, target)


def wear_of(weapon: Weapon, target: Fighter) -> int:
    """After any resistance."""
    if not target.sheet.abilities.are_any:
        return weapon.damage.wear
    return weapon.damage.wear * halves_taken(target, weapon.tags) // USUAL


def harm(weapon: Weapon, target: Fighter) -> int:
    """In wear. Mental wear counts by the share of Fort that it takes, less half for not adding
    to what the others do."""
    wear = weapon.damage.wear
    if target.sheet.abilities.are_any:
        wear = wear_of(weapon, target)
        if wear > 0 and not weapon.damage.mental:
            wear += worth_of_searing(target, weapon.tags) // A_POINT
    if not weapon.damage.mental:
        return wear
    if wear >= target.fort:
        return max(target.health, wear)
    return (wear * max(1, target.health) + target.fort) // (2 * target.fort)


def would_fell(weapon: Weapon, target: Fighter) -> bool:
    return wear_of(weapon, target) >= (target.fort if weapon.damage.mental else target.health)


def might_kill_a_captive(fight: ToadFight, me: Fighter, spell: Weapon, victim: Fighter) -> bool:
    """A spell can't subdue. Twice its mean allows for dice."""
    if not fight.is_eventful or spell.damage.wear == 0 or not fight.wants_alive(me, victim):
        return False
    tear = spell.damage.tear * halves_taken(victim, spell.tags)
    return tear >= min(victim.wounds, victim.mental_wounds)


def defense_against(fight: ToadFight, me: Fighter, target: Fighter, weapon: Weapon) -> int:
    cover = cover_against(fight, me, target) if weapon.range > 0 else 0
    return usual_defense(target, me) + cover


def attack_worth(fight: ToadFight, me: Fighter, target: Fighter, weapon: Weapon, band: int) -> int:
    score = score_with(fight, me, target, weapon, band)
    defense = usual_defense(target, me)
    if weapon.range > 0:
        defense += cover_against(fight, me, target)
    return faces_that_beat(fight.house, score, defense) * harm(weapon, target)


def routine_of(fighter: Fighter) -> list[Weapon]:
    """Less any that have run out."""
    weapons = [attack_called(fighter, name) for name in fighter.sheet.abilities.routine]
    return [weapon for weapon in weapons if fighter.owns(weapon)]


def healing_wear(effect: Effect, friend: Fighter) -> int:
    """Healing is for one at half or less. Fort counts for half, since few blows go for it."""
    sheet, wear = friend.sheet, mean_of(effect.healing) // A_POINT
    is_mental = particulars_of(effect).mental
    left, full = (friend.fort, sheet.fort) if is_mental else (friend.health, sheet.vit)
    if 2 * left > full or left + wear <= 0:
        return 0
    return min(wear, full - left) // (2 if is_mental else 1)


def main_weapon(fighter: Fighter) -> Weapon:
    for weapon in fighter.sheet.weapons:
        if weapon.blast is None and fighter.owns(weapon):
            return weapon
    raise AssertionError("everyone has bare hands")


def threat(fight: ToadFight, enemy: Fighter, me: Fighter) -> int:
    """What a turn of its own is worth, by its first weapon, its spells and its abilities."""
    house, weapon = fight.house, main_weapon(enemy)
    defense = me.sheet.total_defense - me.armor_damage
    most = faces_that_beat(house, weapon.hit + weapon.magic, defense) * weapon.damage.wear
    for spell in enemy.sheet.spells:
        faces = faces_that_beat(house, spell.score or enemy.fort, defense)
        most = max(most, faces * spell.weapon.damage.wear)
    if enemy.sheet.abilities.are_any:
        routine = 0
        for each in routine_of(enemy):
            routine += faces_that_beat(house, each.hit + each.magic, defense) * each.damage.wear
        most = max(most, routine)
        for power in enemy.sheet.abilities.powers:
            if power.effect.damage is not None and is_ready(enemy, power):
                most = max(most, mean_of(power.effect.damage) * house.check_die // A_POINT)
    return most


def retaliation_risk(fight: ToadFight, target: Fighter, me: Fighter, attacks_before: int) -> int:
    """What one more attack hands the target. Only its first retaliation costs it a turn."""
    so_far = attacks_before + int(target.has_retaliated)
    extra = attacks_before if target.has_retaliated else attacks_before - 1
    if so_far == 0 or extra >= multiple_actions_left(fight, target) or not target.can_act():
        return 0
    weapon = main_weapon(target)
    if weapon.range == 0 and not fight.reaches(target, me, weapon.reach):
        return 0
    score = score_with(fight, target, me, weapon, 0) + (extra + 1) * fight.house.multiple_penalty
    return faces_that_beat(fight.house, score, usual_defense(me, target)) * weapon.damage.wear


def condition_wear(fight: ToadFight, me: Fighter, bearer: Fighter, condition: Affliction) -> int:
    """As so much wear. With no friend to use it, the first round only repays the caster's turn."""
    if bearer.has(condition.name) or bearer.is_immune_to(condition.name):
        return 0
    rounds = min(condition.rounds - int(len(fight.allies(me)) == 1), ROUNDS_THAT_COUNT)
    if condition.affects == TURN or condition.name in STOPS_ACTIONS:
        return rounds * threat(fight, bearer, me) // fight.house.check_die
    points = abs(condition.amount) if condition.amount else 4
    return rounds * points * main_weapon(bearer).damage.wear // (2 * fight.house.check_die)


def fort_price(fight: ToadFight, me: Fighter, points: int) -> int:
    """Fort is cheap while more than half is left, and dear after that."""
    left = me.fort - points
    if 2 * left > me.sheet.fort:
        return points * fight.house.check_die // 5
    return points * fight.house.check_die * me.sheet.fort // (8 * max(1, left))


def vit_price(fight: ToadFight, me: Fighter, points: int) -> int:
    is_low = 2 * (me.health - points) <= me.sheet.vit
    return points * fight.house.check_die // (1 if is_low else 2)
