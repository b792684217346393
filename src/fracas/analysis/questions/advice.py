"""Searches for the orders that serve a side best, and confirms them on fresh fights."""

import math
from dataclasses import dataclass
from functools import partial
from itertools import combinations
from operator import sub

from fracas.analysis.questions.margins import Z_95, wilson, with_margin
from fracas.analysis.questions.plans import (
    SidePlan,
    merged,
    names_on,
    under,
    where_to_stand,
    whom_to_fell,
)
from fracas.analysis.questions.results import Result, order_lines, warnings_of
from fracas.analysis.running.batch import Outcomes, play_outcomes
from fracas.analysis.running.jobs import next_seed, prepare, seed_or_new, side_in
from fracas.analysis.running.runner import USUAL_FIGHTS, Plan, Run
from fracas.core.combat.encounter import Encounter
from fracas.core.errors import Stopped
from fracas.core.game.unplayed import Unplayed, not_played, unplayed_in
from fracas.core.text.words import listed, percent

FINALISTS = 3
# The fights for each race, beside the number that a finalist is confirmed on.
RACES = {"targets": 2.5, "stances": 3.0, "together": 1.5}
# A gain has to be this many of its margins, since each of the finalists has a chance to be lucky.
SURE = 1.25


@dataclass(frozen=True, kw_only=True)
class Orders:
    """One plan, and how it did. Its `gain` is in the side's score, over the baseline."""

    orders: SidePlan  # By name: the keys to give it.
    fights: int
    chance: float
    interval: tuple[float, float]
    player_death: float
    gain: float
    margin: float

    def lines(self, everyone: list[str]) -> list[str]:
        given: dict[str, list[str]] = {}
        for name, keys in self.orders.items():
            for line in order_lines(keys):
                given.setdefault(line, []).append(name)
        return [
            f"{'Everyone' if set(names) == set(everyone) and names[1:] else listed(names)}: {line}"
            for line, names in given.items()
        ]


@dataclass(frozen=True, kw_only=True)
class Advice(Result):
    """`str()` of it is the verdict. If nothing beat the `baseline`, that is the only plan."""

    name: str
    game: str
    seed: int
    confirming_seed: int  # All the chances come from this one.
    house_rules: dict[str, object]
    side: str
    everyone: list[str]  # The names on it.
    players: bool  # Whether there is any player character to die,
    is_for_players: bool  # and whether on this side.
    baseline: Orders
    plans: list[Orders]  # The best first.
    tried: int
    fights: int  # In all.
    warnings: list[str]
    unplayed: Unplayed

    def __str__(self) -> str:
        best, usual = self.plans[0], self.baseline
        wins = f"wins {with_margin(round(best.chance * best.fights), best.fights)}"
        dies = f"a player character dies in {percent(best.player_death)}"
        if not best.orders:
            verdict = f'No orders beat the way that side "{self.side}" plays now. It {wins}'
            verdict += f", and {dies}" * self.players
        else:
            verdict = f'{". ".join(best.lines(self.everyone))}. Then side "{self.side}" {wins}'
            verdict += f", against {percent(usual.chance)} as it is"
            verdict += f", and {dies}, against {percent(usual.player_death)}" * self.players
        return f"{verdict}.{not_played(self.unplayed)}"


class Entry:
    """A plan in a race. All are played on the same fights."""

    def __init__(self, search: "Search", orders: SidePlan, seed: int) -> None:
        self.orders, self.search, self.played = orders, search, Outcomes()
        encounter = under(search.encounter, search.side, orders)
        job = prepare(encounter, seed, search.plan.tactics)
        self.play = partial(play_outcomes, job, search.side)

    def scores(self) -> list[int]:
        won, died = self.played.won, self.played.died
        return list(map(sub, won, died) if self.search.is_for_players else won)

    def against(self, baseline: "Entry") -> Orders:
        fights, wins = self.played.fights, sum(self.played.won)
        gains = list(map(sub, self.scores(), baseline.scores()))
        gain = sum(gains) / fights
        spread = math.sqrt(max(0, sum(each * each for each in gains) + 1 - fights * gain**2))
        return Orders(
            orders=self.orders,
            fights=fights,
            chance=wins / fights,
            interval=wilson(wins, fights),
            player_death=sum(self.played.died) / fights,
            gain=gain,
            margin=0.0 if self is baseline else Z_95 * spread / fights,
        )


class Search:
    def __init__(self, encounter: Encounter, side: str, seed: int, plan: Plan) -> None:
        self.encounter, self.side, self.seed, self.plan = encounter, side, seed, plan
        self.is_for_players = any(e.player and e.side == side for e in encounter.combatants)
        precision = plan.effort.precision
        needed = USUAL_FIGHTS if precision is None else math.ceil((Z_95 / 2 / precision) ** 2)
        self.fights = plan.effort.fights or needed
        self.entries: dict[str, Entry] = {}

    def play(self, entries: list[Entry], fights: int) -> None:
        runner = self.plan.runner
        runner.play(Run(e.play, e.played.add, range(e.played.fights, fights)) for e in entries)
        if runner.stopped:
            raise Stopped("it was stopped before any plan had been confirmed.")

    def race(self, name: str, plans: list[SidePlan]) -> list[SidePlan]:
        """The best few, best first. The worse half drops out after each lap."""
        for orders in plans:
            if repr(orders) not in self.entries:
                self.entries[repr(orders)] = Entry(self, orders, self.seed)
        left = list({repr(each): self.entries[repr(each)] for each in plans}.values())
        laps, fights = 1 + max(0, math.ceil(math.log2(len(left) / (2 * FINALISTS)))), 0
        for _ in range(laps):
            fights += math.ceil(RACES[name] * self.fights / laps / len(left))
            self.play(left, fights)
            # Of two that do just as well, the simpler comes first.
            left.sort(key=lambda e: (-sum(e.scores()[:fights]), len(repr(e.orders))))
            del left[max(FINALISTS, math.ceil(len(left) / 2)) :]
        return [each.orders for each in left[:FINALISTS]]

    def finalists(self) -> list[SidePlan]:
        targets = self.race("targets", [{}, *whom_to_fell(self.encounter, self.side)])
        stances = [merged(targets[0], each) for each in where_to_stand(self.encounter, self.side)]
        stances = self.race("stances", [targets[0], *stances])
        pairs = [merged(second, first) for first, second in combinations(stances, 2)]
        best = self.race("together", [*targets[:2], *stances, *pairs])
        return [each for each in best if each]


def advise(encounter: Encounter, side: str | None, plan: Plan) -> Advice:
    side, seed = side_in(encounter, side), seed_or_new(plan.seed)
    search, fresh = Search(encounter, side, seed, plan), next_seed(seed)
    usual, *others = [Entry(search, each, fresh) for each in ({}, *search.finalists())]
    search.play([usual, *others], search.fights)
    baseline, plans = usual.against(usual), [each.against(usual) for each in others]
    better = {e.gain: e for e in reversed(plans) if e.gain > SURE * e.margin}  # Some are the same.
    return Advice(
        name=encounter.name,
        game=encounter.game,
        seed=seed,
        confirming_seed=fresh,
        house_rules=dict(encounter.house_rules),
        side=side,
        everyone=names_on(encounter, side),
        players=any(each.player for each in encounter.combatants),
        is_for_players=search.is_for_players,
        baseline=baseline,
        plans=[better[gain] for gain in sorted(better, reverse=True)] or [baseline],
        tried=len(search.entries),
        fights=plan.runner.played,
        warnings=warnings_of(encounter),
        unplayed=unplayed_in(encounter),
    )
