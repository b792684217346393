"""The check. ToAd's own dice rule isn't public, so all of this is a house rule."""

from typing import Final

from mypy_extensions import mypyc_attr

from fracas.core.dice.figure import Figure
from fracas.core.dice.rolls import Dice, Result, Roll
from fracas.games.toad.state.house import House

CRITICAL: Final = "critical"
FUMBLE: Final = "fumble"

# What the rule that calls for a check needs from it. It is all that book dice are asked for.
PASS_OR_FAIL: Final = 0
STRENGTH: Final = 1
STRENGTH_AND_MISHAPS: Final = 2


@mypyc_attr(acyclic=True, free_list_len=1)
class Check(Roll):
    """Roll the score or less. The result's total is the Action Strength, and 0 is a failure."""

    def __init__(self, house: House, score: Figure, needs: int) -> None:
        super().__init__("check")
        self.die = house.check_die
        self.score = score
        self.needs = needs

    def throw(self, dice: Dice) -> Result:
        rolled = dice.die(self.die)
        best = min(self.score.total, self.die - 1)
        if rolled > best:
            return Result(0, FUMBLE if rolled == self.die else "")
        return Result(rolled + self.score.total - best, CRITICAL if rolled == best else "")

    def key(self) -> str:
        return f"d{self.die} against {self.score.total}"


def faces_that_beat(house: House, score: int, defense: int) -> int:
    """How many faces of the die give an Action Strength above a defense."""
    best = min(score, house.check_die - 1)
    return max(0, best - max(0, defense - (score - best)))
