"""Plays an encounter many times, and says how it went."""

from dataclasses import asdict, dataclass, field, replace
from functools import partial
from typing import Any

from fracas.analysis.questions.margins import margin, wilson, with_margin
from fracas.analysis.questions.results import stalemates_told
from fracas.analysis.questions.spread import Spread, spread_of, spread_told
from fracas.analysis.running.batch import LOST, CombatantTotals, Totals, play_batch
from fracas.analysis.running.jobs import prepare
from fracas.analysis.running.runner import Plan
from fracas.core.combat.encounter import Encounter, Entrant
from fracas.core.combat.scenario import LAST_STANDING
from fracas.core.game.description import find_game
from fracas.core.game.engine import engine_of
from fracas.core.game.unplayed import Unplayed, not_played, unplayed_in
from fracas.core.text.names import look_up
from fracas.core.text.words import listed, percent


@dataclass(frozen=True, kw_only=True)
class CombatantResult:
    """One combatant's chances, and its averages for a fight. `down` includes `dead`."""

    name: str
    kind: str
    side: str
    player: bool
    ever_down: float  # At any time. The next six are of how it ends the fight.
    down: float
    dead: float
    gone: float  # It fled, as none of the next three has.
    safe: float
    captured: float
    never_came: float
    mean_health: float
    full_health: int
    damage_dealt: float
    damage_taken: float
    number: float = 1.0  # In a fight, on average. The rest are for one of them.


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
    endings: dict[str, int]  # The wins again, by the goal that decided them, or "last standing".
    endings_won: dict[str, int]  # Those of them that the party won.
    draws: int
    stalemates: int  # The draws in which two sides were still up.
    escapes: int
    player_death: float
    rounds: dict[int, int]
    attacks: int
    counts: dict[str, dict[str, float]]  # The game's own, on average in a fight.
    combatants: list[CombatantResult]
    summoned: list[CombatantResult]  # One for each kind, on each side.
    typical_win: int | None
    worst_loss: int | None
    closest_call: int | None  # The worst fight, if none was lost.
    interrupted: bool
    warnings: list[str] = field(compare=False)  # They tell of the file, and not of the fights.
    unplayed: Unplayed
    spread: list[Spread] = field(default_factory=list)  # If it was asked for.

    def __str__(self) -> str:
        verdict = f'Side "{self.party}" wins {with_margin(self.wins[self.party], self.fights)}.'
        verdict += stalemates_told(self.stalemates, self.fights)
        if self.escapes:
            verdict += f" It ends in an escape in {with_margin(self.escapes, self.fights)}."
        if any(each.player for each in self.combatants):
            deaths = with_margin(round(self.player_death * self.fights), self.fights)
            verdict += f" A player character dies in {deaths}."
        ways = [
            ("the last side standing" if name == LAST_STANDING else f'"{name}"')
            + f" in {percent(count / self.fights)}"
            for name, count in self.endings.items()
            if count
        ]
        verdict += f" It is decided by {listed(ways)}." * (self.has_goals and bool(ways))
        return verdict + not_played(self.unplayed)

    @property
    def spread_told(self) -> str:
        return spread_told(self.spread, any(each.player for each in self.combatants))

    @property
    def has_goals(self) -> bool:
        return len(self.endings) > 1

    def chance(self, side: str | None = None) -> float:
        """That a side wins: by default the party."""
        return look_up(side or self.party, self.wins, "side") / self.fights

    def interval(self, side: str | None = None) -> tuple[float, float]:
        """Where that chance lies, with 95% confidence."""
        return wilson(look_up(side or self.party, self.wins, "side"), self.fights)

    @property
    def mean_rounds(self) -> float:
        return sum(rounds * count for rounds, count in self.rounds.items()) / self.fights

    @property
    def loot(self) -> dict[str, float]:
        return self.counts.get("loot", {})

    def to_dict(self) -> dict[str, Any]:
        """What `fracas simulate --json` prints."""
        fields = {key: each for key, each in asdict(self).items() if each or key != "spread"}
        counts: dict[str, Any] = {"loot": {}} | fields.pop("counts")
        interval = {side: list(wilson(won, self.fights)) for side, won in self.wins.items()}
        lengths = {str(rounds): count for rounds, count in self.rounds.items()}
        return {
            **fields,
            **counts,
            "notice": find_game(self.game).notice,
            "interval": interval,
            "rounds": {"mean": self.mean_rounds, "counts": lengths},
        }


def simulate(encounter: Encounter, plan: Plan, spread: bool = False) -> Simulation:
    job, totals = prepare(encounter, plan.seed, plan.tactics), Totals(encounter)
    play = partial(play_batch, job)
    finished = plan.runner.play_to(plan.effort, play, totals, lambda: widest_margin(totals))
    result = summarize(encounter, job.seed, totals, interrupted=not finished)
    return replace(result, spread=spread_of(job, totals.fights, plan.runner)) if spread else result


def widest_margin(totals: Totals) -> float:
    return max(margin(count, totals.fights) for count in (*totals.wins, totals.player_deaths))


def summarize(encounter: Encounter, seed: int, totals: Totals, interrupted: bool) -> Simulation:
    fights = totals.fights
    groups, counts = engine_of(encounter.game).counts, iter(totals.counts)
    lost = totals.worst_harm[0] == LOST
    return Simulation(
        name=encounter.name,
        game=encounter.game,
        seed=seed,
        house_rules=dict(encounter.house_rules),
        party=encounter.party,
        fights=fights,
        wins=dict(zip(encounter.sides, totals.wins, strict=True)),
        endings=dict(totals.endings),
        endings_won=dict(totals.endings_won),
        draws=fights - sum(totals.wins) - totals.escapes,
        stalemates=totals.stalemates,
        escapes=totals.escapes,
        player_death=totals.player_deaths / fights,
        rounds=dict(sorted(totals.rounds.items())),
        attacks=totals.attacks,
        counts={key: {n: next(counts, 0) / fights for n in names} for key, names in groups.items()},
        combatants=[
            result_of(entrant, summed, fights)
            for entrant, summed in zip(encounter.combatants, totals.combatants, strict=True)
        ],
        summoned=[
            replace(result_of(model, summed, fights), name=name, side=side, player=False)
            for (name, side), summed in sorted(totals.summoned.items())
            if (model := encounter.called(name))
        ],
        typical_win=totals.typical_win(),
        worst_loss=totals.worst if lost else None,
        closest_call=None if lost else totals.worst,
        interrupted=interrupted,
        warnings=list(encounter.warnings),
        unplayed=unplayed_in(encounter),
    )


def result_of(entrant: Entrant, summed: CombatantTotals, fights: int) -> CombatantResult:
    times = summed.times
    return CombatantResult(
        name=entrant.name,
        kind=entrant.kind,
        side=entrant.side,
        player=entrant.player,
        ever_down=summed.ever_down / times,
        down=summed.down / times,
        dead=summed.dead / times,
        gone=summed.gone / times,
        safe=summed.safe / times,
        captured=summed.captured / times,
        never_came=summed.never_came / times,
        mean_health=summed.health / times,
        full_health=entrant.full_health,
        damage_dealt=summed.damage_dealt / times,
        damage_taken=summed.damage_taken / times,
        number=times / fights,
    )
