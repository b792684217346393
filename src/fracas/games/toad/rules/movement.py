"""Paces, moves, doors, the energy that they drain, and getting up."""

from typing import Final

from fracas.core.combat import ways
from fracas.core.combat.tactics import facing
from fracas.core.dice.figure import Figure
from fracas.core.errors import IllegalAction
from fracas.core.map.board import Board
from fracas.core.map.grid import NO_DIRECTION, WATER, Square
from fracas.core.map.search import Passing
from fracas.core.text.names import spell
from fracas.games.toad.rules.actions import (
    take_action,
    take_multiple_action,
    why_not_act,
    why_not_multiple_actions,
)
from fracas.games.toad.rules.check import (
    ONE_VIT,
    action_score,
    check,
    has_to_swim,
    is_hampered_by_water,
    why_not_effort,
)
from fracas.games.toad.rules.condition_changes import end_hold, let_go
from fracas.games.toad.rules.log import tell
from fracas.games.toad.rules.wounds import lose
from fracas.games.toad.state.conditions import KNOCKED_DOWN
from fracas.games.toad.state.fight import ToadFight
from fracas.games.toad.state.fighter import Fighter
from fracas.games.toad.state.sheet import PACES, RUNNING, SPRINTING, SWIMMING

SECONDS_A_MINUTE: Final = 60


class NoPassing(Passing):
    """An opponent bars the way on its left and right, as well as where it stands."""

    def __init__(self, fight: ToadFight, mover: Fighter, pace: str = "") -> None:
        super().__init__()
        self.fight = fight
        self.is_guarded = not mover.sheet.slips_past
        if fight.is_eventful:
            ways.suit(self, mover)
        if fight.may_be_wet:
            self.water_cost = cost_of_water(fight, mover, pace or pace_of(fight, mover))

    def stops(self, enemy: int, direction: int) -> bool:
        opponent = self.fight.combatants[enemy]
        ahead = facing(self.fight, opponent)
        return ahead != NO_DIRECTION and (direction - ahead) % 4 == 2 and not opponent.is_flying


def is_too_late_to_swim(fight: ToadFight, mover: Fighter) -> bool:
    """Its penalty is for the whole round, so it can't follow an action that went without."""
    has_paid = pace_of(fight, mover) == SWIMMING or has_to_swim(fight, mover)
    return mover is fight.acting and mover.has_acted and not has_paid


def cost_of_water(fight: ToadFight, mover: Fighter, pace: str) -> int:
    """A swimmer covers its SPM, so a run gains nothing there."""
    if not is_hampered_by_water(mover):
        return 1
    if is_too_late_to_swim(fight, mover):
        return steps_at(fight, mover, SPRINTING) + 1
    return fight.house.running_multiple if pace in (RUNNING, SPRINTING) else 1


def pace_of(fight: ToadFight, fighter: Fighter) -> str:
    return fighter.pace if fighter.pace_in == fight.round else ""


def steps_at(fight: ToadFight, fighter: Fighter, pace: str) -> int:
    sheet = fighter.sheet
    if pace == RUNNING:
        return sheet.steps * fight.house.running_multiple
    if pace == SPRINTING:
        return sheet.steps * fight.house.running_multiple + sheet.exertion
    return sheet.steps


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
    if pace in (RUNNING, SPRINTING) and has_to_swim(fight, fighter):
        return f"{fighter.name} is in the water, and has to swim."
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


def way_to_square(fight: ToadFight, board: Board, fighter: Fighter, to: Square) -> list[Square]:
    """Round any hazard, if it has the steps for that."""
    passing = NoPassing(fight, fighter)
    if not board.is_open(to) or not board.fits(to, fighter.size, fighter.index):
        return []
    if fight.encounter.scenario.hazard is not None:
        passing.dread = ways.DREAD
        path = board.route(fighter.at, fighter.side, to, 0, passing)
        if path and path[-1] == to and board.cost(path, passing) <= steps_left(fight, fighter):
            return path
        passing.dread = 0
    path = board.route(fighter.at, fighter.side, to, 0, passing)
    if not path or path[-1] != to:
        passing.is_guarded = False
        path = board.route(fighter.at, fighter.side, to, 0, passing)
        if not path or path[-1] != to:
            return []
        fight.refuse("An opponent bars the way on its left and right. Stop there, or go around.")
    return path


