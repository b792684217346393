"""A command of the table's own."""

from dataclasses import dataclass

from fracas.core.live.actions import Action, Kind, Slot

WHO = Slot("combatants", Kind.COMBATANTS)
ONE = Slot("combatant", Kind.COMBATANT)


@dataclass(frozen=True)
class Verb(Action):
    """It is run as `run(stage, **slots)`."""

    takes_the_turn: bool = False  # Then it has to wait while a question is open.
    names_the_absent: bool = False
