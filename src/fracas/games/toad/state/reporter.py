"""What the ToAd rules report. This reporter is silent."""

from typing import Final

from mypy_extensions import mypyc_attr

from fracas.core.dice.figure import Figure
from fracas.core.dice.rolls import Result
from fracas.core.events.reporter import Reporter
from fracas.games.toad.state.blow import Blow
from fracas.games.toad.state.fighter import Fighter
from fracas.games.toad.state.sheet import Damage

# What can be told in a few words, with no sum behind it.
ABANDONS: Final = "abandons"
BEATS: Final = "beats"
BREAKS_FREE: Final = "breaks free"
DESTROYED: Final = "destroyed"
DRAINED: Final = "drained"
DRAWS: Final = "draws"
FALLS_SHORT: Final = "falls short"
GOES_ON_CASTING: Final = "goes on casting"
KEEPS_HOLD: Final = "keeps hold"
LASTS: Final = "lasts"
LEARNS: Final = "learns"
LETS_GO: Final = "lets go"
LOSES_ATTACK: Final = "loses attack"
LOSES_SPELL: Final = "loses spell"
LOSES_TURN: Final = "loses turn"
PARRIES: Final = "parries"
PARTING_SHOT: Final = "parting shot"
RETALIATED: Final = "retaliated"
RETALIATES: Final = "retaliates"
RISES: Final = "rises"
SETS_PACE: Final = "sets pace"
SHAKES: Final = "shakes"
STANDS: Final = "stands"
STAYS_HELD: Final = "stays held"
STRIKES_FIRST: Final = "strikes first"
STRUGGLES: Final = "struggles"
TRIES_TO_STAND: Final = "tries to stand"
WAKES: Final = "wakes"


@mypyc_attr(allow_interpreted_subclasses=True)
class ToadReporter(Reporter):
    def told(self, who: Fighter, what: str, thing: str = "", other: Fighter | None = None) -> None:
        pass

    def checked(self, who: Fighter, purpose: str, dice: Result, score: Figure) -> None:
        pass

    def contested(self, who: Fighter, strength: int, defense: int, to_beat: int) -> None:
        pass

    def declared(self, blow: Blow, further: list[Fighter]) -> None:
        pass

    def speed_rolled(self, who: Fighter, roll: int, speed: Figure) -> None:
        pass

    def attacked(self, blow: Blow, dice: Result, score: Figure) -> None:
        pass

    def met(self, blow: Blow, action_strength: int) -> None:
        pass

    def mishap(self, who: Fighter, kind: str, number: int) -> None:
        pass

    def absorbed(self, who: Fighter, wear: int, tear: int, lost: int) -> None:
        pass

    def damaged(self, who: Fighter, damage: Damage, wounds_before: int, cause: str) -> None:
        pass

    def healed(self, who: Fighter, gained: Damage) -> None:
        pass

    def casting_begun(self, blow: Blow, turns: int) -> None:
        pass
