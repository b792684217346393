from concurrent.futures import ThreadPoolExecutor

import matplotlib
import pytest

from fracas.analysis.output.reports.drawing import drawing, shortened

pytestmark = pytest.mark.one_build


def drawn(_=None):
    with drawing() as picture:
        picture.axes.plot([0, 1], "o-")
        picture.label_rows(["One", "Two"])
        return picture.chart("Title", "Caption").svg


def test_a_chart_neither_heeds_nor_changes_the_callers_settings_from_any_thread():
    usual = drawn()
    with matplotlib.rc_context({"text.usetex": True, "axes.facecolor": "black"}):
        before = matplotlib.rcParams.copy()
        with ThreadPoolExecutor(3) as threads:
            assert list(threads.map(drawn, range(3))) == [usual] * 3
        assert dict.__eq__(matplotlib.rcParams, before)


def test_markers_are_drawn_in_place_with_nothing_to_refer_to():
    svg = drawn()
    assert svg.count('transform="translate(') == 2
    assert not any(each in svg for each in (" id=", "href", "url(", "<style"))


@pytest.mark.parametrize(
    ("name", "short"),
    [
        ("goblin 12", "goblin 12"),
        ("hobgoblin chief 12", "hobg…f 12"),
        ("一二三四五六", "一二…五六"),
    ],
)
def test_a_long_name_keeps_both_its_ends(name, short):
    assert shortened(name, 10) == short
