"""What `smart` does about the target that it has chosen: where it goes, and how it strikes."""

from fracas.core.combat import ways
from fracas.core.combat.combatant import gap
from fracas.core.combat.encounter import ADVANCE
from fracas.games.toad.rules.charge import (
    charge,
    charging,
    is_in_melee,
    way_in,
    why_never_charge,
    why_not_charge,
    why_not_start,
)
from fracas.games.toad.rules.movement import set_pace, steps_at, walk, why_not_move, why_not_pace
from fracas.games.toad.state.fight import ToadFight
from fracas.games.toad.state.fighter import Fighter
from fracas.games.toad.state.sheet import RUNNING, Weapon
from fracas.games.toad.tactics.alternatives import Alternative
from fracas.games.toad.tactics.answers import (
    should_make_effort,
)
from fracas.games.toad.tactics.attacks import AttackCount, attack_or_wrestle, should_charge
from fracas.games.toad.tactics.before_attack import (
    FOOTWORK,
    advance,
    band_after_a_walk,
    in_range,
    is_able,
    open_held_door,
    short_search,
    within_reach,
    worth_from_here,
)
from fracas.games.toad.tactics.estimates import routine_of
from fracas.games.toad.tactics.positioning import (
    find_range,
    hurry,
    is_perilous,
    way_to_flank,
)
from fracas.games.toad.tactics.powers import routine_worth, try_routine


def act_from_here(fight: ToadFight, me: Fighter, target: Fighter, weapon: Weapon) -> None:
    """With no further move."""
    if is_able(fight, me):
        was_stopped, me.is_stopped = me.is_stopped, True
        target = within_reach(fight, me, target, weapon)
        close_and_act(fight, me, target, weapon)
        me.is_stopped = was_stopped


def prefers_routine(fight: ToadFight, me: Fighter, target: Fighter, weapon: Weapon) -> bool:
    worth = routine_worth(fight, me, target)
    if worth == 0 or worth < worth_from_here(fight, me, target, weapon):
        return False
    is_near = band_after_a_walk(fight, me, target, weapon) == 0
    return not is_near or worth >= AttackCount(fight, me, target, weapon, 0).worth


def shortest_of(weapons: list[Weapon]) -> Weapon:
    shortest = weapons[0]
    for weapon in weapons:
        if max(weapon.range, weapon.reach) < max(shortest.range, shortest.reach):
            shortest = weapon
    return shortest


def leaves_melee_to_others(fight: ToadFight, me: Fighter, weapon: Weapon) -> bool:
    """Whether it is a caster, with friends to stand in front."""
    if weapon.range > 0 or me.stance == ADVANCE or not me.sheet.spells:
        return False
    return len(FOOTWORK.those_in_front(fight, me)) > 0


def longest_spell(caster: Fighter) -> Weapon:
    best = caster.sheet.spells[0].weapon
    for spell in caster.sheet.spells:
        if spell.hostile and spell.seconds == 0 and spell.weapon.range > best.range:
            best = spell.weapon
    return best


def close_and_act(fight: ToadFight, me: Fighter, target: Fighter, weapon: Weapon) -> None:
    alternative, steps = Alternative(fight, me), me.steps
    alternative.weigh(target)
    by_routine = len(me.sheet.abilities.routine) > 0 and prefers_routine(fight, me, target, weapon)
    if by_routine:
        weapon, worth = shortest_of(routine_of(me)), routine_worth(fight, me, target)
    else:
        worth = worth_from_here(fight, me, target, weapon)
    stays_out = leaves_melee_to_others(fight, me, weapon)
    if alternative.worth > (worth // 2 if stays_out else worth):
        alternative.run()
        if me.has_acted or me.steps > steps:
            return
    if stays_out and fight.has_places and not is_in_melee(fight, me):
        find_range(fight, me, target, longest_spell(me))
        return
    if fight.has_places and not why_not_move(me):
        take_position(fight, me, target, weapon, may_charge=not by_routine)
        if me.has_acted or not me.up:
            return
    target = within_reach(fight, me, target, weapon)
    if by_routine and try_routine(fight, me, target):
        return
    if in_range(fight, me, target, weapon):
        attack_or_wrestle(fight, me, target, weapon)
    elif alternative.worth > 0 and me.steps == steps:
        alternative.run()


def charges_at_a_run(fight: ToadFight, me: Fighter, target: Fighter, weapon: Weapon) -> bool:
    """The steps of a run add more to the blow than its penalty takes off."""
    steps, board = steps_at(fight, me, RUNNING), fight.board
    if weapon.range > 0 or not target.up or not 0 < gap(me, target) - weapon.reach <= steps:
        return False
    if why_not_start(fight, me) or why_not_pace(fight, me, RUNNING):
        return False
    is_worth_it = should_charge(fight, me, target, weapon)
    if not is_worth_it and (me.sheet.spells or FOOTWORK.shoots(me)):
        return False
    blow = charging(fight, me, target, weapon, steps)
    path = way_in(fight, blow, steps, RUNNING)
    if board is not None and any(is_perilous(board, me, square) for square in path):
        return False
    if why_never_charge(fight, blow, path) or why_not_charge(fight, blow, path, RUNNING):
        return False
    if not is_worth_it and len(path) <= me.sheet.steps:  # It can walk up instead.
        return False
    set_pace(fight, me, RUNNING)
    charge(fight, me, target, weapon, effort=should_make_effort(fight, me, target, weapon))
    return True


def take_position(
    fight: ToadFight, me: Fighter, target: Fighter, weapon: Weapon, may_charge: bool
) -> None:
    """Keep back, flank, charge or close in."""
    board, reach = fight.board, weapon.range if weapon.range > 0 else weapon.reach
    open_held_door(fight, me, target, reach)
    if may_charge and charges_at_a_run(fight, me, target, weapon):
        return
    if weapon.range == 0 and board is not None and (path := way_to_flank(fight, board, me, target)):
        walk(fight, me, path)
    elif fight.reaches(me, target, reach):
        find_range(fight, me, target, weapon)
    else:
        passing = short_search(fight, me, ways.DREAD)
        path = ways.route(fight, me, target, reach, passing)
        arrives = len(path) > 0 and ways.arrives(fight, me, path, target, reach)
        steps = ways.cost_of(fight, path, passing)
        if not arrives and in_range(fight, me, within_reach(fight, me, target, weapon), weapon):
            return
        if weapon.range == 0 or not in_range(fight, me, target, weapon):
            hurry(fight, me, steps, will_attack=arrives)
        advance(
            fight,
            me,
            FOOTWORK.behind_the_front(fight, me, path) if weapon.range > 0 else path,
            ways.DREAD,
        )
        open_held_door(fight, me, target, reach)
