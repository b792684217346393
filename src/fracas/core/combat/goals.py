"""Whether a goal has been met or lost, and whether those who wait on a cue are to come."""

from typing import Final

from fracas.core.combat.abilities import BLOODIED
from fracas.core.combat.combatant import DEAD, DOWN, GONE, Combatant
from fracas.core.combat.encounter import HERE, ON_CUE
from fracas.core.combat.scenario import CAPTURE, DEFEAT, PROTECT, REACH, SURVIVE, Goal

OPEN: Final = 0
MET: Final = 1
LOST: Final = 2


def is_about(goal: Goal, one: Combatant) -> bool:
    if one.entrant.absent:  # Only at a table is such a one in the fight's list.
        return False
    if not goal.names:
        return one.entrant.side == goal.side and one.played_by == one.index
    return one.entrant.name in goal.names or one.entrant.stem in goal.names


def progress(goal: Goal, everyone: list[Combatant], rounds_over: int) -> int:
    if goal.kind == SURVIVE and rounds_over < goal.rounds:
        return OPEN
    them = [each for each in everyone if is_about(goal, each)]
    is_met = len(them) > 0
    if goal.kind == SURVIVE:
        is_met = any(each.up for each in them)
    elif goal.kind == PROTECT:
        return LOST if any(each.state in (DOWN, DEAD) for each in them) else OPEN
    elif goal.kind == CAPTURE:
        if any(each.state == DEAD for each in them):
            return LOST
        is_met = is_met and all(each.state == DOWN or each.has_surrendered for each in them)
    elif goal.kind == DEFEAT:
        is_met = is_met and not any(each.up or is_due(each, everyone) for each in them)
    elif goal.kind == REACH:
        is_met = any(each.is_safe for each in them) and not any(each.up for each in them)
    return MET if is_met else OPEN


def awaited_by(one: Combatant, everyone: list[Combatant]) -> list[Combatant]:
    return [each for each in everyone if each.goes_by(one.entrant.cue_name)]


def has_met_cue(one: Combatant, cue: str) -> bool:
    return one.has_fallen or one.state in (DOWN, DEAD) or (cue == BLOODIED and one.was_bloodied)


def is_cued(one: Combatant, everyone: list[Combatant]) -> bool:
    """It takes all of that name, but for any that have left."""
    cue, awaited = one.entrant.cue, awaited_by(one, everyone)
    left = [each for each in awaited if not has_met_cue(each, cue)]
    return len(left) < len(awaited) and not any(e.up or is_due(e, everyone) for e in left)


def is_due(one: Combatant, everyone: list[Combatant]) -> bool:
    """One whose cue can no longer happen isn't. No wave waits on itself, so this ends."""
    if one.arrives != ON_CUE:
        return one.arrives != HERE and one.state == GONE
    return any(each.up or is_due(each, everyone) for each in awaited_by(one, everyone))
