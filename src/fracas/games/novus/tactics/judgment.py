"""What an attack is worth, and the smaller decisions that `smart` makes."""

from mypy_extensions import i64

from fracas.core.abilities.choice import wastes_last_use, worth_of_searing
from fracas.core.abilities.effects import A_POINT
from fracas.core.abilities.resistance import USUAL, halves_taken, stops_regeneration
from fracas.core.combat.abilities import ENDLESS, Effect
from fracas.games.novus.rules import snags
from fracas.games.novus.rules.action_points import POINTS_A_ROUND, STAND_COST
from fracas.games.novus.rules.aim import aim, range_penalty
from fracas.games.novus.rules.defense import (
    PRONE_DEFENSE,
    cover_defense,
    cover_from,
    defense_total,
    standing_defense,
)
from fracas.games.novus.rules.effects import HOLD_SAVE
from fracas.games.novus.rules.movement import A_RUN, moves_for
from fracas.games.novus.rules.rolls import SAVE_TN
from fracas.games.novus.rules.weapons import in_range, range_of, to_reload, why_barred
from fracas.games.novus.state.conditions import STRAINED
from fracas.games.novus.state.fight import NovusFight
from fracas.games.novus.state.fighter import Fighter
from fracas.games.novus.state.sheet import Weapon
from fracas.games.novus.tactics.before_attack import can_use, points_to_take
from fracas.games.novus.tactics.estimates import (
    SURE,
    attacks_coming,
    chance_of,
    damage_to,
    halves_from,
    mean_of,
    threat,
)


def attack_worth(
    fight: NovusFight, me: Fighter, foe: Fighter, its_defense: i64, weapon: Weapon
) -> i64:
    """The damage to expect, shared over the turns that it will take to deliver."""
    if fight.is_eventful and why_barred(fight, me, foe, weapon):
        return 0
    bonus = aim(fight, me, foe, weapon).total
    points = points_to_take(fight, me, weapon) + to_reload(me, weapon) + weapon.cost
    if fight.has_places and not weapon.melee:
        feet = min(fight.feet_between(me, foe), range_of(fight, weapon))
        bonus += range_penalty(fight, weapon, feet) - cover_defense(
            fight, cover_from(fight, me, foe)
        )
    moves = moves_to_reach(fight, me, foe, weapon)
    shortfall = points + moves - me.points - me.set_aside
    if 0 < shortfall <= fight.leeway and moves + me.moves_made + POINTS_A_ROUND > me.whole:
        bonus += fight.house.short_attack or 0
        shortfall = 0

    worth = damage_to(fight, foe, its_defense, weapon, bonus)
    if weapon.poison is not None:
        worth += worth_of_poison(foe, its_defense - bonus, weapon, weapon.poison)
    if fight.is_eventful and worth > 0 and sears(weapon, foe):
        searing: i64 = worth_of_searing(foe, weapon.tags + weapon.types)
        worth += searing * chance_of(its_defense - bonus) // A_POINT
    if weapon.uses != ENDLESS and is_wasted_on(fight, me, foe, weapon, worth):
        worth //= 16
    if shortfall > 0:
        turns = (shortfall + POINTS_A_ROUND - 1) // POINTS_A_ROUND
        # A turn spent on the way counts for more, since the foe may not wait there.
        worth //= 1 + (5 * turns if moves > 0 else turns)
    is_main_weapon = weapon.thrown and weapon.slot == 0 and not weapon.ordinary
    if is_main_weapon and me.carried[0].count + me.carried[0].dropped == 1:
        worth //= 4  # It would be missed for the rest of the fight.
    return worth


