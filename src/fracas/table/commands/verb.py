"""A command of the table's own."""

from collections.abc import Callable
from dataclasses import dataclass

from fracas.core.combat.combatant import Combatant
from fracas.core.live.actions import Action, Kind, Slot
from fracas.table.state.working_copy import WorkingCopy

WHO = Slot("combatants", Kind.COMBATANTS)
ONE = Slot("combatant", Kind.COMBATANT)


@dataclass(frozen=True)
class Verb(Action):
    """It is run as `run(work, **slots)`."""

    takes_the_turn: bool = False  # Then it has to wait while a question is open.
    names_the_absent: bool = False


def those_who_can(
    work: WorkingCopy, named: list[Combatant], can: Callable[[Combatant], bool]
) -> list[Combatant]:
    """A group goes on without the rest. With no one left, it is kept whole, to be refused."""
    return named if work.fight.forced else list(filter(can, named)) or named


def nameable(work: WorkingCopy, action: Action) -> dict[str, Combatant]:
    """Those whom a command can be about, by their true names, in the order in which they act."""
    names = list(work.named)
    is_anyone = isinstance(action, Verb) and action.names_the_absent
    return {names[e.index]: e for e in (work.fight.combatants if is_anyone else work.present)}
