import pytest

from fracas.cli.tables import table_lines
from fracas.core.text.page import TextTable

pytestmark = pytest.mark.one_build

KEYS = ["Orc.count", "Ogre.hits", "rules.snags", "Brannoc.weapons.1", "raiders.tactics"]
FIGURES = ["46.0% ± 1.0%", "−12.0 ± 1.3", "18.1%", "+4.4 ± 0.9", "1,234.5"]
STUDY = TextTable(
    [*KEYS, "party wins", "Difference", "A PC dies", "Difference", "Rounds"],
    [["3", "120", "true", "Battle Axe", "brute", *FIGURES]],
    figures=range(5, 10),
)


def test_no_figure_is_cut_at_any_width():
    for room in range(12, 160):
        heads, body = table_lines(STUDY, room, "-")
        assert max(map(len, heads + body)) <= room
        assert all(any(figure in line for line in body) for figure in [*FIGURES, "120"])


def test_words_wrap_first_and_wide_letters_line_up():
    table = TextTable(
        ["Name", "Health left"], [["Old grey wolf", "3 of 20"], ["狼", "9"]], figures=[1]
    )
    assert table_lines(table, 17, "-") == (
        ["           Health", "Name         left"],
        ["-" * 17, "Old grey  3 of 20", "wolf", "狼              9"],
    )
