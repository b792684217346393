"""How `smart` plays for its side's goals, and against those of the others."""

from fracas.core.combat.fight import C, Fight
from fracas.core.combat.goals import is_about
from fracas.core.combat.scenario import CAPTURE, DEFEAT, PROTECT, REACH, SURVIVE
from fracas.core.map.board import Board
from fracas.core.map.grid import Square, distance, nearest_in
from fracas.core.map.search import Passing


def wanted_enemies(fight: Fight[C], me: C) -> list[C]:
    """Those whose fall would win the fight, or keep another side from winning it."""
    wanted: list[C] = []
    for goal in fight.encounter.scenario.goals:
        kinds = (DEFEAT, CAPTURE) if goal.side == me.entrant.side else (PROTECT, REACH)
        if goal.kind in kinds and goal.names:
            wanted += [each for each in fight.enemies(me) if is_about(goal, each)]
    return wanted


def is_wanted(fight: Fight[C], me: C, enemy: C) -> bool:
    return len(fight.encounter.scenario.goals) > 0 and enemy in wanted_enemies(fight, me)


def must_not_fall(fight: Fight[C], one: C) -> bool:
    """Whether its side is to protect it."""
    for goal in fight.encounter.scenario.goals:
        if goal.kind == PROTECT and goal.side == one.entrant.side and is_about(goal, one):
            return True
    return False


def rounds_to_hold(fight: Fight[C], me: C) -> int:
    """How many more must end, this one included, for its side to win by surviving. Or 0."""
    for goal in fight.encounter.scenario.goals:
        if goal.kind == SURVIVE and goal.side == me.entrant.side:
            return goal.rounds - fight.round + 1
    return 0


def exits_for(fight: Fight[C], me: C) -> list[Square]:
    exits: list[Square] = []
    for goal in fight.encounter.scenario.goals:
        if goal.kind == REACH and is_about(goal, me):
            exits += goal.squares
    return exits


def is_at_an_exit(fight: Fight[C], me: C) -> bool:
    return any(nearest_in(me.at, me.size, each) == each for each in exits_for(fight, me))


def way_out(board: Board, me: C, exits: list[Square], passing: Passing) -> list[Square]:
    """Toward the nearest exit that is free and that the walls leave a way to."""
    best: Square | None = None
    for square in exits:
        is_open = board.grid.connects(me.at, square) and (square == me.at or board.is_free(square))
        if is_open and (best is None or distance(me.at, square) < distance(me.at, best)):
            best = square
    if best is None:
        return board.route(me.at, me.side, exits[0], 1, passing)
    for down in range(me.size):  # A big one has only to cover the square.
        for across in range(me.size):
            corner = best[0] - across, best[1] - down
            if board.fits(corner, me.size, me.index):
                return board.route(me.at, me.side, corner, 0, passing)
    return []


def is_in_its_way(fight: Fight[C], me: C, enemy: C) -> bool:
    """Whether the enemy is making for an exit that is nearer to this one."""
    exits = exits_for(fight, enemy)
    return len(exits) > 0 and distance(me.at, exits[0]) < distance(enemy.at, exits[0])
