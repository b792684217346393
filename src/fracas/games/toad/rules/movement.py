"""Paces, moves, and the energy that they drain."""

from typing import Final

from fracas.core.errors import IllegalAction
from fracas.core.map.board import Board
from fracas.core.map.grid import Square
from fracas.core.text.names import spell
from fracas.games.toad.rules.effort import ONE_VIT, check_effort
from fracas.games.toad.rules.holds import let_go, part
from fracas.games.toad.rules.passing import NoPassing
from fracas.games.toad.rules.wounds import lose
from fracas.games.toad.state.conditions import KNOCKED_DOWN
from fracas.games.toad.state.fight import ToadFight
from fracas.games.toad.state.fighter import Fighter
from fracas.games.toad.state.reporter import SETS_PACE
from fracas.games.toad.state.sheet import PACES, RUNNING, SPRINTING

SECONDS_A_MINUTE: Final = 60


def pace_of(fight: ToadFight, fighter: Fighter) -> str:
    return fighter.pace if fighter.pace_in == fight.round else ""


def steps_at(fight: ToadFight, fighter: Fighter, pace: str) -> int:
    sheet = fighter.sheet
    if pace == RUNNING:
        return sheet.spm * fight.house.running_multiple
    if pace == SPRINTING:
        return sheet.spm * fight.house.running_multiple + sheet.exertion
    return sheet.spm


def steps_left(fight: ToadFight, fighter: Fighter) -> int:
    return max(0, steps_at(fight, fighter, pace_of(fight, fighter)) - fighter.steps)


def why_not_move(fighter: Fighter) -> str:
    if not fighter.sheet.can_move:
        return f"{fighter.name} is carrying more than their Max Lift, and can't move."
    if fighter.is_stopped:
        return f"{fighter.name}'s move has ended, by a charge or at an opponent's side."
    if not fighter.conditions:
        return ""
    if fighter.has(KNOCKED_DOWN):
        return f"{fighter.name} is knocked down, and must get up before moving."
    if fighter.casting:
        return f"{fighter.name} can't move while casting {fighter.casting}."
    hindrance = fighter.hindrance()
    return f"{fighter.name} is {hindrance}, and can't move." if hindrance else ""


def check_pace(fight: ToadFight, fighter: Fighter, pace: str) -> None:
    if fighter.has_acted or fighter.has_rolled:
        fight.refuse("Movement penalizes the whole round, so it is declared before any action.")
    if pace_of(fight, fighter) or not fighter.sheet.can_move:
        fight.refuse(why_not_move(fighter) or f"{fighter.name} is {fighter.pace} already.")
    if pace == SPRINTING:
        check_effort(fight, fighter, is_physical=True)


def set_pace(fight: ToadFight, fighter: Fighter, pace: str) -> None:
    """Declare this round's way of moving. Its natural one needs no declaring."""
    pace = pace if pace == RUNNING else spell(pace, PACES, "pace")
    check_pace(fight, fighter, pace)
    fighter.pace, fighter.pace_in = pace, fight.round
    if pace == SPRINTING:
        fighter.exerted_in = fight.round
    fight.report.told(fighter, SETS_PACE, pace)


def drain(fight: ToadFight, fighter: Fighter) -> None:
    """At the end of a turn: 1 Vit for a round of sprinting, or for a minute of running."""
    pace = pace_of(fight, fighter)
    if pace == RUNNING:
        fighter.rounds_run += 1
        if fighter.rounds_run * fight.house.moment_seconds < SECONDS_A_MINUTE:
            return
        fighter.rounds_run = 0
    if pace in (RUNNING, SPRINTING):
        lose(fight, fighter, ONE_VIT, pace, None)


def route(fight: ToadFight, board: Board, mover: Fighter, to: Square, reach: int) -> list[Square]:
    return board.route(mover.at, mover.side, to, reach, NoPassing(fight, mover))


def move(fight: ToadFight, fighter: Fighter, to: Square) -> None:
    """Go to a square by the shortest legal way, at the pace declared."""
    board = fight.board
    if board is None:
        raise IllegalAction("This fight has no grid, so everyone is within reach already.")
    path = route(fight, board, fighter, to, 0) if board.is_free(to) else []
    if not path or path[-1] != to:
        open_path = board.route(fighter.at, fighter.side, to, 0) if board.is_free(to) else []
        if not open_path or open_path[-1] != to:
            raise IllegalAction(f"{fighter.name} has no way to {list(to)}: it is taken or cut off.")
        fight.refuse("An opponent bars the way on its left and right. Stop there, or go around.")
        path = open_path
    walk(fight, board, fighter, path)


def approach(fight: ToadFight, fighter: Fighter, other: Fighter, steps: int = 1) -> None:
    """Go toward another until within that many steps, or as far as the pace declared allows."""
    board = fight.board
    if board is not None:
        path = route(fight, board, fighter, other.at, steps)
        walk(fight, board, fighter, board.shorten(path, steps_left(fight, fighter)))


def walk(fight: ToadFight, board: Board, fighter: Fighter, path: list[Square]) -> None:
    """Follow a path that passes no one."""
    if not path:
        return
    if objection := why_not_move(fighter):
        fight.refuse(objection)
    if len(path) > steps_left(fight, fighter):
        fight.refuse(
            f"That is {len(path)} steps by the shortest way that passes no opponent, and "
            f"{fighter.name} has {steps_left(fight, fighter)} left at this pace."
        )
    if fighter.conditions:
        let_go(fight, fighter)
        part(fight, fighter)
    end = board.grid.number(path[-1])
    fighter.is_stopped = board.is_a_stop(end, fighter.side, NoPassing(fight, fighter))
    fighter.steps += len(path)
    fight.stirred_in = fight.round
    fight.follow(fighter, path)
