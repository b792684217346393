"""How sure a chance is, and how many fights it takes to be sure enough."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from statistics import NormalDist

from fracas.analysis.running.jobs import check_range
from fracas.core.errors import InputError
from fracas.core.text.words import percent

Z_95 = NormalDist().inv_cdf(0.975)
LOPSIDED = 1.2
MOST_FIGHTS = 10**12
USUAL_FIGHTS = 10_000
FIRST_LOOK = 100
FINEST = 0.00001


def wilson(successes: int, trials: int) -> tuple[float, float]:
    """The 95% interval for a chance, which stays honest near 0 and 1."""
    share, spread = successes / trials, Z_95**2 / trials
    middle = share + spread / 2
    half = math.sqrt(spread * share * (1 - share) + spread**2 / 4)
    low = 0.0 if successes == 0 else (middle - half) / (1 + spread)
    high = 1.0 if successes == trials else (middle + half) / (1 + spread)
    return low, high


def margin(successes: int, trials: int) -> float:
    """From a chance to the farther end of its interval."""
    return max(abs(end - successes / trials) for end in wilson(successes, trials))


def paired_margin(gained: int, lost: int, trials: int) -> float:
    """For the difference between two chances on common seeds, from the fights where they differ.

    It is Agresti and Min's, which adds half a fight of each kind so as never to be 0.
    """
    either, net, total = gained + lost + 1, gained - lost, trials + 2
    return Z_95 * math.sqrt(either - net**2 / total) / total


def with_margin(count: int, fights: int) -> str:
    chance, (low, high) = count / fights, wilson(count, fights)
    below, above = chance - low, high - chance
    if max(below, above) > LOPSIDED * min(below, above):
        return f"{percent(chance)} ({percent(low)} to {percent(high)})"
    return f"{percent(chance)} ± {max(below, above, 0.001):.1%}"


@dataclass(frozen=True)
class Effort:
    """A number of fights, or else as many as make the margin of error that small."""

    fights: int | None = None
    precision: float | None = None

    def __post_init__(self) -> None:
        if self.fights is not None and self.precision is not None:
            raise InputError("a number of fights (-n) and a --precision were both given. Keep one.")
        if self.fights is not None:
            check_range("the number of fights", self.fights, 1, MOST_FIGHTS)
        if self.precision is not None:
            check_share("the precision", self.precision, FINEST, 0.5, "0.005 for ± 0.5%")

    def wanted(self, done: int, widest: Callable[[], float]) -> int:
        """How many to have played before looking again. No more than `done`, if that is enough.

        The looks depend on the results alone, so a seed stops at the same fight on any workers.
        """
        if self.precision is None:
            return self.fights or USUAL_FIGHTS
        if done == 0:
            return FIRST_LOOK
        shortfall = widest() / self.precision
        return done if shortfall <= 1 else math.ceil(done * min(4, max(1.01, shortfall**2)))


def check_share(name: str, value: object, least: float, most: float, example: str) -> None:
    if not isinstance(value, int | float) or not least <= value <= most:
        low, high = (f"{end:f}".rstrip("0") for end in (least, most))
        raise InputError(
            f"{name} is {value!r}. Give a number from {low} to {high}, such as {example}."
        )
