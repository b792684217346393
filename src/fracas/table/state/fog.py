"""Fog of war: what each side can see from where it stands, and what it remembers."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache

from fracas.core.combat.combatant import GONE, Combatant
from fracas.core.events.log import Log
from fracas.core.events.records import Event, Moved
from fracas.core.live.saving import Data
from fracas.core.map.grid import Grid, Square, space
from fracas.core.map.occupancy import Occupancy
from fracas.core.map.vision import seen_from
from fracas.table.state.fight_setup import AnyFight

Fogged = list[tuple[int, list[str]]]  # From each of those events on, who was out of whose sight.


def out_of_sight(side: str, name: str) -> str:
    """As `Fogged` has it. No name holds a line break."""
    return f"{side}\n{name}"


@dataclass
class Knowledge:
    """One side's. Only a side with players remembers the ground, which is dear to work out."""

    unseen: list[str] = field(default_factory=list)  # Just now.
    met: list[str] = field(default_factory=list)  # Its log goes on naming these.
    ground: str = "0"  # A bit for each square that it has seen, in hexadecimal.
    open_doors: list[list[int]] = field(default_factory=list)  # As it last saw them.


class Fog:
    def __init__(self, fight: AnyFight, record: Data) -> None:
        self.fight = fight
        self.is_on: bool = record.get("is_on", False) and fight.board is not None
        self.lifted: list[Square] = [(x, y) for x, y in record.get("lifted", ())]
        self.sides = {side: Knowledge(**each) for side, each in record.get("sides", {}).items()}
        self.looked_at: object = None

    def record(self) -> Data:
        sides = {side: dict(vars(each)) for side, each in self.sides.items()}
        return {"is_on": self.is_on, "lifted": list(map(list, self.lifted)), "sides": sides}

    @property
    def board(self) -> Occupancy:
        assert self.fight.board is not None
        return self.fight.board

    @property
    def parties(self) -> list[str]:
        sides = [each.entrant.side for each in self.fight.combatants if each.entrant.player]
        return list(dict.fromkeys(sides)) or [self.fight.encounter.party]

    def hides(self, side: str, one: Combatant) -> bool:
        """A screen that is on no side sees no one."""
        return self.is_on and (side not in self.sides or one.name in self.sides[side].unseen)

    def has_met(self, side: str, one: Combatant) -> bool:
        return side in self.sides and one.name in self.sides[side].met

    def eyes(self, side: str) -> list[Square]:
        """Those of the fallen serve only when no one is up."""
        ours = [e for e in self.fight.combatants if e.entrant.side == side and e.state != GONE]
        squares = [square for one in [e for e in ours if e.up] or ours for square in filled_by(one)]
        return squares + self.lifted * (side in self.parties)

    def in_view(self, side: str) -> int:
        """A bit for each square, by rows."""
        board, view = self.board, 0
        for eye in self.eyes(side):
            view |= view_from(board.grid, eye, board.floor, board.shut)
        for one in self.fight.combatants:
            if one.state != GONE and one.entrant.side == side:  # With the fallen.
                view |= self.bit(one.at)
        return view

    def bit(self, square: Square) -> int:
        return 1 << (square[1] * self.board.grid.width + square[0])

    def shows_door(self, view: int, door: Square) -> bool:
        return any(view & self.bit(each) for each in squares_beside(self.board.grid, door))

    def look(self) -> None:
        """Brings what each side knows up to date, if anything has moved."""
        if not self.is_on:
            return
        board, everyone = self.board, self.fight.combatants
        places = [(each.at, each.state, each.side) for each in everyone]
        if (now := (places, board.floor, board.shut, self.lifted)) == self.looked_at:
            return
        self.looked_at, parties = now, self.parties
        for side in dict.fromkeys(each.entrant.side for each in everyone):
            known, eyes = self.sides.setdefault(side, Knowledge()), self.eyes(side)
            others = [e for e in everyone if e.entrant.side != side]
            seen = [e for e in others if self.is_in_sight(e, eyes)]
            known.unseen = [each.name for each in others if each not in seen]
            known.met = sorted({*known.met, *(each.name for each in seen if each.state != GONE)})
            if side in parties:
                self.remember(known, self.in_view(side))

    def is_in_sight(self, one: Combatant, eyes: list[Square]) -> bool:
        board = self.board
        squares = list(filter(board.grid.contains, filled_by(one)))
        return any(board.in_sight(eye, square) for square in squares for eye in eyes)

    def remember(self, known: Knowledge, view: int) -> None:
        known.ground = f"{int(known.ground, 16) | view:x}"
        known.open_doors = [
            list(door)
            for door in self.board.grid.doors
            if (
                not self.board.is_shut_door(door)
                if self.shows_door(view, door)
                else list(door) in known.open_doors
            )
        ]

    def remember_the_way(self, move: Moved) -> None:
        side = next((e.entrant.side for e in self.fight.combatants if e.name == move.who), "")
        if self.is_on and side in self.parties:
            board, known = self.board, self.sides[side]
            ground = int(known.ground, 16)
            for square in board.trail[-move.squares :]:
                ground |= view_from(board.grid, square, board.floor, board.shut)
            known.ground = f"{ground:x}"

    def all_unseen(self) -> set[str]:
        sides = self.sides.items() if self.is_on else ()
        return {out_of_sight(side, name) for side, known in sides for name in known.unseen}


def filled_by(one: Combatant) -> list[Square]:
    return space(one.at, one.size if one.up else 1)


def squares_beside(grid: Grid, door: Square) -> list[Square]:
    """Those from which it shows. A door that fills a square is seen as that square is."""
    steps = grid.door_steps[grid.thin_doors[door]] if door in grid.thin_doors else []
    return [square for square, _ in steps] or [door]


@lru_cache(maxsize=1024)
def view_from(grid: Grid, eye: Square, floor: bytes, shut: bytes) -> int:
    board = Occupancy(grid)
    board.floor, board.shut = floor, shut
    return seen_from(board, eye)


class FoggedLog(Log):
    """It notes who was out of sight at each event, since one command may play many turns."""

    def __init__(self, fog: Callable[[], Fog]) -> None:
        super().__init__(kept=True)
        self.fog = fog
        self.fogged: Fogged = []

    def on_event(self, event: Event) -> None:
        fog = self.fog()
        if not fog.is_on and not self.fogged:
            return
        before = fog.all_unseen() if isinstance(event, Moved) else set()  # Its origin is secret.
        fog.look()
        if isinstance(event, Moved):
            fog.remember_the_way(event)
        unseen = sorted(before | fog.all_unseen())
        if unseen != (self.fogged[-1][1] if self.fogged else []):
            self.fogged.append((len(self.events) - 1, unseen))


def with_the_unseen(
    events: list[Event], hidden: list[str], fogged: Fogged
) -> list[tuple[Event, list[str]]]:
    changes, unseen, told = dict(fogged), hidden, []
    for number, event in enumerate(events):
        unseen = hidden + changes[number] if number in changes else unseen
        told.append((event, unseen))
    return told
