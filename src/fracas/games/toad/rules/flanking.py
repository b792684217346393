"""Being attacked from two opposite directions."""

from typing import Final

from fracas.core.combat.targets import facing
from fracas.core.map.board import EMPTY
from fracas.core.map.grid import STEPS, Square, distance
from fracas.games.toad.state.fight import ToadFight
from fracas.games.toad.state.fighter import Fighter

LONGEST_REACH: Final = 5


def threatens(fight: ToadFight, fighter: Fighter, other: Fighter) -> bool:
    """Whether it can act, and has the other in melee range."""
    if fighter.side == other.side or not fighter.can_act():
        return False
    for weapon in fighter.sheet.weapons:
        if weapon.range == 0 and fighter.owns(weapon):  # noqa: SIM102
            if fight.reaches(fighter, other, weapon.reach):
                return True
    return False


def opposite(fight: ToadFight, square: Square, target: Fighter) -> Fighter | None:
    """An enemy that threatens the target from exactly the other side."""
    gap = distance(square, target.at)
    if fight.board is None or not 0 < gap <= LONGEST_REACH:
        return None
    across, down = target.at[0] - square[0], target.at[1] - square[1]
    for steps in range(1, LONGEST_REACH + 1):
        if across * steps % gap == 0 and down * steps % gap == 0:
            beyond = target.at[0] + across * steps // gap, target.at[1] + down * steps // gap
            who = fight.board.occupant(beyond)
            if who != EMPTY and threatens(fight, fight.combatants[who], target):
                return fight.combatants[who]
    return None


def is_behind(fight: ToadFight, attacker: Fighter, target: Fighter) -> bool:
    """Whether the target is flanked, and has its back to this one of the two."""
    other = opposite(fight, attacker.at, target)
    if other is None or not threatens(fight, attacker, target):
        return False
    across, down = STEPS[facing(fight, target)]
    toward = across * (attacker.at[0] - target.at[0]) + down * (attacker.at[1] - target.at[1])
    return toward < 0 or (toward == 0 and other.index < attacker.index)
