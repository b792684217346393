"""What `balance` and `study` play: one fight, or a day of them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from fracas.analysis.questions.day import Day, play_day_outcomes
from fracas.analysis.questions.rests import day_title
from fracas.analysis.running.batch import Outcomes, play_outcomes
from fracas.analysis.running.jobs import TacticsChoice, prepare
from fracas.core.combat.encounter import Encounter

Fights = Sequence[Encounter]
Play = Callable[[int, int], Outcomes]  # Given the first to play, and how many.


@dataclass(frozen=True)
class Course:
    """Its `fights` are as they were given. Its methods take the same ones, varied."""

    fights: Fights
    side: str
    tactics: TacticsChoice
    rest: str | list[str | None] | None = None
    plan_day: Callable[[Fights, int], Day] | None = None  # On that seed. A lone fight has none.

    @property
    def titles(self) -> list[str]:
        """Of a day's fights. A lone fight has none."""
        return [each.name for each in self.fights] if len(self.fights) > 1 else []

    @property
    def name(self) -> str:
        return day_title(len(self.fights), self.rest) if self.titles else self.fights[0].name

    @property
    def has_players(self) -> bool:
        return any(each.player for fight in self.fights for each in fight.combatants)

    def play(self, varied: Fights, seed: int) -> Play:
        if self.plan_day is not None:
            return partial(play_day_outcomes, self.plan_day(varied, seed))
        job = prepare(varied[0], seed, self.tactics, self.fights)
        return partial(play_outcomes, job, self.side)

    def day(self, varied: Fights, seed: int) -> Day:
        """With the very dice that `play` has."""
        if self.plan_day is not None:
            return self.plan_day(varied, seed)
        return day_of_one(varied[0], self.side, seed, self.tactics, self.fights)


def day_of_one(
    encounter: Encounter, side: str, seed: int, tactics: TacticsChoice, among: Fights = ()
) -> Day:
    """It has the very dice of that fight's simulation."""
    # A variation can leave a side with no one on it.
    side = side if side in encounter.sides else encounter.party
    party = [each.name for each in encounter.combatants if each.side == side]
    return Day([prepare(encounter, seed, tactics, among)], party)


def shared_rules(fights: Fights) -> dict[str, object]:
    """The house rules that every one of them has."""
    return {
        key: value
        for key, value in fights[0].house_rules.items()
        if all(each.house_rules.get(key) == value for each in fights)
    }
