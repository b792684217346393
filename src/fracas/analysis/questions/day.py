"""One party through several fights, with all that each one costs it carried to the next."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from fracas.analysis.running.batch import Job, Outcomes, Totals, has_died, is_stalemate
from fracas.core.combat.combatant import DEAD, UP, Combatant
from fracas.core.combat.encounter import HERE, Encounter, Entrant
from fracas.core.combat.fight import Fight
from fracas.core.combat.scenario import Scenario
from fracas.core.dice.rolls import Dice
from fracas.core.dice.source import Chooser, Source
from fracas.core.events.log import SILENT, Log
from fracas.core.game.amendment import Amendment, as_it_came, fitted
from fracas.core.game.engine import Tallied, engine_of
from fracas.core.live.between_fights import sheet_after, take_a_rest, tend
from fracas.core.live.saving import Data
from fracas.core.live.tending import Tending

# Added to a day's index for each later fight, so that no two fights of a seed share their dice.
A_FIGHT_LATER = 2**40

# The sheets that have been seen so far, since most days leave much the same ones.
Tallies = dict[str, tuple[Data, Tallied]]
# How many were used up, by who had them and what they are.
Used = Counter[tuple[str, str]]


class Day:
    """Each job is of a fight as the party would meet it fresh. `party` has its members' names."""

    def __init__(
        self,
        jobs: Sequence[Job],
        party: Sequence[str],
        rests: Sequence[str | None] = (),
        amendments: Sequence[Mapping[str, Amendment]] = (),
    ) -> None:
        """`rests` has one for each gap, and `amendments` those of each fight, by name."""
        self.jobs, self.party, self.rests = jobs, frozenset(party), rests
        self.amendments = amendments or [{} for _ in jobs]
        self.game = jobs[0].encounter.game
        self.sides = [
            next(each.side for each in job.encounter.everyone if each.name in self.party)
            for job in jobs
        ]
        # Each gap goes by the house rules of the fight that follows it.
        has_tending = engine_of(self.game).live.rulings.tending is not None
        self.tend_rounds: list[int] = [
            job.encounter.house.tend_rounds if has_tending else 0 for job in jobs[1:]
        ]

    def play(
        self, index: int, new_log: Callable[[], Log], tallies: Tallies, used: Used | None = None
    ) -> Iterator[Fight[Any]]:
        """That day's fights, up to the first that the party doesn't win.

        What tending uses up is added to `used`.
        """
        tending = tending_in(self.game)
        carried: dict[str, Data] = {}
        members: dict[str, Entrant] = {}  # With any who sat the last fight out.
        can_heal = any(self.amendments)  # One may have left its potions behind for a fight.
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
                if each.name in self.party:
                    members[each.name] = each.entrant
                    before, amendment = carried.get(each.name), amendments.get(each.name)
                    carried[each.name] = self.leaving(fight, each, amendment, before)
                    can_heal = can_heal or tending.may_heal(each)
            if self.rests[place] or (can_heal and self.tend_rounds[place]):
                ahead = self.jobs[place + 1].encounter
                party = [
                    self.with_sheet(each, carried[name], ahead.house, tallies)
                    for name, each in members.items()
                ]
                camp = camp_of(party, ahead, fight.source.dice)
                carried = self.recovered(camp, self.rests[place], used)

    def recovered(self, camp: Fight[Any], rest: str | None, used: Used | None) -> dict[str, Data]:
        """Their sheets after tending, and then the rest."""
        live, party = engine_of(self.game).live, [(camp, each) for each in camp.combatants]
        tend(live, party, rest)
        if used is not None:
            self.count_used(camp.combatants, used)
        if rest is not None:
            take_a_rest(live, party, rest == "night")
        return {each.name: sheet_after(live, camp, each) for each in camp.combatants}

    def count_used(self, everyone: Sequence[Combatant], used: Used) -> None:
        tending = tending_in(self.game)
        for each in everyone:
            if each.name in self.party:
                for what, count in tending.spent(each).items():
                    used[each.name, what] += count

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

    def leaving(
        self, fight: Fight[Any], one: Combatant, amendment: Amendment | None, before: Data | None
    ) -> Data:
        """Its own sheet as it stands, less what the fight amended."""
        engine = engine_of(self.game)
        after = sheet_after(engine.live, fight, one)
        if amendment is None:
            return after
        return amendment.taken_off(engine, before or amendment.own, as_it_came(one.entrant), after)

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


def tending_in(game: str) -> Tending[Any, Any]:
    """A game that has none still uses up powers and items."""
    return engine_of(game).live.rulings.tending or Tending()


def camp_of(party: Sequence[Entrant], ahead: Encounter, dice: Dice) -> Fight[Any]:
    """The party alone and together, in a fight that never starts."""
    side = party[0].side
    together = [
        replace(each, side=side, at=(0, 0), conditions=[], arrives=HERE, is_back=False)
        for each in party
    ]
    ground = replace(ahead, everyone=together, grid=None, scenario=Scenario())
    source = Source(dice, [Chooser()] * len(party))
    camp: Fight[Any] = engine_of(ahead.game).referee.set_up(ground, source, SILENT)
    return camp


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
        self.used_fighting, self.used_tending = Used(), Used()
        self.stages = [
            StageTotals(j.encounter, side) for j, side in zip(day.jobs, day.sides, strict=True)
        ]

    def add(self, later: "DayTotals") -> None:
        self.fights += later.fights
        self.used_fighting += later.used_fighting
        self.used_tending += later.used_tending
        for stage, more in zip(self.stages, later.stages, strict=True):
            stage.totals.add(more.totals)
            stage.health += more.health
            stage.first_deaths += more.first_deaths


def play_days(day: Day, first: int, count: int) -> DayTotals:
    days, tallies = DayTotals(day), Tallies()
    for index in range(first, first + count):
        days.fights += 1
        has_lost_a_player = False
        fights = day.play(index, Log, tallies, days.used_tending)
        for stage, fight in zip(days.stages, fights, strict=False):
            stage.totals.count(index, fight)
            day.count_used(fight.combatants, days.used_fighting)
            entrants = fight.encounter.combatants
            stage.health += sum(max(0, each.health) for each in entrants if each.name in day.party)
            if not has_lost_a_player and any(map(has_died, fight.combatants)):
                has_lost_a_player = True
                stage.first_deaths += 1
    return days


def play_day_outcomes(day: Day, first: int, count: int) -> Outcomes:
    """A day is won if its every fight is."""
    won, died, rounds, stalemates, tallies = [], [], 0, 0, Tallies()
    for index in range(first, first + count):
        fights = list(day.play(index, Log, tallies))
        won.append(fights[-1].winner == day.sides[len(fights) - 1])
        died.append(any(has_died(each) for fight in fights for each in fight.combatants))
        rounds += sum(fight.round for fight in fights)
        stalemates += is_stalemate(fights[-1])
    return Outcomes(bytes(won), bytes(died), rounds, stalemates)
