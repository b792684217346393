"""An attack as an action: the ways to make one, what it costs, and the rules against it."""

from typing import Any, Final

from mypy_extensions import i64

from fracas.core.combat.combatant import NO_ONE, check_on_sheet, is_in_play
from fracas.core.text.names import abbreviated
from fracas.core.text.words import listed
from fracas.games.novus.rules.action_points import (
    SEVERAL_ATTACKS_COST,
    can_pay,
    is_a_point_short_of,
    spend,
    why_not_now,
    why_not_spend,
)
from fracas.games.novus.rules.defense import fight_defensively, why_not_parry
from fracas.games.novus.rules.moves import CUT, MOVES, change_defense, why_not_suited, why_not_use
from fracas.games.novus.rules.strikes import choose_foe, deliver
from fracas.games.novus.rules.weapons import (
    in_range,
    is_loaded,
    range_of,
    why_barred,
    why_not_wield,
)
from fracas.games.novus.state.blow import COVERS, Blow, Move
from fracas.games.novus.state.fight import NovusFight
from fracas.games.novus.state.fighter import Fighter
from fracas.games.novus.state.sheet import ANYWHERE, PARTS, SLASH, Weapon

OFF_HAND: Final = "offhand"


def attack(
    fight: NovusFight,
    attacker: Fighter,
    target: Fighter,
    weapon: Weapon,
    **how: Any,
) -> Blow:
    """Attack with a weapon in hand, in the way that `shaped` takes."""
    blow = shaped(fight, attacker, target, weapon, **how)
    fight.refuse(why_not_now(fight, attacker) or why_not_attack(fight, blow))
    make_attack(fight, blow)
    return blow


def shaped(
    fight: NovusFight,
    attacker: Fighter,
    target: Fighter,
    weapon: Weapon,
    *,
    defensively: bool = False,
    damage_type: str = "",
    distance: int = 0,
    to_subdue: bool = False,
    move: str = "",
    called: str = "",
    second: Fighter | None = None,
    both: bool = False,
    cover: str = "",
    behind: bool = False,
    stealth: bool = False,
) -> Blow:
    """`distance` is in feet, for a shot that no grid measures."""
    blow = aimed(fight, attacker, target, weapon)
    if move:
        use_move(blow, MOVES[abbreviated(move, MOVES, "move to attack with")])
    if called:
        blow.part = PARTS[abbreviated(called, PARTS, "part to aim at")]
    if cover:
        blow.cover = COVERS[abbreviated(cover, COVERS, "cover")]
    blow.defensive = blow.defensive or defensively
    blow.damage_type = damage_type or blow.damage_type
    blow.feet, blow.to_subdue, blow.second = distance, to_subdue, second
    blow.with_both, blow.is_behind, blow.by_stealth = both, behind, stealth
    blow.short = is_a_point_short_of(fight, attacker, cost_of(fight, blow))
    return blow


def aimed(fight: NovusFight, attacker: Fighter, target: Fighter, weapon: Weapon) -> Blow:
    """A plain attack, or the one that has been declared."""
    check_on_sheet(attacker, attacker.sheet.weapons, weapon, weapon.name)
    blow = Blow(attacker, target, weapon)
    blow.defensive = attacker.is_parrying
    if attacker.declared_move:
        use_move(blow, MOVES[attacker.declared_move])
    if fight.leeway > 0:
        blow.short = is_a_point_short_of(fight, attacker, cost_of(fight, blow))
    return blow


def use_move(blow: Blow, move: Move) -> None:
    blow.move, blow.keeps_load = move, move.loads
    if move is CUT and SLASH in blow.weapon.types:
        blow.damage_type = SLASH


def cost_of(fight: NovusFight, blow: Blow) -> i64:
    cost = (
        blow.weapon.cost if blow.move is None else blow.move.cost(fight, blow.attacker, blow.weapon)
    )
    if blow.with_both:
        return SEVERAL_ATTACKS_COST + cost - blow.weapon.cost
    return cost


def make_attack(fight: NovusFight, blow: Blow) -> None:
    """Pay for an attack that has been allowed, and strike."""
    attacker, move, cost = blow.attacker, blow.move, cost_of(fight, blow)
    attacker.points += attacker.set_aside
    attacker.set_aside = 0
    spend(attacker, cost - 1 if blow.short else cost)
    attacker.attacks_made += 1
    if blow.defensive and not attacker.is_parrying:
        fight_defensively(fight, attacker)
    if blow.with_both:
        attacker.off_hand_target, fight.off_hands_wait = blow.target.index, True
    if move is not None:
        if attacker.declared_move != move.name:
            change_defense(fight, attacker, move)
        attacker.declared_move = ""
    deliver(fight, blow)
    if move is not None and move.arrows > 1:
        follow_with_arrow(fight, blow)


