"""Finds the value of one figure that gives a fight or a day the wanted chance, and confirms it."""

from dataclasses import dataclass
from typing import Protocol

from fracas.analysis.questions.course import Course, shared_rules
from fracas.analysis.questions.margins import wilson, with_margin
from fracas.analysis.questions.results import Comparison, stalemates_told, warnings_of
from fracas.analysis.questions.search import Sample, Search
from fracas.analysis.running.jobs import check_share, next_seed, seed_or_new
from fracas.analysis.running.runner import Effort, Plan
from fracas.core.combat.encounter import Encounter
from fracas.core.errors import InputError
from fracas.core.game.unplayed import Unplayed, not_played, unplayed_in
from fracas.core.text.names import spell
from fracas.core.text.words import listed, percent

AIMS = ("win", "death")
USUAL_PRECISION = 0.005
# A chance this near the target counts as reaching it. Near 0 or 1 it has to be nearer.
NEAR_ENOUGH = 0.02


class NumericKey(Protocol):
    """The key that is varied. Each of its values stands for a whole number, in order."""

    key: str
    start: int
    was: float | str | None

    def value_at(self, number: int) -> float | str: ...

    def fights_at(self, number: int) -> list[Encounter]:
        """Raises `InputError` past the ends of what the figure can be."""


@dataclass(frozen=True, kw_only=True)
class Reading:
    """The chance that one value gave."""

    value: float | str
    fights: int
    chance: float
    interval: tuple[float, float]

    def __str__(self) -> str:
        return with_margin(round(self.chance * self.fights), self.fights)


@dataclass(frozen=True, kw_only=True)
class Balance(Comparison):
    """`str()` of it is the verdict. If the target wasn't `reached`, `value` comes nearest to it."""

    name: str
    game: str
    seed: int
    confirming_seed: int  # `chance` and the `neighbors` come from this one.
    house_rules: dict[str, object]
    key: str
    was: float | str | None
    side: str
    day: list[str]
    rest: str | list[str | None] | None
    aim: str
    target: float
    reached: bool
    conclusive: bool  # False if the fresh fights didn't bear the search out.
    value: float | str
    chance: float
    interval: tuple[float, float]
    neighbors: list[Reading]  # In order, with the answer among them.
    tried: list[Reading]  # By the search.
    fights: int  # In all.
    stalemates: int  # Among the answer's fights.
    warnings: list[str]
    unplayed: Unplayed

    def __str__(self) -> str:
        stalemates = stalemates_told(
            self.stalemates, self.answer.fights, "The day" if self.day else "It"
        )
        return self.finding() + stalemates + not_played(self.unplayed)

    def finding(self) -> str:
        answer = self.in_words(self.answer)
        target = f"{100 * self.target:g}%"
        if self.interval[0] <= self.target <= self.interval[1]:
            return answer
        if self.reached:
            return f"{answer} That is near {target}."
        if not self.conclusive:
            return (
                f"{answer} That misses {target}, and it would take more {self.unit}s to do better."
            )
        wanted = f'side "{self.side}" a chance' if self.aim == "win" else "a chance of death"
        if self.day and self.aim == "win":
            wanted = "the whole day a chance"
        failure = f"No {self.key} gives {wanted} of {target}"
        if lie_either_side(self.neighbors, self.target):
            steps = listed([f"{n.value} gives {percent(n.chance)}" for n in self.neighbors])
            return f"{failure}: {steps}. {answer} That is the nearest."
        return f"{failure}. {answer} No other value does much better, so change something else too."

    def in_words(self, reading: Reading) -> str:
        aimed = self.succeeds if self.aim == "win" else "a player character dies in"
        return f"With {self.key} = {reading.value}, {aimed} {reading}."

    @property
    def answer(self) -> Reading:
        return next(each for each in self.neighbors if each.value == self.value)


def lie_either_side(readings: list[Reading], target: float) -> bool:
    return min(each.chance for each in readings) < target < max(each.chance for each in readings)


def reaches(reading: Reading, target: float) -> bool:
    slack = min(NEAR_ENOUGH, target / 5, (1 - target) / 5)
    return reading.interval[0] - slack <= target <= reading.interval[1] + slack


def balance(
    course: Course, varied: NumericKey, target: float, aim: str, plan: Plan
) -> tuple[Balance, int]:
    """The result, and the number that its value stands for."""
    check_share("the target", target, 0.001, 0.999, "0.8 or 80%")
    encounter, aim, seed = course.fights[0], spell(aim, AIMS, "aim"), seed_or_new(plan.seed)
    if aim == "death" and not course.has_players:
        raise InputError(
            f"{encounter.file} has no player character who could die. Mark one `player = true`."
        )
    effort = Effort(precision=USUAL_PRECISION) if plan.effort == Effort() else plan.effort
    fresh = next_seed(seed)

    def sample(number: int, seed: int) -> Sample:
        return Sample(course.play(varied.fights_at(number), seed), aim, plan.runner)

    def reading(number: int, sample: Sample) -> Reading:
        return Reading(
            value=varied.value_at(number),
            fights=sample.fights,
            chance=sample.chance,
            interval=wilson(sample.count, sample.fights),
        )

    search = Search(lambda number: sample(number, seed), target, effort)
    best = search.nearest(varied.start)
    around = {n: sample(n, fresh) for n in (best - 1, best, best + 1) if search.allows(n)}
    around[best].play(effort)
    for each in around.values():
        each.play(Effort(around[best].fights))  # The same fights, so that luck can't reorder them.
    answer = reading(best, around[best])
    neighbors = [reading(number, each) for number, each in around.items()]
    is_out_of_reach = not any(reaches(each, target) for each in neighbors) and (
        lie_either_side(neighbors, target) or not search.crossed
    )
    balanced = varied.fights_at(best)
    result = Balance(
        name=course.name,
        game=encounter.game,
        seed=seed,
        confirming_seed=fresh,
        house_rules=shared_rules(balanced),
        key=varied.key,
        was=varied.was,
        side=course.side,
        day=course.titles,
        rest=course.rest,
        aim=aim,
        target=target,
        reached=reaches(answer, target),
        conclusive=reaches(answer, target) or is_out_of_reach,
        value=answer.value,
        chance=answer.chance,
        interval=answer.interval,
        neighbors=neighbors,
        tried=[reading(number, each) for number, each in search.tried()],
        fights=plan.runner.played,
        stalemates=around[best].stalemates,
        warnings=warnings_of(*course.fights, *balanced),
        unplayed=unplayed_in(*course.fights, *balanced),
    )
    return result, best
