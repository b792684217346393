"""Action points."""

from typing import Final

from mypy_extensions import i64

from fracas.core.text.words import counted
from fracas.games.novus.state.fight import NovusFight
from fracas.games.novus.state.fighter import NOT_HELD, Fighter

POINTS_A_ROUND: Final = 5

MELEE_COSTS: Final = {"Tiny": 3, "Small": 3, "Medium": 4, "Large": 5, "Huge": 5}
MISSILE_COST: Final = 2
UNARMED_COST: Final = 3
NATURAL_COST: Final = 3
SEVERAL_ATTACKS_COST: Final = 5
SPELL_COST: Final = 4
FAST_SPELL_COST: Final = 2
CONCENTRATING_COST: Final = 3
PERCEPTION_COST: Final = 1
HOLDING_COST: Final = 1
MOVE_COST: Final = 1
DRAW_COST: Final = 1
STAND_COST: Final = 2
DODGE_COST: Final = 2


def give_points(fight: NovusFight, fighter: Fighter) -> None:
    """Once in a round: as it begins, or for a latecomer, as its turn does."""
    if fighter.has_points:
        return
    fighter.has_points = True
    fighter.whole = POINTS_A_ROUND - riding_cost(fight, fighter)
    fighter.points = max(0, fighter.whole - fighter.owed)
    fighter.owed = fighter.set_aside = fighter.paid_ahead = 0
    fighter.moves_made = fighter.moves_run = fighter.running_penalty = 0
    fighter.attacks_made = fighter.feet_left = 0
    fighter.has_acted = fighter.is_parrying = fighter.may_hold = fighter.walks_on = False
    fighter.held_to = NOT_HELD
    if fighter.declared_move:
        fighter.declared_move = ""


def riding_cost(fight: NovusFight, rider: Fighter) -> i64:
    if rider.mounted and not rider.sheet.steady_mount:
        return fight.house.riding_cost
    return 0


def why_not_now(fight: NovusFight, fighter: Fighter) -> str:
    return "" if fighter is fight.acting else f"It isn't {fighter.name}'s turn."


def can_pay(fighter: Fighter, cost: i64, points: i64) -> bool:
    """Out of those points. An action that takes a whole round's may run into the next."""
    return cost <= points or (0 < fighter.whole <= points and cost <= points + POINTS_A_ROUND)


def why_not_spend(fighter: Fighter, cost: i64, action: str, also: i64 = 0) -> str:
    """`also` is what has been set aside for it."""
    if can_pay(fighter, cost, fighter.points + also):
        return ""
    aside = f", besides {fighter.set_aside} for what was declared" * int(fighter.set_aside > also)
    return (
        f"{action} costs {counted(cost, 'action point')}, "
        f"and {fighter.name} has {fighter.points + also} left{aside}."
    )


def is_a_point_short_of(fight: NovusFight, fighter: Fighter, cost: i64) -> bool:
    """Where a house rule allows that. Only a move or a mount excuses it."""
    if fight.leeway == 0 or not 0 < fighter.points + fighter.set_aside == cost - 1:
        return False
    return fighter.moves_made > 0 or fighter.whole < POINTS_A_ROUND


def spend(fighter: Fighter, cost: i64) -> None:
    """What runs over is owed, unless the action had to be forced."""
    if cost > fighter.points and can_pay(fighter, cost, fighter.points):
        fighter.owed = cost - fighter.points
    fighter.points = max(0, fighter.points - cost)
    fighter.has_acted = True


def lose_the_rest(fighter: Fighter) -> None:
    fighter.points = fighter.set_aside = 0
