"""The search for one shortest way."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from fracas.core.map.grid import (
    COVER,
    DIFFICULT,
    EVERY_EXIT,
    HAZARD,
    STEPS,
    WATER,
    Square,
    direction_of,
    distance,
)
from fracas.core.map.occupancy import EMPTY, UNSEEN, Occupancy

NO_LIMIT: Final = 1 << 30
# Turns away from the straight line. The last is tried first, so that paths look natural.
VEERS: Final = [4, 3, 5, 2, 6, 1, 7, 0]


@mypyc_attr(allow_interpreted_subclasses=True)
class Passing:
    """What it takes one mover to get about. This one only has to keep off enemies' squares."""

    def __init__(self) -> None:
        self.who: i64 = EMPTY
        self.size: i64 = 1
        self.flies = False
        self.water_cost: i64 = 2
        self.opens_doors = False
        self.dread: i64 = 0  # The steps that it would add to a way, to keep off one hazard.
        self.is_guarded = False  # Whether `stops` is worth asking.
        self.patience = NO_LIMIT  # How often a search is turned back by enemies before it gives up.
        self.enough = NO_LIMIT  # Of a long and winding way, how many steps are wanted.

    def stops(self, enemy: int, direction: int) -> bool:
        """Whether a move has to end on the square that lies in that direction from an enemy."""
        return False

    def cost_of(self, terrain: int) -> i64:
        if self.flies:
            return 1
        if terrain == WATER:
            return self.water_cost
        return 2 if terrain in (DIFFICULT, COVER) else 1


FREELY: Final = Passing()


def is_a_stop(board: Occupancy, number: i64, side: int, passing: Passing) -> bool:
    """Whether a move of that side's can't go on through that square."""
    if passing.is_guarded and not passing.flies:
        offsets = board.grid.offsets
        for direction in range(8):
            there = number - offsets[direction]
            other = board.sides[there]
            if (
                other != EMPTY
                and other != side
                and passing.stops(board.occupants[there], direction)
                and board.in_sight(board.grid.square(there), board.grid.square(number))
            ):
                return True
    return False


def exits_from(board: Occupancy, number: i64, size: i64) -> i64:
    if size == 1:
        return board.grid.exits[number]
    exits: i64 = EVERY_EXIT
    for each in board.numbers(number, size):
        exits &= board.grid.exits[each]
    if board.grid.lines is not None:
        for way in range(i64(8)):
            there = board.grid.square(number + board.grid.offsets[way])
            if (exits >> way) & 1 != 0 and not board.grid.is_undivided(there, size):
                exits &= ~(1 << way)
    return exits


def shut_from(board: Occupancy, number: i64, size: i64) -> i64:
    """The directions in which a step would cross a thin door that is shut."""
    if size == 1:
        return board.ways_shut[number]
    shut: i64 = 0
    for each in board.numbers(number, size):
        shut |= board.ways_shut[each]
    return shut


def cost_to_enter(board: Occupancy, number: i64, passing: Passing) -> i64:
    """The dearest of the squares that it would fill, and one more for opening a door."""
    if passing.size == 1:
        return passing.cost_of(board.grid.terrain[number]) + int(board.floor[number] == 0)
    cost: i64 = 1
    door: i64 = 0
    for each in board.numbers(number, passing.size):
        cost = max(cost, passing.cost_of(board.grid.terrain[each]))
        if board.floor[each] == 0:
            door = 1
    return cost + door


def is_barred(board: Occupancy, number: i64, side: int, passing: Passing) -> bool:
    """By an enemy, or by a door that it won't open."""
    for each in board.numbers(number, passing.size):
        if board.floor[each] == 0 and not passing.opens_doors:
            return True
        if board.sides[each] != EMPTY and board.sides[each] != side and not passing.flies:
            return True
    return False


