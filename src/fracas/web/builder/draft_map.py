"""A draft's map: its size, its walls and everyone's square."""

from itertools import count
from typing import Any

from fracas.core.errors import InputError
from fracas.core.map.grid import LARGEST, Square, distance
from fracas.core.text.names import fold
from fracas.core.text.words import counted, listed
from fracas.files.io.plain_data import Table, get, put
from fracas.files.schema.forms import GRID_MARGIN
from fracas.files.schema.longhand import WHOLE
from fracas.files.schema.scenario_forms import read_squares
from fracas.web.builder.consent import NeedsConsent
from fracas.web.builder.lineup import Lineup
from fracas.web.builder.member import Member

NEW_SIZE = (14, 10)


def pairs(value: Any) -> list[Square]:
    """Those that are well written. The loader tells of the others."""
    return [
        (int(each[0]), int(each[1]))
        for each in read_squares(value)
        if isinstance(each, list) and len(each) == 2 and all(WHOLE.fullmatch(str(n)) for n in each)
    ]


class DraftMap:
    def __init__(self, lineup: Lineup) -> None:
        self.lineup = lineup
        self.data = lineup.draft.data

    @property
    def exists(self) -> bool:
        return get(self.data, "grid") is not None or any(
            get(each.own, "at") for each in self.lineup.members
        )

    @property
    def table(self) -> Table:
        grid = get(self.data, "grid")
        return grid if isinstance(grid, dict) else {}

    @property
    def present(self) -> list[Member]:
        return [each for each in self.lineup.members if not each.is_absent]

    @property
    def walls(self) -> list[Square]:
        return pairs(get(self.table, "walls", []))

    @property
    def size(self) -> Square:
        used = [(0, 0), *self.walls, *(at for each in self.present for at in self.squares(each))]
        around = [max(axis) + 1 + GRID_MARGIN for axis in zip(*used, strict=True)]
        width, height = (*pairs(get(self.table, "size", [])), around)[0]
        return min(max(width, 1), LARGEST), min(max(height, 1), LARGEST)

    def squares(self, member: Member) -> list[Square]:
        return pairs(member.value("at", []))

    def tokens(self) -> dict[str, tuple[Member, int, Square]]:
        """By name: its entry, which of that entry's `count` it is, and its square."""
        return {
            name: (member, number, at)
            for member in self.present
            for number, name, at in zip(count(), member.names, self.squares(member))
        }

    def write(self, key: str, value: Any) -> None:
        table = self.table
        put(table, key, value)
        put(self.data, "grid", table)

    def resize(self, width: int, height: int, anyway: bool = False) -> None:
        """Walls that fall off the map are dropped, and those who do are moved onto it."""
        if not (1 <= width <= LARGEST and 1 <= height <= LARGEST):
            raise InputError(f"A map is from 1 to {LARGEST} squares each way. Give such a size.")
        walls = [[x, y] for x, y in self.walls if 0 <= x < width and 0 <= y < height]
        if width * height - len(walls) < sum(each.count for each in self.present):
            raise InputError(f"{width} × {height} has no room for everyone. Give a larger size.")
        tokens = [x >= width or y >= height for _, _, (x, y) in self.tokens().values()]
        off = {"wall": len(self.walls) - len(walls), "token": sum(tokens)}
        if any(off.values()) and not anyway:
            what = listed([counted(number, word) for word, number in off.items() if number])
            raise NeedsConsent(
                f"{width} × {height} leaves {what} off the map. Such walls are removed, and such "
                "tokens are moved. Resize it all the same?"
            )
        self.write("size", [width, height])
        self.write("walls", walls or None)
        self.settle()

    def create(self) -> None:
        width, height = NEW_SIZE
        while width * height < 4 * sum(each.count for each in self.present):
            width, height = width + 2, height + 2
        self.resize(min(width, LARGEST), min(height, LARGEST), anyway=True)

    def remove(self) -> None:
        put(self.data, "grid", None)
        for member in self.lineup.members:
            put(member.own, "at", None)
            self.lineup.keep(member)

    def toggle_wall(self, square: Square) -> None:
        walls = self.walls
        if square in walls:
            walls = [each for each in walls if each != square]
        else:
            self.check_free(square)
            walls.append(square)
        self.fix_size()
        self.write("walls", [list(each) for each in walls] or None)

    def move(self, name: str, square: Square) -> None:
        member, number, at = self.tokens()[name]
        if square != at:
            self.check_free(square)
            self.fix_size()
            squares = self.squares(member)
            squares[number] = square
            self.place(member, squares)

    def fix_size(self) -> None:
        """A map with no size is as large as what is on it, and would shift under each click."""
        if not get(self.table, "size"):
            self.write("size", list(self.size))

    def check_free(self, square: Square) -> None:
        width, height = self.size
        if not (0 <= square[0] < width and 0 <= square[1] < height):
            raise InputError("That square is off the map. Choose another.")
        if square in self.walls:
            raise InputError("That square is a wall. Choose another.")
        for name, (_, _, at) in self.tokens().items():
            if at == square:
                raise InputError(f"{name} is on that square. Choose another.")

    def place(self, member: Member, squares: list[Square]) -> None:
        if squares != self.squares(member):
            written = [list(each) for each in squares]
            put(member.own, "at", written[0] if len(written) == 1 else written or None)
            self.lineup.keep(member)

    def settle(self) -> None:
        """Give a free square to each who has none, near its own side and across from the other."""
        if not self.exists:
            return
        (width, height), walls = self.size, set(self.walls)
        taken = walls.union(*(self.squares(each)[: each.count] for each in self.present))
        kept = {member: self.squares_kept(member, walls, taken) for member in self.present}
        for member, squares in kept.items():
            if None in squares:
                allies = [at for e in kept if fold(e.side) == fold(member.side) for at in kept[e]]
                start = (width // 4 if self.is_first_side(member) else width * 3 // 4), height // 2
                free = iter(nearest_free(next(filter(None, allies), start), width, height, taken))
                squares[:] = [at or next(free, None) for at in squares]
                taken.update(filter(None, squares))
            self.place(member, list(filter(None, squares)))

    def squares_kept(
        self, member: Member, walls: set[Square], taken: set[Square]
    ) -> list[Square | None]:
        """For each of its `count`, the square that it has, or had before the count was lowered."""
        width, height = self.size if get(self.table, "size") else (LARGEST, LARGEST)
        spare, placed = self.lineup.draft.spare_squares, self.squares(member)
        known = placed + spare.pop(member.name, [])
        if known[member.count :]:
            spare[member.name] = known[member.count :]
        squares: list[Square | None] = [None] * member.count
        for number, (x, y) in enumerate(known[: member.count]):
            barred = walls if number < len(placed) else taken
            if 0 <= x < width and 0 <= y < height and (x, y) not in barred:
                squares[number] = x, y
                taken.add((x, y))
        return squares

    def is_first_side(self, member: Member) -> bool:
        leader = next((each for each in self.present if each.is_player), self.present[0])
        return fold(member.side) == fold(leader.side)


def nearest_free(origin: Square, width: int, height: int, taken: set[Square]) -> list[Square]:
    """Among those as near, a side forms ranks: down its own column first."""
    free = [(x, y) for x in range(width) for y in range(height) if (x, y) not in taken]
    return sorted(free, key=lambda at: (distance(at, origin), abs(at[0] - origin[0])))
