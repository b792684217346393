"""One party through several fights, with all that each one costs it carried to the next."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from fracas.analysis.running.batch import Job, Totals, has_died
from fracas.core.combat.combatant import DEAD, UP
from fracas.core.combat.encounter import HERE, Encounter, Entrant
from fracas.core.combat.fight import Fight
from fracas.core.events.log import SILENT, Log
from fracas.core.game.amendment import Amendment, as_it_came, fitted
from fracas.core.game.engine import Tallied, engine_of
from fracas.core.live.between_fights import sheet_after, take_a_rest
from fracas.core.live.saving import Data

# Added to a day's index for each later fight, so that no two fights of a seed share their dice.
A_FIGHT_LATER = 2**40
RESTS = {None: "no rest", "hour": "an hour's rest", "night": "a night's rest"}

# The sheets that have been seen so far, since most days leave much the same ones.
Tallies = dict[str, tuple[Data, Tallied]]


class Day:
    """Each job is of a fight as the party would meet it fresh. `party` has its members' names."""

    def __init__(
        self,
        jobs: Sequence[Job],
        party: Sequence[str],
        rest: str | None,
        amendments: Sequence[Mapping[str, Amendment]] = (),
    ) -> None:
        """`amendments` has those of each fight, by name."""
        self.jobs, self.party, self.rest = jobs, frozenset(party), rest
        self.amendments = amendments or [{} for _ in jobs]
        self.game = jobs[0].encounter.game
        self.sides = [
            next(each.side for each in job.encounter.everyone if each.name in self.party)
            for job in jobs
        ]

    def play(
        self, index: int, new_log: Callable[[], Log], tallies: Tallies
    ) -> Iterator[Fight[Any]]:
        """That day's fights, up to the first that the party doesn't win."""
        live = engine_of(self.game).live
        carried: dict[str, Data] = {}
        seen: dict[str, tuple[Fight[Any], Any]] = {}
        for place, job in enumerate(self.jobs):
            fresh, amendments = job.encounter, self.amendments[place]
            if carried:
                everyone = [
                    self.arriving(e, carried[e.name], amendments.get(e.name), fresh, tallies)
                    if e.name in carried and not e.absent
                    else e
                    for e in fresh.everyone
                ]
                job = Job(fresh.with_everyone(everyone), job.referee, job.tactics, job.seed)
            fight = job.play(index + place * A_FIGHT_LATER, new_log())
            yield fight
            if fight.winner != self.sides[place] or place + 1 == len(self.jobs):
                return
            for each in fight.combatants:
                if amendment := amendments.get(each.name):
                    before = carried.get(each.name, amendment.own)
                    seen[each.name] = self.itself_again(fight, each, amendment, before, tallies)
                elif each.name in self.party:
                    seen[each.name] = fight, each
            # One who sat this fight out rests too.
            if self.rest is not None:
                take_a_rest(live, list(seen.values()), self.rest == "night")
            for name, (last_fight, each) in seen.items():
                carried[name] = sheet_after(live, last_fight, each)

    def arriving(
        self,
        entrant: Entrant,
        carried: Data,
        amendment: Amendment | None,
        fresh: Encounter,
        tallies: Tallies,
    ) -> Entrant:
        as_it_is = self.with_sheet(entrant, carried, fresh.house, tallies)
        if amendment is None or as_it_is.state == DEAD:
            return as_it_is
        return self.with_sheet(entrant, amendment.laid_over(carried), fresh.house, tallies)

    def itself_again(
        self, fight: Fight[Any], fighter: Any, amendment: Amendment, before: Data, tallies: Tallies
    ) -> tuple[Fight[Any], Any]:
        """One whom the fight amended, back on its own sheet, in a fight of its own to rest in."""
        engine, entrant, ground = engine_of(self.game), fighter.entrant, fight.encounter
        after = sheet_after(engine.live, fight, fighter)
        own = amendment.taken_off(engine, before, as_it_came(entrant), after)
        alone = ground.with_only([self.with_sheet(entrant, own, ground.house, tallies)])
        resting = engine.referee.set_up(alone, fight.source, SILENT)
        return resting, resting.combatants[0]

    def with_sheet(self, entrant: Entrant, keys: Data, house: object, tallies: Tallies) -> Entrant:
        engine, written = engine_of(self.game), dict(keys)
        health = written.pop("health", None)
        key = f"{id(house)} {written!r}"
        if key not in tallies:
            tallies[key] = fitted(engine, house, written)
        written, tallied = tallies[key]
        sheet, full = tallied.sheet, tallied.full_health
        health = full if health is None else min(health, full)
        state = engine.state_at(health, entrant.player, sheet, house)
        if state != UP:  # Or it would come to the fight on its feet.
            entrant = replace(entrant, arrives=HERE)
        return replace(
            entrant, sheet=sheet, written=written, full_health=full, health=health, state=state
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
    days, tallies = DayTotals(day), Tallies()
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
