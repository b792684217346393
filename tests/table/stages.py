"""Stages to look at: a live fight's present one, and those that random fights pass through."""

import fracas
from fracas.table.commands.turns import start
from fracas.table.state.live_fight import opening_stage
from tests.conformance.encounters import random_encounter


def stage_of(play):
    with play.table.journal.reading():
        return play.table.journal.stage()


def random_stages(game, seeds, turns, on_a_grid=False):
    """At the start of each turn, as the computer plays with its own dice."""
    for seed in seeds:
        written = random_encounter(game, seed)
        if on_a_grid and "grid" not in written:
            continue
        stage = opening_stage(fracas.load(written), seed)
        for seat in stage.seats:
            seat.real_dice = seat.book_dice = False
        start(stage)
        for _ in range(turns):
            if not stage.fight.over:
                yield stage
                stage.play_turn()
