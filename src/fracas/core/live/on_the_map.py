"""What a game tells the battle map. None of it rolls a die or changes the fight."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic

from fracas.core.abilities.actions import is_aimed, why_not_use
from fracas.core.abilities.areas import is_covered
from fracas.core.combat.abilities import RADIUS, Effect
from fracas.core.combat.fight import C, F
from fracas.core.combat.ways import suit
from fracas.core.live.abilities import USE, power_of
from fracas.core.live.actions import Named, Slots
from fracas.core.map.grid import NO_DIRECTION, Square, nearest_in
from fracas.core.map.search import Passing
from fracas.core.text.words import counted

Rings = list[list[Square]]  # Those at full strength, and any at a half and at a quarter.


@dataclass(frozen=True)
class Move:
    """The squares of movement that `move` has to spend now, given those slots beside `square`."""

    steps: int
    slots: Mapping[str, Named] = field(default_factory=dict)


class OnTheMap(Generic[F, C]):
    def moves(self, fight: F, actor: C, /) -> Sequence[Move]:
        """The cheapest first. One who can't move just now has one, of no steps."""
        return ()

    def passing(self, fight: F, actor: C, /) -> Passing:
        return suit(Passing(), actor)

    def cost(self, before: C, after: C, squares: int, /) -> str:
        """In words, of a move of that many squares of movement, which left the mover so."""
        return counted(squares, "square")

    def facing(self, fight: F, combatant: C, /) -> int:
        """A direction, in a game where that matters."""
        return NO_DIRECTION

    def flanks(self, fight: F, actor: C, squares: Collection[Square], /) -> list[Square]:
        """Those of the squares from which it would have an enemy flanked."""
        return []

    def blast(self, fight: F, actor: C, action: str, slots: Slots, /) -> Rings:
        """The squares that an action would reach, if it is a blast. Slots may be missing."""
        return []

    def aim(self, fight: F, combatant: C, /) -> Square | None:
        """Where a spell that it has begun is going to fall."""
        return None

    # The rest are the same in every game.

    def preview(self, fight: F, actor: C, action: str, slots: Mapping[str, Any]) -> Rings:
        """A power's area, or else the game's `blast`."""
        if action != USE.name or "power" not in slots:
            return self.blast(fight, actor, action, slots)
        if "caught" in slots:
            return [[each.at for each in [slots.get("target"), *slots["caught"]] if each]]
        power, target = power_of(actor, slots["power"]), slots.get("target", actor)
        square = slots.get("square")
        if why_not_use(fight, actor, power, target, square):
            return []
        aim = square or nearest_in(target.at, target.size, actor.at)
        return [self.area(fight, actor, power.effect, aim if is_aimed(power) else actor.at)]

    def area(self, fight: F, actor: C, effect: Effect, aim: Square) -> list[Square]:
        """The squares that an effect's area takes in, if it has one."""
        board, size = fight.board, fight.squares(effect.size)
        if board is None or not effect.shape or not board.grid.is_floor(aim):
            return []
        (left, top), reach = aim if effect.shape == RADIUS else actor.at, size + actor.size
        return [
            (x, y)
            for y in range(max(0, top - reach), min(board.grid.height, top + reach + 1))
            for x in range(max(0, left - reach), min(board.grid.width, left + reach + 1))
            if board.is_open((x, y)) and is_covered(board, actor, effect.shape, size, aim, (x, y))
        ]

    def rings(self, fight: F, actor: C, steps: int) -> list[list[Square]]:
        """The squares that it can get to, by what that costs in squares of movement."""
        if fight.board is None:
            return []
        return fight.board.rings(actor.at, actor.side, self.passing(fight, actor), steps)
