"""Conditions, and how long they last."""

from dataclasses import dataclass
from typing import Final

from mypy_extensions import i64, mypyc_attr

# A condition's clock is a combatant's index, whose turns it counts, or one of these.
UNTIL_LIFTED: Final = -1
ROUNDS: Final = -2

# In any game, other sides are shown nothing of one who has this condition.
HIDDEN: Final = "hidden"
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

    def copy(self) -> "Condition":
        twin = Condition(self.name, self.affects, self.amount)
        twin.clock = self.clock
        twin.left = self.left
        twin.ends_at_start = self.ends_at_start
        twin.first_round = self.first_round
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

    def outlasts(self, other: "Condition") -> bool:
        """Whether it is sure to end no sooner. Two clocks can't be compared."""
        return self.clock == UNTIL_LIFTED or (self.clock == other.clock and self.left > other.left)

    def tick(self, clock: i64, starting: bool) -> bool:
        """Note that a turn or a round is starting or ending. True if that ends the condition."""
        if clock != self.clock:
            return False
        if starting or clock == ROUNDS:
            self.left -= 1
        return self.left <= 0 and (self.ends_at_start or not starting)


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
