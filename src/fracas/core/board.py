"""Who stands where in one fight, and the ways between them."""

from typing import Final

from fracas.core.grid import Grid, Square, direction_of, distance, neighbor

# Turns away from the straight line. The last is tried first, so that paths look natural.
VEERS: Final = [4, 3, 5, 2, 6, 1, 7, 0]
# Past this reach there is all but sure to be room, and looking costs more than it saves.
CROWDED_REACH: Final = 3


class Board:
    """A grid, and the side that fills each square. Only those who are up fill one."""

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.filled: dict[int, int] = {}

    def fill(self, square: Square, side: int) -> None:
        self.filled[self.grid.number(square)] = side

    def vacate(self, square: Square) -> None:
        del self.filled[self.grid.number(square)]

    def is_free(self, square: Square) -> bool:
        return self.grid.is_floor(square) and self.grid.number(square) not in self.filled

    def reaches(self, origin: Square, goal: Square, reach: int) -> bool:
        return distance(origin, goal) <= reach and self.grid.in_sight(origin, goal)

    def has_room(self, goal: Square, reach: int) -> bool:
        for y in range(goal[1] - reach, goal[1] + reach + 1):
            for x in range(goal[0] - reach, goal[0] + reach + 1):
                if self.is_free((x, y)):
                    return True
        return False

    def nearest_free(self, start: Square) -> Square | None:
        """The free square that is the fewest steps away, through anyone."""
        seen = {self.grid.number(start)}
        queue = [start]
        for here in queue:
            if self.is_free(here):
                return here
            for direction in range(8):
                there = neighbor(here, direction)
                if self.grid.allows_step(here, there) and self.grid.number(there) not in seen:
                    seen.add(self.grid.number(there))
                    queue.append(there)
        return None

    def route(self, start: Square, side: int, goal: Square, reach: int) -> list[Square]:
        """A shortest legal path to a free square that has the goal in reach and in sight.

        It may pass allies. Where there is no such path, it leads as near as it can.
        """
        if self.reaches(start, goal, reach) or self.grid.seals_off(start, goal):
            return []
        # Without this, a surrounded goal would have the whole map searched.
        while reach <= CROWDED_REACH and not self.has_room(goal, reach):
            reach += 1
        if self.reaches(start, goal, reach):
            return []
        return Search(self, start, side, goal, reach).run()

    def shorten(self, path: list[Square], steps: int) -> list[Square]:
        """As much of a path as those steps cover, not stopping on an ally."""
        steps = min(steps, len(path))
        while steps > 0 and not self.is_free(path[steps - 1]):
            steps -= 1
        return path[:steps]


class Search:
    """A*. A step adds 0, 1 or 2 to a path's least length, so three stacks serve as its queue."""

    def __init__(self, board: Board, start: Square, side: int, goal: Square, reach: int) -> None:
        self.board = board
        self.side = side
        self.goal = goal
        self.reach = reach
        self.start = board.grid.number(start)
        self.steps = {self.start: 0}
        self.came_from: dict[int, int] = {}
        self.stacks: list[list[int]] = [[self.start], [], []]

    def run(self) -> list[Square]:
        board = self.board
        nearest, nearest_gap = self.start, distance(board.grid.square(self.start), self.goal)
        while self.stacks[0] or self.stacks[1] or self.stacks[2]:
            if not self.stacks[0]:
                self.stacks.append(self.stacks.pop(0))
                continue
            number = self.stacks[0].pop()
            here = board.grid.square(number)
            if number not in board.filled:
                if board.reaches(here, self.goal, self.reach):
                    return self.path_to(number)
                if distance(here, self.goal) < nearest_gap:
                    nearest, nearest_gap = number, distance(here, self.goal)
            self.step_from(here)
        return self.path_to(nearest)

    def least_left(self, square: Square) -> int:
        return max(0, distance(square, self.goal) - self.reach)

    def step_from(self, here: Square) -> None:
        grid = self.board.grid
        steps = self.steps[grid.number(here)] + 1
        ahead = direction_of(here, self.goal)
        for veer in VEERS:
            there = neighbor(here, (ahead + veer) % 8)
            if not grid.allows_step(here, there):
                continue
            number = grid.number(there)
            if self.board.filled.get(number, self.side) != self.side:
                continue
            if number not in self.steps or steps < self.steps[number]:
                self.steps[number] = steps
                self.came_from[number] = grid.number(here)
                self.stacks[1 + self.least_left(there) - self.least_left(here)].append(number)

    def path_to(self, number: int) -> list[Square]:
        path: list[Square] = []
        while number != self.start:
            path.append(self.board.grid.square(number))
            number = self.came_from[number]
        path.reverse()
        return path
