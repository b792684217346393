"""One party through several fights, with all that each one costs it carried to the next."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from fracas.analysis.running.batch import Job, Totals, has_died
from fracas.core.combat.encounter import Encounter, Entrant
from fracas.core.combat.fight import Fight
from fracas.core.events.log import Log
from fracas.core.game.engine import Tallied, engine_of

# Added to a day's index for each later fight, so that no two fights of a seed share their dice.
A_FIGHT_LATER = 2**40
RESTS = {None: "no rest", "hour": "an hour's rest", "night": "a night's rest"}


class Day:
    """Each job is of a fight as the party would meet it fresh. `party` has its members' names."""

    def __init__(self, jobs: Sequence[Job], party: Sequence[str], rest: str | None) -> None:
        self.jobs, self.party, self.rest = jobs, frozenset(party), rest
        self.game = jobs[0].encounter.game
        self.sides = [
            next(each.side for each in job.encounter.everyone if each.name in self.party)
            for job in jobs
        ]

    def play(
        self, index: int, new_log: Callable[[], Log], tallies: dict[str, Tallied]
    ) -> Iterator[Fight[Any]]:
        """That day's fights, up to the first that the party doesn't win."""
        live = engine_of(self.game).live
        carried: dict[str, dict[str, Any]] = {}
        seen: dict[str, tuple[Fight[Any], Any]] = {}
        for place, job in enumerate(self.jobs):
            if carried:
                encounter = self.with_party_carried(job.encounter, carried, tallies)
                job = Job(encounter, job.referee, job.tactics, job.seed)
            fight = job.play(index + place * A_FIGHT_LATER, new_log())
            yield fight
            if fight.winner != self.sides[place] or place + 1 == len(self.jobs):
                return
            # One who sat this fight out rests too.
            seen |= {e.name: (fight, e) for e in fight.combatants if e.name in self.party}
            if self.rest is not None:
                live.rulings.rest_together(list(seen.values()), self.rest == "night")
            for name, (last_fight, each) in seen.items():
                carried[name] = live.saving.carried_over(last_fight, each)

    def with_party_carried(
        self, fresh: Encounter, carried: dict[str, dict[str, Any]], tallies: dict[str, Tallied]
    ) -> Encounter:
        """`tallies` keeps the sheets seen so far, since most days leave much the same ones."""
        engine = engine_of(self.game)

        def as_it_stands(entrant: Entrant) -> Entrant:
            written = dict(carried[entrant.name])
            health = written.pop("health", None)
            key = f"{id(fresh)} {written!r}"
            if key not in tallies:
                tallies[key] = engine.tally(engine.sheet_form.model_validate(written), fresh.house)
            sheet, full = tallies[key].sheet, tallies[key].full_health
            health = full if health is None else min(health, full)
            state = engine.state_at(health, entrant.player, sheet, fresh.house)
            return replace(
                entrant, sheet=sheet, written=written, full_health=full, health=health, state=state
            )

        return fresh.with_everyone(
            [as_it_stands(e) if e.name in carried else e for e in fresh.combatants]
        )


class StageTotals:
    """One of the fights, summed over the days that came as far as it."""

    def __init__(self, encounter: Encounter, side: str) -> None:
        self.totals = Totals(encounter)
        self.totals.party = encounter.side_numbers[side]
        self.health = 0  # The party's, as it began.
        self.first_deaths = 0

    @property
    def won(self) -> int:
        return self.totals.wins[self.totals.party]


class DayTotals:
    def __init__(self, day: Day) -> None:
        self.fights = 0
        self.stages = [
            StageTotals(j.encounter, side) for j, side in zip(day.jobs, day.sides, strict=True)
        ]

    def add(self, later: "DayTotals") -> None:
        self.fights += later.fights
        for stage, more in zip(self.stages, later.stages, strict=True):
            stage.totals.add(more.totals)
            stage.health += more.health
            stage.first_deaths += more.first_deaths


def play_days(day: Day, first: int, count: int) -> DayTotals:
    days, tallies = DayTotals(day), dict[str, Tallied]()
    for index in range(first, first + count):
        days.fights += 1
        has_lost_a_player = False
        for stage, fight in zip(days.stages, day.play(index, Log, tallies), strict=False):
            stage.totals.count(index, fight)
            entrants = fight.encounter.combatants
            stage.health += sum(max(0, each.health) for each in entrants if each.name in day.party)
            if not has_lost_a_player and any(map(has_died, fight.combatants)):
                has_lost_a_player = True
                stage.first_deaths += 1
    return days
