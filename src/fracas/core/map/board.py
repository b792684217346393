"""The ways between those who stand on a grid."""

from typing import Final

from mypy_extensions import i64

from fracas.core.map.grid import Square, direction_of, distance, nearest_in
from fracas.core.map.occupancy import Occupancy
from fracas.core.map.search import (
    FREELY,
    NO_LIMIT,
    Passing,
    Search,
    cost_to_enter,
    exits_from,
    is_a_stop,
    is_barred,
    shut_from,
)
from fracas.core.map.zones import ZONE_STEPS

# Past this reach there is all but sure to be room, and looking costs more than it saves.
CROWDED_REACH: Final = 3
# A way through no more zones than this is short enough to search for whole.
NEAR_ZONES: Final = 8
ROUGHNESS: Final = 4  # How many times longer terrain may make a way.


class Board(Occupancy):
    def route(
        self,
        start: Square,
        side: int,
        goal: Square,
        reach: int,
        passing: Passing = FREELY,
        longest: int = NO_LIMIT,
        goal_size: int = 1,
    ) -> list[Square]:
        """A shortest legal path to a free square that has the goal in reach and in sight.

        It may pass allies. Where there is no such path, it leads as near as it can. Of a far
        one it gives only the start, if `passing` says how much is enough.
        """
        size = passing.size if reach > 0 else 1
        if self.reaches(start, goal, reach, size, goal_size) or self.grid.seals_off(start, goal):
            return []
        if self.is_far(start, goal, passing):
            return self.first_leg(start, side, goal, reach, passing)
        if self.is_guided(passing) and self.grid.connects(start, goal):
            # Where enemies bar a passage, the rest of the map isn't searched for a way round.
            zones = self.grid.zones().between(self.grid.number(start), self.grid.number(goal))
            longest = min(longest, self.longest_through(zones))
        # Without this, a surrounded goal would have the whole map searched.
        while (
            size == passing.size
            and reach <= CROWDED_REACH
            and not self.has_room(goal, reach, goal_size)
        ):
            reach += 1
        if self.reaches(start, goal, reach, size, goal_size):
            return []
        return Search(self, start, side, goal, goal_size, reach, passing).run(longest)

    def is_guided(self, passing: Passing) -> bool:
        """The zones know nothing of shut doors, or of passages too narrow for the mover."""
        is_like_any = passing.size == 1 and (passing.opens_doors or not self.grid.doors)
        return passing.enough != NO_LIMIT and self.grid.has_walls and is_like_any

    def longest_through(self, zones: int) -> int:
        """Enough to cross each from end to end, with some to spare for going round an enemy."""
        return (zones + 2) * 2 * ZONE_STEPS * (ROUGHNESS if self.grid.is_rough else 1)

    def is_far(self, start: Square, goal: Square, passing: Passing) -> bool:
        """Whether the walls make the way so long that `route` would give only the start of it."""
        grid = self.grid
        if not self.is_guided(passing) or not grid.is_floor(goal) or grid.in_sight(start, goal):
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
            path = Search(self, start, side, mark, 1, 1, passing).run(self.longest_through(count))
            for steps, square in enumerate(path):
                if self.reaches(square, goal, reach) and self.is_free(square):
                    return path[: steps + 1]
            if len(path) >= passing.enough or distance(path[-1] if path else start, mark) > 1:
                return path
            count *= 2
        return Search(self, start, side, goal, 1, reach, passing).run(NO_LIMIT)

    def is_a_stop(self, number: i64, side: int, passing: Passing) -> bool:
        return is_a_stop(self, number, side, passing)

    def rings(self, start: Square, side: int, passing: Passing, most: int) -> list[list[Square]]:
        """The free squares that `route` gets to for one square's movement, for two, and so on."""
        grid, first = self.grid, self.grid.number(start)
        by_cost: list[list[int]] = [[first]]
        seen = {first}
        cost = 0
        while cost < min(most, len(by_cost)):
            for number in by_cost[cost]:
                if cost > 0 and is_a_stop(self, number, side, passing):
                    continue
                exits = exits_from(self, number, passing.size)
                exits &= ~shut_from(self, number, passing.size)
                for direction, offset in enumerate(grid.offsets):
                    there = number + offset
                    if there not in seen and (exits >> direction) & 1:
                        seen.add(there)
                        if not is_barred(self, there, side, passing):
                            total = cost + cost_to_enter(self, there, passing)
                            by_cost += [[] for _ in range(total + 1 - len(by_cost))]
                            by_cost[total].append(there)
            cost += 1
        return [
            [grid.square(each) for each in ring if self.has_space(each, passing.size, passing.who)]
            for ring in by_cost[1 : most + 1]
        ]

    def cost(self, path: list[Square], passing: Passing) -> int:
        """It can't know of a thin door before the first square."""
        if not (self.grid.is_rough or self.grid.thin_doors):
            return len(path)
        total = sum([cost_to_enter(self, self.grid.number(square), passing) for square in path])
        for step in range(1, len(path) if self.grid.thin_doors else 0):
            shut = shut_from(self, self.grid.number(path[step - 1]), passing.size)
            total += int((shut >> direction_of(path[step - 1], path[step])) & 1)
        return total

    def shorten(self, path: list[Square], squares: int, passing: Passing = FREELY) -> list[Square]:
        """As much of a path as that much movement covers, not stopping on anyone.

        One who dreads a hazard doesn't stop on one either, unless that is where it is going.
        """
        steps = min(squares, len(path))
        is_uneven = self.grid.is_rough or len(self.grid.thin_doors) > 0
        while steps > 0 and is_uneven and self.cost(path[:steps], passing) > squares:
            steps -= 1
        steps = clear = self.steps_to_a_space(path, steps, passing.size, passing.who)
        if passing.dread > 0 and steps < len(path):
            while clear > 0 and self.is_on_hazard(path[clear - 1], passing.size):
                clear = self.steps_to_a_space(path, clear - 1, passing.size, passing.who)
        return path[: clear or steps]

    def steps_to_a_space(self, path: list[Square], steps: int, size: i64, who: i64) -> int:
        while steps > 0 and not self.has_space(self.grid.number(path[steps - 1]), size, who):
            steps -= 1
        return steps

    def steps_to_hazard(self, path: list[Square], size: i64, who: i64) -> int:
        """To the first square from a hazard onward on which it could stop. With none, 0."""
        has_met = False
        for steps, square in enumerate(path):
            has_met = has_met or self.is_on_hazard(square, size)
            if has_met and self.has_space(self.grid.number(square), size, who):
                return steps + 1
        return 0

    def stop_short(
        self, mover: int, path: list[Square], unseen: dict[Square, int], size: i64
    ) -> list[Square]:
        for steps, square in enumerate(path):
            for at, who in unseen.items():
                if nearest_in(square, size, at) == at:
                    self.met = (*self.met, (mover, who))
                    return path[: self.steps_to_a_space(path, steps, size, mover)]
        return path[: self.steps_to_a_space(path, len(path), size, mover)]
