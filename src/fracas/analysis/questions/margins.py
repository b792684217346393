"""Margins of error for a chance, and for the difference between two."""

import math
from statistics import NormalDist

from fracas.core.text.words import percent

Z_95 = NormalDist().inv_cdf(0.975)
LOPSIDED = 1.2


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
