"""Ways from one combatant to another, on a grid or on the line that `distance` makes."""

from typing import Final

from fracas.core.combat.combatant import Combatant
from fracas.core.combat.fight import C, Fight
from fracas.core.map.grid import Square
from fracas.core.map.search import NO_LIMIT, Passing

# How many steps out of its way `smart` will go to keep off a hazard.
DREAD: Final = 8


def suit(passing: Passing, mover: Combatant) -> Passing:
    """Fit it to the mover's size and flight."""
    passing.who, passing.size, passing.flies = mover.index, mover.size, mover.is_flying
    return passing


def route(
    fight: Fight[C], me: C, target: C, reach: int, passing: Passing, longest: int = NO_LIMIT
) -> list[Square]:
    if fight.board is not None:
        return fight.board.route(me.at, me.side, target.at, reach, passing, longest, target.size)
    here, there = me.at[0], target.at[0]
    return along_line(me, max(0, abs(there - here) - reach) * (1 if there > here else -1))


def along_line(me: Combatant, squares: int) -> list[Square]:
    way = 1 if squares > 0 else -1
    return [(me.at[0] + way * step, 0) for step in range(1, abs(squares) + 1)]


def arrives(fight: Fight[C], me: C, path: list[Square], target: C, reach: int) -> bool:
    end = path[-1] if path else me.at
    if fight.board is None:
        return abs(end[0] - target.at[0]) <= reach
    return fight.board.reaches(end, target.at, reach, me.size, target.size)


def cost_of(fight: Fight[C], path: list[Square], passing: Passing) -> int:
    """In squares of movement."""
    if fight.board is None:
        return len(path) * passing.cost_of(fight.encounter.scenario.ground)
    return fight.board.cost(path, passing)


def shorten(fight: Fight[C], path: list[Square], squares: int, passing: Passing) -> list[Square]:
    """As much of a path as that much movement covers."""
    if fight.board is None:
        return path[: squares // passing.cost_of(fight.encounter.scenario.ground)]
    return fight.board.shorten(path, squares, passing)
