"""Exertion and concentration. One who burns their last point falls when the action is over."""

from typing import Final

from fracas.games.toad.rules.wounds import lose
from fracas.games.toad.state.fight import ToadFight
from fracas.games.toad.state.fighter import Fighter
from fracas.games.toad.state.sheet import CONCENTRATION, EXERTION, Damage

ONE_VIT: Final = Damage(1, 0, False)
ONE_FORT: Final = Damage(1, 0, True)


def can_exert(fight: ToadFight, fighter: Fighter) -> bool:
    return fighter.sheet.exertion > 0 and fighter.exerted_in != fight.round


def can_concentrate(fight: ToadFight, fighter: Fighter) -> bool:
    return fighter.sheet.concentration > 0 and fighter.concentrated_in != fight.round


def why_not_effort(fight: ToadFight, fighter: Fighter, is_physical: bool) -> str:
    if can_exert(fight, fighter) if is_physical else can_concentrate(fight, fighter):
        return ""
    sheet, name = fighter.sheet, "Exertion" if is_physical else "Concentration"
    if (sheet.exertion if is_physical else sheet.concentration) == 0:
        return f"{fighter.name} has no {name} Bonus."
    return f"The {name} Bonus serves once a round, and {fighter.name} has used it."


def make_effort(fight: ToadFight, fighter: Fighter, is_physical: bool) -> int:
    """Burn the point, and return the bonus."""
    if is_physical:
        fighter.exerted_in = fight.round
        lose(fight, fighter, ONE_VIT, EXERTION, None)
        return fighter.sheet.exertion
    fighter.concentrated_in = fight.round
    lose(fight, fighter, ONE_FORT, CONCENTRATION, None)
    return fighter.sheet.concentration
