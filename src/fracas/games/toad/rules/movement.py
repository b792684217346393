"""Paces, moves, the energy that they drain, and getting up."""

from typing import Final

from fracas.core.combat.tactics import facing
from fracas.core.dice.figure import Figure
from fracas.core.errors import IllegalAction
from fracas.core.map.board import Board
from fracas.core.map.grid import NO_DIRECTION, Square
from fracas.core.map.search import NO_LIMIT, Passing
from fracas.core.text.names import spell
from fracas.games.toad.rules.actions import (
    take_action,
    take_multiple_action,
    why_not_act,
    why_not_multiple_actions,
)
from fracas.games.toad.rules.check import ONE_VIT, action_score, check, why_not_effort
from fracas.games.toad.rules.condition_changes import end_hold, let_go
from fracas.games.toad.rules.log import tell
from fracas.games.toad.rules.wounds import lose
from fracas.games.toad.state.conditions import KNOCKED_DOWN
from fracas.games.toad.state.fight import ToadFight
from fracas.games.toad.state.fighter import Fighter
from fracas.games.toad.state.sheet import PACES, RUNNING, SPRINTING

SECONDS_A_MINUTE: Final = 60


class NoPassing(Passing):
    """An opponent bars the way on its left and right, as well as where it stands."""

    def __init__(self, fight: ToadFight, mover: Fighter) -> None:
        super().__init__()
        self.fight = fight
        self.is_guarded = not mover.sheet.slips_past

    def stops(self, enemy: int, direction: int) -> bool:
        ahead = facing(self.fight, self.fight.combatants[enemy])
        return ahead != NO_DIRECTION and (direction - ahead) % 4 == 2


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


def why_not_pace(fight: ToadFight, fighter: Fighter, pace: str) -> str:
    if fighter.has_acted or fighter.has_rolled:
        return "Movement penalizes the whole round, so it is declared before any action."
    if pace_of(fight, fighter) or not fighter.sheet.can_move:
        return why_not_move(fighter) or f"{fighter.name} is {fighter.pace} already."
    return why_not_effort(fight, fighter, is_physical=True) if pace == SPRINTING else ""


def set_pace(fight: ToadFight, fighter: Fighter, pace: str) -> None:
    """Declare this round's way of moving. Its natural one needs no declaring."""
    pace = pace if pace == RUNNING else spell(pace, PACES, "pace")
    fight.refuse(why_not_pace(fight, fighter, pace))
    fighter.pace, fighter.pace_in = pace, fight.round
    if pace == SPRINTING:
        fighter.exerted_in = fight.round
    tell(fight, fighter, "sets pace", pace)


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


def route(
    fight: ToadFight, board: Board, mover: Fighter, to: Square, reach: int, longest: int = NO_LIMIT
) -> list[Square]:
    return board.route(mover.at, mover.side, to, reach, NoPassing(fight, mover), longest)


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
        walk(fight, board, fighter, way_toward(fight, board, fighter, other, steps))


def way_toward(
    fight: ToadFight, board: Board, fighter: Fighter, other: Fighter, steps: int = 1
) -> list[Square]:
    return board.shorten(route(fight, board, fighter, other.at, steps), steps_left(fight, fighter))


def walk(fight: ToadFight, board: Board, fighter: Fighter, path: list[Square]) -> None:
    """Follow a path that passes no one."""
    if not path:
        return
    fight.refuse(why_not_move(fighter))
    if len(path) > steps_left(fight, fighter):
        fight.refuse(
            f"That is {len(path)} steps by the shortest way that passes no opponent, and "
            f"{fighter.name} has {steps_left(fight, fighter)} left at this pace."
        )
    if fighter.conditions:
        let_go(fight, fighter)
        end_hold(fight, fighter)
    end = board.grid.number(path[-1])
    fighter.is_stopped = board.is_a_stop(end, fighter.side, NoPassing(fight, fighter))
    fighter.steps += len(path)
    fight.stirred_in = fight.round
    fight.follow(fighter, path)


def uses_a_skill(fighter: Fighter) -> bool:
    sheet = fighter.sheet
    return sheet.gets_up_with != "" and sheet.skills[sheet.gets_up_with] > sheet.reflex


def rising_score(fight: ToadFight, fighter: Fighter) -> Figure:
    sheet = fighter.sheet
    base = sheet.skills[sheet.gets_up_with] if uses_a_skill(fighter) else sheet.reflex
    return action_score(fight, fighter, base)


def why_not_stand(fight: ToadFight, fighter: Fighter, quickly: bool = False) -> str:
    if not fighter.has(KNOCKED_DOWN):
        return f"{fighter.name} isn't knocked down."
    return why_not_act(fighter) or (why_not_multiple_actions(fight, fighter, 1) if quickly else "")


def stand_up(fight: ToadFight, fighter: Fighter, *, quickly: bool = False) -> bool:
    """Try, with the turn's action. Done `quickly` it is a multiple action, which comes first."""
    fight.refuse(why_not_stand(fight, fighter, quickly))
    if quickly:
        take_multiple_action(fighter, fight.house.multiple_penalty)
        let_go(fight, fighter)
    else:
        take_action(fight, fighter)
    fighter.has_rolled = True
    tell(fight, fighter, "tries to stand", "quickly" if quickly else "")
    purpose = fighter.sheet.gets_up_with if uses_a_skill(fighter) else "Reflex"
    if check(fight, fighter, purpose, rising_score(fight, fighter)) == 0:
        return False
    fight.lift(fighter, KNOCKED_DOWN)
    tell(fight, fighter, "stands")
    return True
