"""The further fights that a report needs. Once the runner is stopped, there are none."""

from functools import partial

from fracas.analysis.output.reports.health import Watched, watch_days
from fracas.analysis.questions.day import Day
from fracas.analysis.questions.gauntlet import Gauntlet, gauntlet
from fracas.analysis.running.jobs import TacticsChoice, prepare
from fracas.analysis.running.runner import Effort, Run, Runner
from fracas.core.combat.encounter import Encounter

MOST_PLAYED = 10_000
MOST_WATCHED = 1_000


def day_of(encounter: Encounter, side: str, seed: int, tactics: TacticsChoice) -> Day:
    """A day of one fight, which has the very dice of that fight's simulation."""
    # A variation can leave a side with no one on it.
    side = side if side in encounter.sides else encounter.party
    party = [each.name for each in encounter.combatants if each.side == side]
    return Day([prepare(encounter, seed, tactics)], party, rest=None)


def play(day: Day, days: int, runner: Runner) -> Gauntlet | None:
    return None if runner.stopped else gauntlet(day, Effort(min(days, MOST_PLAYED)), runner)


def watch(day: Day, days: int, runner: Runner) -> Watched:
    watched = Watched(day)
    runner.play([Run(partial(watch_days, day), watched.add, range(min(days, MOST_WATCHED)))])
    return watched
