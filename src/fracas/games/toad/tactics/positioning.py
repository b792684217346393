"""Where `smart` stands: behind an enemy, or well back from it."""

from typing import Final

from fracas.core.map.board import Board
from fracas.core.map.grid import Square, direction_of, distance, line, neighbor
from fracas.core.map.occupancy import EMPTY
from fracas.games.toad.rules.defense import opposite
from fracas.games.toad.rules.movement import (
    NoPassing,
    set_pace,
    steps_at,
    steps_left,
    walk,
    why_not_move,
)
from fracas.games.toad.state.fight import ToadFight
from fracas.games.toad.state.fighter import Fighter
from fracas.games.toad.state.sheet import RUNNING, SPRINTING, Weapon
from fracas.games.toad.tactics.before_attack import short_search

AWAY: Final = [0, 1, 7, 2, 6]  # Turns from straight back.
NO_PATH: Final[list[Square]] = []


def way_to_flank(fight: ToadFight, board: Board, me: Fighter, target: Fighter) -> list[Square]:
    """To the square across from a friend who is at the target, if this turn's steps get there."""
    steps = steps_left(fight, me)
    gap = distance(me.at, target.at)
    if gap > steps + 1 or (gap == 1 and opposite(fight, me.at, target) is not None):
        return NO_PATH
    for direction in range(8):
        who = board.occupant(neighbor(target.at, direction))
        if who == EMPTY or who == me.index or fight.combatants[who].side != me.side:
            continue
        square = neighbor(target.at, (direction + 4) % 8)
        is_open = board.is_free(square) and distance(me.at, square) <= steps
        if is_open and fight.combatants[who].can_act():
            path = board.route(me.at, me.side, square, 0, short_search(fight, me), steps)
            return path if path and path[-1] == square else NO_PATH
    return NO_PATH


def hurry(fight: ToadFight, me: Fighter, steps: int, will_attack: bool) -> None:
    """Run if walking won't cover the steps. Sprint if that alone gets there, with Vit to spare."""
    if steps <= steps_left(fight, me) or me.pace_in == fight.round or me.has_rolled:
        return
    is_fresh = 4 * me.health > 3 * me.sheet.vit and me.exerted_in != fight.round
    takes_a_sprint = steps_at(fight, me, RUNNING) < steps <= steps_at(fight, me, SPRINTING)
    set_pace(fight, me, SPRINTING if will_attack and is_fresh and takes_a_sprint else RUNNING)


def find_range(fight: ToadFight, board: Board, me: Fighter, mark: Square, weapon: Weapon) -> None:
    """Walk into close range of a mark, or if there already, back toward the edge of it."""
    reach = max(weapon.range, weapon.reach)
    if why_not_move(me) or mark == me.at:
        return
    if not board.reaches(me.at, mark, reach):
        path = board.route(me.at, me.side, mark, reach, short_search(fight, me))
        walk(fight, board, me, board.shorten(path, steps_left(fight, me)))
    elif weapon.range > 0:
        keep_back(fight, board, me, mark, reach)


def keep_back(fight: ToadFight, board: Board, me: Fighter, mark: Square, reach: int) -> None:
    """Back away from one who could walk up and strike, keeping the mark in reach and sight."""
    near = fight.nearest_seen(me, 1, me.at)
    if not near or distance(me.at, near[0].at) > near[0].sheet.spm + 1:
        return
    enemy = near[0]
    back, passing = direction_of(enemy.at, me.at), NoPassing(fight, me)
    best_way, best_steps, best_gap = 0, 0, distance(me.at, enemy.at)
    for turn in AWAY:
        way, here = (back + turn) % 8, me.at
        for steps in range(1, steps_left(fight, me) + 1):
            there = neighbor(here, way)
            if not board.grid.allows_step(here, there) or not board.is_free(there):
                break
            here, gap = there, distance(there, enemy.at)
            if gap > best_gap and board.reaches(here, mark, reach):
                best_way, best_steps, best_gap = way, steps, gap
            if board.is_a_stop(board.grid.number(here), me.side, passing):
                break
        if best_gap > enemy.sheet.spm + 1:
            break
    walk(fight, board, me, line(me.at, best_way, best_steps))
