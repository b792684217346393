"""Where `smart` stands: behind an enemy, well back from it, in cover, and off hazards."""

from fracas.core.combat import ways
from fracas.core.combat.encounter import ADVANCE
from fracas.core.combat.footwork import NO_PATH
from fracas.core.combat.objectives import must_not_fall
from fracas.core.map.board import Board
from fracas.core.map.grid import (
    COVER,
    Square,
    distance,
    nearest_in,
    neighbor,
)
from fracas.core.map.occupancy import EMPTY
from fracas.games.toad.rules.check import has_to_swim, is_hampered_by_water
from fracas.games.toad.rules.defense import cover_against, opposite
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
from fracas.games.toad.tactics.before_attack import FOOTWORK, advance, open_held_door, short_search


def way_to_flank(fight: ToadFight, board: Board, me: Fighter, target: Fighter) -> list[Square]:
    """To the square across from a friend who is at the target, if this turn's steps get there."""
    steps = steps_left(fight, me)
    apart = distance(me.at, target.at)
    if me.size > 1 or target.size > 1:
        return NO_PATH
    if apart > steps + 1 or (apart == 1 and opposite(fight, me.at, target) is not None):
        return NO_PATH
    for direction in range(8):
        who = board.occupant(neighbor(target.at, direction))
        if who == EMPTY or who == me.index or fight.combatants[who].side != me.side:
            continue
        square = neighbor(target.at, (direction + 4) % 8)
        is_open = board.is_free(square) and distance(me.at, square) <= steps
        if is_open and fight.combatants[who].can_act():
            return safe_way(fight, board, me, square)
    return NO_PATH


def is_perilous(board: Board, me: Fighter, square: Square) -> bool:
    return board.is_on_hazard(square, me.size) and not me.is_flying


def safe_way(fight: ToadFight, board: Board, me: Fighter, square: Square) -> list[Square]:
    """If this turn's steps get there, with no hazard and no swim that it can avoid."""
    passing, steps = short_search(fight, me, ways.DREAD), steps_left(fight, me)
    if fight.may_be_wet and is_hampered_by_water(me) and not has_to_swim(fight, me):
        passing.water_cost = steps + 1
    path = board.route(me.at, me.side, square, 0, passing, steps)
    if not path or path[-1] != square or board.cost(path, passing) > steps:
        return NO_PATH
    return path


def is_near_cover(board: Board, me: Fighter, steps: int) -> bool:
    x, y = me.at
    for down in range(y - steps, y + steps + 1):
        for across in range(x - steps, x + steps + 1):
            if board.grid.terrain_at((across, down)) == COVER:
                return True
    return False


def find_better_ground(
    fight: ToadFight, board: Board, me: Fighter, target: Fighter, reach: int
) -> bool:
    """Step off a hazard, or into cover from one who shoots, with the target still in reach."""
    if not board.grid.is_rough or me.is_flying or why_not_move(me):
        return False
    in_peril, steps = is_perilous(board, me, me.at), steps_left(fight, me)
    if not in_peril:
        is_exposed = reach > 1 and FOOTWORK.shoots(target) and cover_against(fight, target, me) == 0
        if not is_exposed or me.size > 1 or not is_near_cover(board, me, steps + 1):
            return False
    for ring in board.rings(me.at, me.side, NoPassing(fight, me), steps):
        for square in ring:
            is_better = in_peril or board.grid.has_cover(
                nearest_in(target.at, target.size, square), square
            )
            if is_better and not is_perilous(board, me, square):
                is_near = board.reaches(square, target.at, reach, me.size, target.size)
                if is_near and (path := safe_way(fight, board, me, square)):
                    walk(fight, me, path)
                    return True
    return False


def hurry(fight: ToadFight, me: Fighter, steps: int, will_attack: bool) -> None:
    """Run if walking won't cover the steps. Sprint if that alone gets there, with Vit to spare."""
    if steps <= steps_left(fight, me) or me.pace_in == fight.round or me.has_rolled:
        return
    if has_to_swim(fight, me):
        return
    is_fresh = 4 * me.health > 3 * me.sheet.vit and me.exerted_in != fight.round
    takes_a_sprint = steps_at(fight, me, RUNNING) < steps <= steps_at(fight, me, SPRINTING)
    set_pace(fight, me, SPRINTING if will_attack and is_fresh and takes_a_sprint else RUNNING)


def find_range(fight: ToadFight, me: Fighter, target: Fighter, weapon: Weapon) -> None:
    """Walk into close range, or if there already, to a better place in it."""
    reach = max(weapon.range, weapon.reach)
    if why_not_move(me) or target.at == me.at:
        return
    open_held_door(fight, me, target, reach)
    if not fight.reaches(me, target, reach):
        path = ways.route(fight, me, target, reach, short_search(fight, me, ways.DREAD))
        advance(fight, me, FOOTWORK.behind_the_front(fight, me, path), ways.DREAD)
        return
    board, is_a_foe = fight.board, target.side != me.side
    if board is not None and is_a_foe and find_better_ground(fight, board, me, target, reach):
        return
    if weapon.range > 0:
        keep_back(fight, me, target, reach)


def has_a_ward(fight: ToadFight, me: Fighter) -> bool:
    has_goals = len(fight.encounter.scenario.goals) > 0
    return has_goals and any(must_not_fall(fight, each) for each in fight.allies(me))


def keep_back(fight: ToadFight, me: Fighter, mark: Fighter | None, reach: int) -> None:
    """Back away from those who could walk up and strike, keeping any mark in reach and sight."""
    if not fight.has_places or me.stance == ADVANCE or not me.up or why_not_move(me):
        return
    if mark is not None and has_a_ward(fight, me):
        return
    if mark is not None and FOOTWORK.shoots(mark) and cover_against(fight, mark, me) > 0:
        return
    advance(
        fight,
        me,
        FOOTWORK.way_back(fight, me, steps_left(fight, me), mark, reach, must_escape=False),
    )
