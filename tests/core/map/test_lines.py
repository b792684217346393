import pickle
import random
from fractions import Fraction
from math import cos, sin, tau

import pytest

from fracas.core.map.board import Board
from fracas.core.map.grid import Grid
from fracas.core.map.lines import DOOR, OPEN_DOOR, WALL, WINDOW, lines_of
from fracas.core.map.search import Passing
from fracas.files.maps.segments import segments_of


def board(*walls, size=(8, 8), **openings):
    kinds = {"door": DOOR, "window": WINDOW, "open_door": OPEN_DOOR}
    drawn = [(segment, WALL) for points in walls for segment in segments_of(points)]
    drawn += [(segments_of(ends)[0], kinds[kind]) for kind, ends in openings.items()]
    return Board(Grid(*size, lines=lines_of(*size, drawn)))


def way(board, start, goal, **passing):
    mover = Passing()
    for key, value in passing.items():
        setattr(mover, key, value)
    path = board.route(start, 0, goal, 0, mover)
    return path if path[-1:] == [goal] else None


def test_a_wall_stops_a_step_a_blow_and_a_shot_and_no_diagonal_cuts_its_end():
    walled = board([(4, 0), (4, 3)])
    assert not walled.reaches((3, 1), (4, 1), 1)
    assert not walled.in_sight((0, 0), (7, 2))
    assert walled.in_sight((0, 3), (7, 3))
    assert way(walled, (3, 2), (4, 2)) == [(3, 3), (4, 3), (4, 2)]


def test_sight_agrees_with_exact_geometry_and_is_the_same_both_ways():
    def turn(a, b, c):
        return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])

    dice, blocked = random.Random(1), 0
    for _ in range(12):
        ends = [Fraction(dice.randrange(1, 8000), 1000) for _ in range(4)]
        a, b = ends[:2], ends[2:]
        walled = board([a, b])
        for _ in range(150):
            one, other = ((dice.randrange(8), dice.randrange(8)) for _ in range(2))
            p, q = ([n + Fraction(1, 2) for n in each] for each in (one, other))
            crosses = turn(p, q, a) * turn(p, q, b) < 0 and turn(a, b, p) * turn(a, b, q) < 0
            assert walled.in_sight(one, other) == walled.in_sight(other, one) == (not crosses)
            blocked += crosses
    assert blocked > 100


@pytest.mark.parametrize("wall", [[(0, 0), (8, 8)], [(0, 8), (8, 0)], [(n, n) for n in range(9)]])
def test_a_diagonal_wall_through_the_centers_leaves_two_rooms_and_no_leak(wall):
    walled = board(wall)
    squares = [(x, y) for x in range(8) for y in range(8)]
    assert len({walled.grid.rooms[walled.grid.number(each)] for each in squares}) == 2
    for one in squares:
        for other in squares:
            assert walled.in_sight(one, other) == walled.grid.connects(one, other)


@pytest.mark.parametrize("offset", [0, 0.25, 0.5, 0.8])
def test_a_corridor_one_square_wide_is_passable_round_a_corner(offset):
    inner, outer = 3 + offset, 4 + offset
    walled = board(
        [(0, inner), (inner, inner), (inner, 0)], [(0, outer), (outer, outer), (outer, 0)]
    )
    row = 3 if offset <= 0.5 else 4
    assert way(walled, (0, row), (row, 0))
    assert not walled.grid.connects((0, row), (0, 0))
    assert not walled.grid.connects((0, row), (7, 7))


@pytest.mark.parametrize("degrees", [10, 30, 45, 60])
def test_and_so_is_one_at_a_slant(degrees):
    across, down = cos(degrees / 360 * tau), sin(degrees / 360 * tau)
    sides = [
        [(0.5 + n * across - e * down, 0.5 + n * down + e * across) for n in (-2, 20)]
        for e in (-0.5, 0.5)
    ]
    walled = board(*sides, size=(12, 12))
    joined = [(x, y) for x in range(12) for y in range(12) if walled.grid.connects((0, 0), (x, y))]
    assert max(map(max, joined)) == 11
    assert (11, 0) not in joined and (0, 11) not in joined  # noqa: PT018


def test_a_cave_of_many_tiny_segments_has_no_chink():
    angles = [tau * n / 3000 for n in range(3001)]
    cave = board(
        [(6 + (r := 4 + sin(7 * a)) * cos(a), 6 + r * sin(a)) for a in angles], size=(12, 12)
    )
    rim = [(n, edge) for n in range(12) for edge in (0, 11)]
    assert not any(cave.in_sight((6, 6), e) or cave.in_sight((5, 5), e[::-1]) for e in rim)
    assert not cave.grid.connects((6, 6), (0, 0))
    assert way(cave, (4, 5), (7, 6))


def test_a_window_stops_only_steps():
    walled = board([(4, 0), (4, 1)], [(4, 2), (4, 8)], window=[(4, 1), (4, 2)])
    assert walled.in_sight((0, 1), (7, 1))
    assert way(walled, (3, 1), (4, 1)) is None
    assert walled.grid.doors == []


def test_a_door_is_a_wall_until_it_is_opened_and_costs_a_square_to_one_who_opens_it():
    walled = board([(4, 0), (4, 1)], [(4, 2), (4, 8)], door=[(4, 1), (4, 2)])
    assert not walled.in_sight((3, 1), (4, 1))
    assert way(walled, (2, 1), (5, 1)) is None
    path = way(walled, (2, 1), (5, 1), opens_doors=True)
    assert (walled.cost(path, Passing()), walled.shut_doors_along((2, 1), path, 1)) == (4, [(4, 1)])
    beside = [e for e in [(3, 0), (3, 1), (4, 1), (5, 1)] if walled.shut_doors_beside(e, 1)]
    assert beside == [(3, 1), (4, 1)]
    walled.set_door((4, 1), is_open=True)
    assert walled.in_sight((0, 1), (7, 1))
    assert way(walled, (2, 1), (5, 1)) == [(3, 1), (4, 1), (5, 1)]


def test_a_big_creature_neither_straddles_a_wall_nor_squeezes_through_a_door():
    walled = board([(4, 0), (4, 1)], [(4, 2), (4, 8)], [(0, 5), (2, 5)], open_door=[(4, 1), (4, 2)])
    assert [walled.fits(corner, 2) for corner in [(2, 0), (3, 1), (1, 4)]] == [True, False, False]
    assert way(walled, (2, 0), (5, 0), size=2) is None
    assert way(walled, (2, 4), (1, 4), size=2) is None
    assert way(walled, (0, 3), (0, 5), size=2)


def test_a_worker_works_a_map_out_once_for_all_its_batches():
    packed = pickle.dumps(board([(4, 0), (4, 3)]).grid)
    assert pickle.loads(packed).lines is pickle.loads(packed).lines
    assert not pickle.loads(packed).in_sight((3, 1), (4, 1))
