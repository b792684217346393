"""Initiative."""

from mypy_extensions import i64

from fracas.games.novus.events import InitiativeRolled, Rolled
from fracas.games.novus.rules.rolls import roll
from fracas.games.novus.state.conditions import INITIATIVE
from fracas.games.novus.state.fight import NovusFight
from fracas.games.novus.state.fighter import Fighter


def roll_initiative(fight: NovusFight, fighter: Fighter) -> None:
    dice, bonus = roll(fight, fighter, "initiative"), fighter.sheet.initiative.total
    fighter.initiative = dice.total + bonus
    if fight.log.kept:
        fight.log.add(InitiativeRolled(fighter.name, Rolled.of(dice), bonus, fighter.initiative))


def initiative_of(fight: NovusFight, fighter: Fighter) -> i64:
    """In this round."""
    initiative: i64 = fighter.initiative
    for condition in fighter.conditions:
        if condition.affects == INITIATIVE and condition.first_round <= fight.round:
            initiative += condition.amount
    return initiative
