"""What rules tell as they go. This reporter is silent; a recorder makes events of the calls."""

from typing import final

from mypy_extensions import mypyc_attr

from fracas.core.combat.combatant import Combatant
from fracas.core.combat.conditions import Condition
from fracas.core.dice.figure import Defense, Figure
from fracas.core.map.grid import Square


@mypyc_attr(allow_interpreted_subclasses=True)
class Reporter:
    def __init__(self) -> None:
        self.listening = False

    @final
    def figure(self) -> Figure:
        """A new sum, which keeps its labels only if they will be reported."""
        return Figure(self.listening)

    @final
    def defense(self) -> Figure:
        return Defense(self.listening)

    def order_set(self, order: list[Combatant]) -> None:
        pass

    def round_began(self, number: int) -> None:
        pass

    def moved(self, who: Combatant, origin: Square, steps: int) -> None:
        pass

    def condition_began(self, who: Combatant, condition: Condition) -> None:
        pass

    def condition_ended(self, who: Combatant, condition: Condition) -> None:
        pass

    def state_changed(self, who: Combatant) -> None:
        pass

    def fight_ended(
        self, winner: str | None, escaped: bool, rounds: int, everyone: list[Combatant]
    ) -> None:
        pass
