from itertools import pairwise, product

from hypothesis import given, settings
from hypothesis import strategies as st

from fracas.core.map.board import Board
from fracas.core.map.grid import Grid, distance

OURS, THEIRS = 0, 1
EVERY = list(product(range(7), range(7)))


def board_of(grid, allies, enemies):
    board = Board(grid)
    for squares, side in (allies, OURS), (enemies, THEIRS):
        for square in squares:
            board.fill(square, side)
    return board


def steps_to_each(grid, start, enemies):
    steps, queue = {start: 0}, [start]
    for here in queue:
        for there in EVERY:
            is_step = distance(here, there) == 1 and grid.allows_step(here, there)
            if is_step and there not in steps and there not in enemies:
                steps[there] = steps[here] + 1
                queue.append(there)
    return steps


@settings(max_examples=300)
@given(st.permutations(EVERY), st.integers(0, 18), st.integers(1, 4))
def test_a_route_is_legal_and_as_short_as_a_full_search_finds(squares, wall_count, reach):
    allies, enemies, walls = squares[:4], squares[4:9], squares[9 : 9 + wall_count]
    start, goal, grid = allies[0], enemies[0], Grid(7, 7, walls)
    board = board_of(grid, allies, enemies)
    path = board.route(start, OURS, goal, reach)

    assert all(distance(a, b) == 1 and grid.allows_step(a, b) for a, b in pairwise([start, *path]))
    assert not set(path) & set(enemies)
    assert not path or board.is_free(path[-1])
    ways = [
        steps
        for square, steps in steps_to_each(grid, start, enemies).items()
        if square not in allies[1:] and board.reaches(square, goal, reach)
    ]
    if ways:
        assert len(path) == min(ways)
        assert board.reaches([start, *path][-1], goal, reach)


def test_a_move_may_pass_an_ally_but_not_stop_on_one():
    board = board_of(Grid(6, 1), [(0, 0), (2, 0)], [(5, 0)])
    path = board.route((0, 0), OURS, (5, 0), 1)
    assert path == [(1, 0), (2, 0), (3, 0), (4, 0)]
    assert board.shorten(path, 2) == [(1, 0)]


def test_with_no_room_beside_the_goal_it_queues_up():
    board = board_of(Grid(6, 1), [(0, 0), (4, 0)], [(5, 0)])
    assert board.route((0, 0), OURS, (5, 0), 1)[-1] == (3, 0)
