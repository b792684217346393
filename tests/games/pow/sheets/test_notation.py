import pytest

import fracas
from fracas.games.pow.sheets.notation import read_range, shown


@pytest.mark.parametrize(
    "value",
    [
        "25-70",
        "25–70",
        "25 — 70",
        "25 to 70",
        "25 TO 70",
        [25, 70],
        [25.0, 70],
        "[25, 70]",
        "25-50, 40-70",
    ],
)
def test_a_range_is_read_as_people_write_it(value):
    assert read_range(value).parts == [(25, 70)]


@pytest.mark.parametrize(
    "value",
    [
        "05-30, 70-90",
        "70-90; 5-30",
        "5-30 70-90",
        "[5-30], [70-90]",
        "5 to 30 and 70 to 90",
        [[5, 30], [70, 90]],
        ["05-30", "70-90"],
    ],
)
def test_so_is_one_of_several_parts(value):
    assert shown(read_range(value)) == "5-30, 70-90"


def test_a_part_can_be_one_roll():
    assert shown(read_range("70-70, 25-25")) == "25-25, 70-70"
    assert (read_range(99).parts, shown(read_range("00, 7-9"))) == ([(99, 99)], "0, 7-9")


@pytest.mark.parametrize(
    ("value", "cause"),
    [
        ("70-25", 'runs backwards. Write "25-70"'),
        ([70, 25], "runs backwards"),
        ("25-100", "leaves 0 to 99"),
        ("-5-30", "leaves 0 to 99"),
        ([-1, 30], "leaves 0 to 99"),
        ("25-", "isn't a range"),
        ("25 70", "a range or two rolls"),
        ("25, 70", "a range or two rolls"),
        (["25", "70"], "a range or two rolls"),
        ("90-00", 'Write "90-99"'),
        ("", "isn't a range"),
        ([], "isn't a range"),
        (0.5, "isn't a range"),
        (True, "isn't a range"),
    ],
)
def test_anything_else_is_refused_with_the_cause(value, cause):
    with pytest.raises(fracas.InputError, match=cause):
        read_range(value)
