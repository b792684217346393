"""Moving, riding, falling and getting up."""

from mypy_extensions import i64

from fracas.core.combat.combatant import GONE
from fracas.core.combat.conditions import Condition
from fracas.core.errors import IllegalAction
from fracas.core.map.board import Board
from fracas.core.map.grid import Square
from fracas.games.novus.rules.points import MOVE_COST, STAND_COST, spend
from fracas.games.novus.rules.rolls import use_skill
from fracas.games.novus.state.fight import NovusFight
from fracas.games.novus.state.fighter import PRONE, Fighter


def movement_rate(fight: NovusFight, fighter: Fighter) -> int:
    """The feet that one move covers."""
    if fighter.mounted:
        return fighter.sheet.move * fight.house.mount_speed
    return fighter.sheet.move


def moves_for(fight: NovusFight, fighter: Fighter, squares: int) -> int:
    """How many moves that many squares take, for one who can move at all."""
    rate = max(1, movement_rate(fight, fighter))
    return (squares * fight.house.square_feet + rate - 1) // rate


def squares_in(fight: NovusFight, fighter: Fighter, moves: int) -> int:
    return moves * movement_rate(fight, fighter) // fight.house.square_feet


def why_not_move(fighter: Fighter) -> str:
    if fighter.has(PRONE):
        return f"{fighter.name} is prone, and must stand up before moving."
    return f"{fighter.name} has a Movement Rate of 0." if fighter.sheet.move == 0 else ""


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


def walk(fight: NovusFight, fighter: Fighter, path: list[Square]) -> None:
    if objection := why_not_move(fighter):
        fight.refuse(objection)
    spend(fight, fighter, MOVE_COST * moves_for(fight, fighter, len(path)), "That move")
    fighter.has_moved = True
    fight.follow(fighter, path)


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
    if not fighter.has(PRONE):
        fight.stack(fighter, Condition(PRONE))


def stand_up(fight: NovusFight, fighter: Fighter) -> None:
    if not fighter.has(PRONE):
        fight.refuse(f"{fighter.name} isn't prone.")
    spend(fight, fighter, STAND_COST, "Standing up")
    fight.lift(fighter, PRONE)
    fight.report.stood_up(fighter)


def flee(fight: NovusFight, fighter: Fighter) -> None:
    """Leave the fight for good."""
    fighter.points = 0
    fight.set_state(fighter, GONE)
