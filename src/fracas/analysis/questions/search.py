"""Looks for the whole number whose chance is nearest a target, with as few fights as it can.

It takes the chance to move one way as the number grows. A number gets only the fights that it
takes to tell which side of the target it is on, so nearly all go to those beside the answer.
"""

from collections.abc import Callable

from fracas.analysis.questions.course import Play
from fracas.analysis.questions.margins import Z_95, margin, wilson
from fracas.analysis.running.batch import Outcomes
from fracas.analysis.running.runner import Effort, Run, Runner
from fracas.core.errors import InputError, Stopped

FEWEST = 64
NO_BETTER = 0.005
STRIDE = 3  # How many times longer each step outward is than the last.
# One wrong turn spoils a search, and it takes many, so each needs 3.3 standard errors.
SURE = 3.3 / Z_95


class Sample:
    """The fights played so far at one number, and how many of them went as aimed."""

    def __init__(self, outcomes: Play, aim: str, runner: Runner) -> None:
        self.outcomes, self.aim, self.runner = outcomes, aim, runner
        self.fights = 0
        self.count = 0
        self.stalemates = 0

    @property
    def chance(self) -> float:
        return self.count / self.fights

    def doubt_toward(self, other: float) -> float:
        """How far the true chance could well lie, in the direction of another."""
        low, high = wilson(self.count, self.fights)
        return SURE * (high - self.chance if other > self.chance else self.chance - low)

    def play(self, effort: Effort, until: Callable[[], bool] = lambda: False) -> None:
        while not (self.fights and until()) and self.play_more(effort):
            pass

    def play_more(self, effort: Effort) -> bool:
        """Up to as many again. False if it has had all that the effort allows."""
        wanted = effort.wanted(self.fights, lambda: margin(self.count, self.fights))
        more = range(self.fights, min(wanted, max(FEWEST, 2 * self.fights)))
        self.runner.play([Run(self.outcomes, self.take, more)])
        if self.runner.stopped:
            raise Stopped("the search was stopped before it had an answer.")
        return bool(more)

    def take(self, outcomes: Outcomes) -> None:
        self.fights += outcomes.fights
        self.stalemates += outcomes.stalemates
        self.count += (outcomes.won if self.aim == "win" else outcomes.died).count(1)


class Search:
    def __init__(self, sample_at: Callable[[int], Sample], target: float, effort: Effort) -> None:
        self.sample_at, self.target, self.effort = sample_at, target, effort
        self.samples: dict[int, Sample] = {}
        self.crossed = False  # Whether any two numbers were found to have the target between them.

    def nearest(self, start: int) -> int:
        self.samples[start] = self.sample_at(start)  # A fault here is the user's to hear of.
        crossing = self.step_outward(start)
        if crossing is None:
            return self.nearest_of_all(start)
        self.crossed = True
        near, far = crossing
        while abs(far - near) > 1 and self.allows(middle := (near + far) // 2):
            if self.is_over(middle) == self.is_over(near):
                near = middle
            else:
                far = middle
        return self.nearer(near, far)

    def tried(self) -> list[tuple[int, Sample]]:
        return [(n, self.samples[n]) for n in sorted(self.samples) if self.samples[n].fights]

    def allows(self, number: int) -> bool:
        if number not in self.samples:
            try:
                self.samples[number] = self.sample_at(number)
            except InputError:
                return False
        return True

    def is_over(self, number: int) -> bool:
        sample = self.samples[number]
        sample.play(self.effort, lambda: self.miss(number) > sample.doubt_toward(self.target))
        return sample.chance > self.target

    def miss(self, number: int) -> float:
        return abs(self.samples[number].chance - self.target)

    def step_outward(self, start: int) -> tuple[int, int] | None:
        """Go both ways, until two numbers have the target between them."""
        over = self.is_over(start)
        reached = {-1: start, 1: start}
        step = max(1, abs(start) // 4)
        while reached:
            for way, last in list(reached.items()):
                number = self.last_allowed(last, last + way * step)
                if self.is_over(number) != over:
                    return last, number
                reached[way] = number
                if number == last or self.is_surely_farther(number, start):
                    del reached[way]
            step *= STRIDE
        return None

    def last_allowed(self, good: int, wanted: int) -> int:
        if self.allows(wanted):
            return wanted
        while abs(wanted - good) > 1:
            middle = (good + wanted) // 2
            good, wanted = (middle, wanted) if self.allows(middle) else (good, middle)
        return good

    def is_surely_farther(self, number: int, than: int) -> bool:
        one, other = self.samples[number], self.samples[than]
        doubts = (one.doubt_toward(other.chance), other.doubt_toward(one.chance))
        return bool(self.miss(number) - self.miss(than) > sum(d * d for d in doubts) ** 0.5)

    def nearer(self, one: int, other: int) -> int:
        """Play both until it is plain which misses the target by less."""
        while not (self.is_surely_farther(one, other) or self.is_surely_farther(other, one)):
            pair = sorted((self.samples[one], self.samples[other]), key=lambda each: each.fights)
            if not any(each.play_more(self.effort) for each in pair):
                break
        return min(one, other, key=self.miss)

    def nearest_of_all(self, start: int) -> int:
        """None crosses the target. Of those that do about as well, take the smallest change."""
        tried = self.unbeaten([number for number, _ in self.tried()])
        while len(tried) > 1 and sum(self.samples[n].play_more(self.effort) for n in tried):
            tried = self.unbeaten(tried)
        good_enough = min(map(self.miss, tried)) + NO_BETTER
        return min((n for n in tried if self.miss(n) <= good_enough), key=lambda n: abs(n - start))

    def unbeaten(self, numbers: list[int]) -> list[int]:
        return [n for n in numbers if not any(self.is_surely_farther(n, m) for m in numbers)]
