from fracas.table.views.trend import MOST_POINTS, moments_of, point_at
from tests.games.novus.kit import foe, hero


def test_a_point_is_of_its_own_moment(live):
    play = live(hero(player=True, hits=5000), foe(hits=1))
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
