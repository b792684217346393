"""Random fights among random thin walls, doors and windows, under fog."""

import json
import os
import random
from itertools import count, pairwise
from pathlib import Path

import pytest

import fracas
from fracas.core.events.records import Moved
from fracas.core.game.engine import engine_of
from fracas.core.map.grid import distance
from fracas.core.map.lines import WALLED
from fracas.table.state.fog import FoggedLog
from fracas.table.table import Table
from fracas.table.views.screens import Screens, Viewer
from tests.conformance.encounters import SHEETS, random_encounter
from tests.conformance.test_live_play import random_line
from tests.table.kit import Play

pytestmark = pytest.mark.one_build

FIGHTS = 4 * int(os.environ.get("FRACAS_THOROUGHNESS", "1"))


def encounters(game):
    for seed in count():
        written, rng = random_encounter(game, seed), random.Random(seed)
        if "grid" not in written:
            continue

        def near(x, y, rng=rng):
            return [x + rng.choice([-3, -1, 0, 0, 0.5, 2]), y + rng.choice([-2, 0, 0, 1, 1.3, 3])]

        corners = [[rng.randrange(12), rng.randrange(8)] for _ in range(16)]
        lines = [[each, near(*each)] for each in corners]
        kinds = ["door", "door", "door", "open door", "window"]
        openings = [{"ends": each, "kind": rng.choice(kinds)} for each in lines[6:]]
        written["grid"] |= {"lines": lines[:6], "openings": openings, "fog": True}
        try:
            yield seed, fracas.load(written)
        except fracas.InputError as error:
            if "runs through its space" not in str(error):
                raise


@pytest.mark.parametrize("game", [each for each in SHEETS if engine_of(each).has_movement])
def test_no_step_crosses_a_wall_and_no_player_hears_of_a_foe_never_seen(game, monkeypatch):
    steps, on_event = [], FoggedLog.on_event

    def check(log, event):
        board = log.fog().board
        if isinstance(event, Moved):
            path = [event.origin, *board.trail[-event.squares :]]
            for here, there in pairwise(path):
                assert distance(here, there) == 1
                assert board.grid.lines.crossed(here, there, True) is not WALLED
                assert not board.thin_doors_shut(here, there)
                steps.append(there)
        on_event(log, event)

    monkeypatch.setattr(FoggedLog, "on_event", check)
    strangers = 0
    for _, (seed, encounter) in zip(range(FIGHTS), encounters(game), strict=False):
        with Table.create(encounter, Path(f"{seed}.fracas"), seed, started=True) as table:
            play, rng, one = Play(table), random.Random(seed), encounter.combatants[0]
            for turn in range(12):
                table.leave_to_the_computer()
                for line in "auto", *[random_line(rng, play)] * (turn > 7):
                    try:
                        play(line)
                    except fracas.FracasError:
                        continue
                screen = Screens(table.saved).of([Viewer(False, (one.name,), False, (one.name,))])
                work = table.working_copy()
                if turn <= 7 and not play.question:
                    met = work.fog.sides[one.side].met
                    unmet = [
                        e for e in work.present if e.entrant.side != one.side and e.name not in met
                    ]
                    assert [
                        e.name for e in unmet if f"{e.name} " in json.dumps(screen[0]["log"])
                    ] == []
                    strangers += len(unmet)
    assert len(steps) > 20
    assert strangers > 0
