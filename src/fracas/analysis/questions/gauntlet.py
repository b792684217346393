"""Plays a day of fights many times, and says where it goes wrong."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import accumulate
from typing import Any

from fracas.analysis.questions.day import RESTS, Day, DayTotals, play_days
from fracas.analysis.questions.margins import margin, wilson, with_margin
from fracas.analysis.questions.results import Result, stalemates_told, warnings_of
from fracas.analysis.questions.simulation import Simulation, summarize, widest_margin
from fracas.analysis.running.jobs import TacticsChoice, prepare, seed_or_new
from fracas.analysis.running.runner import Effort, Runner
from fracas.core.combat.encounter import Encounter
from fracas.core.errors import InputError, Place
from fracas.core.game.amendment import Amendment
from fracas.core.game.unplayed import Unplayed, not_played, unplayed_in
from fracas.core.text.names import spell
from fracas.core.text.words import percent


@dataclass(frozen=True, kw_only=True)
class Stage:
    """One fight of the day. Its `simulation` is of the days that came as far, if any did."""

    name: str
    reached: float
    survived: float  # This one, and all before it.
    interval: tuple[float, float]
    health: float | None  # The share of its health that the party starts with, on average.
    player_death: float  # In this one, or any before it.
    simulation: Simulation | None

    @property
    def ends_the_day(self) -> float:
        return self.reached - self.survived


@dataclass(frozen=True, kw_only=True)
class Gauntlet(Result):
    """`str()` of it is the verdict. `fights` is the number of days that were played."""

    game: str
    seed: int
    party: list[str]
    players: bool  # Whether there is any player character to die.
    rest: str | None
    fights: int
    survived: list[float]
    player_death: float
    stages: list[Stage]
    interrupted: bool
    warnings: list[str]
    unplayed: Unplayed

    def __str__(self) -> str:
        def chance(share: float) -> str:
            return with_margin(round(share * self.fights), self.fights)

        verdict = f"The party comes through the day in {chance(self.survived[-1])}."
        if self.players:
            verdict += f" A player character dies in {chance(self.player_death)}."
        worst = self.stages[self.hardest]
        if len(self.stages) > 1 and worst.ends_the_day:
            verdict += (
                f" It goes wrong most often at fight {self.hardest + 1}, {worst.name}, "
                f"which ends {percent(worst.ends_the_day)} of days."
            )
        stalemates = sum(each.simulation.stalemates for each in self.stages if each.simulation)
        verdict += stalemates_told(stalemates, self.fights, "The day")
        return verdict + not_played(self.unplayed)

    @property
    def hardest(self) -> int:
        """The place among the `stages` of the one that ends the most days."""
        return max(range(len(self.stages)), key=lambda place: self.stages[place].ends_the_day)

    def to_dict(self) -> dict[str, Any]:
        """What `fracas gauntlet --json` prints."""
        data = super().to_dict()
        for stage, each in zip(self.stages, data["stages"], strict=True):
            each["simulation"] = stage.simulation and stage.simulation.to_dict()
        return data


def plan_day(
    encounters: Sequence[Encounter],
    party: Sequence[str],
    amendments: Sequence[Mapping[str, Amendment]],
    rest: str | None,
    seed: int | None,
    tactics: TacticsChoice,
) -> Day:
    seed = seed_or_new(seed)
    for encounter in encounters:
        if not any(each.name in party for each in encounter.combatants):
            error = InputError("all of the party is `absent`. Bring one back.")
            raise error.at(Place(encounter.file))
    jobs = [prepare(encounter, seed, tactics, among=encounters) for encounter in encounters]
    rest = None if rest is None else spell(str(rest), filter(None, RESTS), "rest")
    return Day(jobs, party, rest, amendments)


def gauntlet(day: Day, effort: Effort, runner: Runner) -> Gauntlet:
    days = DayTotals(day)

    def widest() -> float:
        deaths = accumulate(stage.first_deaths for stage in days.stages)
        counts = [*deaths, *(stage.won for stage in days.stages)]
        return max(widest_margin(days.stages[0].totals), *(margin(n, days.fights) for n in counts))

    finished = runner.play_to(effort, partial(play_days, day), days, widest)
    stages, deaths = [], 0
    for job, side, summed in zip(day.jobs, day.sides, days.stages, strict=True):
        encounter, reached = job.encounter, summed.totals.fights
        deaths += summed.first_deaths
        full = sum(each.full_health for each in encounter.combatants if each.name in day.party)
        simulation = (
            summarize(encounter, job.seed, summed.totals, not finished) if reached else None
        )
        stages.append(
            Stage(
                name=encounter.name,
                reached=reached / days.fights,
                survived=summed.won / days.fights,
                interval=wilson(summed.won, days.fights),
                health=summed.health / full / reached if reached else None,
                player_death=deaths / days.fights,
                simulation=simulation and replace(simulation, party=side),
            )
        )
    members = [each for each in day.jobs[0].encounter.everyone if each.name in day.party]
    return Gauntlet(
        game=day.game,
        seed=day.jobs[0].seed,
        party=[each.name for each in members],
        players=any(each.player for each in members),
        rest=day.rest,
        fights=days.fights,
        survived=[stage.survived for stage in stages],
        player_death=stages[-1].player_death,
        stages=stages,
        interrupted=not finished,
        warnings=warnings_of(*(job.encounter for job in day.jobs)),
        unplayed=unplayed_in(*(job.encounter for job in day.jobs)),
    )
