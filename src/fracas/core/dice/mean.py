"""The mean of a roll of plain dice, when a total below 0 counts as 0.

This module isn't compiled, so both builds get their whole number from the same arithmetic.
"""

from functools import lru_cache
from math import cos, fsum, pi, prod, sin
from typing import Final

POINT: Final = 10_000  # A mean is a whole number of these parts of a point.
MOST_WAVES: Final = 2_000
# A little over a half, so that the last bit of a sine can't decide how a mean is rounded.
ROUNDING: Final = 0.5 + 1 / 997


@lru_cache(maxsize=1024)
def floored_mean(terms: tuple[tuple[int, int], ...], least: int, most: int) -> int:
    """In parts of a `POINT`, for those (count, faces) whose total is from `least` to `most`."""
    if least >= 0:
        return (least + most) * POINT // 2
    if most <= 0:
        return 0
    middle = (least + most) / 2
    mean = (middle + mean_size(terms, middle, max(most, -least))) / 2  # max(0, x) = (x + |x|) / 2
    return max(0, int(mean * POINT + ROUNDING))


def mean_size(terms: tuple[tuple[int, int], ...], middle: float, widest: int) -> float:
    """The mean of |total|, by a Fourier series, since a thousand dice have millions of totals.

    For a whole x within ±n, |x| = n − Σ cos(2ax) / (2n sin²a), over a = π(k + ½) / 2n for k < n,
    and the mean of cos(2ax) is a product over the dice. Terms past `MOST_WAVES` add very little.
    """
    angles = [pi * (wave + 0.5) / (2 * widest) for wave in range(min(widest, MOST_WAVES))]
    return widest - fsum(
        cos(2 * angle * middle)
        * prod((sin(faces * angle) / (faces * sin(angle))) ** abs(count) for count, faces in terms)
        / (2 * widest * sin(angle) ** 2)
        for angle in angles
    )
