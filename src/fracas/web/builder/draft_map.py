"""A draft's map as a whole: its size, its terrain and each goal's exits."""

from collections import Counter

from fracas.core.errors import InputError
from fracas.core.map.grid import LARGEST, Square, space
from fracas.core.map.lines import THOUSAND, Segment
from fracas.core.text.words import counted, listed
from fracas.files.io.plain_data import Table, as_list, get, put
from fracas.files.maps.segments import part_within
from fracas.web.builder.draft_grid import FLOOR, WALLS, as_written, letters_in
from fracas.web.builder.draft_tokens import BARRIERS, DraftTokens, is_on
from fracas.web.server.consent import NeedsConsent

NEW_SIZE = (14, 10)
OFF_THE_MAP = "That square is off the map. Choose another."


class DraftMap(DraftTokens):
    def exits(self, goal: Table) -> list[Square]:
        return self.grid.squares_at(get(goal, "reach", []))

    def resize(self, width: int, height: int, anyway: bool = False) -> None:
        """What falls off the map is dropped, and those who do are moved onto it."""
        self.grid.check_text()
        if not (1 <= width <= LARGEST and 1 <= height <= LARGEST):
            raise InputError(f"A map is from 1 to {LARGEST} squares each way. Give such a size.")
        size, terrain, placed = (width, height), self.grid.terrain(), self.placed()
        imported = (export := self.own.export) and export.imported
        if imported and (width < imported.size[0] or height < imported.size[1]):
            least = "{} × {}".format(*imported.size)
            raise InputError(f"The imported map is {least}, and can't be cut. Give at least that.")
        barred = sum(key in BARRIERS and is_on(at, size) for at, key in terrain.items())
        if width * height - barred < self.squares_filled:
            raise InputError(f"{width} × {height} has no room for everyone. Give a larger size.")
        exits = [(goal, self.exits(goal)) for goal in self.goals]
        if (off := self.cut_off(size)) and not anyway:
            what = listed([counted(number, word) for word, number in off.items()])
            raise NeedsConsent(
                f"{width} × {height} leaves {what} off the map. Tokens are moved onto it, and the "
                "rest is removed. Resize it all the same?"
            )
        self.grid.resize(width, height)
        for goal, squares in exits:
            kept = [at for at in squares if is_on(at, size)]
            if kept != self.exits(goal) or (squares and not kept):
                put(goal, "reach", as_written(kept))
        for member, squares in placed.items():  # Its letter may have been cut off.
            if squares and not all(map(self.grid.lettered, letters_in(member.value("at")))):
                self.write(member, squares)
        self.settle()

    def cut_off(self, size: Square) -> Counter[str]:
        """How many of each thing that size would leave off the map."""
        cut = (key for at, key in self.grid.terrain().items() if not is_on(at, size))
        off = Counter("wall" if key == WALLS else "terrain square" for key in cut)
        off["exit"] = sum(not is_on(at, size) for goal in self.goals for at in self.exits(goal))
        corners = (space(at, e.size)[-1] for e, squares in self.placed().items() for at in squares)
        off["token"] = sum(not is_on(at, size) for at in corners)
        return +off

    def create(self) -> None:
        width, height = NEW_SIZE
        while width * height < 4 * self.squares_filled:
            width, height = width + 2, height + 2
        self.resize(min(width, LARGEST), min(height, LARGEST), anyway=True)

    def remove(self) -> None:
        """With the goals that are about its squares."""
        put(self.data, "grid", None)
        if any(get(each, "reach") for each in self.goals):
            put(self.data, "goals", [each for each in self.goals if not get(each, "reach")] or None)
        for member in self.lineup.members:
            put(member.own, "at", None)
            self.lineup.keep(member)

    def paint(self, squares: list[Square], key: str) -> None:
        """A square that is painted alone, with what it has already, becomes floor."""
        self.grid.check_text()
        size, squares = self.size, list(dict.fromkeys(squares))
        if len(squares) == 1 and self.grid.terrain().get(squares[0]) == key:
            key = FLOOR
        refusals = {at: OFF_THE_MAP for at in squares if not is_on(at, size)}
        if key == WALLS:
            exits = (at for goal in self.goals for at in self.exits(goal))
            refusals |= dict.fromkeys(exits, "That square is an exit. Choose another.")
        for name, (member, _, at) in self.tokens().items() if key in BARRIERS else ():
            refusal = f"{name} is on that square. Choose another."
            refusals |= dict.fromkeys(space(at, member.size), refusal)
        if len(squares) == 1 and squares[0] in refusals:
            raise InputError(refusals[squares[0]])
        self.fix_size()
        self.grid.paint([at for at in squares if at not in refusals], key)

    def draw_line(self, segment: Segment, kind: str) -> None:
        """A big token that a wall now runs through is moved aside."""
        self.grid.check_text()
        width, height = self.size
        if (part := part_within(segment, (0, 0, width * THOUSAND, height * THOUSAND))) is None:
            raise InputError("That line is off the map. Draw it on the map.")
        self.fix_size()
        self.lines().draw(part, kind)
        self.settle()

    def mark_exits(self, goal: Table | None, squares: list[Square]) -> Table:
        """Of that goal, or a new one. An exit that is picked alone stops being one."""
        self.grid.check_text()
        size, terrain = self.size, self.grid.terrain()
        picked = [at for at in squares if is_on(at, size) and terrain.get(at) != WALLS]
        if not picked:
            raise InputError("An exit can't be in a wall, or off the map. Choose another square.")
        if goal is None:
            goal = {}
            put(self.data, "goals", [*as_list(get(self.data, "goals", [])), goal])
        exits = self.exits(goal)
        if len(squares) == 1 and squares[0] in exits:
            exits.remove(squares[0])
        else:
            exits = list(dict.fromkeys([*exits, *picked]))
        self.fix_size()
        letter = self.own_letter(get(goal, "reach", []))
        if not (letter and self.grid.move_letter(letter, exits)):
            put(goal, "reach", as_written(exits))
        return goal
