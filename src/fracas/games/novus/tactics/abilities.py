"""Getting a routine or a power under way, and finding a foe that can be struck at all."""

from mypy_extensions import i64

from fracas.core.abilities.actions import make_routine, why_not_routine
from fracas.core.abilities.choice import PowerChoice
from fracas.core.combat.encounter import HOLD
from fracas.core.combat.tactics import nearest, nearest_enemy, shortlist
from fracas.core.combat.ways import arrives, cost_of, route
from fracas.games.novus.rules.action_points import SEVERAL_ATTACKS_COST, can_pay
from fracas.games.novus.rules.defense import defense_total
from fracas.games.novus.rules.movement import set_out, squares_in, why_not_move
from fracas.games.novus.rules.weapons import in_range, is_at_hand, range_of, why_barred
from fracas.games.novus.state.conditions import PRONE
from fracas.games.novus.state.fight import NovusFight
from fracas.games.novus.state.fighter import Fighter
from fracas.games.novus.state.sheet import Weapon
from fracas.games.novus.tactics.before_attack import can_use, go_toward, short_search
from fracas.games.novus.tactics.estimates import routine_damage


def is_open(fight: NovusFight, me: Fighter, foe: Fighter, weapon: Weapon) -> bool:
    """Whether nothing stands between them that moving wouldn't mend."""
    if me.stays_put():
        return in_range(fight, me, foe, weapon)
    return not why_barred(fight, me, foe, weapon)


def find_opening(
    fight: NovusFight, me: Fighter, target: Fighter, usual: Weapon
) -> tuple[Fighter, Weapon]:
    """Another foe for that weapon, or else another weapon."""
    enemies = fight.enemies(me) if fight.board is None else shortlist(fight, me)
    for weapon in [usual, *me.sheet.weapons]:
        if can_use(fight, me, weapon):
            if is_open(fight, me, target, weapon):
                return target, weapon
            foe = nearest(me, [each for each in enemies if is_open(fight, me, each, weapon)])
            if foe is not None:
                return foe, weapon
    return nearest_enemy(fight, me) if me.stance == HOLD else target, usual


def routine_reach(fight: NovusFight, me: Fighter, foe: Fighter) -> int:
    """In squares, of the shortest of its attacks that could strike that foe. With none, 0."""
    shortest = 0
    for name in me.sheet.abilities.routine:
        weapon = me.attack_called(name)
        if is_at_hand(me, weapon) and is_open(fight, me, foe, weapon):
            reach: int = fight.squares(range_of(fight, weapon))
            shortest = min(shortest or reach, reach)
    return shortest


def routine_worth(fight: NovusFight, me: Fighter, foe: Fighter) -> i64:
    """If it can be made this turn, from here or, by a house rule, a point short."""
    if not me.sheet.abilities.routine:
        return 0
    reach = routine_reach(fight, me, foe)
    if reach == 0 or not can_pay(me, SEVERAL_ATTACKS_COST - fight.leeway, me.points):
        return 0
    defense, is_there = defense_total(fight, foe), fight.reaches(me, foe, reach)
    if not is_there and fight.squares_between(me, foe) - reach > squares_to_spare(fight, me):
        return 0
    if not is_there or me.points < SEVERAL_ATTACKS_COST:
        defense -= fight.house.short_attack or 0
    return routine_damage(fight, me, foe, defense)


def squares_to_spare(fight: NovusFight, me: Fighter) -> int:
    """How far it can go, and still make its routine."""
    moves = me.points - SEVERAL_ATTACKS_COST + fight.leeway
    can_move = moves > 0 and not me.stays_put() and not why_not_move(fight, me)
    return squares_in(fight, me, moves) if can_move else 0


def try_routine(fight: NovusFight, me: Fighter, foe: Fighter, dread: int) -> bool:
    """False if it hasn't made it. One who is prone does better to stand."""
    reach = routine_reach(fight, me, foe)
    if reach == 0 or me.has(PRONE.name):
        return False
    if not fight.reaches(me, foe, reach):
        squares = squares_to_spare(fight, me)
        if squares == 0 or fight.squares_between(me, foe) - reach > squares:
            return False
        passing = short_search(fight, me, dread)
        path = route(fight, me, foe, reach, passing)
        if not arrives(fight, me, path, foe, reach) or cost_of(fight, path, passing) > squares:
            return False
        set_out(fight, me, path, passing)
    if why_not_routine(fight, me, foe):
        return False
    make_routine(fight, me, foe)
    return True


def try_power(fight: NovusFight, me: Fighter, choice: PowerChoice[Fighter], dread: int) -> bool:
    """Use it, or set out to. False if the turn is still there to be used."""
    if choice.power is None:
        return False
    start = me.at
    if not choice.is_in_range():
        go_toward(fight, me, choice.target, choice.reach(), dread)
    return choice.use() or me.at != start
