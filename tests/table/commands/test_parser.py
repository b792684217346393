import re

import pytest

from tests.games.novus.kit import character, foe, hero


@pytest.fixture
def play(live):
    return live(hero(), foe("Orc", count=12), foe("Man at Arms"), foe("Ogre", side="big ones"))


@pytest.mark.parametrize(
    ("line", "hurt"),
    [
        ("damage Orc 2, Orc 3 5", ["Orc 2", "Orc 3"]),
        ("DAMAGE orc 1 5", ["Orc 1"]),
        ("dam og,or 11 5", ["Orc 11", "Ogre"]),
        ("damage man at arms 5", ["Man at Arms"]),
        ('damage "Man at Arms" 5', ["Man at Arms"]),
        ("damage Orc 2 and Ogre 5", ["Orc 2", "Ogre"]),
        ("damage ogres 5", ["Ogre"]),
        ("damage arms 5", ["Man at Arms"]),
        ("damage big ones, Hero, hero 5", ["Hero", "Ogre"]),
        ("damage all orcs 5", [f"Orc {n}" for n in range(1, 13)]),
    ],
)
def test_names_have_spaces_and_can_be_cut_short(play, line, hurt):
    play(line)
    found = play.table.view()["combatants"]
    assert [(each["name"], each["health"]) for each in found if each["health"] < 100] == [
        (name, 95) for name in hurt
    ]


def test_a_number_in_a_name_is_not_run_into_the_amount(play):
    play("damage Orc 1 2")
    assert (play["Orc 1"]["health"], play["Orc 12"]["health"]) == (98, 100)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("damage Orc 2", "AMOUNT is missing"),
        ("damage Or 50", 'could be "Orc 1", "Orc 2"'),
        ("damage Ogree 5", 'Did you mean "Ogre"'),
        ("damage Ogre -5", "less than nothing"),
        ("damage Ogre lots", "not a number or a die"),
        ("atack Ogre", 'Did you mean "attack"'),
        ("a Ogre", "could be"),
        ("attack Ogre with", "nothing follows"),
        ("attack Ogre quickly", "doesn't belong there"),
        ("attack Ogre dice five", "is no die"),
        ("end turn", "`next` ends a turn"),
        ("as Ogre next", "goes with an action"),
        ("side Ogre to heroez", 'Did you mean "heroes"'),
        ("questions Hero boon always banana", "no answer to a boon question"),
        ("undo 3", "Write `undo` alone"),
        ("force undo", "stands alone"),
        ("note \x1b[2J", "can't be shown"),
        ("note " + "x" * 2000, "limit of 2,000"),
    ],
)
def test_a_line_that_cannot_be_read_says_why_and_changes_nothing(play, line, message):
    play.refuses(line, message)


def test_a_weapon_with_spaces_comes_before_the_dice(live):
    play = live(character(weapons=["Mace", "Main Gauche"]), foe(defense=11))
    assert "with Main Gauche: 5 + 6" in play("att f with main g dice 5 6")


def test_a_word_of_a_name_will_do_and_so_will_a_disguise(live):
    play = live(character(weapons=["War Hammer"]), foe("Road Bandit", count=2, defense=11))
    play("disguise bandit 2 as Farmer")
    assert "attacks Road Bandit 2 with War Hammer:" in play("attack farmer with hammer dice 5 6")


def test_a_note_can_hold_any_script(live):
    assert live()("note 竜 👩\u200d🔧") == "竜 👩\u200d🔧"


TYPED = [
    'damage "Man at Arms" 5',
    "damage Ka'thul, half-orc 1d1-1",
    "damage ka't 5",
    'attack "Man at Arms" with "Main Gauche" dice 5 6',
    "modifier Hero -2 smoke",
    "condition Ka'thul cover -4 on defense",
    "initiative Half-Orc -1",
    'disguise Half-Orc as "Old Man"',
    'side Half-Orc new "the lost"',
    "set Ka'thul health -1",
    "set Ka'thul initiative -1",
    'set Hero weapons ["Mace", "Main Gauche"]',
    'add "novus-bestiary:Moor Wolf" side "foes"',
]


@pytest.mark.parametrize(
    ("quotes", "dash"), [("“”", "—"), ("„“", "–"), ("»«", "−"), ("«»", "\u2011"), ("‘’", "–")]
)
def test_a_line_means_the_same_with_any_keyboards_punctuation(live, quotes, dash):
    cast = character(weapons=["Main Gauche"]), foe("Man at Arms"), foe("Ka'thul"), foe("Half-Orc")
    straight, curled = live(*cast), live(*cast)
    for line in TYPED:
        typed = line.replace("'", "’").replace("-", dash)
        straight(line)
        curled(re.sub(r'"(.*?)"', rf"{quotes[0]}\1{quotes[1]}", typed))
        assert curled.state()[0] == straight.state()[0], line
