"""Makes events of what the core reports. A game's recorder mixes this in."""

from fracas.core.combat.combatant import Combatant
from fracas.core.combat.conditions import Condition
from fracas.core.events import events
from fracas.core.map.grid import Square


class Recorder:
    """Not a `Reporter` itself, because a class can have only one compiled ancestry."""

    def __init__(self) -> None:
        self.listening = True
        self.events: list[events.Event] = []

    def record(self, event: events.Event) -> None:
        self.events.append(event)

    def round_began(self, number: int) -> None:
        self.record(events.RoundBegan(number))

    def order_set(self, order: list[Combatant]) -> None:
        self.record(events.OrderSet(tuple(each.name for each in order if each.up)))

    def moved(self, who: Combatant, origin: Square, steps: int) -> None:
        self.record(events.Moved(who.name, origin, who.at, steps))

    def condition_began(self, who: Combatant, condition: Condition) -> None:
        self.record(
            events.ConditionBegan(who.name, condition.name, condition.affects, condition.amount)
        )

    def condition_ended(self, who: Combatant, condition: Condition) -> None:
        if who.up:
            self.record(events.ConditionEnded(who.name, condition.name))

    def state_changed(self, who: Combatant) -> None:
        self.record(events.StateChanged(who.name, who.state))

    def fight_ended(
        self, winner: str | None, escaped: bool, rounds: int, everyone: list[Combatant]
    ) -> None:
        standings = tuple(
            events.Standing(c.name, c.entrant.side, c.health, c.entrant.full_health, c.state)
            for c in everyone
        )
        self.record(events.FightEnded(winner, rounds, standings, escaped))
