"""Plays fights again, to note each side's health round by round, and where each one falls."""

from collections import Counter
from functools import partial
from itertools import accumulate
from typing import Any

from fracas.analysis.questions.day import Day, Tallies
from fracas.analysis.running.runner import Run, Runner
from fracas.core.combat.combatant import Combatant
from fracas.core.combat.fight import Fight
from fracas.core.events.log import Log
from fracas.core.map.grid import Square

MOST_WATCHED = 1_000


class HealthLog(Log):
    def __init__(self) -> None:
        super().__init__()
        self.health: list[Counter[int]] = []  # By side, after each round.
        self.falls: dict[int, tuple[int, Square]] = {}  # Each one's side, and its first.

    def after_round(self, everyone: list[Combatant]) -> None:
        health = Counter[int]()
        for each in everyone:
            if each.played_by == each.index:  # The summoned are no part of a side's full health.
                health[each.side] += max(0, each.health)
                if each.has_fallen and each.index not in self.falls:
                    (x, y), middle = each.at, (each.size - 1) // 2
                    self.falls[each.index] = each.side, (x + middle, y + middle)
        self.health.append(health)


def log_of(fight: Fight[Any]) -> HealthLog:
    assert isinstance(fight.log, HealthLog)
    return fight.log


class HealthByRound:
    """One fight's health, summed over its playings.

    It is kept as each round's change, so a fight that is over keeps the health that it ended with.
    """

    def __init__(self, has_waves: bool = False) -> None:
        self.has_waves = has_waves
        self.lengths = Counter[int]()
        self.changes = Counter[tuple[int, int]]()  # By side and round. Round 0 is the start.
        self.falls = Counter[tuple[int, Square]]()  # By side and square.

    @property
    def fights(self) -> int:
        return self.lengths.total()

    def count(self, fight: Fight[Any]) -> None:
        before = Counter[int]()
        for each in fight.encounter.combatants:
            before[fight.encounter.side_numbers[each.side]] += max(0, each.health)
        self.changes.update({(side, 0): health for side, health in before.items()})
        for number, after in enumerate(log_of(fight).health, start=1):
            self.changes.update({(side, number): after[side] - before[side] for side in after})
            before = after
        self.lengths[fight.round] += 1
        self.falls.update(log_of(fight).falls.values())

    def falls_of(self, side: int) -> Counter[Square]:
        return Counter({at: count for (whose, at), count in self.falls.items() if whose == side})

    def mean_health(self, side: int) -> list[float]:
        """At the start, and after each round."""
        changes = (self.changes[side, number] for number in range(max(self.lengths) + 1))
        return [health / self.fights for health in accumulate(changes)]


class Watched:
    """Days that were watched. A lone fight is a day of one."""

    def __init__(self, day: Day) -> None:
        self.fights = 0
        self.courses = [
            HealthByRound(any(each.arrives for each in job.encounter.combatants))
            for job in day.jobs
        ]
        # Fights won, the party's lead in health at the last, and the day's index.
        self.endings: list[tuple[int, int, int]] = []

    def add(self, later: "Watched") -> None:
        self.fights += later.fights
        self.endings += later.endings
        for course, more in zip(self.courses, later.courses, strict=True):
            course.lengths.update(more.lengths)
            course.changes.update(more.changes)
            course.falls.update(more.falls)

    @property
    def median(self) -> int:
        """The index of the day that went better than half of them."""
        return sorted(self.endings)[self.fights // 2][-1]


def watch_days(day: Day, first: int, count: int) -> Watched:
    watched, tallies = Watched(day), Tallies()
    for index in range(first, first + count):
        fights = list(day.play(index, HealthLog, tallies))
        for course, fight in zip(watched.courses, fights, strict=False):
            course.count(fight)
        won = sum(fight.winner == side for fight, side in zip(fights, day.sides, strict=False))
        health = log_of(fights[-1]).health[-1]
        ours = health[fights[-1].encounter.side_numbers[day.sides[len(fights) - 1]]]
        watched.endings.append((won, 2 * ours - health.total(), index))
        watched.fights += 1
    return watched


def watch(day: Day, days: int, runner: Runner) -> Watched:
    watched = Watched(day)
    runner.play([Run(partial(watch_days, day), watched.add, range(min(days, MOST_WATCHED)))])
    return watched
