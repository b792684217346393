import pytest

from fracas.table.views.forecast import MOST_POINTS, moments_of, point_at
from tests.games.novus.kit import foe, hero


def test_the_odds_of_an_attack_are_exact_and_count_the_present_state(live):
    play = live(hero(bonus=1), foe())
    play("condition Foe prone", "condition Hero dazed", "damage Foe 84")
    odds = play.table.do("odds Foe").page.data
    # 15 or more on the dice reaches DEF 12, and 21 or more does the 16 hits that are left.
    assert (odds["hit"], odds["fells"]) == pytest.approx((0.264, 0.098), abs=1e-6)


def test_each_sides_chance_starts_from_here(live):
    play = live(hero(bonus=60), foe(bonus=60))
    play("damage all 99")

    def heroes_win():
        data = play.table.do("odds").page.data
        return data["wins"]["heroes"] / data["fights"]

    assert heroes_win() > 0.95
    play("spend 5")
    assert heroes_win() < 0.05


def test_odds_and_suggestions_change_nothing_and_use_none_of_the_fights_dice(live):
    curious, other = live(), live()
    curious("odds", "odds Foe", "suggest", "show", "sheet", "log", "help")
    assert curious.state() == other.state()
    assert curious("damage Foe 1d10000") == other("damage Foe 1d10000")


def test_a_point_is_of_its_own_moment(live):
    play = live(hero(player=True, hits=5000), foe(hits=1), rules={"boons": False})
    before = moments_of(play.table.saved)[-1]
    play("damage Hero 9000")
    after = moments_of(play.table.saved)[-1]
    ours = play["Hero"]["side"]
    assert [point_at(play.table.path, each).chances[ours] for each in (before, after)] == [1, 0]


def test_a_moment_that_was_undone_has_no_point(live):
    play = live()
    play("damage Hero 1")
    undone = moments_of(play.table.saved)[-1]
    play("undo", "damage Hero 2")
    assert point_at(play.table.path, undone) is None


def test_a_long_fight_is_sampled_up_to_the_present(live):
    play = live()
    play(*["note a"] * 100)
    moments = moments_of(play.table.saved)
    assert MOST_POINTS / 2 < len(moments) <= MOST_POINTS + 1
    assert (moments[0].step, moments[-1].step) == (0, play.table.saved.cursor.head)
