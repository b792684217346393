"""Events that several rules add to the log. A simulation makes none of them."""

from fracas.games.toad.events import Declared, Told, What
from fracas.games.toad.state.blow import Blow
from fracas.games.toad.state.fight import ToadFight
from fracas.games.toad.state.fighter import Fighter


def tell(
    fight: ToadFight, who: Fighter, what: What, thing: str = "", other: Fighter | None = None
) -> None:
    if fight.log.kept:
        fight.log.add(Told(who.name, what, thing, "" if other is None else other.name))


def tell_declared(fight: ToadFight, blow: Blow, further: list[Fighter], turns: int = 0) -> None:
    if fight.log.kept:
        fight.log.add(Declared.of(blow, further, turns))
