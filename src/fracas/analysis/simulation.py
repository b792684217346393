"""Plays an encounter many times, and says how it went."""

import math
from collections.abc import Callable
from concurrent.futures import Executor
from dataclasses import asdict, dataclass
from statistics import NormalDist
from typing import Any

from fracas.analysis.batch import LOST, Totals
from fracas.analysis.jobs import TacticsChoice, check_range, prepare
from fracas.analysis.runner import Runner
from fracas.core.encounter import Encounter
from fracas.core.engine import engine_of
from fracas.core.game import find_game
from fracas.core.names import look_up
from fracas.core.words import percent

Z_95 = NormalDist().inv_cdf(0.975)
LOPSIDED = 1.2
MOST_FIGHTS = 10**12
MOST_JOBS = 256

Progress = Callable[[int], bool | None]


def wilson(successes: int, trials: int) -> tuple[float, float]:
    """The 95% interval for a chance, which stays honest near 0 and 1."""
    share, spread = successes / trials, Z_95**2 / trials
    middle = share + spread / 2
    half = math.sqrt(spread * share * (1 - share) + spread**2 / 4)
    low = 0.0 if successes == 0 else (middle - half) / (1 + spread)
    high = 1.0 if successes == trials else (middle + half) / (1 + spread)
    return low, high


def with_margin(count: int, fights: int) -> str:
    chance, (low, high) = count / fights, wilson(count, fights)
    below, above = chance - low, high - chance
    if max(below, above) > LOPSIDED * min(below, above):
        return f"{percent(chance)} ({percent(low)} to {percent(high)})"
    return f"{percent(chance)} ± {max(below, above, 0.001):.1%}"


@dataclass(frozen=True, kw_only=True)
class Prospects:
    """One combatant's chances, and its averages for a fight. `down` includes `dead`."""

    name: str
    kind: str
    side: str
    player: bool
    down: float
    dead: float
    gone: float
    mean_health: float
    full_health: int
    damage_dealt: float
    damage_taken: float


@dataclass(frozen=True, kw_only=True)
class Simulation:
    """`str()` of it is the verdict. `typical_win` and the like are an `index` for `fight`."""

    name: str
    game: str
    seed: int
    house_rules: dict[str, object]
    party: str
    fights: int
    wins: dict[str, int]
    draws: int
    escapes: int
    player_death: float
    rounds: dict[int, int]
    attacks: int
    loot: dict[str, float]  # The finds of each rarity in a fight, on average.
    combatants: list[Prospects]
    typical_win: int | None
    worst_loss: int | None
    closest_call: int | None  # The worst fight, if none was lost.
    interrupted: bool

    def __str__(self) -> str:
        verdict = f'Side "{self.party}" wins {with_margin(self.wins[self.party], self.fights)}.'
        if self.escapes:
            verdict += f" It ends in an escape in {with_margin(self.escapes, self.fights)}."
        if not any(each.player for each in self.combatants):
            return verdict
        deaths = with_margin(round(self.player_death * self.fights), self.fights)
        return f"{verdict} A player character dies in {deaths}."

    def chance(self, side: str | None = None) -> float:
        """That a side wins: by default the party."""
        return look_up(side or self.party, self.wins, "side") / self.fights

    def interval(self, side: str | None = None) -> tuple[float, float]:
        """Where that chance lies, with 95% confidence."""
        return wilson(look_up(side or self.party, self.wins, "side"), self.fights)

    @property
    def mean_rounds(self) -> float:
        return sum(rounds * count for rounds, count in self.rounds.items()) / self.fights

    def to_dict(self) -> dict[str, Any]:
        """What `fracas simulate --json` prints."""
        return asdict(self) | {
            "notice": find_game(self.game).notice,
            "interval": {side: list(wilson(won, self.fights)) for side, won in self.wins.items()},
            "rounds": {
                "mean": self.mean_rounds,
                "counts": {str(rounds): count for rounds, count in self.rounds.items()},
            },
        }


def simulate(
    encounter: Encounter,
    fights: int,
    seed: int | None,
    tactics: TacticsChoice,
    jobs: int | None,
    executor: Executor | None,
    progress: Progress | None,
) -> Simulation:
    check_range("the number of fights", fights, 1, MOST_FIGHTS)
    if jobs is not None:
        check_range("the number of jobs", jobs, 1, MOST_JOBS)
    job = prepare(encounter, seed, tactics)
    runner = Runner(job, fights, lambda done: progress is None or progress(done) is not False)
    return summarize(encounter, job.seed, runner.run(jobs, executor), asked=fights)


def summarize(encounter: Encounter, seed: int, totals: Totals, asked: int) -> Simulation:
    fights = totals.fights
    rarities = engine_of(encounter.game).rarities
    loot = zip(rarities, totals.loot or [0] * len(rarities), strict=True)
    lost = totals.worst_harm[0] == LOST
    return Simulation(
        name=encounter.name,
        game=encounter.game,
        seed=seed,
        house_rules=dict(encounter.house_rules),
        party=encounter.party,
        fights=fights,
        wins=dict(zip(encounter.sides, totals.wins, strict=True)),
        draws=fights - sum(totals.wins) - totals.escapes,
        escapes=totals.escapes,
        player_death=totals.player_deaths / fights,
        rounds=dict(sorted(totals.rounds.items())),
        attacks=totals.attacks,
        loot={rarity: finds / fights for rarity, finds in loot},
        combatants=[
            Prospects(
                name=entrant.name,
                kind=entrant.kind,
                side=entrant.side,
                player=entrant.player,
                down=summed.down / fights,
                dead=summed.dead / fights,
                gone=summed.gone / fights,
                mean_health=summed.health / fights,
                full_health=entrant.full_health,
                damage_dealt=summed.damage_dealt / fights,
                damage_taken=summed.damage_taken / fights,
            )
            for entrant, summed in zip(encounter.combatants, totals.fortunes, strict=True)
        ],
        typical_win=totals.typical_win(),
        worst_loss=totals.worst if lost else None,
        closest_call=None if lost else totals.worst,
        interrupted=fights < asked,
    )
