"""Checks and their scores. We didn't have ToAd's own dice rule, so `Check` is a house rule."""

from typing import Final

from mypy_extensions import mypyc_attr

from fracas.core.dice.figure import Figure
from fracas.core.dice.rolls import Dice, Result, Roll
from fracas.core.map.grid import WATER
from fracas.games.toad.events import Checked, Rolled
from fracas.games.toad.rules.wounds import lose
from fracas.games.toad.state.conditions import ACTIONS, NEXT_CHECK
from fracas.games.toad.state.fight import ToadFight
from fracas.games.toad.state.fighter import Fighter
from fracas.games.toad.state.house import House
from fracas.games.toad.state.sheet import (
    ABILITIES,
    CONCENTRATION,
    EXERTION,
    FLYING,
    RUNNING,
    SPRINTING,
    SWIMMING,
    WALKING,
    Damage,
)

CRITICAL: Final = "critical"
FUMBLE: Final = "fumble"

# What the rule that calls for a check needs from it. It is all that book dice are asked for.
PASS_OR_FAIL: Final = 0
STRENGTH: Final = 1
STRENGTH_AND_MISHAPS: Final = 2

ONE_VIT: Final = Damage(1, 0, False)
ONE_FORT: Final = Damage(1, 0, True)


@mypyc_attr(acyclic=True, free_list_len=1)
class Check(Roll):
    """Roll the score or less. The result's total is the Action Strength, and 0 is a failure."""

    def __init__(self, house: House, score: Figure, needs: int) -> None:
        super().__init__("check")
        self.die = house.check_die
        self.score = score
        self.needs = needs

    def throw(self, dice: Dice) -> Result:
        rolled = dice.die(self.die)
        best = min(self.score.total, self.die - 1)
        if rolled > best:
            return Result(0, FUMBLE if rolled == self.die else "")
        return Result(rolled + self.score.total - best, CRITICAL if rolled == best else "")

    def key(self) -> str:
        return f"d{self.die} against {self.score.total}"


def faces_that_beat(house: House, score: int, defense: int) -> int:
    """How many faces of the die give an Action Strength above a defense."""
    best = min(score, house.check_die - 1)
    return max(0, best - max(0, defense - (score - best)))


def scores_of(fighter: Fighter) -> dict[str, int]:
    """Its abilities and skills, by name."""
    sheet = fighter.sheet
    scores: dict[str, int] = {name: getattr(sheet, name.lower()) for name in ABILITIES}
    scores |= {"Vit": fighter.health, "Fort": fighter.fort, "General Attack": sheet.general_attack}
    return scores | sheet.skills | sheet.schools


def reaction_score(fight: ToadFight, base: int) -> Figure:
    return fight.log.figure("", base)


def action_score(
    fight: ToadFight, fighter: Fighter, base: int, is_a_charge: bool = False
) -> Figure:
    """A charge's bonus stands in for the penalty of its pace."""
    score = reaction_score(fight, base)
    score.add("load", fighter.sheet.encumbrance)
    if fighter.multiple_actions > 0:
        score.add("multiple actions", fighter.multiple_penalty)
    if fighter.pace_in == fight.round and not is_a_charge:
        score.add(fighter.pace, pace_penalty(fight, fighter, fighter.pace))
    if fight.may_be_wet:
        score.add(SWIMMING, water_penalty(fight, fighter, is_a_charge))
    if fighter.conditions:
        fighter.add_conditions(score, ACTIONS)
    return score


def pace_penalty(fight: ToadFight, fighter: Fighter, pace: str) -> int:
    if pace == RUNNING:
        return fight.house.running_penalty
    if pace == SPRINTING:
        return fight.house.sprinting_penalty
    if pace == FLYING and fighter.sheet.abilities.flight > 0:
        return 0
    return 0 if pace in ("", WALKING, fighter.sheet.moves_by) else fight.house.unnatural_penalty


def is_hampered_by_water(fighter: Fighter) -> bool:
    return fighter.sheet.moves_by != SWIMMING and not fighter.is_flying


def has_to_swim(fight: ToadFight, fighter: Fighter) -> bool:
    """Whether it is in water, and swimming isn't its natural way."""
    is_wet = fight.may_be_wet and fight.terrain_under(fighter) == WATER
    return is_wet and is_hampered_by_water(fighter)


def water_penalty(fight: ToadFight, fighter: Fighter, is_a_charge: bool = False) -> int:
    """Unless its pace has had it already."""
    is_paid = fighter.pace_in == fight.round and fighter.pace == SWIMMING and not is_a_charge
    return fight.house.unnatural_penalty if has_to_swim(fight, fighter) and not is_paid else 0


def roll(fight: ToadFight, roller: Fighter, purpose: str, score: Figure, needs: int) -> Result:
    """Make a check, which uses up any one-off modifier."""
    roller.use_up_conditions(score, NEXT_CHECK)
    fight.stirred_in = fight.round
    return fight.source.roll(Check(fight.house, score, needs), roller.index, purpose)


def check(
    fight: ToadFight, roller: Fighter, purpose: str, score: Figure, needs: int = PASS_OR_FAIL
) -> int:
    """Make a check and log it. Returns its Action Strength."""
    dice = roll(fight, roller, purpose, score, needs)
    if fight.log.kept:
        fight.log.add(Checked(roller.name, purpose, Rolled.of(dice, score), dice.total > 0))
    return dice.total


def reacts(fight: ToadFight, roller: Fighter, purpose: str, base: int) -> bool:
    return check(fight, roller, purpose, reaction_score(fight, base)) > 0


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
