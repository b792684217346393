"""Whom `smart` attacks, and when it hangs back for a goal."""

from typing import Final

from mypy_extensions import i64

from fracas.core.combat.conditions import TURN
from fracas.core.combat.encounter import RANDOM
from fracas.core.combat.objectives import (
    is_in_its_way,
    must_not_fall,
    rounds_to_hold,
    wanted_enemies,
)
from fracas.core.combat.tactics import MOST_WEIGHED, shortlist
from fracas.games.novus.rules.action_points import POINTS_A_ROUND
from fracas.games.novus.rules.movement import squares_in
from fracas.games.novus.state.fight import NovusFight
from fracas.games.novus.state.fighter import Fighter
from fracas.games.novus.state.sheet import Weapon
from fracas.games.novus.tactics.abilities import routine_worth
from fracas.games.novus.tactics.estimates import SURE, spell_threat, threat, usual_weapon
from fracas.games.novus.tactics.judgment import best_worth, could_strike, moves_to_reach
from fracas.games.novus.tactics.spell_or_aid import ROUNDS_AHEAD

# How many times more it is worth attacking one who is at a ward, or whose fall decides the fight.
GUARDING: Final = 8
WINNING: Final = 64
NO_ONE_SPECIAL: Final[list[Fighter]] = []


def wards_of(fight: NovusFight, me: Fighter) -> list[Fighter]:
    return [each for each in fight.allies(me) if must_not_fall(fight, each)]


def is_at(fight: NovusFight, enemy: Fighter, others: list[Fighter]) -> bool:
    """Whether it last attacked one of them, or stands beside one."""
    for other in others:
        if enemy.last_attacked == other.index:
            return True
        if fight.has_places and fight.reaches(enemy, other, 1):
            return True
    return False


def turns_it_could_take(caster: Fighter) -> i64:
    """From someone, with one spell."""
    most: i64 = 0
    for spell in caster.sheet.spells:
        condition = spell.effect.condition
        if condition is not None and condition.affects == TURN and caster.can_cast(spell):
            most = max(most, min(condition.rounds, ROUNDS_AHEAD))
    return most


def menace_of(fight: NovusFight, me: Fighter, enemy: Fighter) -> i64:
    """What it would do to the weakest of us. One who strikes out at random gangs up on no one."""
    menace = threat(fight, enemy, fight.sides[me.side].weakest() or me)
    if enemy.sheet.spells:
        menace, turns = max(menace, spell_threat(enemy)), turns_it_could_take(enemy)
        if turns > 0:
            menace = max(menace, 3 * turns * threat(fight, me, enemy) // 4)
    return menace // 2 if enemy.entrant.targets == RANDOM else menace


def most_wanted(fight: NovusFight, me: Fighter) -> Fighter:
    """The one whose threat an attack does most to remove, or whom a goal calls for."""
    weapon, wards, wanted = usual_weapon(me), NO_ONE_SPECIAL, NO_ONE_SPECIAL
    if fight.is_eventful and fight.encounter.scenario.goals:
        wards, wanted = wards_of(fight, me), wanted_enemies(fight, me)
    enemies = shortlist(fight, me)
    best, best_score = enemies[0], i64(-1)
    if len(enemies) == 1:
        return best
    if wanted:
        enemies = enemies + [each for each in wanted[:MOST_WEIGHED] if each not in enemies]
    for enemy in enemies:
        worth = routine_worth(fight, me, enemy) or best_worth(fight, me, enemy, weapon)
        # Much of the blow that fells it will be wasted.
        share_of_its_hits = min(SURE, worth // max(1, enemy.health + 3 * weapon.damage // 4))
        score = share_of_its_hits * (menace_of(fight, me, enemy) + SURE // 2)
        if wanted and enemy in wanted:
            score *= WINNING
        elif is_at(fight, enemy, wards):
            score *= GUARDING
        if score > best_score:
            best, best_score = enemy, score
    return best


def keeps_back(fight: NovusFight, me: Fighter) -> bool:
    """One who must not fall does, while it has anyone to leave the fighting to."""
    if me.stance or not must_not_fall(fight, me):
        return False
    return len(wards_of(fight, me)) < len(fight.allies(me))


def is_threatened(fight: NovusFight, me: Fighter) -> bool:
    """Whether an enemy could walk up to it in a turn."""
    for enemy in shortlist(fight, me):
        if fight.squares_between(me, enemy) <= squares_in(fight, enemy, POINTS_A_ROUND):
            return True
    return False


def lets_it_come(fight: NovusFight, me: Fighter, foe: Fighter, weapon: Weapon) -> bool:
    """With time on its side, it doesn't go out to meet one who has yet to come to blows."""
    if me.stance:
        return False
    if is_in_its_way(fight, me, foe):
        return not could_strike(fight, me, foe, weapon)
    if rounds_to_hold(fight, me) <= 0:
        return False
    is_far = moves_to_reach(fight, me, foe, weapon) > max(0, me.points - weapon.cost + fight.leeway)
    return is_far and not any(fight.reaches(foe, e, 1) for e in fight.allies(me)[:MOST_WEIGHED])
