"""Moving, riding, falling and getting up."""

from mypy_extensions import i64

from fracas.core.combat.combatant import GONE
from fracas.core.dice.source import Menu
from fracas.core.errors import IllegalAction
from fracas.core.map.board import Board
from fracas.core.map.grid import COMPASS, Square, line, neighbor
from fracas.games.novus.events import StoodUp
from fracas.games.novus.rules.action_points import MOVE_COST, STAND_COST, spend, why_not_spend
from fracas.games.novus.rules.rolls import use_skill
from fracas.games.novus.state.conditions import PRONE
from fracas.games.novus.state.fight import NovusFight
from fracas.games.novus.state.fighter import Fighter


def movement_rate(fighter: Fighter) -> int:
    """The feet that one move covers."""
    if fighter.mounted:
        return fighter.sheet.mounted_move
    return fighter.sheet.move


def moves_for(fight: NovusFight, fighter: Fighter, squares: int) -> int:
    """How many moves that many squares take, for one who can move at all."""
    rate = max(1, movement_rate(fighter))
    return (squares * fight.house.square_feet + rate - 1) // rate


def squares_in(fight: NovusFight, fighter: Fighter, moves: int) -> int:
    return moves * movement_rate(fighter) // fight.house.square_feet


def why_not_move(fighter: Fighter) -> str:
    if fighter.has(PRONE.name):
        return f"{fighter.name} is prone, and must stand up before moving."
    return f"{fighter.name} has a Movement Rate of 0." if fighter.sheet.move == 0 else ""


def moves_left(fighter: Fighter) -> int:
    return 0 if why_not_move(fighter) else fighter.points // MOVE_COST


def move(fight: NovusFight, fighter: Fighter, to: Square) -> None:
    """Go to a square by the shortest way, at an action point for each move it takes."""
    board = fight.board
    if board is None:
        raise IllegalAction("This fight has no grid, so everyone is within reach already.")
    path = board.route(fighter.at, fighter.side, to, 0) if board.is_free(to) else []
    if not path or path[-1] != to:
        raise IllegalAction(f"{fighter.name} has no way to {list(to)}: it is taken, or cut off.")
    walk(fight, fighter, path)


def approach(fight: NovusFight, fighter: Fighter, other: Fighter, feet: int = 0) -> None:
    """Go toward another until within that many feet, or as far as this turn's points allow."""
    if fight.board is not None and fighter.points > 0:
        path = fight.board.route(fighter.at, fighter.side, other.at, fight.squares(feet))
        set_out(fight, fight.board, fighter, path)


def set_out(fight: NovusFight, board: Board, fighter: Fighter, path: list[Square]) -> None:
    path = board.shorten(path, squares_in(fight, fighter, fighter.points))
    if path:
        walk(fight, fighter, path)


def why_not_walk(fight: NovusFight, fighter: Fighter, squares: int) -> str:
    cost = MOVE_COST * moves_for(fight, fighter, squares)
    return why_not_move(fighter) or why_not_spend(fighter, cost, "That move")


def walk(fight: NovusFight, fighter: Fighter, path: list[Square]) -> None:
    fight.refuse(why_not_walk(fight, fighter, len(path)))
    spend(fighter, MOVE_COST * moves_for(fight, fighter, len(path)))
    fighter.has_moved = True
    fight.follow(fighter, path)


def why_not_move_about(fighter: Fighter) -> str:
    return why_not_spend(fighter, MOVE_COST, "A move")


def move_about(fight: NovusFight, fighter: Fighter) -> None:
    """A move with no grid, which only spends the point."""
    fight.refuse(why_not_move_about(fighter))
    spend(fighter, MOVE_COST)
    fighter.has_moved = True


def riding_cost(fight: NovusFight, rider: Fighter) -> i64:
    if rider.mounted and not rider.sheet.steady_mount:
        return fight.house.riding_cost
    return 0


def control_mount(fight: NovusFight, rider: Fighter) -> bool:
    """A rider's turn opens with a Riding roll, unless the mount is trained for war."""
    if not rider.mounted or rider.sheet.steady_mount:
        return True
    return use_skill(fight, rider, "riding", fight.house.riding_tn)


def knock_prone(fight: NovusFight, fighter: Fighter) -> None:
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
    """Leave the fight for good."""
    fighter.points = 0
    fight.set_state(fighter, GONE)


def shuffle(fight: NovusFight, attacker: Fighter, foe: Fighter, feet: int) -> None:
    """A Combat Shuffle. Both go the same way, as far as there is room."""
    board, squares = fight.board, feet // fight.house.square_feet
    if board is None:
        return
    ways = [way for way in range(8) if room_to_shuffle(board, attacker, foe, way, squares) > 0]
    if not ways:
        return
    way = COMPASS.index(fight.ask(Menu("shuffle", attacker.index, [COMPASS[w] for w in ways])))
    squares = room_to_shuffle(board, attacker, foe, way, squares)
    paths = line(attacker.at, way, squares), line(foe.at, way, squares)
    # Whoever would end on the other's square has to go second.
    if paths[0][-1] == foe.at:
        fight.follow(foe, paths[1])
        fight.follow(attacker, paths[0])
    else:
        fight.follow(attacker, paths[0])
        fight.follow(foe, paths[1])


def room_to_shuffle(board: Board, attacker: Fighter, foe: Fighter, way: int, squares: int) -> int:
    def can_step(square: Square) -> bool:
        there = neighbor(square, way)
        vacated = there == attacker.at or (foe.up and there == foe.at)
        return board.grid.allows_step(square, there) and (vacated or board.is_free(there))

    first, second = attacker.at, foe.at
    for step in range(squares):
        if not can_step(first) or not can_step(second):
            return step
        first, second = neighbor(first, way), neighbor(second, way)
    return squares
