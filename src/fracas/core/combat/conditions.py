"""Conditions, and how long they last."""

from dataclasses import dataclass
from typing import Final

from mypy_extensions import i64, mypyc_attr

# A condition's clock is a combatant's index, whose turns it counts, or one of these.
UNTIL_LIFTED: Final = -1
ROUNDS: Final = -2

NOT_COUNTED: Final = -1

# In any game, other sides are shown nothing of one who has this condition.
HIDDEN: Final = "hidden"
HELD: Final = "held"
# What a condition affects, if it takes away its bearer's turn.
TURN: Final = "turn"

# What a one-off modifier affects.
NEXT_ROLL: Final = "next roll"


@mypyc_attr(acyclic=True, free_list_len=1)
class Condition:
    """Something that is true of a combatant for a while. What it `affects` is the game's word."""

    def __init__(self, name: str, affects: str = "", amount: int = 0) -> None:
        self.name = name
        self.affects = affects
        self.amount: i64 = amount
        self.clock: i64 = UNTIL_LIFTED
        self.left: i64 = 0
        self.ends_at_start = False
        self.first_round: i64 = 0
        self.turns: i64 = NOT_COUNTED  # How many of its bearer's are yet to start under it.
        self.spare: i64 = 0  # The rest of its strength, which other doses of it are supplying.

    def copy(self) -> "Condition":
        twin = Condition(self.name, self.affects, self.amount)
        twin.clock = self.clock
        twin.left = self.left
        twin.ends_at_start = self.ends_at_start
        twin.first_round = self.first_round
        twin.turns = self.turns
        twin.spare = self.spare
        return twin

    def for_rounds(self, rounds: int) -> "Condition":
        """Lasts until that many rounds have ended, this one included."""
        self.clock = ROUNDS
        self.left = rounds
        return self

    def until_turn_ends(self, whose: int, turns: int = 1) -> "Condition":
        """Lasts through that combatant's next turns. One already under way doesn't count."""
        self.clock = whose
        self.left = turns
        return self

    def until_turn_starts(self, whose: int, turns: int = 1) -> "Condition":
        self.ends_at_start = True
        return self.until_turn_ends(whose, turns)

    def covering(self, turns: int) -> "Condition":
        """Lasts for just that many more of its bearer's turns, whatever its clock says."""
        self.turns = turns
        return self

    @property
    def strength(self) -> i64:
        return self.amount + self.spare

    def is_like(self, other: "Condition") -> bool:
        """Whether the two are doses of one thing."""
        is_same = self.name == other.name and self.affects == other.affects
        return is_same and (self.strength < 0) == (other.strength < 0)

    def outlasts(self, other: "Condition", bearer: i64) -> bool:
        """Whether it is sure to end no sooner. Most pairs of clocks can't be compared."""
        if self.clock == UNTIL_LIFTED:
            return True
        if self.clock == other.clock and self.turns == other.turns:
            if self.left != other.left:
                return self.left > other.left
            return other.ends_at_start or not self.ends_at_start
        if other.turns != NOT_COUNTED:
            return self.turns_left(bearer) > other.turns
        return other.clock == bearer and self.turns_left(bearer) >= other.left

    def turns_left(self, bearer: i64) -> i64:
        """How many more of its bearer's turns it is sure to last through, if that is known."""
        if self.turns == NOT_COUNTED and self.clock == bearer:
            return self.left - 1 if self.ends_at_start else self.left
        return self.turns

    def tick(self, clock: i64, starting: bool, bearer: i64, bearer_waits: bool) -> bool:
        """Note that a turn or a round is starting or ending. True if that ends the condition."""
        if clock == self.clock and (starting or clock == ROUNDS):
            self.left -= 1
        if self.turns == NOT_COUNTED:
            return clock == self.clock and self.left <= 0 and (self.ends_at_start or not starting)
        if clock == bearer and starting:
            self.turns -= 1
            return self.turns < 0
        return self.turns == 0 and self.left <= 0 and not bearer_waits


def total_like(conditions: list[Condition], dose: Condition) -> i64:
    """How much they come to just now, without its sign."""
    total: i64 = 0
    for each in conditions:
        if each.is_like(dose):
            total += each.amount
    return -total if total < 0 else total


def top_up(conditions: list[Condition]) -> None:
    """Each dose supplies what the others leave short of its strength, so the strongest counts."""
    for dose in conditions:
        if dose.spare != 0:
            sign: i64 = -1 if dose.spare < 0 else 1
            short: i64 = sign * dose.strength - total_like(conditions, dose)
            if short > 0:
                dose.amount += sign * short
                dose.spare -= sign * short


@mypyc_attr(allow_interpreted_subclasses=True)
class ConditionKind:
    """One row of a game's table of conditions. A game adds what its own rules ask of each."""

    def __init__(
        self,
        name: str,
        affects: str = "",
        amount: int = 0,
        *,
        also: tuple[str, ...] = (),
        by_gm: bool = True,
        is_measured: bool = False,
        is_reserved: bool = True,
    ) -> None:
        self.name: Final = name
        self.affects: Final = affects
        self.amount: Final = amount  # The usual one. With none, a GM can't give one either,
        self.is_measured: Final = is_measured  # unless it says how much, as for bleeding.
        self.also: Final = also  # Other words that a GM may type for it.
        self.by_gm: Final = by_gm  # If not, only an action brings it on.
        self.is_reserved: Final = is_reserved  # If not, a GM's of that name is their own.


@mypyc_attr(serializable=True)
@dataclass
class Affliction:
    """A condition that a spell or a poison brings."""

    name: str
    affects: str
    amount: int
    rounds: int
    harmful: bool
