"""A combatant in a PoW fight."""

from typing import Final

from mypy_extensions import mypyc_attr

from fracas.core.combat.combatant import NO_ONE, NO_OTHERS, Combatant
from fracas.core.combat.encounter import Entrant
from fracas.core.dice.figure import Figure
from fracas.core.text.names import look_up
from fracas.games.pow.state.lore import UNTRIED, Lore
from fracas.games.pow.state.sheet import HIGHEST, Sheet, Weapon

# What a condition affects.
ROLLS: Final = "rolls"
DAMAGE: Final = "damage"
TURN: Final = "turn"

# The conditions that rules ask for by name.
DEFENDING: Final = "defending"
GUARDING: Final = "defending another"
MARKED: Final = "drawing attention"
STALLED: Final = "stalled"
SURPRISED: Final = "surprised"

NOT_ROLLED: Final = -1
NO_MARKS: Final[list[int]] = []


@mypyc_attr(acyclic=True)
class Fighter(Combatant):
    def __init__(self, entrant: Entrant, index: int, side: int, lore: Lore) -> None:
        super().__init__(entrant, index, side)
        sheet = entrant.sheet
        assert isinstance(sheet, Sheet)
        self.sheet = sheet
        self.health = max(0, entrant.health)
        self.initiative = NOT_ROLLED
        self.tie_break = 0
        self.luck = sheet.luck
        self.hit_range = sheet.hit_range
        self.range_is_secret = False  # From players, who are trying to find it out.
        self.lore = lore
        self.marks = NO_MARKS  # What is known of each roll against it, once any is.
        self.ward = NO_ONE
        self.defenders = NO_OTHERS  # The latest is last.
        self.has_acted = True
        self.aided_in = -1
        self.is_looted = False

    def weapon(self, name: str) -> Weapon:
        return look_up(name, {weapon.name: weapon for weapon in self.sheet.weapons}, "attack")

    def mark(self, roll: int, mark: int) -> None:
        if not self.marks:
            self.marks = [UNTRIED] * (HIGHEST + 1)
        self.lore.count(self.marks[roll], -1)
        self.lore.count(mark, 1)
        self.marks[roll] = mark

    def lost_turn(self) -> str:
        """The condition that takes away its turn, if there is one."""
        for condition in self.conditions:
            if condition.affects == TURN:
                return condition.name
        return ""

    def add_conditions(self, figure: Figure, affects: str) -> None:
        for condition in self.conditions:
            if condition.affects == affects:
                figure.add(condition.name, condition.amount)
