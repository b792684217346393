"""What all actions share: a turn is one of them, and most can be told in a few words."""

from fracas.games.pow.events import Told
from fracas.games.pow.state.fight import PowFight
from fracas.games.pow.state.fighter import Fighter


def why_not_act(fight: PowFight, fighter: Fighter) -> str:
    if fight.escaped:
        return "A side has got away, so the fight is at an end."
    if fighter.conditions and (cause := fighter.lost_turn()):
        return f"{fighter.name} is {cause}, and can't act."
    if fighter.has_acted:
        return f"A turn is one action, and {fighter.name} has taken it."
    return ""


def tell(
    fight: PowFight, who: Fighter, what: str, thing: str = "", other: Fighter | None = None
) -> None:
    if fight.log.kept:
        fight.log.add(Told(who.name, what, thing, "" if other is None else other.name))
