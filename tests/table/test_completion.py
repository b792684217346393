import pytest

from fracas.table.completion import completions
from tests.games.novus.kit import character, foe


@pytest.mark.parametrize(
    ("line", "offered"),
    [
        ("att", [("attack", 3)]),
        ("attack o", [("Old Orc", 1)]),
        ("attack old o", [("Old Orc", 5)]),
        ("attack Old Orc with ma", [("Main Gauche", 2)]),
        ("damage Hero,fo", [("foes", 2)]),
        ("xyzzy ", []),
    ],
)
def test_completion(live, line, offered):
    play = live(character(weapons=["Main Gauche"]), foe("Old Orc"))
    assert completions(play.table, line) == offered


def test_only_what_is_open_is_completed_unless_it_is_forced(live):
    play = live()
    play("spend 5")
    assert completions(play.table, "dod") == []
    assert completions(play.table, "force dod") == [("dodge", 3)]


def test_an_apostrophe_is_completed_however_it_curls(live):
    assert completions(live(character(), foe("Ka’thul")).table, "attack ka't") == [("Ka’thul", 4)]
