"""Plays fights and adds them up. Totals are whole numbers, so batches can be cut anywhere."""

from typing import Any, Final, cast

from mypy_extensions import mypyc_attr

from fracas.core.combat.combatant import DEAD, DOWN, GONE, UP, Combatant
from fracas.core.combat.encounter import HERE, Encounter
from fracas.core.combat.fight import Fight
from fracas.core.combat.goals import is_about
from fracas.core.combat.referee import Referee
from fracas.core.combat.scenario import CAPTURE, LAST_STANDING
from fracas.core.combat.tactics import TacticsFactory
from fracas.core.dice.generator import Generator
from fracas.core.dice.source import Chooser, Source, WatchedSource
from fracas.core.events.log import SILENT, Log

# How the party fared, from best to worst.
WON: Final = 0
NEITHER: Final = 1
LOST: Final = 2

HEALTH_BANDS: Final = 20


@mypyc_attr(serializable=True)
class Job:
    """All that a worker needs. Tactics go as factories: compiled objects lose state in a pickle."""

    def __init__(
        self,
        encounter: Encounter,
        referee: Referee[Any, Any],
        tactics: list[TacticsFactory],
        seed: int,
    ) -> None:
        self.encounter = encounter
        self.referee = referee
        self.tactics = tactics
        self.seed = seed

    def play(self, index: int, log: Log = SILENT) -> Fight[Combatant]:
        """Fight `index` of this seed, which is the same fight whether or not its log is kept."""
        tactics = [factory() for factory in self.tactics]
        choosers = cast("list[Chooser]", tactics)
        dice = Generator(self.seed, index)
        source = WatchedSource(dice, choosers) if log.kept else Source(dice, choosers)
        fight: Fight[Combatant] = self.referee.set_up(self.encounter, source, log)
        self.referee.play(fight, tactics)
        return fight


@mypyc_attr(serializable=True)
class CombatantTotals:
    """How one combatant fared, summed over fights."""

    def __init__(self) -> None:
        self.times = 0  # Once for each fight, or for each that was summoned.
        self.ever_down = 0
        self.down = 0
        self.dead = 0
        self.gone = 0
        self.safe = 0
        self.captured = 0
        self.never_came = 0
        self.health = 0
        self.damage_dealt = 0
        self.damage_taken = 0

    def count(self, combatant: Combatant, fight: Fight[Combatant]) -> None:
        self.times += 1
        if combatant.has_fallen or combatant.entrant.state != UP:
            self.ever_down += 1
        if not combatant.up:
            is_captive = fight.is_eventful and is_captured(combatant, fight)
            self.captured += int(is_captive)
            if combatant.state != GONE:
                self.down += 1
                self.dead += int(combatant.state == DEAD)
            elif combatant.arrives != HERE:
                self.never_came += 1
            elif combatant.is_safe:
                self.safe += 1
            elif not is_captive:
                self.gone += 1
        self.health += max(0, combatant.health)
        self.damage_dealt += combatant.damage_dealt
        self.damage_taken += combatant.damage_taken

    def add(self, other: "CombatantTotals") -> None:
        self.times += other.times
        self.ever_down += other.ever_down
        self.down += other.down
        self.dead += other.dead
        self.gone += other.gone
        self.safe += other.safe
        self.captured += other.captured
        self.never_came += other.never_came
        self.health += other.health
        self.damage_dealt += other.damage_dealt
        self.damage_taken += other.damage_taken


@mypyc_attr(serializable=True)
class SimilarWins:
    """Fights that went much the same way, and the first of them."""

    def __init__(self, first: int) -> None:
        self.first = first
        self.count = 0


