"""Running, going faster still, and running away. `movement.py` takes the penalty as it moves."""

from typing import Final

from fracas.core.abilities.actions import is_seen
from fracas.core.combat.combatant import gap_to
from fracas.core.combat.conditions import NEXT_ROLL
from fracas.core.combat.tactics import shortlist
from fracas.core.combat.ways import along_line, route, suit
from fracas.core.map.grid import Square
from fracas.core.map.search import Passing
from fracas.games.novus.events import Rolled, Sprinted
from fracas.games.novus.rules.movement import (
    A_RUN,
    move_about,
    set_out,
    squares_left,
    stand_up,
    walking_rate,
    way_to_square,
    why_not_move,
    why_not_move_about,
    why_not_stand,
)
from fracas.games.novus.rules.rolls import roll, skill_bonus
from fracas.games.novus.state.fight import NovusFight
from fracas.games.novus.state.fighter import Fighter

ATHLETICS: Final = "athletics"


def why_not_run(fight: NovusFight, runner: Fighter, faster: bool = False) -> str:
    if faster and (runner.mounted or runner.is_flying):
        return f"Athletics is for one on foot, and {runner.name} isn't."
    return why_not_move(fight, runner) or why_not_move_about(runner)


def run(
    fight: NovusFight,
    runner: Fighter,
    to: Square | None = None,
    *,
    toward: Fighter | None = None,
    faster: bool = False,
) -> None:
    """To a square or up to someone, as far as the points go. With no map, for one point."""
    fight.refuse(why_not_run(fight, runner, faster))
    passing = suit(Passing(), runner)
    path = [] if to is None else way_to_square(fight, runner, to, passing)
    if toward is not None and fight.has_places:
        path = route(fight, runner, toward, 1, passing)
    runner.pace = sprint(fight, runner) if faster else A_RUN * walking_rate(runner)
    if fight.has_places:
        set_out(fight, runner, path, passing)
    else:
        move_about(fight, runner)
    runner.pace = 0


def sprint(fight: NovusFight, runner: Fighter) -> int:
    """The feet that each point will cover."""
    bonus = skill_bonus(fight, runner, ATHLETICS)
    runner.use_up_conditions(bonus, NEXT_ROLL)
    dice = roll(fight, runner, ATHLETICS)
    feet: int = max(dice.total + bonus.total, A_RUN * walking_rate(runner))
    if fight.log.kept:
        fight.log.add(Sprinted(runner.name, Rolled.of(dice), bonus.parts, feet))
    return feet


def run_away(fight: NovusFight, me: Fighter) -> None:
    """All that one who is afraid does with a turn."""
    if not why_not_stand(me):
        stand_up(fight, me)
    enemies = [each for each in shortlist(fight, me) if is_seen(fight, each)]
    steps, passing = squares_left(fight, me), suit(Passing(), me)
    if not fight.has_places or not enemies or steps == 0:
        return
    if fight.board is None:
        squares = [along_line(me, way * steps)[-1] for way in (1, -1)]
    else:
        squares = [e for ring in fight.board.rings(me.at, me.side, passing, steps) for e in ring]
    best = farthest_from(enemies, me.at, squares)
    if best != me.at:
        set_out(fight, me, way_to_square(fight, me, best, passing), passing)


def room_at(enemies: list[Fighter], square: Square) -> int:
    return min([gap_to(each, square) for each in enemies])


def farthest_from(enemies: list[Fighter], here: Square, squares: list[Square]) -> Square:
    best, most = here, room_at(enemies, here)
    for square in squares:
        if room_at(enemies, square) > most:
            best, most = square, room_at(enemies, square)
    return best
