"""One spell, or one use of an item, as it is worked out."""

from typing import Final

from fracas.core.map.grid import Square
from fracas.games.novus.state.fighter import Fighter
from fracas.games.novus.state.sheet import Spell


class Casting:
    def __init__(self, caster: Fighter, target: Fighter, spell: Spell, options: int = 0) -> None:
        self.caster: Final = caster
        self.target = target
        self.options = options
        self.most_options: Final = len(spell.stronger)
        self.spell: Final = (
            spell.stronger[options - 1] if 0 < options <= len(spell.stronger) else spell
        )
        self.tn = self.spell.tn or 0
        self.sp = self.spell.sp
        self.effect = self.spell.effect  # A boon makes it another.
        self.at: Square | None = None
        self.caught: list[Fighter] | None = None  # As a GM says.
        self.element = ""
        self.feet = 0  # To the target, where no map measures that.
        self.farther = 0  # How many more times its range it is to go.
        self.stretches = False  # Boon Points are to buy those, and not its option.
        self.points = 0  # Boon Points that are still unspent.
