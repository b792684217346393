import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fracas import InputError
from fracas.core.dice.notation import parse_dice
from fracas.core.dice.rolls import ScriptedDice


@pytest.mark.parametrize(
    ("text", "dice", "total"),
    [
        ("2d6+3", [6, 2], 11),
        ("d8-1", [8], 7),
        ("5", [], 5),
        (" 1D4 − 1d6 + 10 ", [3, 5], 8),
        ("1000d10000", [10_000] * 1000, 10**7),
    ],
)
def test_an_expression_adds_up_its_dice(text, dice, total):
    assert parse_dice(text).throw(ScriptedDice(dice)).total == total


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("2d6+STR", '"STR" is not a number or a die'),
        ("2d6+", "a part is missing"),
        ("", "a part is missing"),
        ("2d6 3", "is not a number or a die"),
        ("2d0", "no faces"),
        ("600d6+401d4", "limit of 1,000 dice"),
        ("d10001", "limit of 10,000 faces"),
        ("9" * 5000, "limit of 200 characters"),
    ],
)
def test_a_bad_expression_names_its_fault(text, message):
    with pytest.raises(InputError, match=message):
        parse_dice(text)


@given(st.text("0123456789dD+-− x²", max_size=12))
def test_what_is_read_is_named_so_that_it_reads_the_same_again(text):
    with contextlib.suppress(InputError):
        dice = parse_dice(text)
        assert (again := parse_dice(dice.name)).terms == dice.terms
        assert again.constant == dice.constant


def test_a_plus_before_a_minus_is_a_minus():
    assert parse_dice("1d6+-1").name == "1d6-1"


@pytest.mark.parametrize(("span", "dice"), [("1-6", "1d6"), ("2 to 12", "2d6"), ("2-7", "1d6+1")])
def test_a_range_is_refused_with_the_dice_that_roll_it(span, dice):
    with pytest.raises(InputError) as error:
        parse_dice(span)
    assert f'Did you mean "{dice}"?' in str(error.value)
