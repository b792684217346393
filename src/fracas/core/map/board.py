"""Who stands where in one fight, and the ways between them."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from fracas.core.map.grid import STEPS, Grid, Square, direction_of, distance, neighbor
from fracas.core.map.zones import ZONE_STEPS

EMPTY: Final = -1
UNSEEN: Final = -1
NO_LIMIT: Final = 1 << 30
# Turns away from the straight line. The last is tried first, so that paths look natural.
VEERS: Final = [4, 3, 5, 2, 6, 1, 7, 0]
# Past this reach there is all but sure to be room, and looking costs more than it saves.
CROWDED_REACH: Final = 3
# A way through no more zones than this is short enough to search for whole.
NEAR_ZONES: Final = 8


@mypyc_attr(allow_interpreted_subclasses=True)
class Passing:
    """What it takes to get past enemies. This one only has to keep off their squares."""

    def __init__(self) -> None:
        self.is_guarded = False  # Whether `stops` is worth asking.
        self.patience = NO_LIMIT  # How often a search is turned back by enemies before it gives up.
        self.enough = NO_LIMIT  # Of a long and winding way, how many steps are wanted.

    def stops(self, enemy: int, direction: int) -> bool:
        """Whether a move has to end on the square that lies in that direction from an enemy."""
        return False


FREELY: Final = Passing()


def longest_through(zones: int) -> int:
    """Enough to cross each from end to end, with some to spare for going round an enemy."""
    return (zones + 2) * 2 * ZONE_STEPS


class Board:
    """A grid, and who fills each square. Only those who are up fill one."""

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.sides = [EMPTY] * len(grid.floor)
        self.occupants = [EMPTY] * len(grid.floor)
        # At a table, during one action: who stands, unknown to the actor, on a square that looks
        # free, and each pair of a mover and the one of those whom it has run into.
        self.unseen: dict[Square, int] | None = None
        self.met: tuple[tuple[int, int], ...] = ()
        # Every search's scratch paper: the steps to each square, and the direction of the last.
        self.steps = [UNSEEN] * len(grid.floor)
        self.came_by = [0] * len(grid.floor)

    def fill(self, square: Square, side: int, who: int = 0) -> None:
        number = self.grid.number(square)
        self.sides[number] = side
        self.occupants[number] = who

    def vacate(self, square: Square) -> None:
        self.fill(square, EMPTY, EMPTY)

    def occupant(self, square: Square) -> int:
        return self.occupants[self.grid.number(square)] if self.grid.contains(square) else EMPTY

    def is_free(self, square: Square) -> bool:
        return self.grid.is_floor(square) and self.sides[self.grid.number(square)] == EMPTY

    def reaches(self, origin: Square, goal: Square, reach: int) -> bool:
        return distance(origin, goal) <= reach and self.grid.in_sight(origin, goal)

    def has_room(self, goal: Square, reach: int) -> bool:
        for y in range(goal[1] - reach, goal[1] + reach + 1):
            for x in range(goal[0] - reach, goal[0] + reach + 1):
                if self.is_free((x, y)):
                    return True
        return False

    def around(self, center: Square, steps: i64, found: list[int], but_side: int = EMPTY) -> None:
        """Add to `found` those who stand exactly that many squares from the center."""
        grid, sides = self.grid, self.sides
        x: i64 = center[0]
        y: i64 = center[1]
        left: i64 = max(0, x - steps)
        right: i64 = min(grid.width - 1, x + steps)
        for row in range(max(0, y - steps), min(grid.height - 1, y + steps) + 1):
            is_whole = row == y - steps or row == y + steps
            start: i64 = (row + 1) * grid.stride + 1
            column: i64 = left if is_whole else x - steps
            while column <= right:
                if column >= 0:
                    side = sides[start + column]
                    if side != EMPTY and side != but_side:
                        found.append(self.occupants[start + column])
                column += 1 if is_whole else 2 * steps

    def nearest_free(self, start: Square) -> Square | None:
        """The free square that is the fewest steps away, through anyone."""
        seen = {start}
        queue = [start]
        for here in queue:
            if self.is_free(here) and (self.unseen is None or here not in self.unseen):
                return here
            for direction in range(8):
                there = neighbor(here, direction)
                if self.grid.allows_step(here, there) and there not in seen:
                    seen.add(there)
                    queue.append(there)
        return None

    def is_a_stop(self, number: i64, side: int, passing: Passing) -> bool:
        """Whether a move of that side's can't go on through that square."""
        if passing.is_guarded:
            offsets = self.grid.offsets
            for direction in range(8):
                there = number - offsets[direction]
                other = self.sides[there]
                if other != EMPTY and other != side:  # noqa: SIM102
                    if passing.stops(self.occupants[there], direction):
                        return True
        return False

    def route(
        self,
        start: Square,
        side: int,
        goal: Square,
        reach: int,
        passing: Passing = FREELY,
        longest: int = NO_LIMIT,
    ) -> list[Square]:
        """A shortest legal path to a free square that has the goal in reach and in sight.

        It may pass allies. Where there is no such path, it leads as near as it can. Of a far
        one it gives only the start, if `passing` says how much is enough.
        """
        if self.reaches(start, goal, reach) or self.grid.seals_off(start, goal):
            return []
        if self.is_far(start, goal, passing):
            return self.first_leg(start, side, goal, reach, passing)
        if passing.enough != NO_LIMIT and self.grid.walls and self.grid.connects(start, goal):
            # Where enemies bar a passage, the rest of the map isn't searched for a way round.
            zones = self.grid.zones().between(self.grid.number(start), self.grid.number(goal))
            longest = min(longest, longest_through(zones))
        # Without this, a surrounded goal would have the whole map searched.
        while reach <= CROWDED_REACH and not self.has_room(goal, reach):
            reach += 1
        if self.reaches(start, goal, reach):
            return []
        return Search(self, start, side, goal, reach, passing).run(longest)

    def is_far(self, start: Square, goal: Square, passing: Passing) -> bool:
        """Whether the walls make the way so long that `route` would give only the start of it."""
        grid = self.grid
        if passing.enough == NO_LIMIT or not grid.is_floor(goal) or grid.in_sight(start, goal):
            return False
        zones = grid.zones().between(grid.number(start), grid.number(goal))
        return zones > max(NEAR_ZONES, passing.enough // ZONE_STEPS + 2)

    def first_leg(
        self, start: Square, side: int, goal: Square, reach: int, passing: Passing
    ) -> list[Square]:
        """Enough steps along the way that the zones show, or up to a sight of the goal."""
        grid, zones = self.grid, self.grid.zones()
        here, there = grid.number(start), grid.number(goal)
        count = passing.enough // ZONE_STEPS + 2
        while count < zones.between(here, there):
            mark = grid.square(zones.ahead(here, there, count))
            path = Search(self, start, side, mark, 1, passing).run(longest_through(count))
            for steps, square in enumerate(path):
                if self.reaches(square, goal, reach) and self.is_free(square):
                    return path[: steps + 1]
            if len(path) >= passing.enough or distance(path[-1] if path else start, mark) > 1:
                return path
            count *= 2
        return Search(self, start, side, goal, reach, passing).run(NO_LIMIT)

    def rings(self, start: Square, side: int, passing: Passing, most: int) -> list[list[Square]]:
        """The free squares that `route` gets to in one step, in two, and so on up to the most."""
        grid, sides = self.grid, self.sides
        frontier: list[int] = [grid.number(start)]
        seen = set(frontier)
        rings: list[list[Square]] = []
        while frontier and len(rings) < most:
            found: list[int] = []
            for number in frontier:
                if rings and self.is_a_stop(number, side, passing):
                    continue
                exits = grid.exits[number]
                for direction, offset in enumerate(grid.offsets):
                    there = number + offset
                    if there not in seen and (exits >> direction) & 1:
                        seen.add(there)
                        if sides[there] == EMPTY or sides[there] == side:
                            found.append(there)
            rings.append([grid.square(each) for each in found if sides[each] == EMPTY])
            frontier = found
        return rings

    def shorten(self, path: list[Square], steps: int) -> list[Square]:
        """As much of a path as those steps cover, not stopping on an ally."""
        steps = min(steps, len(path))
        while steps > 0 and not self.is_free(path[steps - 1]):
            steps -= 1
        return path[:steps]

    def stop_short(self, mover: int, path: list[Square], unseen: dict[Square, int]) -> list[Square]:
        for steps, square in enumerate(path):
            if square in unseen:
                self.met = (*self.met, (mover, unseen[square]))
                return self.shorten(path, steps)
        return self.shorten(path, len(path))


class Search:
    """A*. A step adds 0, 1 or 2 to a path's least length, so three stacks serve as its queue."""

    def __init__(
        self, board: Board, start: Square, side: int, goal: Square, reach: int, passing: Passing
    ) -> None:
        self.board = board
        self.side = side
        self.goal = goal
        self.reach = reach
        self.passing = passing
        self.patience = passing.patience
        self.start = board.grid.number(start)
        self.seen: list[int] = [self.start]
        self.stacks: list[list[int]] = [[self.start], [], []]

    def run(self, longest: int) -> list[Square]:
        board = self.board
        board.steps[self.start] = 0
        path = self.path_to(self.find_the_end(longest))
        for number in self.seen:
            board.steps[number] = UNSEEN
        return path

    def find_the_end(self, longest: int) -> i64:
        board, stacks = self.board, self.stacks
        nearest, nearest_gap = self.start, distance(board.grid.square(self.start), self.goal)
        least = max(0, nearest_gap - self.reach)
        while least <= longest and self.patience > 0 and (stacks[0] or stacks[1] or stacks[2]):
            if not stacks[0]:
                stacks[0], stacks[1], stacks[2] = stacks[1], stacks[2], stacks[0]
                least += 1
                continue
            number: i64 = stacks[0].pop()
            here = board.grid.square(number)
            if board.sides[number] == EMPTY:
                if board.reaches(here, self.goal, self.reach):
                    return number
                if distance(here, self.goal) < nearest_gap:
                    nearest, nearest_gap = number, distance(here, self.goal)
            if number != self.start and board.is_a_stop(number, self.side, self.passing):
                self.patience -= 1
            else:
                self.step_from(number, here)
        return nearest

    def least_left(self, square: Square) -> int:
        return max(0, distance(square, self.goal) - self.reach)

    def step_from(self, number: i64, here: Square) -> None:
        board = self.board
        exits: i64 = board.grid.exits[number]
        steps = board.steps[number] + 1
        ahead: i64 = direction_of(here, self.goal)
        left = self.least_left(here)
        for veer in VEERS:
            direction = (ahead + veer) & 7
            if (exits >> direction) & 1 == 0:
                continue
            there = number + board.grid.offsets[direction]
            known = board.steps[there]
            if known != UNSEEN and known <= steps:
                continue
            if board.sides[there] != EMPTY and board.sides[there] != self.side:
                self.patience -= 1
                continue
            board.steps[there] = steps
            board.came_by[there] = direction
            self.seen.append(there)
            across, down = STEPS[direction]
            longer = 1 + self.least_left((here[0] + across, here[1] + down)) - left
            self.stacks[longer].append(there)

    def path_to(self, number: i64) -> list[Square]:
        path: list[Square] = []
        while number != self.start:
            path.append(self.board.grid.square(number))
            number -= self.board.grid.offsets[self.board.came_by[number]]
        path.reverse()
        return path
