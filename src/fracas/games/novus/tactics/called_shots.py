"""Whether a called shot is worth its penalty."""

from typing import Final

from mypy_extensions import i64

from fracas.core.abilities.resistance import USUAL
from fracas.games.novus.rules.aim import AT_A_LIMB, AT_THE_HEAD, MARGIN_A_POINT
from fracas.games.novus.rules.boons import DEATH_STRIKE
from fracas.games.novus.rules.called_shots import head_step, steps_exceeded
from fracas.games.novus.rules.rolls import A_LIMB_WOUND
from fracas.games.novus.state.blow import Blow
from fracas.games.novus.state.fight import NovusFight
from fracas.games.novus.state.sheet import ANYWHERE, ARM, HEAD, LEG
from fracas.games.novus.tactics.estimates import SURE, chance_of, halves_from, mean_above, threat

A_BOON_POINT: Final = 4  # In hits.
MOST_TURNS: Final = 3  # That a wounded foe is expected to go on for.
EVEN_CHANCE: Final = 11  # On the dice.


def harm(fight: NovusFight, blow: Blow, past_armor: i64, needed: i64) -> i64:
    """Of a blow with that much of its Base Damage getting through, and its boons and snags."""
    added, health = past_armor - needed, blow.target.health
    damage = mean_above(added, needed) - mean_above(added - health, needed)
    return damage + worth_of_luck(fight, blow, past_armor, needed)


def worth_of_luck(fight: NovusFight, blow: Blow, past_armor: i64, needed: i64) -> i64:
    points: i64 = 0
    if fight.house.boons and past_armor + MARGIN_A_POINT < blow.target.health:
        points += chance_of(needed + MARGIN_A_POINT)
    if fight.house.snags:
        points -= SURE - chance_of(needed - fight.house.snag_step + 1)
    return A_BOON_POINT * points


def might_pay(fight: NovusFight, blow: Blow) -> bool:
    """A quick look, for a limb with less armor or a foe who is easy to hit."""
    foe, weapon = blow.target, blow.weapon
    if weapon.feeble or (fight.is_eventful and halves_from(foe, weapon) != USUAL):
        return False
    armor = foe.sheet.part_armor
    usual: i64 = armor[ANYWHERE]
    if i64(armor[ARM]) < usual or i64(armor[LEG]) < usual or foe.exposure():
        return True
    return foe.sheet.defense.total - weapon.bonus - AT_THE_HEAD <= EVEN_CHANCE


def best_part(fight: NovusFight, blow: Blow, needed: i64) -> i64:
    """`needed` is what the dice must come to, with no part called."""
    foe, base, armor = blow.target, blow.weapon.damage, blow.target.sheet.part_armor
    usual: i64 = armor[ANYWHERE]
    best: i64 = ANYWHERE
    plain = most = harm(fight, blow, base - usual, needed)
    on_arm: i64 = armor[ARM]
    on_leg: i64 = armor[LEG]
    on_head: i64 = armor[HEAD]
    at_a_limb = needed - AT_A_LIMB
    is_armed = foe.in_hand is not None and not foe.in_hand.natural
    if on_arm < usual or is_armed:
        worth = harm(fight, blow, base - on_arm, at_a_limb)
        if is_armed:
            worth += worth_of_arm_wound(fight, blow, base - on_arm, at_a_limb, plain)
        if worth > most:
            best, most = ARM, worth
    if on_leg < min(on_arm, usual):
        worth = harm(fight, blow, base - on_leg, at_a_limb)
        if worth > most:
            best, most = LEG, worth
    at_the_head = needed - AT_THE_HEAD
    if at_the_head <= EVEN_CHANCE and fight.house.boons:
        worth = harm(fight, blow, base - on_head, at_the_head)
        if worth + worth_of_head_wound(fight, blow, base - on_head, at_the_head, plain) > most:
            best = HEAD
    return best


def chance_of_damage(past_armor: i64, needed: i64, least: i64) -> i64:
    return chance_of(needed + max(0, least - past_armor))


def turns_left(fight: NovusFight, blow: Blow, usual: i64) -> i64:
    """For the foe, if half of the attacker's side goes on hitting it as hard."""
    a_round = max(0, usual) * (1 + len(fight.allies(blow.attacker))) // 2 + SURE
    return max(0, min(MOST_TURNS, (blow.target.health * SURE - usual) // a_round))


def worth_of_arm_wound(
    fight: NovusFight, blow: Blow, past_armor: i64, needed: i64, usual: i64
) -> i64:
    """A point off the foe's attacks is about a hit on each, and a dropped weapon costs it one."""
    foe, turns = blow.target, turns_left(fight, blow, usual)
    if turns == 0:
        return 0
    ruins = chance_of_damage(past_armor, needed, foe.sheet.constitution + 1 - foe.arm_damage)
    worth = (chance_of(needed) + ruins) * -A_LIMB_WOUND * turns
    return worth + ruins * threat(fight, foe, blow.attacker) // SURE


def worth_of_head_wound(
    fight: NovusFight, blow: Blow, past_armor: i64, needed: i64, usual: i64
) -> i64:
    foe, step = blow.target, head_step(blow.target)
    for_none = steps_exceeded(foe) * step + 1 - foe.head_damage
    to_kill = for_none + step * fight.house.boon_figures[DEATH_STRIKE.number].cost
    hindrance = chance_of_damage(past_armor, needed, for_none + step)
    hindrance += chance_of_damage(past_armor, needed, for_none + 2 * step)
    worth = A_BOON_POINT * hindrance * min(1, turns_left(fight, blow, usual))
    return worth + chance_of_damage(past_armor, needed, to_kill) * max(0, foe.health - to_kill)
