"""The one action of a turn, and the multiple actions beside it."""

from fracas.core.combat.combatant import check_on_sheet
from fracas.games.toad.rules.condition_changes import let_go, lose_spell, wake
from fracas.games.toad.rules.log import tell
from fracas.games.toad.state.conditions import ASLEEP, SHEATHED
from fracas.games.toad.state.fight import ToadFight
from fracas.games.toad.state.fighter import Fighter
from fracas.games.toad.state.sheet import Weapon


def why_not_act(fighter: Fighter) -> str:
    """Like every `why_not`, it changes nothing, and returns the rule that forbids it, if any."""
    if fighter.conditions:
        if hindrance := fighter.hindrance():
            return f"{fighter.name} is {hindrance}, and can't do that."
        if fighter.casting:
            return f"{fighter.name} is casting {fighter.casting}, and must go on or abandon it."
    return f"{fighter.name} has had this round's action." if fighter.has_acted else ""


def take_action(fight: ToadFight, fighter: Fighter) -> None:
    fighter.has_acted = True
    if fighter.conditions:
        let_go(fight, fighter)
        lose_spell(fight, fighter)


def multiple_actions_left(fight: ToadFight, fighter: Fighter) -> int:
    return fight.house.multiple_actions - fighter.multiple_actions


def why_not_multiple_actions(fight: ToadFight, fighter: Fighter, count: int) -> str:
    if count <= multiple_actions_left(fight, fighter):
        return ""
    return (
        f"The limit is {fight.house.multiple_actions} multiple actions from turn to turn. "
        f"{fighter.name} has taken {fighter.multiple_actions}, and that is {count} more."
    )


def take_multiple_action(fighter: Fighter, penalty: int) -> None:
    fighter.multiple_actions += 1
    fighter.multiple_penalty += penalty


def check_is_own(fighter: Fighter, weapon: Weapon) -> None:
    if weapon is not fighter.sheet.wrestling:
        check_on_sheet(fighter, fighter.sheet.weapons, weapon, weapon.name)


def why_not_use(fighter: Fighter, weapon: Weapon) -> str:
    return "" if fighter.owns(weapon) else f"{fighter.name} has no {weapon.name} left."


def take_in_hand(fight: ToadFight, fighter: Fighter, weapon: Weapon) -> None:
    if not fighter.has_ready(weapon):
        fighter.in_hand = weapon.name
        fight.lift(fighter, SHEATHED)
        tell(fight, fighter, "draws", weapon.name)


def why_not_draw(fighter: Fighter, weapon: Weapon) -> str:
    if fighter.owns(weapon) and fighter.has_ready(weapon):
        return f"{fighter.name} has {weapon.name} ready already."
    return why_not_use(fighter, weapon) or why_not_act(fighter)


def draw(fight: ToadFight, fighter: Fighter, weapon: Weapon) -> None:
    """Spend the action on it. An attack draws for nothing, but is slow if it is answered."""
    check_is_own(fighter, weapon)
    fight.refuse(why_not_draw(fighter, weapon))
    take_action(fight, fighter)
    take_in_hand(fight, fighter, weapon)


def why_not_shake(fight: ToadFight, fighter: Fighter, target: Fighter) -> str:
    if rule := why_not_act(fighter):
        return rule
    if not target.has(ASLEEP):
        return f"{target.name} isn't asleep."
    return "" if fight.reaches(fighter, target, 1) else f"{target.name} is too far away to shake."


def shake_awake(fight: ToadFight, fighter: Fighter, sleeper: Fighter) -> None:
    fight.refuse(why_not_shake(fight, fighter, sleeper))
    take_action(fight, fighter)
    tell(fight, fighter, "shakes", other=sleeper)
    wake(fight, sleeper)
