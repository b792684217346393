"""The percentile roll, Luck Rolls and Misfortune."""

from typing import Final

from mypy_extensions import mypyc_attr

from fracas.core.combat.conditions import NEXT_ROLL
from fracas.core.dice.rolls import Dice, Result, Roll
from fracas.core.dice.source import Menu
from fracas.core.errors import InputError
from fracas.games.pow.events import LuckRolled, Misfortune, Rolled
from fracas.games.pow.state.conditions import ROLLS
from fracas.games.pow.state.fight import PowFight
from fracas.games.pow.state.fighter import Fighter
from fracas.games.pow.state.sheet import HIGHEST, Range

TO_THE_ROLL: Final = "roll"
TO_THE_EFFECT: Final = "damage or effect"
GAIN: Final = "gain 1 Luck"
LUCK_OPTIONS: Final = [TO_THE_ROLL, TO_THE_EFFECT, GAIN]
MISFORTUNE: Final = "misfortune"
SAVE: Final = "a save"
SUCCESS_RANGES: Final = {
    "easy": Range([(10, 90)]),
    "moderate": Range([(20, 80)]),
    "hard": Range([(30, 70)]),
    "dangerous": Range([(40, 60)]),
}


class Percentile(Roll):
    """A die for the tens and one for the ones. On each, the tenth face is the zero."""

    def throw(self, dice: Dice) -> Result:
        tens = dice.die(10) % 10
        return Result(10 * tens + dice.die(10) % 10)

    def faces_meant(self, typed: int, place: int) -> list[int]:
        """The tens die may read 6 or 60, and 65 is both dice at once."""
        if not 0 <= typed <= (10 if place > 0 else HIGHEST):
            what = "the ones die" if place > 0 else "a percentile roll"
            raise InputError(f"{what} can't show {typed}. Give 0 to {9 if place > 0 else HIGHEST}.")
        if place > 0 or typed < 10:
            return [typed or 10]
        return [typed // 10, typed % 10] if typed % 10 else [typed // 10]

    def is_one_throw(self) -> bool:
        return True

    def bounds(self) -> tuple[int, int]:
        return 0, HIGHEST


PERCENTILE: Final = Percentile("a percentile roll")


class LuckQuestion(Menu):
    def __init__(self, roller: Fighter) -> None:
        super().__init__("luck", roller.index, LUCK_OPTIONS)
        self.roller = roller


@mypyc_attr(acyclic=True, free_list_len=1)
class Attempt:
    """How a roll against a range went."""

    def __init__(self, total: int, success: bool, luck: int, is_misfortune: bool) -> None:
        self.total = total
        self.success = success
        self.luck = luck  # For its damage or effect.
        self.is_misfortune = is_misfortune


def attempt(
    fight: PowFight, roller: Fighter, purpose: str, against: Range, target: Fighter | None = None
) -> Attempt:
    """A roll succeeds if it falls inside the range."""
    to_the_roll = to_the_effect = 0
    rolled = fight.source.roll(PERCENTILE, roller.index, purpose).total
    while rolled == HIGHEST and fight.house.luck_rolls:
        choice = fight.ask(LuckQuestion(roller))
        if choice == GAIN:
            roller.luck += 1
        elif choice == TO_THE_ROLL:
            to_the_roll += roller.luck
        else:
            to_the_effect += roller.luck
        if fight.log.kept:
            fight.log.add(LuckRolled(roller.name, choice, roller.luck))
        rolled = fight.source.roll(PERCENTILE, roller.index, purpose).total
    roll = fight.log.figure("", rolled)
    roll.add("Luck", to_the_roll)
    if roller.conditions:
        roller.add_conditions(roll, ROLLS)
        roller.use_up_conditions(roll, NEXT_ROLL)
    if rolled == 0 and fight.house.luck_rolls:
        suffer_misfortune(fight, roller)
        return Attempt(0, False, 0, True)
    if fight.log.kept:
        fight.log.add(Rolled.of(roller, target, roll, against, purpose == SAVE))
    return Attempt(roll.total, against.holds(roll.total), to_the_effect, False)


def suffer_misfortune(fight: PowFight, roller: Fighter) -> None:
    lost = min(1, roller.luck)
    roller.luck -= lost
    if fight.log.kept:
        fight.log.add(Misfortune(roller.name, lost, roller.luck))
    fight.source.refer(MISFORTUNE, roller.index)
