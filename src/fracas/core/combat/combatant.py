"""A combatant in the course of a fight."""

from typing import Any, Final, final

from mypy_extensions import i64, mypyc_attr

from fracas.core.combat.conditions import TURN, Condition
from fracas.core.combat.encounter import Entrant
from fracas.core.dice.figure import Figure
from fracas.core.errors import IllegalAction
from fracas.core.map.grid import NO_DIRECTION

UP: Final = "up"
DOWN: Final = "down"
DEAD: Final = "dead"
GONE: Final = "gone"

NO_ONE: Final = -1
NO_OTHERS: Final[tuple[int, ...]] = ()


@mypyc_attr(allow_interpreted_subclasses=True, acyclic=True)
class Combatant:
    """It refers to others by index, so that a fight's state is a tree with no cycles."""

    def __init__(self, entrant: Entrant, index: int, side: int) -> None:
        self.entrant: Final = entrant
        self.index: i64 = index
        self.name = entrant.name
        self.side: i64 = side
        self.health = entrant.health
        self.state = entrant.state
        self.up = entrant.state == UP
        self.has_fallen = False  # At any time in this fight.
        self.initiative = 0
        self.waiting = False  # It has put off a turn that had begun.
        self.conditions = [Condition(name) for name in entrant.conditions]
        self.times = NO_OTHERS  # Others with a condition that counts this one's turns.
        self.at = entrant.at
        self.heading = NO_DIRECTION
        self.last_attacked: i64 = NO_ONE
        self.damage_dealt = 0
        self.damage_taken = 0

    def __repr__(self) -> str:
        return f"<{self.name}: {self.state}, {self.health} of {self.entrant.full_health}>"

    def copy(self) -> "Combatant":
        """A game with fields of its own makes its twin, copies those, and calls `copy_to`."""
        twin = type(self)(self.entrant, self.index, self.side)
        self.copy_to(twin)
        return twin

    @final
    def copy_to(self, twin: "Combatant") -> None:
        twin.name = self.name
        twin.health = self.health
        twin.state = self.state
        twin.up = self.up
        twin.has_fallen = self.has_fallen
        twin.initiative = self.initiative
        twin.waiting = self.waiting
        if self.conditions or twin.conditions:
            twin.conditions = [condition.copy() for condition in self.conditions]
        twin.times = self.times
        twin.at = self.at
        twin.heading = self.heading
        twin.last_attacked = self.last_attacked
        twin.damage_dealt = self.damage_dealt
        twin.damage_taken = self.damage_taken

    def has_turn_to_use(self) -> bool:
        """Whether a turn that it is taking, or has put off, is still one to lose."""
        return True

    @final
    def has(self, name: str) -> bool:
        for condition in self.conditions:
            if condition.name == name:
                return True
        return False

    @final
    def amount(self, name: str) -> int:
        """How much of a condition it has, in all."""
        total = 0
        for condition in self.conditions:
            if condition.name == name:
                total += condition.amount
        return total

    @final
    def lost_turn(self) -> str:
        """The condition that takes away its turn, if there is one."""
        for condition in self.conditions:
            if condition.affects == TURN:
                return condition.name
        return ""

    @final
    def add_conditions(self, figure: Figure, affects: str, this_round: i64 = 0) -> None:
        """`this_round` is for a game in which a condition can wait for a later one."""
        for condition in self.conditions:
            if condition.affects == affects and condition.first_round <= this_round:
                figure.add(condition.name, condition.amount)

    @final
    def use_up_conditions(self, figure: Figure, affects: str) -> None:
        """Add any one-off modifiers, which are then gone."""
        for condition in self.conditions:
            if condition.affects == affects:
                figure.add(condition.name, condition.amount)
                self.conditions = [each for each in self.conditions if each is not condition]


def is_in_play(combatant: Combatant) -> bool:
    return combatant.up or combatant.state == DOWN


def check_on_sheet(owner: Combatant, listed: list[Any], thing: object, name: str) -> None:
    """Someone's own tactics might pass another's weapon or spell."""
    for own in listed:
        if own is thing:
            return
    raise IllegalAction(f"That {name} isn't on the sheet of {owner.name}.")
