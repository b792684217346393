import random
from itertools import pairwise

import pytest

from fracas.core.map.board import Board
from fracas.core.map.grid import Grid, distance
from fracas.core.map.search import Passing

SIZE = 41
SWITCHBACKS = [(x, y) for x in range(1, SIZE, 2) for y in range(SIZE) if y != (x % 4 == 1) * 40]


def wanting(steps):
    passing = Passing()
    passing.enough = steps
    return passing


def walked(board, start, goal, steps):
    """A turn's steps at a time, each from a search of its own."""
    path = [start]
    while leg := board.route(path[-1], 0, goal, 1, wanting(steps)):
        assert len(leg) >= steps or board.reaches(leg[-1], goal, 1)
        path += leg[:steps]
    assert all(distance(a, b) == 1 and board.grid.allows_step(a, b) for a, b in pairwise(path))
    return path[1:]


def test_only_the_start_of_a_winding_way_is_searched_for():
    board = Board(Grid(SIZE, SIZE, SWITCHBACKS))
    whole = board.route((0, 0), 0, (40, 40), 1)
    leg = board.route((0, 0), 0, (40, 40), 1, wanting(10))
    assert len(whole) == 21 * 41 + 20 - 2  # Every square of floor, but the first and the last.
    assert 10 <= len(leg) < 40
    assert leg == whole[: len(leg)]
    assert walked(board, (0, 0), (40, 40), 10) == whole


@pytest.mark.parametrize("seed", range(8))
def test_where_there_are_many_ways_it_takes_one_nearly_the_shortest(seed):
    dice = random.Random(seed)
    walls = [(x, y) for x in range(90) for y in range(90) if dice.random() < 0.2]
    grid = Grid(90, 90, [each for each in walls if min(each) > 2 and max(each) < 87] + [(88, 88)])
    board = Board(grid)
    shortest = board.route((0, 0), 0, (89, 89), 1)
    assert board.is_far((0, 0), (89, 89), wanting(6))
    assert len(shortest) <= len(walked(board, (0, 0), (89, 89), 6)) <= 1.3 * len(shortest)


def test_an_archer_on_a_winding_way_stops_at_the_first_sight_of_the_goal():
    slit = [(x, 2) for x in range(1, SIZE, 2)]
    walls = [each for each in SWITCHBACKS if each[0] < 6 or each not in slit]
    board = Board(Grid(SIZE, SIZE, walls))
    assert board.route((6, 5), 0, (40, 2), 60, wanting(10))[-1] == (6, 2)
