"""What goes into a score before it is checked."""

from fracas.core.dice.figure import Figure
from fracas.core.dice.rolls import Result
from fracas.games.toad.events import Checked, Rolled
from fracas.games.toad.rules.check import PASS_OR_FAIL, Check
from fracas.games.toad.state.conditions import ACTIONS, NEXT_CHECK
from fracas.games.toad.state.fight import ToadFight
from fracas.games.toad.state.fighter import Fighter
from fracas.games.toad.state.sheet import RUNNING, SPRINTING, WALKING


def reaction_score(fight: ToadFight, base: int) -> Figure:
    return fight.log.figure("", base)


def action_score(fight: ToadFight, fighter: Fighter, base: int) -> Figure:
    score = reaction_score(fight, base)
    score.add("load", fighter.sheet.encumbrance)
    if fighter.multiple_actions > 0:
        score.add("multiple actions", fighter.multiple_penalty)
    if fighter.pace_in == fight.round:
        score.add(fighter.pace, pace_penalty(fight, fighter, fighter.pace))
    if fighter.conditions:
        fighter.add_conditions(score, ACTIONS)
    return score


def pace_penalty(fight: ToadFight, fighter: Fighter, pace: str) -> int:
    if pace == RUNNING:
        return fight.house.running_penalty
    if pace == SPRINTING:
        return fight.house.sprinting_penalty
    return 0 if pace in ("", WALKING, fighter.sheet.moves_by) else fight.house.unnatural_penalty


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
