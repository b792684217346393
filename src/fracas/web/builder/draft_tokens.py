"""Where everyone stands on a draft's map."""

from collections.abc import Collection
from contextlib import suppress
from functools import cache
from itertools import count
from typing import Any

from pydantic import ValidationError

from fracas.core.errors import InputError
from fracas.core.map.board import Board
from fracas.core.map.grid import LARGEST, TERRAIN, Grid, Square, distance, space
from fracas.core.text.names import fold
from fracas.files import OwnMap
from fracas.files.io.plain_data import Table, as_list, get, put
from fracas.files.schema.forms import GRID_MARGIN
from fracas.web.builder.draft_grid import DOORS, FLOOR, WALLS, DraftGrid, as_written, letters_in
from fracas.web.builder.draft_lines import DraftLines
from fracas.web.builder.lineup import Lineup
from fracas.web.builder.member import Member
from fracas.web.builder.rooms import main_room, room_of

BARRIERS = {WALLS: "a wall", DOORS: "a shut door"}


def is_on(square: Square, size: Square) -> bool:
    return 0 <= square[0] < size[0] and 0 <= square[1] < size[1]


class DraftTokens:
    def __init__(self, lineup: Lineup) -> None:
        self.lineup = lineup
        self.data = lineup.draft.data
        self.grid = DraftGrid(self.data)

    @property
    def exists(self) -> bool:
        return get(self.data, "grid") is not None or any(
            get(each.own, "at") for each in self.lineup.members
        )

    @property
    def present(self) -> list[Member]:
        return [each for each in self.lineup.members if not each.is_absent]

    @property
    def goals(self) -> list[Table]:
        return [each for each in as_list(get(self.data, "goals", [])) if isinstance(each, dict)]

    @property
    def squares_filled(self) -> int:
        return sum(each.count * each.size**2 for each in self.present)

    @property
    def own(self) -> OwnMap:
        return self.lineup.draft.own_map()

    def lines(self) -> DraftLines:
        return DraftLines(self.grid, self.own)

    @property
    def given_size(self) -> Square | None:
        """By the grid, or by its map or its picture."""
        sizes = [self.grid.size]
        with suppress(InputError, ValidationError):
            if (own := self.own).picture:
                sizes.append(own.size(self.grid.form("size", "square_pixels", "image_origin")))
        known = list(filter(None, sizes))
        return (max(x for x, _ in known), max(y for _, y in known)) if known else None

    @property
    def size(self) -> Square:
        if (size := self.given_size) is None:
            placed = (at for each in self.present for at in self.written(each))
            used = [(0, 0), *self.grid.terrain(), *placed]
            size = (
                max(x for x, _ in used) + 1 + GRID_MARGIN,
                max(y for _, y in used) + 1 + GRID_MARGIN,
            )
        return min(max(size[0], 1), LARGEST), min(max(size[1], 1), LARGEST)

    def written(self, member: Member) -> list[Square]:
        return self.grid.squares_at(member.value("at", []))

    def placed(self) -> dict[Member, list[Square]]:
        """As the loader will have it: a letter, or a wave's one square, does for a whole count."""
        placed = {each: self.written(each) for each in self.present}
        left_over = []
        for member, squares in placed.items():
            if letters_in(member.value("at", [])) or (member.comes_later and len(squares) == 1):
                del squares[member.count :]
                if member.comes_later:
                    squares += squares[:1] * (member.count - len(squares))
                left_over += [member] * (member.count - len(squares)) * bool(squares)
        if left_over:
            board = self.board(placed)
            for member in left_over:
                if free := board.nearest_free(placed[member][0], member.size):
                    placed[member].append(free)
                    board.fill(free, side=0, size=member.size)
        return placed

    def ground(self) -> Grid:
        size = self.size
        keys = {at: key for at, key in self.grid.terrain().items() if is_on(at, size)}
        terrain = {at: TERRAIN[key][0] for at, key in keys.items() if key in TERRAIN}
        lines = self.lines().as_played(size, list(keys.values()).count(DOORS))
        return Grid(*size, keys.keys() - terrain.keys(), terrain, lines)

    def board(self, placed: dict[Member, list[Square]]) -> Board:
        board = Board(self.ground())
        for square in filter(board.grid.contains, filled(placed)):
            board.fill(square, side=0)
        return board

    def tokens(self) -> dict[str, tuple[Member, int, Square]]:
        """By name: its entry, which of that entry's `count` it is, and its square."""
        return {
            name: (member, number, at)
            for member, squares in self.placed().items()
            for number, name, at in zip(count(), member.names, squares)
        }

    def own_letter(self, places: Any) -> str:
        """The letter that they are given by, if nothing else is."""
        users = [each.value("at", []) for each in self.lineup.members]
        users += [get(each, "reach", []) for each in self.goals]
        letters = letters_in(places)
        if not letters or len(as_list(places)) > 1:
            return ""
        squares = self.grid.lettered(letters[0])
        uses = sum(self.grid.lettered(e) == squares for user in users for e in letters_in(user))
        return letters[0] if uses == 1 else ""

    def move(self, name: str, square: Square) -> None:
        self.grid.check_text()
        member, number, at = self.tokens()[name]
        if square == at:
            return
        placed, size, terrain = self.placed(), self.size, self.grid.terrain()
        squares = placed[member]
        others = filled(placed | {member: [each for each in squares if each != at]})
        for each in space(square, member.size):
            where = "That square" if each == square else f"{name} would fill {list(each)}, which"
            if not is_on(each, size):
                raise InputError(f"{where} is off the map. Choose another.")
            if barrier := BARRIERS.get(terrain.get(each, FLOOR)):
                raise InputError(f"{where} is {barrier}. Choose another.")
            if each in others:
                raise InputError(f"{where} is taken by {others[each]}. Choose another.")
        if member.size > 1 and not self.ground().is_undivided(square, member.size):
            raise InputError(f"A wall would run through {name} there. Choose another square.")
        self.fix_size()
        together = [n for n, each in enumerate(squares) if each == at and member.comes_later]
        for n in together or [number]:
            squares[n] = square
        self.place(member, squares)

    def fix_size(self) -> None:
        """A map with no size is as large as what is on it, and would shift under each click."""
        if self.given_size is None:
            self.grid.write("size", list(self.size))

    def place(self, member: Member, squares: list[Square]) -> None:
        """Its letter is moved, where that says the same."""
        if member.comes_later and len(set(squares)) == 1:
            squares = squares[:1]
        letter = self.own_letter(member.value("at", []))
        is_in_order = squares == sorted(set(squares), key=lambda at: at[::-1])
        can_move = letter and is_in_order and len(self.grid.lettered(letter)) <= member.count
        if not (can_move and self.grid.move_letter(letter, squares)):
            self.write(member, squares)

    def write(self, member: Member, squares: list[Square]) -> None:
        put(member.own, "at", as_written(squares))
        self.lineup.keep(member)

    def settle(self) -> None:
        """Give a free square to each who has none, near its own side and across from the other."""
        if not self.exists or (self.grid.text is not None and self.grid.drawn.size is None):
            return
        (width, height), placed = self.size, self.placed()
        barred = {at for at, key in self.grid.terrain().items() if key in BARRIERS}
        taken = barred | {at for each in placed for at in placed[each][: each.count]}
        kept = {each: self.squares_kept(each, placed, barred, taken) for each in placed}
        ground = cache(self.ground)  # It is slow to make, and most changes have no use for it.
        for member, squares in kept.items():
            for number, at in enumerate(squares if member.size > 1 else ()):
                if at and is_divided(ground(), at, member.size):
                    squares[number] = None
                    taken.difference_update(space(at, member.size))
        for member, squares in kept.items():
            if None in squares:
                allies = [at for e in kept if fold(e.side) == fold(member.side) for at in kept[e]]
                start = (width // 4 if self.is_first_side(member) else width * 3 // 4), height // 2
                outgrown = placed[member][:1] if member.size > 1 else []
                origin = next(filter(None, [*outgrown, *allies]), start)
                others = (at for each in kept.values() for at in each)
                beside = next(filter(None, [*allies, *others]), None)
                free = (
                    at
                    for at in self.places(ground(), origin, beside)
                    if fits(space(at, member.size), (width, height), taken)
                    and not is_divided(ground(), at, member.size)
                )
                for number, at in enumerate(squares):
                    if at is None and (found := next(free, None)):
                        squares[number] = found
                        taken.update(space(found, member.size))
            if (settled := list(filter(None, squares))) != placed[member]:
                self.place(member, settled)

    def places(self, ground: Grid, origin: Square, beside: Square | None) -> list[Square]:
        """The best first: those that connect with `beside`, or are in the map's main part."""
        room = room_of(ground, beside) if beside else main_room(ground, self.squares_filled)
        squares = nearest_first(origin, ground.width, ground.height)
        return sorted(squares, key=lambda at: room_of(ground, at) != room)

    def squares_kept(
        self,
        member: Member,
        placed: dict[Member, list[Square]],
        barred: set[Square],
        taken: set[Square],
    ) -> list[Square | None]:
        """For each of its `count`, the square that it has, or had before the count was lowered."""
        size = self.size if self.given_size else (LARGEST, LARGEST)
        spare, own = self.lineup.draft.spare_squares, placed[member]
        known = own + spare.pop(member.name, [])
        if known[member.count :]:
            spare[member.name] = known[member.count :]
        squares: list[Square | None] = [None] * member.count
        for number, at in enumerate(known[: member.count]):
            in_the_way = barred if number < len(own) else taken
            if number < len(own) and not member.comes_later and own.count(at) > 1:
                in_the_way = taken if at in own[:number] else barred
            elif number < len(own) and not member.comes_later and member.size > 1:
                taken.discard(at)  # It may have grown, and no longer fit.
                in_the_way = taken
            if fits(space(at, member.size), size, in_the_way):
                squares[number] = at
                taken.update(space(at, member.size))
        return squares

    def is_first_side(self, member: Member) -> bool:
        leader = next((each for each in self.present if each.is_player), self.present[0])
        return fold(member.side) == fold(leader.side)


def filled(placed: dict[Member, list[Square]]) -> dict[Square, str]:
    """Who is on each square as the fight starts."""
    return {
        square: member.name
        for member, corners in placed.items()
        for corner in corners * (not member.comes_later)
        for square in space(corner, member.size)
    }


def fits(squares: list[Square], size: Square, barred: Collection[Square]) -> bool:
    return all(is_on(each, size) and each not in barred for each in squares)


def is_divided(ground: Grid, corner: Square, size: int) -> bool:
    is_within = ground.contains(corner) and ground.contains(space(corner, size)[-1])
    return is_within and not ground.is_undivided(corner, size)


def nearest_first(origin: Square, width: int, height: int) -> list[Square]:
    """Among those as near, a side forms ranks: down its own column first."""
    squares = [(x, y) for x in range(width) for y in range(height)]
    return sorted(squares, key=lambda at: (distance(at, origin), abs(at[0] - origin[0])))
