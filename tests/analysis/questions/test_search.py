import random

import pytest

from fracas.analysis.questions.margins import margin
from fracas.analysis.questions.search import Sample, Search
from fracas.analysis.running.runner import Effort
from fracas.core.errors import InputError

pytestmark = pytest.mark.one_build


class Coin(Sample):
    """It stands in for fights whose chance is known."""

    def __init__(self, truth, luck):
        super().__init__(outcomes=None, aim="win", runner=None)
        self.truth, self.luck = truth, luck

    def play_more(self, effort):
        wanted = effort.wanted(self.fights, lambda: margin(self.count, self.fights))
        more = min(wanted, max(64, 2 * self.fights)) - self.fights
        self.fights += more
        self.count += sum(self.luck.random() < self.truth for _ in range(more))
        return more > 0


def nearest(curve, target, start, seed=0):
    luck = random.Random(seed)

    def sample_at(number):
        if not -50 <= number <= 5_000:
            raise InputError("out of range")
        return Coin(min(1, max(0, curve(number))), luck)

    return Search(sample_at, target, Effort(precision=0.01)).nearest(start)


@pytest.mark.parametrize("start", [-50, 0, 700, 712, 5_000])
@pytest.mark.parametrize("slope", [0.05, -0.05])
def test_it_finds_the_crossing_from_anywhere_even_where_the_chance_is_flat(start, slope):
    assert nearest(lambda n: 0.6 + slope * (n - 700), 0.6, start) == 700


def test_of_the_two_either_side_of_the_target_it_takes_the_nearer():
    steps = {3: 0.91, 4: 0.62}
    curve = lambda n: steps.get(n, float(n < 3))  # noqa: E731
    assert {nearest(curve, 0.8, 10, seed) for seed in range(20)} == {3}
    assert {nearest(curve, 0.73, 1, seed) for seed in range(20)} == {4}


def test_a_target_that_only_the_very_end_would_approach():
    assert nearest(lambda n: 0.3 - n / 100, 0.9, 20) == -50
