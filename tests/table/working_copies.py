"""Working copies to look at: a live fight's present one, and those of random fights."""

import fracas
from fracas.table.commands.turns import start
from fracas.table.state.saved_fight import opening_copy
from tests.conformance.encounters import random_encounter


def random_copies(game, seeds, turns, on_a_grid=False):
    """At the start of each turn, as the computer plays with its own dice."""
    for seed in seeds:
        written = random_encounter(game, seed)
        if on_a_grid and "grid" not in written:
            continue
        work = opening_copy(fracas.load(written), seed)
        for seat in work.seats:
            seat.real_dice = seat.book_dice = False
        start(work)
        for _ in range(turns):
            if not work.fight.over:
                yield work
                work.play_turn()


def copy_of(play):
    return play.table.working_copy()
