import pytest

import fracas
from fracas.games.toad.sheets.notation import Written, read_damage, shown


@pytest.mark.parametrize("text", ["12¹⁰", "12^10", "12/10", " 12 ^ 10 "])
def test_wear_and_tear_are_read_in_each_notation(text):
    assert read_damage(text) == Written(12, 10)


@pytest.mark.parametrize("value", [8, 8.0, "8"])
def test_wear_alone_leaves_the_tear_open(value):
    assert read_damage(value) == Written(8, None)


def test_it_is_printed_raised():
    assert [shown(8, 4), shown(25, 10), shown(3, 0)] == ["8⁴", "25¹⁰", "3⁰"]


@pytest.mark.parametrize(
    ("value", "cause"),
    [
        ("8^", "no tear after its"),
        ("8/", "no tear after its"),
        ("^4", "no wear before"),
        ("⁴", "no wear before"),
        (-3, "less than nothing"),
        ("8^-1", "less than nothing"),
        ("8^4^2", "isn't wear and tear"),
        ("2d6", "isn't wear and tear"),
        (2.5, "isn't wear and tear"),
        (True, "isn't wear and tear"),
        ("", "isn't wear and tear"),
        ("9999999", "past the limit"),
    ],
)
def test_anything_else_is_refused_with_the_cause(value, cause):
    with pytest.raises(fracas.InputError, match=cause):
        read_damage(value)
