"""How `smart` makes an attack: with a move, at a part of the body, or with both hands."""

from mypy_extensions import i64

from fracas.core.abilities.resistance import USUAL
from fracas.games.novus.rules import moves
from fracas.games.novus.rules.action_points import DODGE_COST, POINTS_A_ROUND, SEVERAL_ATTACKS_COST
from fracas.games.novus.rules.aim import aim, attack_bonus
from fracas.games.novus.rules.attack import aimed, cost_of, use_move, why_not_attack
from fracas.games.novus.rules.damage import armor_against, counts_margin
from fracas.games.novus.rules.defense import defense_against, defense_total, off_hand_defense
from fracas.games.novus.rules.rolls import SAVE_TN
from fracas.games.novus.rules.weapons import can_be_disarmed, in_range, is_at_hand, to_reload
from fracas.games.novus.state.blow import Blow, Move
from fracas.games.novus.state.fight import NovusFight
from fracas.games.novus.state.fighter import Fighter
from fracas.games.novus.state.sheet import BASH, Weapon
from fracas.games.novus.tactics.called_shots import (
    MOST_TURNS,
    best_part,
    harm,
    might_pay,
    worth_of_luck,
)
from fracas.games.novus.tactics.estimates import (
    SURE,
    best_type,
    chance_of,
    damage_to,
    halves_from,
    threat,
    usual_weapon,
    worth_of_defense,
)


def best_blow(fight: NovusFight, blow: Blow) -> Blow | None:
    """From the plain one. None if the rules allow none."""
    me, foe, weapon = blow.attacker, blow.target, blow.weapon
    is_allowed = not why_not_attack(fight, blow)
    if blow.move is None and (weapon.moves or (is_allowed and may_disarm(fight, blow))):
        move = best_move(fight, me, foe, weapon, is_allowed)
        if move is not None:
            use_move(blow, move)
            blow.short, is_allowed = False, True
    if not is_allowed:
        return None
    if blow.move is not None:
        return blow
    if blow.damage_type == BASH:
        # Where there is a choice, only a point or an edge can draw blood.
        blow.damage_type = weapon.types[-1]
    if fight.is_eventful:
        blow.damage_type = best_type(foe, weapon, blow.damage_type)
    if fight.house.called_shots and foe.up and might_pay(fight, blow):
        blow.part = best_part(fight, blow, needed_for(fight, blow))
    blow.with_both = me.has_off_hand() and should_use_both(fight, blow)
    return blow


def needed_for(fight: NovusFight, blow: Blow) -> i64:
    return defense_against(fight, blow).total - attack_bonus(fight, blow).total


def may_disarm(fight: NovusFight, blow: Blow) -> bool:
    """One who hardly scratches a foe can disarm it, while others do the damage."""
    foe, weapon = blow.target, blow.weapon
    is_outclassed = weapon.damage <= foe.sheet.armor_rating.total < usual_weapon(foe).damage
    return is_outclassed and can_be_disarmed(foe) and len(fight.allies(blow.attacker)) > 1


def best_move(
    fight: NovusFight, me: Fighter, foe: Fighter, weapon: Weapon, plain_is_allowed: bool
) -> Move | None:
    plain = aimed(fight, me, foe, weapon)
    usual = damage_of(fight, plain, needed_for(fight, plain))
    best, most = None, usual if plain_is_allowed else i64(0)
    for name in (
        [*weapon.moves, moves.BASIC_DISARM.name] if may_disarm(fight, plain) else weapon.moves
    ):
        blow, move = aimed(fight, me, foe, weapon), moves.MOVES[name]
        use_move(blow, move)
        blow.short = False
        if not why_not_attack(fight, blow):
            worth = worth_of_move(fight, blow, move) - worth_of_points(fight, blow, usual)
            if worth > most:
                best, most = move, worth
    return best


def damage_of(fight: NovusFight, blow: Blow, needed: i64) -> i64:
    if blow.is_harmless():
        return 0
    base = fight.log.figure("", blow.weapon.damage)
    if blow.move is not None:
        blow.move.add_base_damage(fight, base)
    past_armor, halves = base.total - armor_against(blow), halves_from(blow.target, blow.weapon)
    if counts_margin(blow):
        return harm(fight, blow, past_armor, needed) * halves // USUAL
    flat = max(0, min(blow.target.health, past_armor)) * chance_of(needed) * halves // USUAL
    return flat + worth_of_luck(fight, blow, past_armor, needed)


def worth_of_move(fight: NovusFight, blow: Blow, move: Move) -> i64:
    me, foe, needed = blow.attacker, blow.target, needed_for(fight, blow)
    worth = damage_of(fight, blow, needed) * move.arrows
    if isinstance(move, moves.Disarm):
        fails = SURE - chance_of(move.tn(fight, blow) - foe.sheet.saves["str"].total)
        worth += threat(fight, foe, me) * chance_of(needed) // SURE * fails // SURE
    elif move is moves.WAYLAYING:
        fails = SURE - chance_of(SAVE_TN - foe.sheet.saves["con"].total)
        worth += MOST_TURNS * threat(fight, foe, me) * chance_of(needed) // SURE * fails // SURE
    defense = move.figures(fight).defense
    if defense != 0:
        turns_left = len(fight.order) - fight.turn - 1
        worth += worth_of_defense(fight, me, foe, defense) * turns_left // len(fight.order)
    return worth


def worth_of_points(fight: NovusFight, blow: Blow, usual: i64) -> i64:
    """What its cost takes away, beyond a plain attack's: the next round's attack, or a dodge."""
    me, weapon = blow.attacker, blow.weapon
    points, cost = me.points + me.set_aside, cost_of(fight, blow)
    if cost > points:
        return usual if cost - points + weapon.cost > POINTS_A_ROUND else i64(0)
    if points - weapon.cost - weapon.reload >= DODGE_COST > points - cost:
        return worth_of_defense(fight, me, blow.target, fight.house.dodge_defense) // 2
    return 0


def should_use_both(fight: NovusFight, blow: Blow) -> bool:
    me = blow.attacker
    if blow.weapon is not me.in_hand or me.points + me.set_aside < SEVERAL_ATTACKS_COST:
        return False
    dodge = fight.house.dodge_defense if blow.weapon.cost + DODGE_COST <= me.points else i64(0)
    return worth_of_off_hand(fight, me, blow.target, dodge // 2) > 0


def worth_of_off_hand(fight: NovusFight, me: Fighter, foe: Fighter, defense_lost: i64) -> i64:
    """Its attack, less that DEF, and less its own guard for about half of the next round."""
    weapon = me.sheet.weapons[me.sheet.off_hand]
    if weapon is me.in_hand or not is_at_hand(me, weapon) or to_reload(me, weapon) > 0:
        return 0
    if not in_range(fight, me, foe, weapon):
        return 0
    bonus = aim(fight, me, foe, weapon).total + fight.house.off_hand_attack
    worth = damage_to(fight, foe, defense_total(fight, foe), weapon, bonus)
    return worth - worth_of_defense(fight, me, foe, 2 * defense_lost + off_hand_defense(me)) // 2
