import math
from fractions import Fraction

from hypothesis import given
from hypothesis import strategies as st

from fracas.core.map.grid import COMPASS, Grid, direction_of, distance

SQUARES = st.tuples(st.integers(0, 7), st.integers(0, 7))


def test_a_diagonal_counts_as_one():
    assert distance((1, 1), (4, 3)) == 3


def test_a_step_may_not_cut_a_walls_corner():
    grid = Grid(3, 3, [(1, 0)])
    assert not grid.allows_step((0, 0), (1, 1))
    assert grid.allows_step((0, 1), (1, 2))


def crosses_inside(a, b, wall):
    """Clips the line to the wall's square, exactly."""
    enter, leave = Fraction(0), Fraction(1)
    for start, end, middle in zip(a, b, wall, strict=True):
        if start == end:
            if start != middle:
                return False
            continue
        edges = [Fraction(2 * (middle - start) + side, 2 * (end - start)) for side in (-1, 1)]
        enter, leave = max(enter, min(edges)), min(leave, max(edges))
    return enter < leave


@given(SQUARES, SQUARES, st.sets(SQUARES, max_size=12))
def test_a_wall_blocks_just_the_lines_that_cross_its_inside(a, b, walls):
    walls -= {a, b}
    assert Grid(8, 8, walls).in_sight(a, b) is not any(crosses_inside(a, b, w) for w in walls)


def test_a_line_may_graze_a_corner():
    assert Grid(3, 3, [(1, 0), (0, 1)]).in_sight((0, 0), (2, 2))


def test_a_direction_is_the_nearest_of_eight():
    assert COMPASS[direction_of((0, 0), (1, -1))] == "northeast"
    for x in range(-15, 16):
        for y in range(-15, 16):
            if x or y:
                assert direction_of((0, 0), (x, y)) == round(math.atan2(x, -y) / math.tau * 8) % 8
