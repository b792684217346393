"""How `smart` plays for a goal, and what it does while it waits for a wave."""

from typing import Final

from fracas.core.combat.objectives import must_not_fall, rounds_to_hold, wanted_enemies
from fracas.core.combat.orders import charge_of
from fracas.core.combat.tactics import MOST_WEIGHED, shortlist
from fracas.games.pow.rules.attack import can_reach, weapons_left
from fracas.games.pow.rules.defend import defender_of
from fracas.games.pow.state.fight import PowFight
from fracas.games.pow.state.fighter import Fighter
from fracas.games.pow.tactics.alternatives import BestAlternative
from fracas.games.pow.tactics.estimates import (
    SURE,
    attack_worth,
    hit_chance,
    incoming_damage,
    worth_of_attacking,
)

WORTH_OF_A_GOAL: Final = 1 << 30


def enemies_to_weigh(fight: PowFight, me: Fighter) -> list[Fighter]:
    """Of those in reach, any that a goal turns on."""
    few = shortlist(fight, me)
    if not fight.is_eventful:
        return few
    wanted = [e for e in wanted_enemies(fight, me)[:MOST_WEIGHED] if can_reach(fight, me, e)]
    return wanted or [each for each in few if can_reach(fight, me, each)] or few


def weigh_protecting(best: BestAlternative) -> None:
    """Defend one who mustn't fall, and could soon, so long as someone is left to win the fight."""
    fight, me = best.fight, best.me
    allies = fight.allies(me)
    for ward in allies:
        if must_not_fall(fight, ward) and defender_of(fight, ward) is None:
            can_be_spared = len(allies) > (1 if ward is me else 2) or rounds_to_hold(fight, me) > 0
            is_in_danger = 2 * incoming_damage(fight, me, ward) >= SURE * ward.health
            is_free = ward is me or not must_not_fall(fight, me)
            if can_be_spared and is_in_danger and is_free and best.offer(WORTH_OF_A_GOAL):
                best.ward = ward


def weigh_guarding(best: BestAlternative) -> None:
    """Defend its charge, once the enemy could fell that one in two rounds."""
    fight, me = best.fight, best.me
    charge = charge_of(fight, me)
    if charge is not None and defender_of(fight, charge) is None:
        is_in_danger = 2 * incoming_damage(fight, me, charge) >= SURE * charge.health
        if is_in_danger and best.offer(WORTH_OF_A_GOAL):
            best.ward = charge


def weigh_playing_for_time(best: BestAlternative, worth_of_a_blow: int) -> None:
    """Defend, if that spares more HP in the rounds that are left than a blow is likely to."""
    fight, me, enemy = best.fight, best.me, best.enemy
    rounds = rounds_to_hold(fight, me)
    if rounds <= 0 or any(each.special for each in weapons_left(enemy)):
        return
    fells = min(hit_chance(me, enemy), worth_of_attacking(fight, me, enemy) // enemy.health)
    by_attacking = fells * attack_worth(me, enemy, me) * rounds // SURE
    by_defending = incoming_damage(fight, me, me) // (2 * len(fight.allies(me)))
    if by_defending > by_attacking and best.offer(worth_of_a_blow + 1):
        best.ward = me


def weigh_waiting(best: BestAlternative) -> None:
    """With no one to fight, raise the fallen, mend the hurt, or be ready for the first blow."""
    me, side = best.me, best.fight.sides[best.me.side]
    for friend in [*side.down[:MOST_WEIGHED], me, side.weakest() or me]:
        amount = me.sheet.vitality if friend is me else me.sheet.knowledge + me.luck
        gain = min(amount, friend.sheet.hp - friend.health)
        if gain > 0 and best.offer(SURE * (gain if friend.up else gain + friend.sheet.hp)):
            best.patient = friend
    if best.offer(1):
        best.ward = me
