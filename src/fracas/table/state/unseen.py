"""An action is planned as if the hidden weren't on the map, so that trying one tests nothing."""

from collections.abc import Iterator
from contextlib import contextmanager

from fracas.core.combat.combatant import Combatant
from fracas.core.live.actions import Slots
from fracas.table.state.working_copy import WorkingCopy


@contextmanager
def unaware(work: WorkingCopy, actor: Combatant, slots: Slots) -> Iterator[None]:
    """A move that meets one of them stops short. One whom the GM names in it is known about."""
    board, everyone = work.fight.board, work.fight.combatants
    named = [one for e in slots.values() for one in (e if isinstance(e, list) else [e])]
    unseen = [each for each in work.unseen_by(actor.index) if each.up and each not in named]
    if board is None or not unseen:
        yield
        return
    board.unseen = {
        board.grid.square(number): each.index
        for each in unseen
        for number in board.numbers(board.grid.number(each.at), each.size)
    }
    for each in unseen:
        board.vacate(each.at, each.size)
    try:
        yield
    finally:
        board.unseen = None
        for each in unseen:
            if each.up:
                board.fill(each.at, each.side, each.index, each.size)
    for mover, met in board.met:
        work.tell(everyone[mover], "is stopped short")
        work.advise(f"{everyone[met].name}, who is hidden, is in the way.")
    board.met = ()
