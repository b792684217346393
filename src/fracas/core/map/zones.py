"""A coarse map of the ways between walls, by which a far goal needs only a short search."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

# A zone is the squares within this many steps of its first, that no earlier zone has.
ZONE_STEPS: Final = 8
NO_ZONE: Final = -1
NO_WAY: Final = -1
MOST_FIELDS_KEPT: Final = 64


@mypyc_attr(serializable=True)
class Zones:
    """It knows only the walls, so every mover in every fight on one grid can share it."""

    def __init__(self, floor: bytes, exits: bytes, offsets: list[int]) -> None:
        self.zone_of = [NO_ZONE] * len(floor)
        self.firsts: list[int] = []
        self.neighbors: list[list[int]] = []
        self.fields: dict[int, list[int]] = {}
        for number in range(len(floor)):
            if floor[number] != 0 and self.zone_of[number] == NO_ZONE:
                # Each zone starts at the edge of another, so a passage is cut into even lengths.
                edge = [number]
                for first in edge:
                    if self.zone_of[first] == NO_ZONE:
                        edge.extend(self.grow(first, exits, offsets))

    def grow(self, first: int, exits: bytes, offsets: list[int]) -> list[int]:
        """Add a zone. Returns the squares just beyond it that are in none yet."""
        zone, zone_of = len(self.firsts), self.zone_of
        neighbors: list[int] = []
        self.firsts.append(first)
        self.neighbors.append(neighbors)
        ring = [first]
        for _step in range(ZONE_STEPS):
            beyond: list[int] = []
            for here in ring:
                if zone_of[here] != NO_ZONE:
                    continue
                zone_of[here] = zone
                ways: i64 = exits[here]
                for direction in range(i64(8)):
                    if (ways >> direction) & 1 != 0:
                        other = zone_of[here + offsets[direction]]
                        if other == NO_ZONE:
                            beyond.append(here + offsets[direction])
                        elif other != zone and other not in neighbors:
                            neighbors.append(other)
                            self.neighbors[other].append(zone)
            ring = beyond
        return ring

    def field(self, goal: int) -> list[int]:
        """For each zone, how many zones there are to cross to that one."""
        field = self.fields.get(goal)
        if field is None:
            field = [NO_WAY] * len(self.firsts)
            field[goal] = 0
            queue = [goal]
            for zone in queue:
                for other in self.neighbors[zone]:
                    if field[other] == NO_WAY:
                        field[other] = field[zone] + 1
                        queue.append(other)
            if len(self.fields) >= MOST_FIELDS_KEPT:
                self.fields = {}
            self.fields[goal] = field
        return field

    def between(self, start: int, goal: int) -> int:
        """How many zones there are to cross from one square to another."""
        return self.field(self.zone_of[goal])[self.zone_of[start]]

    def ahead(self, start: int, goal: int, count: int) -> int:
        """A square that many zones along the way, which has to be longer."""
        field, zone = self.field(self.zone_of[goal]), self.zone_of[start]
        for _crossed in range(count):
            for other in self.neighbors[zone]:
                if field[other] < field[zone]:
                    zone = other
                    break
        return self.firsts[zone]
