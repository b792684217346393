"""Where `smart` would rather stand: off a hazard, behind cover, out of harm's way or at an exit."""

from typing import Final

from fracas.core.combat.objectives import is_at_an_exit, way_out
from fracas.core.combat.tactics import shortlist
from fracas.core.combat.ways import DREAD, along_line, suit
from fracas.core.map.board import Board
from fracas.core.map.grid import Square
from fracas.core.map.search import Passing
from fracas.games.novus.rules.movement import A_RUN, set_out, squares_in, walking_rate, why_not_move
from fracas.games.novus.rules.running import farthest_from, room_at
from fracas.games.novus.state.fight import NovusFight
from fracas.games.novus.state.fighter import Fighter
from fracas.games.novus.tactics.before_attack import break_free, get_up, short_search
from fracas.games.novus.tactics.estimates import usual_weapon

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


def fall_back(fight: NovusFight, me: Fighter, moves: int) -> None:
    """As far from the enemy as those moves go."""
    board, enemies = fight.board, shortlist(fight, me)
    if not fight.has_places or moves <= 0 or why_not_move(fight, me):
        return
    if board is None:
        steps = min(FARTHEST_SHIFT, squares_in(fight, me, moves))
        passing = suit(Passing(), me)
        steps //= passing.cost_of(fight.encounter.scenario.ground)
        for path in along_line(me, steps), along_line(me, -steps):
            if path and room_at(enemies, path[-1]) >= room_at(enemies, me.at) + steps:
                set_out(fight, me, path, passing)
                return
        return
    best = farthest_from(enemies, me.at, safe_squares(fight, board, me, moves))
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
