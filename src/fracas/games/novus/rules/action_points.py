"""Action points."""

from typing import Final

from mypy_extensions import i64

from fracas.core.text.words import counted
from fracas.games.novus.state.fighter import Fighter

POINTS_A_ROUND: Final = 5

MELEE_COSTS: Final = {"Tiny": 3, "Small": 3, "Medium": 4, "Large": 5, "Huge": 5}
MISSILE_COST: Final = 2
UNARMED_COST: Final = 3
NATURAL_COST: Final = 3
ROUTINE_COST: Final = 5
SPELL_COST: Final = 4
MOVE_COST: Final = 1
DRAW_COST: Final = 1
STAND_COST: Final = 2
DODGE_COST: Final = 2


def why_not_spend(fighter: Fighter, cost: i64, action: str) -> str:
    if cost <= fighter.points:
        return ""
    return (
        f"{action} costs {counted(cost, 'action point')}, "
        f"and {fighter.name} has {fighter.points} left."
    )


def is_a_point_short_of(fighter: Fighter, cost: i64) -> bool:
    """Only a move or a mount excuses it."""
    return fighter.has_moved and 0 < fighter.points == cost - 1


def spend(fighter: Fighter, cost: i64) -> None:
    """An action that the GM has forced may cost more than there is."""
    fighter.points = max(0, fighter.points - cost)
    fighter.has_acted = True
