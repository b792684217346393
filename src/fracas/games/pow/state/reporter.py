"""What the PoW rules report. This reporter is silent."""

from typing import Final

from mypy_extensions import mypyc_attr

from fracas.core.dice.figure import Figure
from fracas.core.dice.rolls import Result
from fracas.core.events.reporter import Reporter
from fracas.games.pow.state.fighter import Fighter
from fracas.games.pow.state.find import Find
from fracas.games.pow.state.sheet import Range, Weapon

# What can be told in a few words, with no sum behind it.
AIDS: Final = "aids"
BLOODLUST: Final = "bloodlust"
DEFENDS: Final = "defends"
ESCAPES: Final = "escapes"
LOSES_TURN: Final = "loses turn"
REFLEX: Final = "reflex"
STALLS: Final = "stalls"
STEPS_IN: Final = "steps in"
TRIES: Final = "tries"
WIDENED: Final = "widened"


@mypyc_attr(allow_interpreted_subclasses=True)
class PowReporter(Reporter):
    def told(self, who: Fighter, what: str, thing: str = "", other: Fighter | None = None) -> None:
        pass

    def turn_rolled(self, who: Fighter, dice: Result, is_shared: bool, is_a_tie: bool) -> None:
        pass

    def attacked(self, who: Fighter, target: Fighter, weapon: Weapon) -> None:
        pass

    def luck_rolled(self, who: Fighter, choice: str) -> None:
        pass

    def misfortune(self, who: Fighter, lost: int) -> None:
        pass

    def rolled(
        self, who: Fighter, target: Fighter | None, roll: Figure, against: Range, is_in: bool
    ) -> None:
        pass

    def damaged(self, who: Fighter, amount: int, damage: Figure, before: int, cause: str) -> None:
        pass

    def healed(self, who: Fighter, gained: int, healing: Figure) -> None:
        pass

    def searched(self, who: Fighter, dice: Result, rarity: int) -> None:
        pass

    def shared(self, finds: list[Find], everyone: list[Fighter], is_settled: bool) -> None:
        pass

    def learned(self, everyone: list[Fighter]) -> None:
        pass
