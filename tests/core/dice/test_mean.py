from fractions import Fraction
from math import pi, sqrt

import icepool
import pytest

from fracas.core.dice.mean import POINT
from fracas.core.dice.notation import parse_dice


@pytest.mark.parametrize(
    ("text", "mean"),
    [
        ("2d6+3", 10),
        ("5", 5),
        ("1d4-4", 0),
        ("1d6-3", Fraction(1 + 2 + 3, 6)),
        ("3-1d6", Fraction(2 + 1, 6)),
        ("1d4-1d4", Fraction(3 * 1 + 2 * 2 + 1 * 3, 16)),
        ("d10000-5000", Fraction(sum(range(5001)), 10_000)),
        ("1000d10000", 5_000_500),
    ],
)
def test_a_total_below_0_counts_as_0(text, mean):
    assert parse_dice(text).mean == mean * POINT


@pytest.mark.parametrize("constant", range(-40, 12, 3))
def test_mixed_dice_agree_with_icepool(constant):
    oracle = (5 @ icepool.d6 + icepool.d7 - 2 @ icepool.d8 + constant).map(lambda x: max(0, x))
    assert parse_dice(f"5d6+d7-2d8{constant:+}").mean == round(oracle.mean() * POINT)


def test_a_thousand_dice_that_cancel_out_leave_what_a_bell_curve_does():
    spread = sqrt(500 * (10_000**2 - 1) / 12 + 500 * (9_999**2 - 1) / 12)
    mean = parse_dice("500d10000-500d9999-250").mean / POINT
    assert mean == pytest.approx(spread / sqrt(2 * pi), rel=1e-4)
