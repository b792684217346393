import pytest

from tests.games.toad.kit import foe, hero

HALL = {"map": "....#..\n....+..\n..~.#.."}


@pytest.fixture
def play(live):
    return live(hero(at=[6, 0]), foe(at=[0, 0], squares=2), game="toad", grid=HALL)


def test_a_big_one_is_placed_and_added_only_where_it_fits(play):
    play.refuses("place Foe 3 0", r"\[4, 0\], which it would fill, is taken, a wall")
    play.refuses("place Hero 1 1", "taken")
    play("place Foe 0 1", "add Foe")
    assert play["Foe 2"]["at"][0] == 2


def test_one_who_grows_moves_to_where_it_fits_if_there_is_such_a_place(play):
    play.refuses("set Hero squares 3", "no room")
    play("set Hero squares 2")
    assert play["Hero"]["at"][0] == 5


def test_the_gm_opens_and_shuts_a_door_that_no_one_stands_in(play):
    play.refuses("place Hero 4 1", "door")
    play.refuses("doorway 1 1 open", r"Try \[4, 1\]")
    play("doorway 4 1 open", "place Hero 4 1")
    play.refuses("doorway 4 1 shut", "Hero stands in that doorway")
    play("undo")
    assert play.table.do("map").page.data["terrain"]["open_doors"] == [[4, 1]]
    play("doorway 4 1 shut")
    assert play.table.do("map").page.blocks[0].split("\n")[1:] == [
        "0|  2  2  .  .  #  .  1",
        "1|  2  2  .  .  +  .  .",
        "2|  .  .  ~  .  #  .  .",
    ]


def test_on_a_line_everyone_has_a_place_and_can_be_put_at_another(live):
    play = live(hero(player=True), foe(), game="toad", distance=10)
    play.refuses("place Foe 4 1", "Write `4 0`")
    play("add Foe", "place Foe 4 0")
    assert [play[name]["at"] for name in ("Hero", "Foe", "Foe 2")] == [[0, 0], [4, 0], [10, 0]]
