import icepool
import pytest

from fracas import InputError
from fracas.core.dice.chance import distribution, explore
from fracas.core.dice.notation import parse_dice


def test_plain_dice_agree_with_icepool():
    oracle = 3 @ icepool.d6 - icepool.d4 + 2
    expected = {(total, ""): float(oracle.probability(total)) for total in oracle.outcomes()}
    assert distribution(parse_dice("3d6-d4+2")) == pytest.approx(expected)


def test_an_endless_tree_is_followed_until_next_to_nothing_is_left():
    coin = parse_dice("d2")

    def heads_in_a_row(source):
        heads = 0
        while source.roll(coin, 0, "toss").total == 2:
            heads += 1
        return heads

    chances = explore(heads_in_a_row, [])
    assert [chances[heads] for heads in range(4)] == [1 / 2, 1 / 4, 1 / 8, 1 / 16]
    assert 0 < 1 - sum(chances.values()) < 1e-8


def test_too_many_totals_are_refused():
    with pytest.raises(InputError, match="Simulate"):
        distribution(parse_dice("1000d10000"))
