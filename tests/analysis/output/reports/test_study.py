import itertools

import pytest

from fracas.analysis.output.reports.layouts import table_blocks
from fracas.analysis.output.reports.study_charts import key_along, study_charts
from fracas.analysis.questions.study import Row, Study
from tests.analysis.output.reports.kit import fight, reported, text_of

pytestmark = pytest.mark.one_build


def study_of(**vary):
    """Each row does a little better than the one before."""
    every = [dict(zip(vary, each, strict=True)) for each in itertools.product(*vary.values())]
    rest = dict.fromkeys(("player_death", "death_difference", "death_margin", "mean_rounds"), 0)
    rows = [
        Row(
            values=v,
            fights=9,
            chance=c,
            interval=(c, c),
            difference=c,
            margin=0.01,
            stalemates=0,
            **rest,
        )
        for place, v in enumerate(every)
        for c in [place / len(every)]
    ]
    facts = {"name": "", "game": "pow", "seed": 1, "house_rules": {}, "side": "party"}
    return Study(
        day=[],
        rest=None,
        players=False,
        keys=list(vary),
        rows=rows,
        interrupted=False,
        warnings=[],
        unplayed={},
        **facts,
    )


def test_the_table_and_its_charts_are_followed_by_the_first_combination():
    result, page = reported("study", fight(), {"Foe.hp": [3, 99]}, 4)
    assert str(result) in page.text
    assert [row[0] for row in page.rows("The combinations")] == ["3", "99"]
    assert "−100" in page.labels("The difference from the first, in points")
    assert "the fight with Foe.hp = 3," in text_of(page.section("The first combination"))
    assert "Winner: party, in 1 round." in text_of(page.section("A typical fight"))


@pytest.mark.parametrize(
    ("vary", "key"),
    [
        ({"a": [1, 2.5]}, "a"),
        ({"a": [1, 2], "b": [1, 2, 3]}, "b"),
        ({"a": [1, 2], "b": "xyz"}, "a"),
        ({"a": [True, False]}, None),
        ({"a": [1, "1d6"]}, None),
        ({"a": [1]}, None),
        ({"a": [1, 2], "b": [1, 2], "c": [1, 2]}, None),
    ],
)
def test_lines_are_drawn_along_a_number_among_one_or_two_keys(vary, key):
    assert key_along(study_of(**vary)) == key


def test_values_that_are_not_numbers_get_a_bar_each():
    for chart in study_charts(study_of(weapon=["$Axe$", "<Bow>"], snags=[True])):
        assert ">$Axe$, true<" in chart.svg
        assert ">&lt;Bow&gt;, true<" in chart.svg


@pytest.mark.parametrize(
    ("vary", "caption"),
    [
        ({"a": range(100), "b": range(100)}, "Of 100 lines, 6 are drawn"),
        ({"a": range(100), "b": range(10), "c": range(10)}, "too many to name"),
    ],
)
def test_ten_thousand_rows_make_small_charts(vary, caption):
    for chart in study_charts(study_of(**vary)):
        assert caption in chart.caption
        assert len(chart.svg) < 80_000


def test_a_long_table_keeps_the_first_the_best_and_the_worst():
    remark, table = table_blocks(study_of(a=range(1000)))
    assert [int(row[0]) for row in table.rows] == [0, *range(999, 899, -1), *range(100, 0, -1)]
    assert "For all 1,000, use --csv." in remark
