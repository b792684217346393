"""The one action of a turn, and the multiple actions beside it."""

from fracas.core.errors import IllegalAction
from fracas.games.toad.rules.afflictions import lose_spell, wake
from fracas.games.toad.rules.holds import let_go
from fracas.games.toad.state.conditions import ASLEEP, SHEATHED
from fracas.games.toad.state.fight import ToadFight
from fracas.games.toad.state.fighter import Fighter
from fracas.games.toad.state.reporter import DRAWS, SHAKES
from fracas.games.toad.state.sheet import Weapon


def why_not_act(fighter: Fighter) -> str:
    """The rule that forbids an action now, or nothing."""
    if fighter.conditions:
        if hindrance := fighter.hindrance():
            return f"{fighter.name} is {hindrance}, and can't do that."
        if fighter.casting:
            return f"{fighter.name} is casting {fighter.casting}, and must go on or abandon it."
    return f"{fighter.name} has had this round's action." if fighter.has_acted else ""


def check_can_act(fight: ToadFight, fighter: Fighter) -> None:
    if objection := why_not_act(fighter):
        fight.refuse(objection)


def take_action(fight: ToadFight, fighter: Fighter) -> None:
    fighter.has_acted = True
    if fighter.conditions:
        let_go(fight, fighter)
        lose_spell(fight, fighter)


def multiple_actions_left(fight: ToadFight, fighter: Fighter) -> int:
    return fight.house.multiple_actions - fighter.multiple_actions


def check_multiple_actions(fight: ToadFight, fighter: Fighter, count: int) -> None:
    if count > multiple_actions_left(fight, fighter):
        fight.refuse(
            f"The limit is {fight.house.multiple_actions} multiple actions from turn to turn. "
            f"{fighter.name} has taken {fighter.multiple_actions}, and that is {count} more."
        )


def take_multiple_action(fighter: Fighter, penalty: int) -> None:
    fighter.multiple_actions += 1
    fighter.multiple_penalty += penalty


def check_has(fight: ToadFight, fighter: Fighter, weapon: Weapon) -> None:
    for own in fighter.sheet.weapons:
        if own is weapon:
            break
    else:
        if weapon is not fighter.sheet.wrestling:
            raise IllegalAction(f"That {weapon.name} isn't on the sheet of {fighter.name}.")
    if not fighter.owns(weapon):
        fight.refuse(f"{fighter.name} has no {weapon.name} left.")


def take_in_hand(fight: ToadFight, fighter: Fighter, weapon: Weapon) -> None:
    if not fighter.has_ready(weapon):
        fighter.in_hand = weapon.name
        fight.lift(fighter, SHEATHED)
        fight.report.told(fighter, DRAWS, weapon.name)


def draw(fight: ToadFight, fighter: Fighter, weapon: Weapon) -> None:
    """Spend the action on it. An attack draws for nothing, but is slow if it is answered."""
    check_has(fight, fighter, weapon)
    if fighter.has_ready(weapon):
        fight.refuse(f"{fighter.name} has {weapon.name} ready already.")
    check_can_act(fight, fighter)
    take_action(fight, fighter)
    take_in_hand(fight, fighter, weapon)


def shake_awake(fight: ToadFight, fighter: Fighter, sleeper: Fighter) -> None:
    check_can_act(fight, fighter)
    if not sleeper.has(ASLEEP):
        fight.refuse(f"{sleeper.name} isn't asleep.")
    if not fight.reaches(fighter, sleeper, 1):
        fight.refuse(f"{sleeper.name} is too far away to shake.")
    take_action(fight, fighter)
    fight.report.told(fighter, SHAKES, other=sleeper)
    wake(fight, sleeper)