@mypyc_attr(serializable=True)
class Totals:
    def __init__(self, encounter: Encounter) -> None:
        self.party = encounter.side_numbers[encounter.party]
        self.fights = 0
        self.wins = [0] * len(encounter.sides)
        names = [*[goal.name for goal in encounter.scenario.goals], LAST_STANDING]
        self.endings: dict[str, int] = dict.fromkeys(names, 0)  # Of the fights that someone won.
        self.endings_won: dict[str, int] = dict.fromkeys(names, 0)  # By the party.
        self.escapes = 0
        self.stalemates = 0
        self.player_deaths = 0
        self.attacks = 0
        self.counts: list[int] = []  # The game's own.
        self.rounds: dict[int, int] = {}
        self.combatants = [CombatantTotals() for _ in encounter.combatants]
        self.summoned: dict[tuple[str, str], CombatantTotals] = {}  # By name and side.
        self.party_wins: dict[int, SimilarWins] = {}  # By rounds, and then by the health left.
        self.worst = -1
        self.worst_harm = (-1, 0, 0)

    def count(self, index: int, fight: Fight[Combatant]) -> None:
        self.fights += 1
        self.attacks += fight.attacks
        for place, amount in enumerate(fight.counts):
            self.add_to(place, amount)
        self.rounds[fight.round] = self.rounds.get(fight.round, 0) + 1
        fared = self.count_ending(fight)

        deaths = ours = ours_in_full = theirs = 0
        for combatant in fight.combatants:
            if combatant.played_by != combatant.index:  # It was summoned.
                entrant = combatant.entrant
                self.of_summoned((entrant.stem, entrant.side)).count(combatant, fight)
                continue
            self.combatants[combatant.index].count(combatant, fight)
            if has_died(combatant):
                deaths += 1
            if combatant.side != self.party:
                theirs += max(0, combatant.health)  # A loss is the worse for a wave to spare.
            elif combatant.arrives == HERE:
                ours += max(0, combatant.health)
                ours_in_full += combatant.entrant.full_health
        self.player_deaths += int(deaths > 0)
        self.consider_worst(index, (fared, deaths, theirs - ours))
        if fared == WON:
            band = (HEALTH_BANDS - 1) * ours // max(1, ours_in_full)
            self.count_wins(fight.round * HEALTH_BANDS + band, index, 1)

    def count_ending(self, fight: Fight[Combatant]) -> int:
        """Returns how the party fared."""
        if fight.winner is None:
            self.escapes += int(fight.escaped)
            self.stalemates += int(is_stalemate(fight))
            return NEITHER
        winner, ending = fight.encounter.side_numbers[fight.winner], fight.ended_by or LAST_STANDING
        self.wins[winner] += 1
        self.endings[ending] += 1
        if winner != self.party:
            return LOST
        self.endings_won[ending] += 1
        return WON

    def of_summoned(self, key: tuple[str, str]) -> CombatantTotals:
        if key not in self.summoned:
            self.summoned[key] = CombatantTotals()
        return self.summoned[key]

    def add_to(self, place: int, amount: int) -> None:
        if place == len(self.counts):
            self.counts.append(0)
        self.counts[place] += amount

    def consider_worst(self, index: int, harm: tuple[int, int, int]) -> None:
        fared, deaths, margin = harm
        worst_fared, worst_deaths, worst_margin = self.worst_harm
        if fared != worst_fared:
            worse = fared > worst_fared
        else:
            worse = deaths > worst_deaths or (deaths == worst_deaths and margin > worst_margin)
        if worse:
            self.worst, self.worst_harm = index, harm

    def count_wins(self, shape: int, first: int, count: int) -> None:
        similar = self.party_wins.get(shape)
        if similar is None:
            similar = self.party_wins[shape] = SimilarWins(first)
        similar.count += count

    def add(self, later: "Totals") -> None:
        """Take in the fights that come next, so that ties still go to the earliest."""
        self.fights += later.fights
        self.wins = [a + b for a, b in zip(self.wins, later.wins, strict=True)]
        for ending, count in later.endings.items():
            self.endings[ending] += count
            self.endings_won[ending] += later.endings_won[ending]
        self.escapes += later.escapes
        self.stalemates += later.stalemates
        self.player_deaths += later.player_deaths
        self.attacks += later.attacks
        for place, amount in enumerate(later.counts):
            self.add_to(place, amount)
        for rounds, count in later.rounds.items():
            self.rounds[rounds] = self.rounds.get(rounds, 0) + count
        for place, more in enumerate(later.combatants):
            self.combatants[place].add(more)
        for key, more in later.summoned.items():
            self.of_summoned(key).add(more)
        for shape, similar in later.party_wins.items():
            self.count_wins(shape, similar.first, similar.count)
        self.consider_worst(later.worst, later.worst_harm)

    def typical_win(self) -> int | None:
        """Of the party's wins of the median length, one with the median health left."""
        if not self.party_wins:
            return None
        rounds = self.median(sorted(self.party_wins)) // HEALTH_BANDS
        shapes = [shape for shape in sorted(self.party_wins) if shape // HEALTH_BANDS == rounds]
        return self.party_wins[self.median(shapes)].first

    def median(self, shapes: list[int]) -> int:
        to_pass = sum(self.party_wins[shape].count for shape in shapes) // 2
        for shape in shapes:
            to_pass -= self.party_wins[shape].count
            if to_pass < 0:
                return shape
        return shapes[-1]


def is_stalemate(fight: Fight[Combatant]) -> bool:
    """Whether it was given up with two sides still standing, as it is after its last round."""
    return fight.winner is None and not fight.decided


def is_captured(one: Combatant, fight: Fight[Combatant]) -> bool:
    """Whether it ends the fight alive in the hands of a side that set out to take it."""
    if one.state == DOWN or one.has_surrendered:
        for goal in fight.encounter.scenario.goals:
            if goal.kind == CAPTURE and goal.side == fight.winner and is_about(goal, one):
                return True
    return False


def has_died(combatant: Combatant) -> bool:
    """Whether it is a player character, and this fight has killed it."""
    entrant = combatant.entrant
    return entrant.player and combatant.state == DEAD and entrant.state != DEAD


def play_batch(job: Job, first: int, count: int) -> Totals:
    totals = Totals(job.encounter)
    for index in range(first, first + count):
        totals.count(index, job.play(index))
    return totals


@mypyc_attr(serializable=True)
class Outcomes:
    """A byte for each fight, which is 1 if the side won, or if a player character died.

    They are kept fight by fight, so that two runs on one seed can be compared.
    """

    def __init__(
        self, won: bytes = b"", died: bytes = b"", rounds: int = 0, stalemates: int = 0
    ) -> None:
        self.fights = len(won)
        self.won = won
        self.died = died
        self.rounds = rounds
        self.stalemates = stalemates

    def add(self, later: "Outcomes") -> None:
        self.fights += later.fights
        self.won += later.won
        self.died += later.died
        self.rounds += later.rounds
        self.stalemates += later.stalemates


def play_outcomes(job: Job, side: str, first: int, count: int) -> Outcomes:
    won: list[bool] = []
    died: list[bool] = []
    rounds = stalemates = 0
    for index in range(first, first + count):
        fight = job.play(index)
        won.append(fight.winner == side)
        died.append(any(has_died(combatant) for combatant in fight.combatants))
        rounds += fight.round
        stalemates += int(is_stalemate(fight))
    return Outcomes(bytes(won), bytes(died), rounds, stalemates)
