"""Plays every combination of some values on one seed, and compares each with the first."""

import itertools
import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import Any

from fracas.analysis.questions.course import Course, Fights, Play, shared_rules
from fracas.analysis.questions.margins import margin, paired_margin, wilson, with_margin
from fracas.analysis.questions.results import Comparison, stalemates_told, value_text, warnings_of
from fracas.analysis.running.batch import Outcomes
from fracas.analysis.running.jobs import seed_or_new
from fracas.analysis.running.runner import Plan, Run
from fracas.core.errors import InputError
from fracas.core.game.unplayed import Unplayed, not_played, unplayed_in
from fracas.core.text.words import counted

Values = Mapping[str, Any]

MOST_COMBINATIONS = 10_000
FIGURES = [
    "fights",
    "chance",
    "low",
    "high",
    "difference",
    "margin",
    "player_death",
    "death_difference",
    "death_margin",
    "mean_rounds",
]


@dataclass(frozen=True, kw_only=True)
class Row:
    """One combination. Each difference is from the first row, and has its 95% margin."""

    values: dict[str, Any]
    fights: int
    chance: float
    interval: tuple[float, float]
    difference: float
    margin: float
    player_death: float
    death_difference: float
    death_margin: float
    mean_rounds: float
    stalemates: int

    @property
    def outcome(self) -> tuple[float, ...]:
        return self.chance, self.player_death, self.mean_rounds


@dataclass(frozen=True, kw_only=True)
class Study(Comparison):
    """`str()` of it is the verdict."""

    name: str
    game: str
    seed: int
    house_rules: dict[str, object]
    side: str
    day: list[str]
    rest: str | list[str | None] | None
    players: bool  # Whether there is any player character to die.
    keys: list[str]
    rows: list[Row]
    interrupted: bool
    warnings: list[str]
    unplayed: Unplayed

    def __str__(self) -> str:
        return self.verdict(with_flags=True)

    def verdict(self, with_flags: bool) -> str:
        first, best = self.rows[0], max(self.rows, key=lambda row: row.chance)
        worst = min(self.rows, key=lambda row: row.chance)
        wins = with_margin(round(first.chance * first.fights), first.fights)
        verdict = f"With {described(first.values)}, {self.succeeds} {wins}."
        for which, row in (("best", best), ("worst", worst)):
            if abs(row.difference) > row.margin:
                change = f"{abs(row.difference) * 100:.1f} ± {max(0.1, row.margin * 100):.1f}"
                verdict += f" It does {which} with {described(row.values)}: {change} points"
                verdict += " more." if row.difference > 0 else " less."
        if len(self.rows) > 1 and all(abs(r.difference) <= r.margin for r in self.rows):
            verdict += " No other differs from that by more than its margin of error."
        if same := [row for row in self.rows[1:] if row.outcome == first.outcome]:
            verdict += (
                f" With {described(same[0].values)}, the fights come out exactly the same. "
                f"Another key{', or --tactics,' * with_flags} may be overriding it."
            )
        stuck = max(self.rows, key=lambda row: row.stalemates / row.fights)
        which = f"With {described(stuck.values)}, it"
        verdict += stalemates_told(stuck.stalemates, stuck.fights, which)
        return verdict + not_played(self.unplayed)

    def cells(self) -> list[list[object]]:
        """A header, and then the rows, for a spreadsheet."""
        table: list[list[object]] = [[*self.keys, *FIGURES]]
        for row in self.rows:
            figures = asdict(row) | {"low": row.interval[0], "high": row.interval[1]}
            values = [v if type(v) in (int, float) else value_text(v) for v in row.values.values()]
            table.append([*values, *(round(figures[key], 6) for key in FIGURES)])
        return table


class PairedCount:
    """Counts wins or deaths, and the fights in which the first combination's differ."""

    def __init__(self, first: bytearray) -> None:
        self.first = first
        self.fights = self.count = self.gained = self.lost = 0

    def take(self, outcomes: bytes) -> None:
        theirs = int.from_bytes(self.first[self.fights : self.fights + len(outcomes)])
        ours = int.from_bytes(outcomes)
        self.fights += len(outcomes)
        self.count += ours.bit_count()
        self.gained += (ours & ~theirs).bit_count()
        self.lost += (theirs & ~ours).bit_count()

    @property
    def difference(self) -> float:
        return (self.gained - self.lost) / self.fights

    @property
    def margin(self) -> float:
        return paired_margin(self.gained, self.lost, self.fights)


