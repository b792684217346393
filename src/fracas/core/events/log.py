"""Where rules put their events. A simulation keeps none, and so makes none."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from fracas.core.combat.combatant import Combatant
from fracas.core.dice.figure import Defense, Figure
from fracas.core.events.records import Event


@mypyc_attr(allow_interpreted_subclasses=True)
class Log:
    """A rule asks whether it is `kept` before it makes an event."""

    def __init__(self, kept: bool = False) -> None:
        self.kept: Final = kept
        self.events: Final[list[Event]] = []

    @final
    def add(self, event: Event) -> None:
        if self.kept:
            self.events.append(event)
            self.on_event(event)

    @final
    def figure(self, label: str, amount: i64) -> Figure:
        """A new sum with its first term. It keeps its labels only if they will be read."""
        figure = Figure(self.kept)
        figure.add(label, amount)
        return figure

    @final
    def defense(self) -> Figure:
        return Defense(self.kept)

    def on_event(self, event: Event) -> None:
        """For a subclass that is `kept`, just after each is added."""

    def on_hurt(self, victim: Combatant, amount: int, by: Combatant | None) -> None:
        """For a subclass that is `kept`, just before the event that tells of it."""

    def after_round(self, everyone: list[Combatant]) -> None:
        """For a subclass that follows a fight's course without the cost of its events."""


SILENT: Final = Log()
