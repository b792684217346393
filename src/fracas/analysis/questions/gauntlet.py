"""Plays a day of fights many times, and says where it goes wrong."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import accumulate
from typing import Any

from fracas.analysis.questions.day import Day, DayTotals, play_days
from fracas.analysis.questions.margins import margin, wilson, with_margin
from fracas.analysis.questions.rests import Rest, in_brief, read_rests
from fracas.analysis.questions.results import Result, stalemates_told, warnings_of
from fracas.analysis.questions.simulation import Simulation, summarize, widest_margin
from fracas.analysis.running.jobs import TacticsChoice, prepare, seed_or_new
from fracas.analysis.running.runner import Effort, Runner
from fracas.core.combat.encounter import Encounter
from fracas.core.errors import InputError, Place
from fracas.core.game.amendment import Amendment
from fracas.core.game.unplayed import Unplayed, not_played, unplayed_in
from fracas.core.text.words import percent


@dataclass(frozen=True, kw_only=True)
class Stage:
    """One fight of the day. Its `simulation` is of the days that came as far, if any did."""

    name: str
    tend_rounds: int  # Before it.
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
class Use:
    """How many of one thing a member of the party uses up, on average over all the days."""

    who: str
    what: str
    fighting: float
    tending: float


@dataclass(frozen=True, kw_only=True)
class Gauntlet(Result):
    """`str()` of it is the verdict. `fights` is the number of days that were played."""

    game: str
    seed: int
    party: list[str]
    players: bool  # Whether there is any player character to die.
    rest: str | list[str | None] | None  # A list, if the gaps differ.
    fights: int
    survived: list[float]
    player_death: float
    stages: list[Stage]
    used: list[Use]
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
    rest: Rest,
    seed: int | None,
    tactics: TacticsChoice,
    among: Sequence[Encounter] = (),
) -> Day:
    """The `tactics` may also name those who are only in the encounters that it is `among`."""
    seed = seed_or_new(seed)
    for encounter in encounters:
        if not any(each.name in party for each in encounter.combatants):
            error = InputError("all of the party is `absent`. Bring one back.")
            raise error.at(Place(encounter.file))
    jobs = [prepare(each, seed, tactics, [*encounters, *among]) for each in encounters]
    return Day(jobs, party, read_rests(rest, len(jobs)), amendments)


def gauntlet(day: Day, effort: Effort, runner: Runner) -> Gauntlet:
    days = DayTotals(day)

    def widest() -> float:
        deaths = accumulate(stage.first_deaths for stage in days.stages)
        counts = [*deaths, *(stage.won for stage in days.stages)]
        return max(widest_margin(days.stages[0].totals), *(margin(n, days.fights) for n in counts))

    finished = runner.play_to(effort, partial(play_days, day), days, widest)
    stages, deaths = [], 0
    each_fight = zip(day.jobs, day.sides, days.stages, [0, *day.tend_rounds], strict=True)
    for job, side, summed, tend_rounds in each_fight:
        encounter, reached = job.encounter, summed.totals.fights
        deaths += summed.first_deaths
        full = sum(each.full_health for each in encounter.combatants if each.name in day.party)
        simulation = (
            summarize(encounter, job.seed, summed.totals, not finished) if reached else None
        )
        stages.append(
            Stage(
                name=encounter.name,
                tend_rounds=tend_rounds,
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
        rest=in_brief(day.rests),
        fights=days.fights,
        survived=[stage.survived for stage in stages],
        player_death=stages[-1].player_death,
        stages=stages,
        used=uses_in(days, [each.name for each in members]),
        interrupted=not finished,
        warnings=warnings_of(*(job.encounter for job in day.jobs)),
        unplayed=unplayed_in(*(job.encounter for job in day.jobs)),
    )


def uses_in(days: DayTotals, party: list[str]) -> list[Use]:
    places = {name: place for place, name in enumerate(party)}
    found = days.used_fighting + days.used_tending
    return [
        Use(
            who=who,
            what=what,
            fighting=days.used_fighting[who, what] / days.fights,
            tending=days.used_tending[who, what] / days.fights,
        )
        for who, what in sorted(found, key=lambda each: (places[each[0]], each[1]))
    ]