def is_wasted_on(fight: NovusFight, me: Fighter, foe: Fighter, weapon: Weapon, worth: int) -> bool:
    return wastes_last_use(fight, me, [foe], me.uses_left(weapon), worth * A_POINT // SURE)


def moves_to_reach(fight: NovusFight, me: Fighter, foe: Fighter, weapon: Weapon) -> i64:
    if not fight.has_places or in_range(fight, me, foe, weapon):
        return 0
    gap = fight.squares_between(me, foe) - fight.squares(range_of(fight, weapon))
    moves = moves_for(fight, me, max(1, gap))
    is_cut_off = fight.board is not None and not fight.board.grid.connects(me.at, foe.at)
    return 100 * moves if is_cut_off or me.stays_put() else moves


def could_strike(fight: NovusFight, me: Fighter, foe: Fighter, weapon: Weapon) -> bool:
    """This turn, at a run, if nothing is in the way."""
    spare = me.points + me.set_aside - weapon.cost
    return moves_to_reach(fight, me, foe, weapon) <= A_RUN * max(0, spare) + fight.leeway


def worth_of_poison(foe: Fighter, needed: i64, weapon: Weapon, poison: Effect) -> i64:
    wounds = chance_of(needed + max(0, foe.sheet.armor_rating.total - weapon.damage + 1))
    fails = SURE - chance_of(poison.save_tn - foe.sheet.saves[poison.save].total)
    harm = mean_of(poison.damage) + (0 if poison.condition is None else 4 * SURE)
    return harm * halves_taken(foe, poison.tags) // USUAL * wounds // SURE * fails // SURE


def is_clearly_best(fight: NovusFight, me: Fighter, foe: Fighter, in_hand: Weapon) -> bool:
    """Whether it can strike at once at its full bonus, and the rest needn't be weighed."""
    minds = fight.is_eventful and minds_tags(foe)
    if in_hand.uses != ENDLESS or (minds and halves_from(foe, in_hand) < USUAL):
        return False
    if me.points + me.set_aside < in_hand.cost + to_reload(me, in_hand) or not in_hand.ordinary:
        return False
    if not can_use(fight, me, in_hand) or (in_hand.pole_arm and fight.close_quarters):
        return False
    if not in_range(fight, me, foe, in_hand):
        return False
    if fight.has_places and 0 < in_hand.increment <= fight.feet_between(me, foe):
        return False
    for other in me.sheet.weapons:
        if other is not in_hand and (
            may_do_better(other, in_hand) or (minds and is_bane(other, foe))
        ):
            return False
    return True


def minds_tags(foe: Fighter) -> bool:
    its = foe.sheet.abilities
    return its.regeneration is not None or bool(its.resists or its.vulnerable or its.immune)


def sears(weapon: Weapon, foe: Fighter) -> bool:
    return stops_regeneration(foe, weapon.tags) or stops_regeneration(foe, weapon.types)


def is_bane(weapon: Weapon, foe: Fighter) -> bool:
    return sears(weapon, foe) or halves_from(foe, weapon) > USUAL


def may_do_better(weapon: Weapon, than: Weapon) -> bool:
    if weapon.pole_arm or weapon.spear or weapon.beats_shields or weapon.poison is not None:
        return True
    return weapon.bonus > than.bonus or weapon.damage > than.damage


def worth_now(fight: NovusFight, me: Fighter, foe: Fighter, weapon: Weapon) -> i64:
    return attack_worth(fight, me, foe, defense_total(fight, foe), weapon)


def best_worth(fight: NovusFight, me: Fighter, foe: Fighter, usual: Weapon) -> i64:
    """Of its usual weapon, or if the foe is proof against that, of the best other."""
    worth: i64 = 0
    if not fight.is_eventful or can_use(fight, me, usual):
        worth = worth_now(fight, me, foe, usual)
    if worth == 0 and fight.is_eventful:
        for weapon in me.sheet.weapons:
            if weapon is not usual and can_use(fight, me, weapon):
                worth = max(worth, worth_now(fight, me, foe, weapon))
    return worth


def lying_open(fight: NovusFight, me: Fighter, foe: Fighter) -> i64:
    """What a round with the DEF of the prone would cost, among enemies like this one."""
    exposed = threat(fight, foe, me, standing_defense(me) - PRONE_DEFENSE)
    return (exposed - threat(fight, foe, me)) * attacks_coming(fight, me) // SURE


def should_struggle(fight: NovusFight, me: Fighter, foe: Fighter, weapon: Weapon) -> bool:
    """Getting free spares it about two rounds of lying open."""
    tn: i64 = me.hold_tn if me.hold_save else i64(SAVE_TN)
    chance = chance_of(tn - me.sheet.saves[me.hold_save or HOLD_SAVE].total)
    return 2 * lying_open(fight, me, foe) * chance // SURE > worth_now(fight, me, foe, weapon)


def should_stand(fight: NovusFight, me: Fighter, foe: Fighter, weapon: Weapon) -> bool:
    """Standing may cost this turn's attack, and lying there costs DEF."""
    if me.points - STAND_COST >= weapon.cost or not in_range(fight, me, foe, weapon):
        return True
    return lying_open(fight, me, foe) > worth_now(fight, me, foe, weapon) // 2


def lesser_snag(question: snags.SnagQuestion) -> str:
    fight, blow = question.fight, question.blow
    me, foe = blow.attacker, blow.target
    if question.allows(snags.HIT_SELF.name):
        would_fall = (me.health + me.sheet.armor_rating.total) * SURE <= mean_of(snags.SELF_DAMAGE)
        return question.listed[min(int(would_fall), len(question.listed) - 1)]
    # A fumble costs one attack. A strain takes a little off each that the fight has left.
    bonus, its_defense = aim(fight, me, foe, blow.weapon).total, standing_defense(foe)
    worth = damage_to(fight, foe, its_defense, blow.weapon, bonus)
    lost = worth - damage_to(fight, foe, its_defense, blow.weapon, bonus + STRAINED.amount)
    hits_to_deal = (
        max(1, foe.health) * SURE * len(fight.enemies(me)) // max(1, len(fight.allies(me)))
    )
    attacks_left = hits_to_deal // max(1, worth)
    return snags.STRAIN.name if lost * attacks_left < worth else snags.FUMBLE.name