class Combination:
    def __init__(self, values: Values, first: "Combination | None") -> None:
        self.values = values
        self.is_first = first is None
        self.won: PairedCount = PairedCount(first.won.first if first else bytearray())
        self.died: PairedCount = PairedCount(first.died.first if first else bytearray())
        self.rounds = self.stalemates = 0

    def take(self, outcomes: Outcomes) -> None:
        for paired, each in ((self.won, outcomes.won), (self.died, outcomes.died)):
            if self.is_first:
                paired.first += each
            paired.take(each)
        self.rounds += outcomes.rounds
        self.stalemates += outcomes.stalemates

    def widest_margin(self) -> float:
        return max(max(c.margin, margin(c.count, c.fights)) for c in (self.won, self.died))


def described(values: Values) -> str:
    return ", ".join(f"{key} = {value_text(value)}" for key, value in values.items())


def row_of(played: Combination) -> Row:
    fights = played.won.fights
    return Row(
        values=dict(played.values),
        fights=fights,
        chance=played.won.count / fights,
        interval=wilson(played.won.count, fights),
        difference=played.won.difference,
        margin=0.0 if played.is_first else played.won.margin,
        player_death=played.died.count / fights,
        death_difference=played.died.difference,
        death_margin=0.0 if played.is_first else played.died.margin,
        mean_rounds=played.rounds / fights,
        stalemates=played.stalemates,
    )


def combine(vary: Mapping[str, Sequence[Any]]) -> list[Combination]:
    if not vary:
        raise InputError("a study needs something to vary. Give it as NAME.KEY=A,B,C.")
    count = math.prod(len(values) for values in vary.values())
    if count > MOST_COMBINATIONS:
        raise InputError(
            f"that makes {counted(count, 'combination')}, past the limit of "
            f"{MOST_COMBINATIONS:,} for a study. Give fewer values."
        )
    every = [dict(zip(vary, each, strict=True)) for each in itertools.product(*vary.values())]
    first = Combination(every[0], None)
    return [first, *(Combination(values, first) for values in every[1:])]


def study(
    course: Course,
    vary: Mapping[str, Sequence[Any]],
    fights_with: Callable[[Values], Fights],
    plan: Plan,
) -> Study:
    combinations, seed = combine(vary), seed_or_new(plan.seed)

    def prepared(values: Values) -> tuple[Fights, Play]:
        try:
            varied = fights_with(values)
            return varied, course.play(varied, seed)
        except InputError as error:
            raise error.at(f"with {described(values)}") from None

    def widest() -> float:
        return max(each.widest_margin() for each in combinations)

    # A fault should come before the fights. Jobs are made again, as 10,000 are too many to keep.
    warnings, unplayed = dict.fromkeys(warnings_of(*course.fights)), unplayed_in(*course.fights)
    for each in combinations:
        varied, _ = prepared(each.values)
        warnings |= dict.fromkeys(warnings_of(*varied))
        unplayed |= unplayed_in(*varied)
    done, wanted = 0, plan.effort.wanted(0, widest)
    while wanted > done and not plan.runner.stopped:
        plan.runner.play(
            Run(prepared(each.values)[1], each.take, range(done, wanted)) for each in combinations
        )
        if combinations[-1].won.fights == wanted:
            done, wanted = wanted, plan.effort.wanted(wanted, widest)
    return Study(
        name=course.name,
        game=course.fights[0].game,
        seed=seed,
        house_rules=shared_rules(course.fights),
        side=course.side,
        day=course.titles,
        rest=course.rest,
        players=course.has_players,
        keys=list(vary),
        rows=[row_of(each) for each in combinations if each.won.fights],
        interrupted=wanted > done,
        warnings=list(warnings),
        unplayed=unplayed,
    )
