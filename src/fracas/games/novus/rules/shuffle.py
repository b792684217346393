"""The Combat Shuffle, which moves both fighters."""

from fracas.core.dice.source import Menu
from fracas.core.map.board import Board
from fracas.core.map.grid import COMPASS, closest, line, neighbor, space
from fracas.core.map.occupancy import EMPTY
from fracas.games.novus.state.fight import NovusFight
from fracas.games.novus.state.fighter import Fighter


def shuffle(fight: NovusFight, attacker: Fighter, foe: Fighter, feet: int) -> None:
    """Both go the same way, as far as there is room."""
    board, squares = fight.board, feet // fight.house.square_feet
    if board is None or not attacker.up or attacker.is_held() or foe.is_held():
        return
    ways = [way for way in range(8) if room_to_shuffle(board, attacker, foe, way, squares) > 0]
    if not ways:
        return
    way = COMPASS.index(fight.ask(Menu("shuffle", attacker.index, [COMPASS[w] for w in ways])))
    squares = room_to_shuffle(board, attacker, foe, way, squares)
    # Whoever would end on the other's square has to go second.
    ours, its = closest(line(attacker.at, way, squares)[-1], attacker.size, foe.at, foe.size)
    for one in (foe, attacker) if ours == its else (attacker, foe):
        path = line(one.at, way, squares)
        if one.up:  # A hazard may have stopped the first in its way.
            path = path[: board.steps_to_a_space(path, squares, one.size, one.index)]
        fight.follow(one, path)


def room_to_shuffle(board: Board, attacker: Fighter, foe: Fighter, way: int, squares: int) -> int:
    filled = space(attacker.at, attacker.size) + space(foe.at, foe.size)
    for step in range(squares):
        for square in filled:
            there = neighbor(square, way)
            is_free = board.occupant(there) in (EMPTY, attacker.index, foe.index)
            if not (is_free and board.allows_step(square, there)):
                return step
        filled = [neighbor(square, way) for square in filled]
    return squares
