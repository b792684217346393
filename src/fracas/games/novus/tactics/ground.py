"""Where `smart` would rather stand: at a foe, in cover, out of harm's way or at an exit."""

from typing import Final

from fracas.core.combat.objectives import is_at_an_exit, is_wanted, way_out
from fracas.core.combat.tactics import shortlist
from fracas.core.combat.ways import DREAD, suit
from fracas.core.map.board import Board
from fracas.core.map.grid import Square
from fracas.core.map.search import Passing
from fracas.games.novus.rules.action_points import DODGE_COST, POINTS_A_ROUND
from fracas.games.novus.rules.movement import A_RUN, set_out, squares_in, walking_rate, why_not_move
from fracas.games.novus.rules.running import farthest_from
from fracas.games.novus.rules.weapons import in_range
from fracas.games.novus.state.fight import NovusFight
from fracas.games.novus.state.fighter import Fighter
from fracas.games.novus.state.sheet import Weapon
from fracas.games.novus.tactics.before_attack import (
    FOOTWORK,
    break_free,
    close_in,
    get_up,
    give_ground,
    go_toward,
    short_search,
    would_go_back_and_forth,
)
from fracas.games.novus.tactics.estimates import usual_weapon
from fracas.games.novus.tactics.judgment import moves_to_reach, worth_now

# Looking over more squares than this each way would cost more than a better one is worth.
FARTHEST_SHIFT: Final = 6


def is_in_danger(board: Board, me: Fighter, square: Square) -> bool:
    return board.is_on_hazard(square, me.size) and not me.is_flying


def safe_squares(fight: NovusFight, board: Board, me: Fighter, moves: int) -> list[Square]:
    """Those with no hazard that so many moves get to, the nearest first."""
    if moves <= 0 or why_not_move(fight, me):
        return []
    steps = min(FARTHEST_SHIFT, squares_in(fight, me, moves))
    rings = board.rings(me.at, me.side, suit(Passing(), me), steps)
    return [each for ring in rings for each in ring if not is_in_danger(board, me, each)]


def shift_to(fight: NovusFight, board: Board, me: Fighter, square: Square, moves: int) -> bool:
    """Unless the way crosses a hazard, or going round one takes more moves."""
    passing = suit(Passing(), me)
    passing.dread = DREAD
    path = board.route(me.at, me.side, square, 0, passing)
    if board.cost(path, passing) > squares_in(fight, me, moves):
        return False
    if not is_in_danger(board, me, me.at) and any(is_in_danger(board, me, e) for e in path):
        return False
    set_out(fight, me, path, passing)
    return True


def step_off_hazard(fight: NovusFight, board: Board, me: Fighter, moves: int) -> None:
    """To a square beside an enemy, if there is one, so as to stay in the fight."""
    if is_in_danger(board, me, me.at):
        squares, enemies = safe_squares(fight, board, me, moves), shortlist(fight, me)
        beside = [
            square
            for square in squares
            if any(board.reaches(square, e.at, 1, me.size, e.size) for e in enemies)
        ]
        if squares:
            shift_to(fight, board, me, (beside or squares)[0], moves)


def take_cover(
    fight: NovusFight, board: Board, me: Fighter, target: Fighter, reach: int, moves: int
) -> None:
    """From the first enemy who shoots, on a square from which the target is within `reach`."""
    shooters = [each for each in shortlist(fight, me) if not usual_weapon(each).melee]
    if not shooters or me.is_flying or board.grid.has_cover(shooters[0].at, me.at):
        return
    for square in safe_squares(fight, board, me, moves):
        is_covered = board.grid.has_cover(shooters[0].at, square)
        can_shoot = is_covered and board.reaches(square, target.at, reach, me.size, target.size)
        if can_shoot and shift_to(fight, board, me, square, moves):
            return


def approach(fight: NovusFight, me: Fighter, target: Fighter, weapon: Weapon) -> Fighter:
    """Returns the target, as `close_in` does."""
    moves = moves_to_reach(fight, me, target, weapon)
    if moves == 0:
        return target
    spare, a_move = me.points + me.set_aside - weapon.cost, squares_in(fight, me, 1)
    # It runs if that brings an attack within reach, or if it will walk off the penalty.
    is_far = moves > A_RUN * POINTS_A_ROUND + max(0, spare)
    if is_far or spare + fight.leeway < moves <= A_RUN * spare:
        me.pace = A_RUN * walking_rate(me)
    if moves > A_RUN * max(0, spare) + fight.leeway and stops_short(fight, me, target, weapon):
        is_urgent = len(fight.encounter.scenario.goals) > 0
        go_toward(fight, me, target, 1 + (1 if is_urgent else A_RUN) * a_move, DREAD)
    else:
        target = close_in(fight, me, target, weapon, is_wary=True)
    me.pace = 0
    return target


def one_in_range(fight: NovusFight, me: Fighter, weapon: Weapon) -> Fighter | None:
    """The best to attack from where it stands."""
    best, most = None, 0
    for enemy in shortlist(fight, me):
        if in_range(fight, me, enemy, weapon):
            worth = worth_now(fight, me, enemy, weapon)
            if worth > most:
                best, most = enemy, worth
    return best


def stops_short(fight: NovusFight, me: Fighter, foe: Fighter, weapon: Weapon) -> bool:
    """One who can't strike this turn needs only to be a run away, while friends shoot."""
    if me.stance or not weapon.melee or weapon.cost >= me.whole or is_wanted(fight, me, foe):
        return False
    return not FOOTWORK.could_shoot(foe) and FOOTWORK.lead_in_shooters(fight, me) >= 0


def keep_distance(fight: NovusFight, me: Fighter) -> None:
    """With the points that are left. One who could dodge instead moves only to get clear."""
    if me.points > 0 and me.has_acted and not would_go_back_and_forth(me):
        shoots = FOOTWORK.shoots(me)
        if shoots or me.attacks_made > 0:
            give_ground(fight, me, me.points, must_escape=not shoots or me.points >= DODGE_COST)


def fall_back(fight: NovusFight, me: Fighter, moves: int) -> None:
    """As far from the enemy as those moves go."""
    board = fight.board
    if board is None:
        give_ground(fight, me, moves, must_escape=False)
    elif moves > 0 and not why_not_move(fight, me):
        best = farthest_from(shortlist(fight, me), me.at, safe_squares(fight, board, me, moves))
        if best != me.at:
            shift_to(fight, board, me, best, moves)


def run_for_exit(fight: NovusFight, board: Board, me: Fighter, exits: list[Square]) -> bool:
    """False if it is no nearer, and not there, so that it had better fight."""
    start = me.at
    break_free(fight, me)
    get_up(fight, me)
    if not why_not_move(fight, me) and not is_at_an_exit(fight, me):
        me.pace = A_RUN * walking_rate(me)
        passing = short_search(fight, me, DREAD)
        set_out(fight, me, way_out(board, me, exits, passing), passing)
        me.pace = 0
    return me.at != start or is_at_an_exit(fight, me) or not me.up
