"""Getting up."""

from fracas.core.dice.figure import Figure
from fracas.games.toad.rules.actions import (
    take_action,
    take_multiple_action,
    why_not_act,
    why_not_multiple_actions,
)
from fracas.games.toad.rules.holds import let_go
from fracas.games.toad.rules.log import tell
from fracas.games.toad.rules.scores import action_score, check
from fracas.games.toad.state.conditions import KNOCKED_DOWN
from fracas.games.toad.state.fight import ToadFight
from fracas.games.toad.state.fighter import Fighter


def uses_a_skill(fighter: Fighter) -> bool:
    sheet = fighter.sheet
    return sheet.gets_up_with != "" and sheet.skills[sheet.gets_up_with] > sheet.reflex


def rising_score(fight: ToadFight, fighter: Fighter) -> Figure:
    sheet = fighter.sheet
    base = sheet.skills[sheet.gets_up_with] if uses_a_skill(fighter) else sheet.reflex
    return action_score(fight, fighter, base)


def why_not_stand(fight: ToadFight, fighter: Fighter, quickly: bool = False) -> str:
    if not fighter.has(KNOCKED_DOWN):
        return f"{fighter.name} isn't knocked down."
    return why_not_act(fighter) or (why_not_multiple_actions(fight, fighter, 1) if quickly else "")


def stand_up(fight: ToadFight, fighter: Fighter, *, quickly: bool = False) -> bool:
    """Try, with the turn's action. Done `quickly` it is a multiple action, which comes first."""
    fight.refuse(why_not_stand(fight, fighter, quickly))
    if quickly:
        take_multiple_action(fighter, fight.house.multiple_penalty)
        let_go(fight, fighter)
    else:
        take_action(fight, fighter)
    fighter.has_rolled = True
    tell(fight, fighter, "tries to stand", "quickly" if quickly else "")
    purpose = fighter.sheet.gets_up_with if uses_a_skill(fighter) else "Reflex"
    if check(fight, fighter, purpose, rising_score(fight, fighter)) == 0:
        return False
    fight.lift(fighter, KNOCKED_DOWN)
    tell(fight, fighter, "stands")
    return True
