"""What a game tells the battle map. None of it rolls a die or changes the fight."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic

from fracas.core.combat.fight import C, F
from fracas.core.live.actions import Named, Slots
from fracas.core.map.grid import NO_DIRECTION, Square
from fracas.core.map.search import FREELY, Passing


@dataclass(frozen=True)
class Move:
    """The most steps that the `move` action would cover now, given those slots beside `square`."""

    steps: int
    slots: Mapping[str, Named] = field(default_factory=dict)


class OnTheMap(Generic[F, C]):
    def in_range(self, fight: F, attacker: C, target: C, /) -> bool:
        """Of the attack that it would make if none were named."""
        return True

    def moves(self, fight: F, actor: C, /) -> Sequence[Move]:
        """The cheapest first. One who can't move just now has one, of no steps."""
        return ()

    def passing(self, fight: F, actor: C, /) -> Passing:
        return FREELY

    def facing(self, fight: F, combatant: C, /) -> int:
        """A direction, in a game where that matters."""
        return NO_DIRECTION

    def flanks(self, fight: F, actor: C, squares: Collection[Square], /) -> list[Square]:
        """Those of the squares from which it would have an enemy flanked."""
        return []

    def blast(self, fight: F, actor: C, action: str, slots: Slots, /) -> list[Square]:
        """The squares that an action would reach, if it is a blast. Slots may be missing."""
        return []

    def rings(self, fight: F, actor: C, steps: int) -> list[list[Square]]:
        """The squares that it can walk to, by the number of steps. The same in every game."""
        if fight.board is None:
            return []
        return fight.board.rings(actor.at, actor.side, self.passing(fight, actor), steps)
