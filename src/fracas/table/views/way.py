"""Where a move would go and what it would cost, for a token that is being dragged."""

from contextlib import suppress
from typing import TypedDict

from fracas.core.combat.combatant import Combatant
from fracas.core.errors import FracasError
from fracas.core.map.grid import Square
from fracas.table.commands.perform import perform
from fracas.table.state.known_ground import KnownGround
from fracas.table.state.pending_commands import Asked
from fracas.table.state.sight import Sight
from fracas.table.views.battle_map import Squares, as_it_sees, move_to

UNSEEN_SQUARE = "You haven't seen that square."


class Way(TypedDict):
    squares: Squares
    words: str
    is_refused: bool


def way_to(sight: Sight, actor: Combatant, square: Square) -> Way:
    """The move is made on a copy, so it is just what the rules would do."""
    known, rules = KnownGround(sight), sight.work.live.map
    fight, before = as_it_sees(sight, actor)
    if fight.board is None or not fight.board.grid.contains(square) or not known.knows(square):
        return Way(squares=[], words=UNSEEN_SQUARE, is_refused=True)
    command, passing = move_to(sight, actor, square), rules.passing(fight, before)
    work = sight.rename(sight.without_the_unseen())
    assert work.fight.board is not None
    try:
        with suppress(Asked):
            perform(work, command)
    except FracasError as error:
        path = fight.board.route(before.at, before.side, square, 0, passing)
        path = path if square in path else []
        return Way(squares=known.among(path), words=str(error), is_refused=True)
    trail = work.fight.board.trail  # A mount's steps follow its rider's.
    path = trail[: trail.index(square) + 1] if square in trail else trail
    after, squares = work.fight.combatants[actor.index], fight.board.cost(path, passing)
    words = rules.cost(before, after, squares) if path else f"Put {actor.name} there"
    return Way(squares=known.among(path), words=words, is_refused=False)
