"""Exact chances, found by giving a rule every answer that its dice could give."""

import heapq
from collections.abc import Callable, Hashable
from typing import Final, TypeVar

from mypy_extensions import i64

from fracas.core.dice.rolls import Dice, DiceExpression, OutOfDice, Result, Roll, ScriptedDice
from fracas.core.dice.source import Chooser, Source
from fracas.core.errors import InputError

T = TypeVar("T", bound=Hashable)

UNRESOLVED: Final = 1e-9
# Finer, because every roll on a path leaves this much of it out.
UNRESOLVED_IN_A_ROLL: Final = 1e-10
MOST_PATHS: Final = 2_000_000
MOST_TOTALS: Final = 2_000


class Fork(Exception):
    """A run needed one more answer than its path held. Each answer has its chance."""

    def __init__(self, chances: list[float]) -> None:
        super().__init__()
        self.chances = chances


def walk(run: Callable[[list[int]], T], unresolved: float) -> dict[T, float]:
    """The chance of each outcome. Paths may be endless, so the likeliest are followed first."""
    outcomes: dict[T, float] = {}
    frontier: list[tuple[float, list[int]]] = [(-1.0, [])]
    waiting = 1.0
    paths = 1
    while frontier and waiting > unresolved:
        negated, path = heapq.heappop(frontier)
        waiting += negated
        try:
            outcome = run(path)
        except Fork as fork:
            for answer, chance in enumerate(fork.chances):
                heapq.heappush(frontier, (negated * chance, [*path, answer]))
            waiting -= negated * sum(fork.chances)
            paths += len(fork.chances)
        else:
            outcomes[outcome] = outcomes.get(outcome, 0.0) - negated
        if paths > MOST_PATHS:
            raise too_many(f"{MOST_PATHS:,} ways for the dice to fall")
    return outcomes


def too_many(limit: str) -> InputError:
    return InputError(f"exact odds stop at the limit of {limit}. Simulate the fight instead.")


def distribution(
    roll: Roll, unresolved: float = UNRESOLVED_IN_A_ROLL
) -> dict[tuple[int, str], float]:
    """The chance of each (total, flag)."""
    if isinstance(roll, DiceExpression):
        return convolve(roll)

    def run(path: list[int]) -> tuple[int, str]:
        try:
            result = roll.throw(ScriptedDice([answer + 1 for answer in path]))
        except OutOfDice as wanted:
            raise Fork([1 / wanted.faces] * wanted.faces) from None
        return result.total, result.flag

    return walk(run, unresolved)


def convolve(expression: DiceExpression) -> dict[tuple[int, str], float]:
    """Plain dice only add up, so their faces needn't be walked in every order."""
    if sum(abs(count) * faces for count, faces in expression.terms) > MOST_TOTALS:
        raise too_many(f"{MOST_TOTALS:,} totals in a roll, and {expression.name} has more")
    chances = {expression.constant: 1.0}
    for count, faces in expression.terms:
        for _ in range(abs(count)):
            after: dict[int, float] = {}
            for before, chance in chances.items():
                for face in range(1, faces + 1):
                    total = before + face if count > 0 else before - face
                    after[total] = after.get(total, 0.0) + chance / faces
            chances = after
    return {(total, ""): chance for total, chance in chances.items()}


class PathSource(Source):
    """Answers each whole roll from a path through the rolls' distributions."""

    def __init__(self, choosers: list[Chooser]) -> None:
        super().__init__(Dice(), choosers)
        self.path: list[int] = []
        self.known: dict[str, dict[tuple[int, str], float]] = {}
        self.answers: dict[tuple[str, int | None], tuple[list[tuple[int, str]], list[float]]] = {}

    def roll(self, roll: Roll, who: int, purpose: str) -> Result:
        return self.answer(roll, None)

    def roll_to_reach(self, roll: Roll, who: int, purpose: str, needed: i64) -> Result:
        return self.answer(roll, needed)

    def answer(self, roll: Roll, needed: int | None) -> Result:
        key = roll.key()
        if (key, needed) not in self.answers:
            if key not in self.known:
                self.known[key] = distribution(roll)
            found = self.known[key] if needed is None else reached_or_not(self.known[key], needed)
            self.answers[key, needed] = list(found), list(found.values())
        results, chances = self.answers[key, needed]
        if not self.path:
            raise Fork(chances)
        total, flag = results[self.path.pop(0)]
        return Result(total, flag)


def reached_or_not(
    chances: dict[tuple[int, str], float], needed: int
) -> dict[tuple[int, str], float]:
    """One total stands for all that reach it, and one for all that fall short."""
    merged: dict[tuple[int, str], float] = {}
    for (total, _), chance in chances.items():
        result = (needed if total >= needed else needed - 1, "")
        merged[result] = merged.get(result, 0.0) + chance
    return merged


def explore(trial: Callable[[Source], T], choosers: list[Chooser]) -> dict[T, float]:
    """The chance of each outcome of a trial, which must start afresh each time it is called."""
    source = PathSource(choosers)

    def run(path: list[int]) -> T:
        source.path = list(path)
        return trial(source)

    return walk(run, UNRESOLVED)
