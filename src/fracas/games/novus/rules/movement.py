"""Moving, doors, lying down and getting up."""

from typing import Final

from fracas.core.combat.combatant import GONE, NO_ONE, gap_to
from fracas.core.combat.ways import DREAD, along_line, cost_of, route, shorten, suit
from fracas.core.errors import IllegalAction
from fracas.core.map.board import Board
from fracas.core.map.grid import LARGEST, Square, distance
from fracas.core.map.search import Passing, is_barred
from fracas.games.novus.events import StoodUp
from fracas.games.novus.rules.action_points import (
    MOVE_COST,
    STAND_COST,
    lose_the_rest,
    spend,
    why_not_spend,
)
from fracas.games.novus.state.conditions import PRONE, RUNNING
from fracas.games.novus.state.fight import NovusFight
from fracas.games.novus.state.fighter import NO_SQUARES, Fighter

A_RUN: Final = 2  # Times the Movement Rate.
FEET_A_PENALTY: Final = 5  # Beyond a run.
WHEELING: Final = 3  # Steps, which take a mount round its rider.


def movement_rate(fighter: Fighter) -> int:
    """The feet that one move covers."""
    if fighter.pace > 0:
        return fighter.pace
    return walking_rate(fighter)


def walking_rate(fighter: Fighter) -> int:
    if fighter.is_ridden:
        return 0
    if fighter.is_flying:
        return fighter.sheet.abilities.flight // (1 if fighter.sheet.can_dodge else 2)
    if fighter.mounted:
        return fighter.sheet.mounted_move
    return fighter.sheet.move // 2 if fighter.has_useless_leg() else fighter.sheet.move


def feet_in_hand(fighter: Fighter) -> int:
    """What a door has left of a move."""
    if fighter.walks_on:
        return fighter.feet_left
    return 0


def moves_to_cover(fighter: Fighter, feet: int) -> int:
    rate = max(1, movement_rate(fighter))
    return (max(0, feet) + rate - 1) // rate


def moves_for(fight: NovusFight, fighter: Fighter, squares: int) -> int:
    """How many moves that many squares take, for one who can move at all."""
    return moves_to_cover(fighter, squares * fight.house.square_feet - feet_in_hand(fighter))


def squares_in(fight: NovusFight, fighter: Fighter, moves: int) -> int:
    return (moves * movement_rate(fighter) + feet_in_hand(fighter)) // fight.house.square_feet


def why_not_move(fight: NovusFight, fighter: Fighter) -> str:
    if fighter.has(PRONE.name):
        return f"{fighter.name} is prone, and must stand up before moving."
    if fighter.is_held():
        return f"{fighter.name} is held, and must `break` free before moving."
    if fighter.is_ridden:
        return f"{fighter.name} goes where its rider takes it."
    if is_stranded(fight, fighter):
        return f"{fighter.name}'s mount can't move. `dismount` first."
    return f"{fighter.name} has a Movement Rate of 0." if movement_rate(fighter) == 0 else ""


def is_stranded(fight: NovusFight, rider: Fighter) -> bool:
    if rider.steed == NO_ONE or not rider.mounted:
        return False
    steed = fight.combatants[rider.steed]
    return not steed.up or steed.is_grounded()


