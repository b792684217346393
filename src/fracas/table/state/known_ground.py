"""Filters the map down to what one side has seen of it, as `Sight` does the rest of the fight."""

from collections.abc import Iterable

from fracas.core.map.grid import Square
from fracas.table.state.fog import Knowledge, squares_beside
from fracas.table.state.sight import Sight

SEEN = "1"


class KnownGround:
    def __init__(self, sight: Sight) -> None:
        self.board, fog, side = sight.work.fight.board, sight.work.fog, sight.side
        self.is_whole = side is None or not fog.is_on
        # A digit for each square, by rows. Both are empty if all of it is known.
        self.seen = self.in_view = ""
        self.open_doors = self.board.open_doors() if self.board else []
        if self.board is None or side is None or self.is_whole:
            return
        known, view = fog.sides.get(side, Knowledge()), fog.in_view(side)
        squares = self.board.grid.width * self.board.grid.height
        self.in_view = f"{view:0{squares}b}"[::-1]
        self.seen = f"{view | int(known.ground, 16):0{squares}b}"[::-1]
        if side in fog.parties:
            self.open_doors = [(x, y) for x, y in known.open_doors]
        else:
            self.open_doors = list(filter(self.knows_door, self.open_doors))

    @property
    def as_it_shows(self) -> object:
        return self.in_view, self.open_doors

    def knows(self, square: Square) -> bool:
        if self.board is None or self.is_whole:
            return True
        grid = self.board.grid
        return grid.contains(square) and self.seen[square[1] * grid.width + square[0]] == SEEN

    def knows_door(self, door: Square) -> bool:
        if self.board is None or door not in self.board.grid.doors:
            return False
        return any(map(self.knows, squares_beside(self.board.grid, door)))

    def among(self, squares: Iterable[Square]) -> list[list[int]]:
        """Those that are known, as plain data."""
        return [[x, y] for x, y in (squares if self.is_whole else filter(self.knows, squares))]
