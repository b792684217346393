import pytest

from fracas.table.state.working_copy import WorkingCopy
from tests.games.novus.kit import foe, hero
from tests.games.toad import kit as toad
from tests.table.kit import KITS, four


def amounts(play, name, condition, turns):
    """How much of it they have at each of their next turns."""
    found = []
    while len(found) < turns:
        play("next")
        if play.turn[1] == name:
            found.append(play.table.working_copy().named[name].amount(condition))
    return found


def test_one_given_on_a_resumed_turn_still_takes_a_turn_away(live):
    play = live(hero("A"), foe("Ogre"), hero("C"))
    play("delay after Ogre", "next", "condition Ogre stunned for 1")
    assert play.turns(5) == ["C", "A", "C", "A", "Ogre"]


@pytest.mark.parametrize(("done", "turns"), [([], "BAB"), (["dodge"], "BBA")])
def test_the_present_turn_is_the_first_only_if_it_is_unused(live, done, turns):
    play = live(hero("A"), foe("B"))
    play(*done, "condition A stunned for 1")
    assert play.turns(3) == list(turns)


def test_a_round_of_cover_lasts_until_the_same_point_of_the_next(live):
    play = live(hero("A"), foe("B"), hero("C"))
    play("condition A, B cover +4 on defense for 1", "next", "next")
    assert [play[name]["status"][:6] for name in "AB"] == ["DEF 24"] * 2
    play("next")
    assert [play[name]["status"][:6] for name in "AB"] == ["DEF 20"] * 2


@pytest.mark.parametrize("game", KITS)
def test_a_turn_that_was_put_off_is_the_next(live, game):
    play = four(live, game)
    play("delay", "condition A frozen on turn through A")
    assert play.turns(3) == ["C", "D", "A"]


def test_a_spell_that_stuns_one_who_waits_takes_just_that_turn(live):
    glare = {"name": "Glare", "range": 30, "condition": "stunned"}
    play = live(hero("A"), foe("B", items=[glare]), hero("C"))
    play("delay", "cast Glare on A")
    assert play.turns(2) == ["C", "A"]


def test_pow_surprise_on_ones_own_turn_takes_just_that_turn(live):
    play = four(live, "pow")
    play("surprise A")
    assert play.turns(4) == ["B", "C", "D", "A"]


def test_daze_foe_does_not_shorten_the_gms_daze(live):
    play = live()
    play("condition Foe dazed for 5 rounds", "modifier Hero 5", "attack Foe dice 9 8", "Daze Foe")
    assert amounts(play, "Foe", "dazed", 6) == [-4] * 5 + [0]


@pytest.mark.parametrize("game", KITS)
@pytest.mark.parametrize(
    ("doses", "expected"),
    [
        (["-2 for 3", "-2 for 1"], [-2, -2, -2, 0]),
        (["-2 for 3", "-5 for 1"], [-5, -2, -2, 0]),
        (["-5 for 1", "-2 for 3"], [-5, -2, -2, 0]),
        (["-5 through B", "-2"], [-5, -2, -2, -2]),
        (["-2 for 2", "-2 until C"], [-2, -2, 0, 0]),
        (["-2 for 1", "-6 for 2", "-4 for 3"], [-6, -6, -4, 0]),
    ],
)
def test_each_dose_runs_its_time_and_the_strongest_counts(live, game, doses, expected):
    play = four(live, game)
    play(*(f"condition B cursed {dose}" for dose in doses))
    assert amounts(play, "B", "cursed", 4) == expected


def test_a_dose_that_adds_nothing_says_so_and_the_end_is_told_once(live):
    play = live()
    assert "already" in play("condition Foe cursed -4 for 2", "condition Foe Cursed -1 for 1")
    play("condition Foe cursed -6 for 1")
    assert play.table.view("Hero")["combatants"][1]["conditions"] == ["cursed"]
    play.turns(4)
    assert sum("cursed" in line for line in play.table.view()["log"]) == 3 + 1


@pytest.mark.parametrize("game", KITS)
@pytest.mark.parametrize("words", ["poisoned 2", "poisoned 2 for 3"])
def test_a_figure_with_no_sign_is_refused(live, game, words):
    four(live, game).refuses(f"condition B {words}", "-2`, `poisoned \\+2` or `poisoned for 2`")


@pytest.mark.parametrize(
    ("game", "words", "message"),
    [
        ("novus", "dazed 2", "a penalty, a bonus or its rounds"),
        ("pow", "stunned 2", "`for 2` makes it last"),
        ("novus", "cover on defense", "say by how much"),
    ],
)
def test_other_figures_that_would_mislead(live, game, words, message):
    four(live, game).refuses(f"condition B {words}", message)


def test_bleeding_needs_no_sign_and_adds_up(live):
    play = live()
    play("condition Foe bleeding 2", "condition Foe bleeding 3 thr Hero", "next", "next")
    assert play["Foe"]["health"] == 95


@pytest.mark.parametrize("game", ["novus", "pow"])
def test_hidden_is_hide_where_no_rule_goes_with_it(live, game):
    play = four(live, game)
    told = play("condition B Hidden")
    assert "`hide`" in told
    assert "reminder" not in told
    assert (play["B"]["marks"], play["B"]["conditions"]) == (["hidden"], [])
    play("clear B hidden")
    assert play["B"]["marks"] == []
    assert "`hide`" in play("condition B hidden for 1")


@pytest.mark.parametrize("word", ["unconscious", "prone", "shock", "knocked down", "in shock"])
def test_the_word_that_set_it_clears_it(live, word):
    play = live(toad.hero(), toad.foe(), toad.foe("Bram"), game="toad")
    play(f"condition Bram {word}")
    (name,) = play["Bram"]["conditions"][:1]
    play(f"clear Bram {word}")
    assert (name in play["Bram"]["conditions"], play["Bram"]["state"]) == (False, "up")


@pytest.mark.parametrize(
    ("game", "clock", "at_start", "turns"),
    [
        ("novus", 0, False, "CDA"),
        ("pow", 0, False, "CDA"),
        ("toad", 0, False, "CDBCDA"),
        ("novus", 2, True, "CDA"),
    ],
)
def test_one_in_an_older_save_ends_when_it_was_going_to(live, game, clock, at_start, turns):
    play = four(live, game)
    play("delay")
    work = play.table.working_copy().scratch()
    state = work.state()
    old = {"name": "frozen", "affects": "turn", "clock": clock, "left": 1}
    state["combatants"][0]["conditions"] = [old | {"ends_at_start": at_start}]
    state["combatants"][2]["times"] = [0]
    work = WorkingCopy(work.setup, state, work.source)
    assert "".join((work.next_turn(), work.fight.acting.name)[1] for _ in turns) == turns
