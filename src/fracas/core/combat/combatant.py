"""A combatant in the course of a fight."""

from typing import Any, Final, TypeVar, final

from mypy_extensions import i64, mypyc_attr

from fracas.core.combat.conditions import HELD, TURN, Condition
from fracas.core.combat.encounter import BEST, HERE, Entrant
from fracas.core.dice.figure import Figure
from fracas.core.errors import IllegalAction
from fracas.core.map.grid import NO_DIRECTION, Square, closest, distance, nearest_in
from fracas.core.text.names import fold

UP: Final = "up"
DOWN: Final = "down"
DEAD: Final = "dead"
GONE: Final = "gone"

NO_ONE: Final = -1
NO_OTHERS: Final[tuple[int, ...]] = ()
NO_NAMES: Final[tuple[str, ...]] = ()


@mypyc_attr(allow_interpreted_subclasses=True, acyclic=True)
class Combatant:
    """It refers to others by index, so that a fight's state is a tree with no cycles."""

    def __init__(self, entrant: Entrant, index: int, side: int) -> None:
        self.entrant: Final = entrant
        self.index: i64 = index
        self.name = entrant.name
        self.side: i64 = side
        self.health = entrant.health
        self.state = entrant.state if entrant.arrives == HERE else GONE
        self.up = self.state == UP
        self.size: i64 = entrant.abilities.squares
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
        self.arrives: i64 = entrant.arrives  # The round in which it is due, while it is GONE.
        self.played_by: i64 = index  # Its summoner, if it has one.
        self.spent: tuple[str, ...] = NO_NAMES  # A name for each use of what has only so many.
        self.resting: tuple[str, ...] = NO_NAMES  # Of a power, a name for each turn to wait.
        self.refreshed: tuple[str, ...] = NO_NAMES  # A rest has given back their sheet's `used`.
        self.switched_off: tuple[str, ...] = NO_NAMES  # Its abilities, by a GM.
        self.was_bloodied = False
        self.is_seared = False  # Its next regaining is stopped.
        self.has_swooped = False  # It has attacked in melee since its turn started.
        self.met_hazard_in = (0, 0)  # The round, and whose turn it was.
        self.held_by: i64 = NO_ONE  # These three are of its latest hold.
        self.hold_save = ""
        self.hold_tn: i64 = 0
        self.is_safe = False  # It has left by an exit.
        self.has_surrendered = False
        # Tactics may change these two for the length of a turn.
        self.stance = entrant.stance
        self.quarry: i64 = NO_ONE  # It comes before its `targets`.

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
        twin.size = self.size
        twin.arrives = self.arrives
        twin.played_by = self.played_by
        twin.spent = self.spent
        twin.resting = self.resting
        twin.refreshed = self.refreshed
        twin.switched_off = self.switched_off
        twin.was_bloodied = self.was_bloodied
        twin.is_seared = self.is_seared
        twin.has_swooped = self.has_swooped
        twin.met_hazard_in = self.met_hazard_in
        twin.held_by = self.held_by
        twin.hold_save = self.hold_save
        twin.hold_tn = self.hold_tn
        twin.is_safe = self.is_safe
        twin.has_surrendered = self.has_surrendered
        twin.stance = self.stance
        twin.quarry = self.quarry

    def has_turn_to_use(self) -> bool:
        """Whether a turn that it is taking, or has put off, is still one to lose."""
        return True

    def is_grounded(self) -> bool:
        """Whether it couldn't fly just now. A game adds its own causes, such as lying prone."""
        return self.has(HELD) or self.lost_turn() != ""

    def is_caster(self) -> bool:
        """In a game with no spells, powers stand in for them."""
        return any(not each.is_item for each in self.entrant.abilities.powers)

    @final
    def picks_freely(self) -> bool:
        return self.quarry == NO_ONE and self.entrant.targets == BEST

    @property
    @final
    def is_flying(self) -> bool:
        return self.entrant.abilities.flight > 0 and self.up and not self.is_grounded()

    @final
    def goes_by(self, name: str) -> bool:
        return self.entrant.stem == name or self.entrant.name == name

    @final
    def is_immune_to(self, condition: str) -> bool:
        immune = self.entrant.abilities.immune_conditions
        return len(immune) > 0 and fold(condition) in immune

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


C = TypeVar("C", bound=Combatant)


def gap_to(one: Combatant, square: Square) -> int:
    """From the nearest of its squares."""
    return distance(one.at if one.size == 1 else nearest_in(one.at, one.size, square), square)


def gap(one: Combatant, other: Combatant) -> int:
    """In squares, between the nearest that each fills."""
    if one.size == 1 and other.size == 1:
        return distance(one.at, other.at)
    here, there = closest(one.at, one.size, other.at, other.size)
    return distance(here, there)


def nearest_few(to: Square, others: list[C], count: int) -> list[C]:
    """The nearest first. Most of a long list are turned away by one comparison."""
    few: list[C] = []
    farthest = 0
    for other in others:
        steps = gap_to(other, to)
        if len(few) == count:
            if steps >= farthest:
                continue
            few.pop()
        place = len(few)
        while place > 0 and gap_to(few[place - 1], to) > steps:
            place -= 1
        few.insert(place, other)
        farthest = gap_to(few[-1], to)
    return few


def is_in_play(combatant: Combatant) -> bool:
    return combatant.up or combatant.state == DOWN


def check_on_sheet(owner: Combatant, listed: list[Any], thing: object, name: str) -> None:
    """Someone's own tactics might pass another's weapon or spell."""
    for own in listed:
        if own is thing:
            return
    raise IllegalAction(f"That {name} isn't on the sheet of {owner.name}.")