def squares_left(fight: NovusFight, fighter: Fighter) -> int:
    return (
        0
        if why_not_move(fight, fighter)
        else squares_in(fight, fighter, fighter.points // MOVE_COST)
    )


def move(fight: NovusFight, fighter: Fighter, to: Square) -> None:
    """Go to a square by the shortest way, at an action point for each move it takes."""
    passing = suit(Passing(), fighter)
    walk(fight, fighter, way_to_square(fight, fighter, to, passing), passing)


def way_to_square(
    fight: NovusFight, fighter: Fighter, to: Square, passing: Passing
) -> list[Square]:
    if not fight.has_places:
        raise IllegalAction("This fight has no grid, so everyone is within reach already.")
    if fight.board is not None:
        path = path_to(fight, fight.board, fighter, to, passing)
    elif to[1] != 0 or abs(to[0] - fighter.at[0]) > LARGEST:
        raise IllegalAction(f"This fight is on a line. Give a place near {list(fighter.at)} on it.")
    else:
        path = along_line(fighter, to[0] - fighter.at[0])
    if not path or path[-1] != to:
        raise IllegalAction(f"{fighter.name} has no way to {list(to)}: it is taken, or cut off.")
    return path


def path_to(
    fight: NovusFight, board: Board, fighter: Fighter, to: Square, passing: Passing
) -> list[Square]:
    """It goes round a hazard, if that takes no more moves."""
    if not board.fits(to, fighter.size, fighter.index):
        return []
    path = board.route(fighter.at, fighter.side, to, 0, passing)
    if board.steps_to_hazard(path, fighter.size, fighter.index) == 0:
        return path
    wary = suit(Passing(), fighter)
    wary.dread = DREAD
    around = board.route(fighter.at, fighter.side, to, 0, wary)
    moves = moves_for(fight, fighter, board.cost(around, passing))
    return around if moves <= moves_for(fight, fighter, board.cost(path, passing)) else path


def approach(fight: NovusFight, fighter: Fighter, other: Fighter, feet: int = 0) -> None:
    """Go toward another until within that many feet, or as far as this turn's points allow."""
    if fight.has_places and squares_in(fight, fighter, fighter.points) > 0:
        passing = suit(Passing(), fighter)
        set_out(fight, fighter, route(fight, fighter, other, fight.squares(feet), passing), passing)


def set_out(fight: NovusFight, fighter: Fighter, path: list[Square], passing: Passing) -> None:
    """Go as far along a path as the points allow."""
    if fight.board is not None and fight.board.grid.doors:
        path = open_doors_along(fight, fight.board, fighter, path, passing)
    path = shorten(fight, path, squares_in(fight, fighter, fighter.points), passing)
    if path:
        walk(fight, fighter, path, passing)


def open_doors_along(
    fight: NovusFight, board: Board, fighter: Fighter, path: list[Square], passing: Passing
) -> list[Square]:
    """Walk up to each shut door and open it. Returns what is left of the path."""
    for steps, square in enumerate(path):
        doors = board.shut_doors_along(
            path[steps - 1] if steps else fighter.at, [square], fighter.size
        )
        if not doors:
            continue
        leg = path[:steps]
        if board.shorten(leg, squares_left(fight, fighter), passing) != leg:
            break
        if leg:
            walk(fight, fighter, leg, passing)
        for door in doors:
            if not fighter.up or why_not_open(fight, fighter, door):
                return []
            open_door(fight, fighter, door)
        if leg and fighter.at != leg[-1]:
            return []
        return open_doors_along(fight, board, fighter, path[steps:], passing)
    return path


def why_not_walk(fight: NovusFight, fighter: Fighter, squares: int) -> str:
    cost = MOVE_COST * moves_for(fight, fighter, squares)
    return why_not_move(fight, fighter) or why_not_spend(fighter, cost, "That move")


def walk(fight: NovusFight, fighter: Fighter, path: list[Square], passing: Passing) -> None:
    squares = cost_of(fight, path, passing)
    fight.refuse(why_not_walk(fight, fighter, squares))
    if moves_for(fight, fighter, squares) > fighter.points and not fight.forced:
        steps = len(shorten(fight, path, squares_in(fight, fighter, fighter.points), passing))
        path, fighter.rest_of_move = path[:steps], tuple(path[steps:])
    pay_for(fight, fighter, squares * fight.house.square_feet - feet_in_hand(fighter))
    fighter.walks_on = False
    fight.follow(fighter, path)
    if fighter.steed != NO_ONE and fighter.mounted:
        keep_with_rider(fight, fight.combatants[fighter.steed], fighter)


def keep_with_rider(fight: NovusFight, steed: Fighter, rider: Fighter) -> None:
    """A mount has a square of its own beside its rider's, and beside a foe of theirs if it can."""
    if not fight.has_places or is_stranded(fight, rider):
        return
    passing = suit(Passing(), steed)
    path = route(fight, steed, rider, 1, passing)
    for foe in fight.nearest_enemies(rider, 1, rider.at):
        if fight.reaches(rider, foe, 1) and not fight.source.is_hidden(foe.index):
            nearer = route(fight, steed, foe, 1, passing)
            end = nearer[-1] if nearer else steed.at
            if gap_to(rider, end) <= steed.size and len(nearer) <= len(path) + WHEELING:
                path = nearer
    fight.follow(steed, path)


def finish_move(fight: NovusFight, fighter: Fighter) -> None:
    """One that has run over from the last round, as far as the way is still clear."""
    path, board, passing = list(fighter.rest_of_move), fight.board, suit(Passing(), fighter)
    fighter.rest_of_move = NO_SQUARES
    if why_not_move(fight, fighter) or distance(fighter.at, path[0]) != 1:
        return
    for steps, square in enumerate(path):
        if board is not None and is_barred(board, board.grid.number(square), fighter.side, passing):
            path = path[:steps]
            break
    set_out(fight, fighter, path, passing)


def pay_for(fight: NovusFight, fighter: Fighter, feet: int) -> None:
    moves = moves_to_cover(fighter, feet)
    fighter.feet_left = max(0, moves * movement_rate(fighter) - feet)
    moves = min(moves, fighter.points // MOVE_COST)
    spend(fighter, MOVE_COST * moves)
    fighter.moves_made += moves
    if fighter.pace > 0 and moves > 0:
        tire(fight, fighter, moves)


def tire(fight: NovusFight, runner: Fighter, moves: int) -> None:
    """The penalty for a whole round of running waits for the next."""
    beyond_a_run = (runner.pace - A_RUN * walking_rate(runner)) // FEET_A_PENALTY
    runner.running_penalty += moves * (RUNNING.amount - beyond_a_run)
    runner.moves_run += moves
    rounds = 2 if runner.moves_run >= runner.whole else 1
    fight.impose(runner, RUNNING.of(runner.running_penalty).for_rounds(rounds))


def why_not_open(fight: NovusFight, fighter: Fighter, door: Square) -> str:
    if fight.board is None or not fight.board.is_shut_door(door):
        return f"There is no shut door at {list(door)}."
    if not fight.board.is_beside(door, fighter.at, fighter.size):
        return f"{fighter.name} isn't beside the door at {list(door)}."
    cost = MOVE_COST * moves_to_cover(fighter, fight.house.square_feet - fighter.feet_left)
    return why_not_move(fight, fighter) or why_not_spend(fighter, cost, "Opening a door")


def open_door(fight: NovusFight, fighter: Fighter, door: Square) -> None:
    """It takes a square out of the move before it or the move after it."""
    is_there = fight.board is not None and fight.board.is_shut_door(door)
    fight.refuse(why_not_open(fight, fighter, door), can_force=is_there)
    pay_for(fight, fighter, fight.house.square_feet - fighter.feet_left)
    fighter.walks_on = True
    fight.open_door(fighter, door)


def why_not_move_about(fighter: Fighter) -> str:
    return why_not_spend(fighter, MOVE_COST, "A move")


def move_about(fight: NovusFight, fighter: Fighter) -> None:
    """A move with no grid, which only spends the point."""
    fight.refuse(why_not_move_about(fighter))
    pay_for(fight, fighter, max(1, movement_rate(fighter)))


def knock_prone(fight: NovusFight, fighter: Fighter) -> None:
    if fight.shrugs_off(fighter, PRONE.name):
        return
    fighter.mounted = False
    if not fighter.has(PRONE.name):
        fight.stack(fighter, PRONE.usual())


def why_not_stand(fighter: Fighter) -> str:
    if not fighter.has(PRONE.name):
        return f"{fighter.name} isn't prone."
    return why_not_spend(fighter, STAND_COST, "Standing up")


def stand_up(fight: NovusFight, fighter: Fighter) -> None:
    fight.refuse(why_not_stand(fighter))
    spend(fighter, STAND_COST)
    fight.lift(fighter, PRONE.name)
    if fight.log.kept:
        fight.log.add(StoodUp(fighter.name))


def flee(fight: NovusFight, fighter: Fighter) -> None:
    """Leave the fight for good, standing up first. One who is still prone, or is held, stays."""
    if fighter.has(PRONE.name) and not why_not_stand(fighter):
        stand_up(fight, fighter)
    if fighter.has(PRONE.name) or fighter.is_held() or fighter.lost_turn():
        return
    lose_the_rest(fighter)
    fight.set_state(fighter, GONE)
    if fighter.steed != NO_ONE and fighter.mounted and fight.combatants[fighter.steed].up:
        fight.set_state(fight.combatants[fighter.steed], GONE)