def move(fight: ToadFight, fighter: Fighter, to: Square) -> None:
    """Go to a square by the shortest legal way, at the pace declared."""
    if fight.board is not None:
        path = way_to_square(fight, fight.board, fighter, to)
    elif not fight.has_places:
        raise IllegalAction("This fight has no grid, so everyone is within reach already.")
    elif to[1] != 0:
        raise IllegalAction(f"This fight is on a line, so give {to[0]} 0.")
    else:
        path = ways.along_line(fighter, to[0] - fighter.at[0])
    if not path:
        raise IllegalAction(f"{fighter.name} has no way to {list(to)}: it is taken or cut off.")
    walk(fight, fighter, path)


def approach(fight: ToadFight, fighter: Fighter, other: Fighter, steps: int = 1) -> None:
    """Go toward another until within that many steps, or as far as the pace declared allows."""
    if fight.has_places:
        walk(fight, fighter, way_toward(fight, fighter, other, steps))


def way_toward(fight: ToadFight, fighter: Fighter, other: Fighter, steps: int = 1) -> list[Square]:
    passing = NoPassing(fight, fighter)
    path = ways.route(fight, fighter, other, steps, passing)
    return ways.shorten(fight, path, steps_left(fight, fighter), passing)


def goes_through_water(fight: ToadFight, fighter: Fighter, path: list[Square]) -> bool:
    if not fight.may_be_wet or not is_hampered_by_water(fighter):
        return False
    board = fight.board
    return board is None or any(board.grid.terrain_at(square) == WATER for square in path)


def walk(fight: ToadFight, fighter: Fighter, path: list[Square]) -> None:
    """Follow a path that passes no one. A hazard may stop it short, or fell it."""
    if not path:
        return
    fight.refuse(why_not_move(fighter))
    passing, swims = NoPassing(fight, fighter), goes_through_water(fight, fighter, path)
    if swims and is_too_late_to_swim(fight, fighter):
        fight.refuse("Swimming penalizes the whole round, so it is declared before any action.")
    cost = ways.cost_of(fight, path, passing)
    if cost > steps_left(fight, fighter):
        fight.refuse(
            f"That is {cost} steps by the shortest way that passes no opponent, and "
            f"{fighter.name} has {steps_left(fight, fighter)} left at this pace."
        )
    if fighter.conditions:
        let_go(fight, fighter)
        end_hold(fight, fighter)
    if swims and not pace_of(fight, fighter):
        fighter.pace, fighter.pace_in = SWIMMING, fight.round
    if fight.board is not None:
        end = fight.board.grid.number(path[-1])
        fighter.is_stopped = fight.board.is_a_stop(end, fighter.side, passing)
    fighter.steps += cost
    fight.stirred_in = fight.round
    fight.follow(fighter, path)


def doors_beside(fight: ToadFight, fighter: Fighter) -> list[Square]:
    """Those that are shut."""
    return [] if fight.board is None else fight.board.shut_doors_beside(fighter.at, fighter.size)


def why_not_open(fight: ToadFight, fighter: Fighter) -> str:
    if rule := why_not_move(fighter):
        return rule
    return "" if steps_left(fight, fighter) else f"{fighter.name} has no step left to open it with."


def open_door(fight: ToadFight, fighter: Fighter, door: Square) -> None:
    """For one step's movement."""
    if door not in doors_beside(fight, fighter):
        raise IllegalAction(f"There is no shut door at {list(door)} beside {fighter.name}.")
    fight.refuse(why_not_open(fight, fighter))
    fighter.steps += 1
    fight.open_door(fighter, door)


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