def follow_with_arrow(fight: NovusFight, first: Blow) -> None:
    """It left the bow with the first, so only the death of its target stops it."""
    arrow = first.aimed_at(first.second or first.target)
    arrow.move, arrow.part, arrow.keeps_load = first.move, first.part, True
    if is_in_play(arrow.target):
        deliver(fight, arrow)


def strike_with_off_hand(fight: NovusFight, me: Fighter) -> None:
    """After everyone's first actions. If its target is down or out of reach, another may serve."""
    foe: Fighter | None = fight.combatants[me.off_hand_target]
    me.off_hand_target = NO_ONE
    if not me.up or me.lost_turn() or not me.has_off_hand() or fight.decided:
        return
    weapon = me.sheet.weapons[me.sheet.off_hand]
    if foe is None or not foe.up or not in_range(fight, me, foe, weapon):
        foe = choose_foe(fight, OFF_HAND, me, weapon, [])
    if foe is not None and me.has_use_of(weapon) and is_loaded(me, weapon):
        blow = Blow(me, foe, weapon)
        blow.is_off_hand, blow.defensive = True, me.is_parrying
        deliver(fight, blow)


def why_not_attack(fight: NovusFight, blow: Blow, knows_any_move: bool = False) -> str:
    """The rule that forbids this attack now, or nothing."""
    attacker, weapon, cost = blow.attacker, blow.weapon, cost_of(fight, blow)
    if blow.move is not None and (
        rule := why_not_that_move(fight, blow, blow.move, knows_any_move)
    ):
        return rule
    if not can_pay(attacker, cost, attacker.points + attacker.set_aside) and not blow.short:
        return why_not_spend(attacker, cost, f"An attack with {weapon.name}", attacker.set_aside)
    if attacker.attacks_made >= fight.house.attacks_a_round:
        return f"{attacker.name} has no attack left this round."
    if not attacker.holds(weapon):
        return f"{attacker.name} doesn't have {weapon.name} in hand."
    if not attacker.can_wield(weapon) or not attacker.has_use_of(weapon):
        return why_not_wield(attacker, weapon)
    if not is_loaded(attacker, weapon) and not blow.keeps_load:
        return f"{weapon.name} isn't loaded."
    return why_not_at(fight, blow, blow.target) or why_not_that_way(fight, blow)


def why_not_at(fight: NovusFight, blow: Blow, target: Fighter) -> str:
    attacker, weapon = blow.attacker, blow.weapon
    if target.index == attacker.index or not is_in_play(target):
        return f"{attacker.name} can't attack {target.name}."
    more_feet = 0 if blow.move is None else blow.move.more_feet
    if not in_range(fight, attacker, target, weapon, more_feet):
        too_far = f"{target.name} is out of range of {weapon.name}, or behind a wall."
        return why_barred(fight, attacker, target, weapon) or too_far
    if blow.feet > 0:
        limit: int = max(range_of(fight, weapon, more_feet), fight.house.square_feet)
        if blow.feet > limit:
            return f"{weapon.name} reaches {limit} ft, and not {blow.feet}."
    return ""


def why_not_that_move(fight: NovusFight, blow: Blow, move: Move, is_known: bool) -> str:
    me = blow.attacker
    if me.declared_move and me.declared_move != move.name:
        return f"{me.name} has declared {me.declared_move}, and an attack takes only one move."
    rule = (why_not_suited if is_known else why_not_use)(me, blow.weapon, move)
    return rule or move.why_not(fight, blow)


def why_not_that_way(fight: NovusFight, blow: Blow) -> str:
    me, weapon = blow.attacker, blow.weapon
    if blow.defensive and (rule := why_not_parry(me, weapon)):
        return rule
    if blow.damage_type not in weapon.types:
        return f"{weapon.name} can {listed(weapon.types, 'or')}, but not {blow.damage_type}."
    if blow.part != ANYWHERE and not fight.house.called_shots:
        return "A house rule has taken called shots out of play."
    if blow.with_both and (weapon is not me.in_hand or not me.has_off_hand()):
        return f"{me.name} hasn't {weapon.name} in one hand and an `off_hand` weapon in the other."
    if blow.with_both and weapon.slot == me.sheet.off_hand:
        return f"{weapon.name} is the off hand's weapon. Begin with another."
    if blow.second is None:
        return ""
    if blow.move is None or blow.move.arrows == 1:
        return "Only a Double Shot has a second target."
    return why_not_at(fight, blow, blow.second)
