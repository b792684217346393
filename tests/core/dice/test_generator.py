from collections import Counter

import pytest

from fracas.core.dice.generator import Generator


def sfc32(a, b, c, counter):
    """The published algorithm, in arithmetic that needs no masks."""
    while True:
        output = (a + b + counter) % 2**32
        rotated = c % 2**11 * 2**21 + c // 2**11
        a, b, c, counter = b ^ (b // 2**9), c * 9 % 2**32, (rotated + output) % 2**32, counter + 1
        yield output


@pytest.mark.parametrize(("seed", "index"), [(0, 0), (1, 7), (2**64 - 1, 10**12), (-5, 1)])
def test_it_is_sfc32_after_twelve_rounds_of_warming_up(seed, index):
    high, low = divmod(seed % 2**64, 2**32)
    reference = sfc32(index % 2**32, low, high, index // 2**32 + 1)
    expected = [next(reference) * 10_000 // 2**32 + 1 for _ in range(12 + 200)][12:]
    dice = Generator(seed, index)
    assert [dice.die(10_000) for _ in range(200)] == expected


def test_the_first_dice_of_neighboring_fights_are_fair_and_unrelated():
    firsts = [Generator(1, index).die(10) for index in range(20_000)]
    pairs = Counter(zip(firsts[::2], firsts[1::2], strict=True))
    chi_squared = sum((count - 100) ** 2 / 100 for count in pairs.values())
    assert len(pairs) == 100
    assert chi_squared < 149  # With 99 degrees of freedom, passed 999 times in 1,000.
