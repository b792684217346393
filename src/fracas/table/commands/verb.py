"""A command of the table's own."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from fracas.core.combat.combatant import Combatant
from fracas.core.errors import InputError
from fracas.core.live.actions import Action, Kind, Slot
from fracas.table.state.working_copy import WorkingCopy

WHO = Slot("combatants", Kind.COMBATANTS)
ONE = Slot("combatant", Kind.COMBATANT)


@dataclass(frozen=True)
class Verb(Action):
    """It is run as `run(work, **slots)`."""

    takes_the_turn: bool = False  # Then it has to wait while a question is open.
    names_the_absent: bool = False
    names_waves: bool = False  # Those who are yet to arrive.
    warning: str = ""  # With one, its form asks before it is sent.


def those_who_can(
    work: WorkingCopy, named: list[Combatant], can: Callable[[Combatant], bool]
) -> list[Combatant]:
    """A group goes on without the rest. With no one left, it is kept whole, to be refused."""
    return named if work.fight.forced else list(filter(can, named)) or named


def nameable(work: WorkingCopy, action: Action) -> dict[str, Combatant]:
    """Those whom a command can be about, by their true names, in the order in which they act."""
    names = list(work.named)
    them = work.present
    if isinstance(action, Verb) and action.names_the_absent:
        them = work.fight.combatants
    elif isinstance(action, Verb) and action.names_waves:
        them += work.waves
    return {names[each.index]: each for each in them}


def for_waves_too(*verbs: Verb) -> tuple[Verb, ...]:
    return tuple(replace(each, names_waves=True) for each in verbs)


def yet_to_arrive(name: str) -> InputError:
    return InputError(f"{name} has yet to arrive. `present {name}` brings it now.")