class Search:
    """A*. A step adds little to a path's least length, so a few stacks serve as its queue."""

    def __init__(
        self,
        board: Occupancy,
        start: Square,
        side: int,
        goal: Square,
        goal_size: int,
        reach: int,
        passing: Passing,
    ) -> None:
        self.board = board
        self.side = side
        self.goal = goal
        self.goal_size = goal_size
        self.reach = reach
        self.passing = passing
        self.patience = passing.patience
        # With no reach, it is the mover's corner that has to get there.
        self.size = passing.size if reach > 0 else 1
        self.is_small = self.size == 1 and goal_size == 1
        self.is_plain = passing.size == 1 and not passing.flies and not board.grid.is_rough
        self.start = board.grid.number(start)
        self.seen: list[int] = [self.start]
        self.stacks: list[list[int]] = [[self.start], [], []]
        self.waiting: i64 = 1  # How many are in them.

    def run(self, longest: int) -> list[Square]:
        board = self.board
        board.steps[self.start] = 0
        path = self.path_to(self.find_the_end(longest))
        for number in self.seen:
            board.steps[number] = UNSEEN
        return path

    def aim_from(self, square: Square) -> Square:
        """The nearest place for the mover's corner at which it would overlap the goal."""
        if self.is_small:
            return self.goal
        x, y = self.goal
        before, after = self.size - 1, self.goal_size - 1
        return max(x - before, min(square[0], x + after)), max(
            y - before, min(square[1], y + after)
        )

    def gap_from(self, square: Square) -> int:
        return distance(square, self.aim_from(square))

    def find_the_end(self, longest: int) -> i64:
        board, stacks, passing = self.board, self.stacks, self.passing
        nearest, nearest_gap = self.start, self.gap_from(board.grid.square(self.start))
        least = max(0, nearest_gap - self.reach)
        # Failing the goal, a door that an enemy stands behind is the place to be.
        seeks_doors = passing.opens_doors and self.reach > 0 and len(board.grid.thin_doors) > 0
        if seeks_doors and self.is_at_a_held_door(board.grid.square(self.start)):
            nearest_gap = -1
        while least <= longest and self.patience > 0 and self.waiting > 0:
            if not stacks[0]:
                stacks.append(stacks.pop(0))
                least += 1
                continue
            number: i64 = stacks[0].pop()
            self.waiting -= 1
            here = board.grid.square(number)
            if board.sides[number] == EMPTY if self.is_plain else self.can_end_on(number):
                if board.reaches(here, self.goal, self.reach, self.size, self.goal_size):
                    return number
                if self.gap_from(here) < nearest_gap:
                    nearest, nearest_gap = number, self.gap_from(here)
                if seeks_doors and nearest_gap >= 0 and self.is_at_a_held_door(here):
                    nearest, nearest_gap = number, -1
            if number != self.start and is_a_stop(board, number, self.side, passing):
                self.patience -= 1
            else:
                self.step_from(number, here)
        return nearest

    def is_at_a_held_door(self, square: Square) -> bool:
        return self.board.held_door(square, self.passing.size, self.side) is not None

    def can_end_on(self, number: i64) -> bool:
        return number != self.start and self.board.has_space(
            number, self.passing.size, self.passing.who
        )

    def least_left(self, square: Square) -> int:
        return max(0, self.gap_from(square) - self.reach)

    def step_from(self, number: i64, here: Square) -> None:
        board = self.board
        exits = exits_from(board, number, self.passing.size)
        shut = shut_from(board, number, self.passing.size)
        if not self.passing.opens_doors:
            exits &= ~shut
        so_far = board.steps[number]
        ahead: i64 = direction_of(here, self.aim_from(here))
        left = self.least_left(here)
        for veer in VEERS:
            direction = (ahead + veer) & 7
            if (exits >> direction) & 1 == 0:
                continue
            there = number + board.grid.offsets[direction]
            known = board.steps[there]
            if known != UNSEEN and known <= so_far + 1:
                continue
            cost = self.cost_of(there)
            if cost == 0:
                self.patience -= 1
                continue
            cost += int((shut >> direction) & 1)
            if known == UNSEEN or known > so_far + cost:
                board.steps[there] = so_far + cost
                board.came_by[there] = direction
                self.seen.append(there)
                across, down = STEPS[direction]
                longer = cost + self.least_left((here[0] + across, here[1] + down)) - left
                while longer >= len(self.stacks):
                    self.stacks.append([])
                self.stacks[longer].append(there)
                self.waiting += 1

    def cost_of(self, number: i64) -> int:
        """Of a step onto a square, or 0 if it is barred."""
        board, passing = self.board, self.passing
        if self.is_plain:
            return 1 if board.sides[number] == EMPTY or board.sides[number] == self.side else 0
        if is_barred(board, number, self.side, passing):
            return 0
        is_feared = (
            passing.dread > 0 and not passing.flies and board.touches(number, passing.size, HAZARD)
        )
        return cost_to_enter(board, number, passing) + (passing.dread if is_feared else 0)

    def path_to(self, number: i64) -> list[Square]:
        path: list[Square] = []
        while number != self.start:
            path.append(self.board.grid.square(number))
            number -= self.board.grid.offsets[self.board.came_by[number]]
        path.reverse()
        return path
