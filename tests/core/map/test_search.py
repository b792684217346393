import heapq
from itertools import pairwise, product

from hypothesis import given, settings
from hypothesis import strategies as st

from fracas.core.map.board import Board
from fracas.core.map.grid import COVER, DIFFICULT, DOOR, HAZARD, WATER, Grid, neighbor
from fracas.core.map.search import Passing

EVERY = list(product(range(7), range(7)))
ENEMY = 1


def passing_with(**keys):
    passing = Passing()
    for key, value in {"who": 0, **keys}.items():
        setattr(passing, key, value)
    return passing


def board_of(drawing):
    marks = {(x, y): m for y, row in enumerate(drawing.split()) for x, m in enumerate(row)}
    kinds = {"~": DIFFICULT, "=": WATER, "%": COVER, "^": HAZARD, "+": DOOR}
    width, height = max(marks)
    walls = [square for square, mark in marks.items() if mark == "#"]
    board = Board(
        Grid(width + 1, height + 1, walls, {s: kinds[m] for s, m in marks.items() if m in kinds})
    )
    for square in (square for square, mark in marks.items() if mark == "e"):
        board.fill(square, ENEMY, who=1)
    return board


def least_costs(grid, start, size):
    costs, queue = {}, [(0, start)]
    while queue:
        cost, here = heapq.heappop(queue)
        if costs.setdefault(here, cost) == cost:
            filled = [(here[0] + x, here[1] + y) for x in range(size) for y in range(size)]
            for way in range(8):
                is_new = neighbor(here, way) not in costs
                if is_new and all(grid.allows_step(each, neighbor(each, way)) for each in filled):
                    is_rough = any(grid.terrain_at(neighbor(each, way)) for each in filled)
                    heapq.heappush(queue, (cost + 1 + is_rough, neighbor(here, way)))
    return costs


@settings(max_examples=150)
@given(st.permutations([each for each in EVERY if max(each) > 1]), st.integers(1, 2))
def test_over_rough_ground_a_route_and_the_rings_cost_what_a_full_search_finds(squares, size):
    grid = Grid(7, 7, squares[:4], dict.fromkeys(squares[4:20], DIFFICULT))
    board, passing, goal = Board(grid), passing_with(size=size), squares[-1]
    board.fill((0, 0), 0, 0, size)
    costs = least_costs(grid, (0, 0), size)
    rings = board.rings((0, 0), 0, passing, 6)
    found = {square: cost for cost, ring in enumerate(rings, start=1) for square in ring}
    assert found == {square: cost for square, cost in costs.items() if 0 < cost <= 6}
    if goal in costs:
        path = board.route((0, 0), 0, goal, 0, passing)
        assert (path[-1], board.cost(path, passing)) == (goal, costs[goal])
        assert all(grid.allows_step(a, b) for a, b in pairwise([(0, 0), *path]))


def test_a_shut_door_is_a_wall_and_opening_it_costs_one_square():
    board = board_of(".+.")
    assert not board.in_sight((0, 0), (2, 0))
    assert board.route((0, 0), 0, (2, 0), 0) == []
    opener = passing_with(opens_doors=True)
    assert board.cost(board.route((0, 0), 0, (2, 0), 0, opener), opener) == 2 + 1
    board.set_door((1, 0), is_open=True)
    assert board.route((0, 0), 0, (2, 0), 0) == [(1, 0), (2, 0)]


def test_a_flier_passes_over_terrain_and_enemies_but_not_walls():
    board, flier = board_of(".~e=.#."), passing_with(flies=True)
    assert board.cost(board.route((0, 0), 0, (4, 0), 0, flier), flier) == 4
    assert board.route((0, 0), 0, (6, 0), 0, flier) == []


def test_one_who_dreads_a_hazard_goes_round_it():
    board = board_of(".^. .^. ...")
    assert (1, 0) in board.route((0, 0), 0, (2, 0), 0)
    assert board.route((0, 0), 0, (2, 0), 0, passing_with(dread=8)) == [
        (0, 1),
        (1, 2),
        (2, 1),
        (2, 0),
    ]


def test_only_cover_that_is_beside_the_target_and_on_the_line_counts():
    grid = board_of("..%.. ..... .....").grid
    shots = [
        ((0, 0), (3, 0)),
        ((0, 0), (4, 0)),
        ((4, 0), (3, 0)),
        ((1, 2), (3, 0)),
        ((2, 0), (3, 0)),
    ]
    assert [grid.has_cover(*shot) for shot in shots] == [True, False, False, False, False]
