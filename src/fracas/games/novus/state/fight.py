"""A Novus fight."""

from dataclasses import dataclass
from typing import Final

from mypy_extensions import i64, mypyc_attr

from fracas.core.combat.combatant import gap
from fracas.core.combat.encounter import Encounter
from fracas.core.combat.fight import Fight
from fracas.core.dice.source import Source
from fracas.core.events.log import Log
from fracas.core.map.grid import distance
from fracas.games.novus.state.fighter import Fighter
from fracas.games.novus.state.house import House


@mypyc_attr(serializable=True)
@dataclass
class Setting:
    close_quarters: bool


class NovusFight(Fight[Fighter]):
    def __init__(
        self, encounter: Encounter, fighters: list[Fighter], source: Source, log: Log
    ) -> None:
        super().__init__(encounter, fighters, source, log)
        self.house: Final[House] = encounter.house
        self.close_quarters: bool = encounter.setting.close_quarters
        self.blood_drawn = False  # Until it is, no one need be checked for bleeding.
        self.off_hands_wait = False  # The same, for an attack as the round ends.
        # The points by which an attack may be short, which only a house rule allows.
        self.leeway: Final[i64] = 0 if self.house.short_attack is None else 1

    def twin(self, everyone: list[Fighter], source: Source, log: Log) -> "NovusFight":
        twin = NovusFight(self.encounter, everyone, source, log)
        twin.blood_drawn = self.blood_drawn
        twin.off_hands_wait = self.off_hands_wait
        return twin

    def squares_between(self, a: Fighter, b: Fighter) -> int:
        """Size counts only on a grid."""
        return distance(a.at, b.at) if self.board is None else gap(a, b)

    def feet_between(self, a: Fighter, b: Fighter) -> int:
        return self.squares_between(a, b) * self.house.square_feet

    def squares(self, length: i64) -> i64:
        return max(1, length // self.house.square_feet)
