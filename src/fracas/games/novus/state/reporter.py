"""What the Novus rules report. This reporter is silent."""

from mypy_extensions import mypyc_attr

from fracas.core.dice.figure import Figure
from fracas.core.dice.rolls import Result
from fracas.core.events.reporter import Reporter
from fracas.games.novus.state.blow import Blow
from fracas.games.novus.state.fighter import Fighter
from fracas.games.novus.state.sheet import Spell, Weapon


@mypyc_attr(allow_interpreted_subclasses=True)
class NovusReporter(Reporter):
    def initiative_rolled(self, who: Fighter, dice: Result) -> None:
        pass

    def checked(self, who: Fighter, purpose: str, dice: Result, bonus: Figure, tn: int) -> None:
        pass

    def fate_spent(self, who: Fighter, purpose: str, dice: Result) -> None:
        pass

    def turn_lost(self, who: Fighter, cause: str) -> None:
        pass

    def attacked(self, blow: Blow, dice: Result, bonus: Figure, defense: Figure) -> None:
        pass

    def boons_bought(self, blow: Blow) -> None:
        pass

    def snagged(self, who: Fighter, points: int, snag: str) -> None:
        pass

    def damaged(self, who: Fighter, amount: int, damage: Figure, cause: str) -> None:
        pass

    def healed(self, who: Fighter, gained: int, healing: int) -> None:
        pass

    def weapon_handled(self, who: Fighter, weapon: Weapon, how: str) -> None:
        pass

    def stood_up(self, who: Fighter) -> None:
        pass

    def cast(self, who: Fighter, spell: Spell, target: Fighter) -> None:
        pass

    def first_aid_begun(self, who: Fighter, patient: Fighter) -> None:
        pass
