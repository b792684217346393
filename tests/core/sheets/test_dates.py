import pytest

from fracas.core.sheets.dates import looks_like_a_date

pytestmark = pytest.mark.one_build


@pytest.mark.parametrize(
    "texts",
    [
        ["2026-10-25", "2026/8/4", "2026–10–25", "2026-10-25 00:00:00", "2026-10-25T00:00:00Z"],
        ["8/4/2026", "08/04/26", "25.10.2026", "25. 10. 2026", "25.10.", "8/4/2026 12:00 AM"],
        ["25-Oct", "Oct-25", "Oct-70", "4-Aug-26", "25 October", "Oct 25", "October 25, 2026"],
        ["25. Okt", "25-févr.", "25/out", "25.окт", "okt.25", "25 de octubre de 2026"],
        ["10月25日", "2026年10月25日", "10월 25일"],
    ],
)
def test_a_date_is_known_by_its_shape(texts):
    assert [text for text in texts if not looks_like_a_date(text)] == []


def test_figures_and_names_are_not_dates():
    figures = ["8/4", "10-25", "10 to 25", "05-30, 70-90", "2d6-1", "10-5-2", "1.200.000", "25.10"]
    words = ["5 kg", "12 lbs.", "30 feet", "6 steps", "Orc 12", "Orc-2", "2-handed", "May", ""]
    assert [text for text in (*figures, *words) if looks_like_a_date(text)] == []
