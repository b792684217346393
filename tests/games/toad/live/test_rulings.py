import pytest

import fracas
from tests.games.toad.kit import BOLT, GUARD, SWORD, foe, hero

SHEET = {
    "attacks": [SWORD | {"magic": 1}, SWORD | {"name": "Dart", "range": 3, "uses": 2}],
    "defense": GUARD,
    "exertion": 4,
    "load": 30,
    "max_lift": 100,
    "skills": {"Lockpicking": 18},
    "tools": [{"name": "Picks", "magic": 2}],
    "scrolls": [{"name": "Page", "spells": [BOLT | {"name": "Hex"}]}],
    "spell_books": [{"name": "Tome", "spells": [BOLT]}],
}


@pytest.fixture
def play(live):
    play = live(hero(player=True, **SHEET), foe(wrestling=25), foe("Other"), game="toad")
    play("questions all all never")
    return play


def pools(play, name="Hero"):
    sheet = play.table.sheet(name).data
    return [
        sheet[key] for key in ("health", "current_wounds", "current_fort", "current_mental_wounds")
    ]


@pytest.mark.parametrize(
    ("amount", "left"),
    [
        ("5", [95, 40, 50, 20]),
        ("8^4", [92, 36, 50, 20]),
        ("8⁴", [92, 36, 50, 20]),
        ("0/3", [100, 37, 50, 20]),
        ("8 burning", [92, 34, 50, 20]),
        ("6^2 mental", [100, 40, 44, 18]),
        ("mental 6²", [100, 40, 44, 18]),
        ("2d6 sharp dice 3 4", [93, 37, 50, 20]),
    ],
)
def test_the_gms_damage_is_any_wear_and_tear_and_so_is_healing(play, amount, left):
    play(f"damage Hero {amount}")
    assert pools(play) == left
    play(f"heal Hero {amount}")
    assert pools(play) == [100, 40, 50, 20]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("damage Hero 8^", "no tear after"),
        ("damage Hero 8 frosty", "no kind of damage"),
        ("damage Hero 8 sharp blunt", "two kinds"),
        ("damage Hero -2", "less than nothing"),
        ("set Hero current_fort 51", "more than its full 50"),
        ("condition Hero held", "say how much"),
        ("condition Hero casting", "only the rules"),
        ("learn Foe Bolt", "no unlearned spell"),
    ],
)
def test_a_bad_ruling_is_refused(play, line, cause):
    play.refuses(line, cause)


@pytest.mark.parametrize(
    ("what", "told"),
    [
        ("reflex", "rolls 9 against 15. Success"),
        ("muscle action", "13 (15 − 2 load)"),
        ("muscle exerting", "17 (15 − 2 load + 4 exertion)"),
        ("lock with picks", "18 (18 − 2 load + 2 Picks)"),
        ("reflex against 9", "A strength of 9 falls short"),
    ],
)
def test_the_gm_can_call_for_any_check(play, what, told):
    assert told in play(f"check Hero {what} dice 9")


def test_setting_a_figure_fells_and_wakes(play):
    states = []
    for line in "current_fort 0", "health 50", "current_wounds 0", "current_fort 1":
        play(f"set Hero {line}")
        states.append(play["Hero"]["state"])
    assert states == ["down", "down", "dead", "up"]


def test_an_edited_sheet_keeps_what_was_lost(play):
    play("damage Hero 6^2 mental", "set Hero fort 30", "set Hero defense.armor 7")
    assert (pools(play)[2:], play.table.sheet("Hero").data["defenses"]["total"]) == ([24, 18], 18)


@pytest.mark.parametrize("line", ["clear Hero held", "clear Foe holding", "remove Foe", "flee Foe"])
def test_a_hold_ends_at_both_ends(play, line):
    play("next", "wrestle Hero dice 20", line)
    assert [each["conditions"] for each in play.table.view()["combatants"][:2]] == [[], []]


@pytest.mark.parametrize(("span", "turns"), [("for 1 round", 3), ("until Other", 1)])
def test_a_knockout_by_the_gm_ends_on_time(play, span, turns):
    play("add Hero", "next", f"condition Hero unconscious {span}")
    states = [(play["Hero"]["state"], play("next"))[0] for _ in range(4)]
    assert states == ["down"] * turns + ["up"] * (4 - turns)


def test_the_party_carries_its_wounds_and_losses_into_the_next_fight(play):
    play("attack Foe dice 30 2 30", "damage Hero 9^3", "set Hero armor_damage 2", "learn Hero bolt")
    play("force attack Foe with dart dice 29", "force cast hex on Foe dice 29")
    sheet = fracas.sheet(play.table.party(), "Hero")
    assert sheet | {"health": 91, "current_wounds": 37, "current_fort": 48} == sheet
    assert [(each["hit"], each["uses"]) for each in sheet["attacks"]] == [(20, None), (20, 1)]
    assert [(each["name"], each["can_cast"]) for each in sheet["spells"]] == [("Bolt", True)]
    assert (
        sheet["defenses"]["total"],
        fracas.sheet(play.table.party("hour"), "Hero")["health"],
    ) == (13, 97)


def test_the_dead_stay_dead_in_the_next_fight(play):
    play("set Hero current_wounds 0", "condition Hero unconscious")
    assert fracas.load(play.table.party("night")).combatants[0].state == "dead"


def test_a_newcomer_is_whole_and_awake(live):
    play = live(hero(), foe(current_fort=3, asleep=True), game="toad")
    play("damage Foe 9^3", "add Foe")
    assert (pools(play, "Foe 2"), play["Foe 2"]["conditions"]) == ([100, 40, 50, 20], [])
