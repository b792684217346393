"""The GM's hand on the map: tokens, doors and fog."""

from fracas.core.combat.combatant import NO_ONE, Combatant, gap
from fracas.core.combat.encounter import HERE
from fracas.core.errors import InputError
from fracas.core.live.actions import Kind, Slot, one_of
from fracas.core.map.grid import Square, space
from fracas.core.map.occupancy import EMPTY
from fracas.core.text.words import listed
from fracas.table.commands.lineup import end_holds
from fracas.table.commands.verb import ONE, Verb
from fracas.table.state.events import Noted
from fracas.table.state.fog import Knowledge
from fracas.table.state.working_copy import WorkingCopy

SQUARE = Slot("square", Kind.SQUARE)
OPEN, SHUT = "open", "shut"
MOST_DOORS_LISTED = 10
FOG = {
    "lift": "The players see all that can be seen from {}.",
    "drop": "The players see only from where they stand.",
    "on": "The fog of war is on.",
    "off": "The fog of war is off.",
}


def check_square(
    work: WorkingCopy, square: Square, size: int, who: int = EMPTY, can_share: bool = False
) -> None:
    """That one of that size can be put there."""
    board, (left, top) = work.fight.board, square
    if board is None:
        if not work.fight.has_places:
            raise InputError("this fight has no grid. Leave the square out.")
        if top != 0:
            raise InputError(f"everyone is on one line, where Y is 0. Write `{left} 0`.")
        return
    for each in space(square, size):
        if not board.is_open(each) or not (can_share or board.occupant(each) in (EMPTY, who)):
            what = "that square" if each == square else f"{list(each)}, which it would fill,"
            raise InputError(f"{what} is taken, a wall or a door, or off the map. Choose another.")


def place(work: WorkingCopy, combatant: Combatant, square: Square) -> None:
    """A wave will take the nearest square that is free by then."""
    check_square(work, square, combatant.size, combatant.index, combatant.arrives != HERE)
    everyone = work.fight.combatants
    gaps = {e.index: gap(e, everyone[e.held_by]) for e in everyone if e.held_by != NO_ONE}
    work.tell(combatant, f"is now at {list(square)}")
    with work.editing() as state:
        state["combatants"][combatant.index]["at"] = square
    end_holds(work, lambda holder, held: gap(holder, held) > max(1, gaps[held.index]))


def doorway(work: WorkingCopy, square: Square, how: str) -> None:
    board = work.fight.board
    if board is None or not board.grid.doors:
        raise InputError("this fight has no doors. `note` can tell of one.")
    if square not in board.grid.doors:
        doors = [str(list(each)) for each in board.grid.doors[:MOST_DOORS_LISTED]]
        raise InputError(f"{list(square)} is no door. Try {listed(doors, 'or')}.")
    if board.is_shut_door(square) == (how == SHUT):
        raise InputError(f"that door is {how} already.")
    if square not in board.grid.thin_doors and (who := board.occupant(square)) != EMPTY:
        name = work.fight.combatants[who].name
        raise InputError(f"{name} stands in that doorway. `place` it elsewhere first.")
    board.set_door(square, is_open=how == OPEN)
    fog = work.fog
    is_seen = not fog.is_on or all(fog.shows_door(fog.in_view(e), square) for e in fog.parties)
    work.log.add(Noted(f"The door at {list(square)} {how}s.", secret=not is_seen, shown=is_seen))


def fog_of_war(work: WorkingCopy, how: str, square: Square | None = None) -> None:
    """Where it is lifted, the players see as if one of them stood there, until it drops."""
    fog, board = work.fog, work.fight.board
    if board is None:
        raise InputError("this fight has no grid, and so no fog. `hide` keeps someone from them.")
    if (how == "lift") != (square is not None):
        raise InputError("only `fog lift` takes a square, and it needs one, as in `fog lift 4 7`.")
    if fog.is_on == (how == "on"):
        raise InputError(
            "the fog is on already." if fog.is_on else "there is no fog. Try `fog on`."
        )
    if square is not None and not board.is_open(square):
        raise InputError("that square is a wall or a door, or off the map. Choose another.")
    if how == "on":
        for side in dict.fromkeys(each.entrant.side for each in work.fight.combatants):
            # Its log has told of these already.
            told = [each.name for each in work.present if work.started]
            fog.sides.setdefault(side, Knowledge()).met = told
    fog.is_on, fog.looked_at = how != "off", None
    fog.lifted = [*fog.lifted, square] if square else []
    work.advise(FOG[how].format(list(square or ())))


VERBS = (
    Verb("place", "Put someone on a square.", place, (ONE, SQUARE), names_waves=True),
    Verb("doorway", "Open or shut any door.", doorway, (SQUARE, one_of("how", OPEN, SHUT))),
    Verb(
        "fog",
        "Turn fog of war on or off, lift it around a square, or drop it there again.",
        fog_of_war,
        (one_of("how", *FOG), Slot("square", Kind.SQUARE, optional=True)),
    ),
)
