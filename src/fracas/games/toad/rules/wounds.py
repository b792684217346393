"""Taking wear and tear, falling from it, and getting it back."""

from typing import Final

from fracas.core.combat.combatant import DEAD, DOWN, GONE, UP, is_in_play
from fracas.core.combat.conditions import Condition
from fracas.games.toad.events import Damaged, Healed
from fracas.games.toad.rules.condition_changes import (
    break_cover,
    end_hold,
    knock_down,
    lose_spell,
    wake,
)
from fracas.games.toad.rules.log import tell
from fracas.games.toad.state.conditions import ASLEEP, KNOCKED_DOWN, KNOCKED_OUT
from fracas.games.toad.state.fight import ToadFight
from fracas.games.toad.state.fighter import Fighter
from fracas.games.toad.state.sheet import Damage

MINUTES_AN_HOUR: Final = 60
BY_AN_EFFECT: Final = "an effect"  # As a cause of damage.


def state_with(is_conscious: bool, wounds: int, mental_wounds: int) -> str:
    """Death takes both: unconsciousness, and all the wounds of one kind."""
    if is_conscious:
        return UP
    return DOWN if wounds > 0 and mental_wounds > 0 else DEAD


def state_of(fighter: Fighter) -> str:
    is_conscious = fighter.health > 0 and fighter.fort > 0 and not fighter.has(KNOCKED_OUT)
    return state_with(is_conscious, fighter.wounds, fighter.mental_wounds)


def settle(fight: ToadFight, fighter: Fighter) -> None:
    """Let it fall, die or wake, as its figures now say. The dead stay so."""
    state = state_of(fighter)
    if state != fighter.state and is_in_play(fighter):
        change_state(fight, fighter, state)


def spare(fight: ToadFight, victim: Fighter) -> None:
    """For one who is being subdued, before it settles."""
    if is_in_play(victim) and state_of(victim) == DEAD:
        victim.wounds, victim.mental_wounds = max(1, victim.wounds), max(1, victim.mental_wounds)
        tell(fight, victim, "spared")


def change_state(fight: ToadFight, fighter: Fighter, state: str) -> None:
    was_felled = fighter.state in (DOWN, DEAD)
    fight.set_state(fighter, state)
    if not fighter.up:
        end_hold(fight, fighter)
        lose_spell(fight, fighter)
        fight.lift(fighter, ASLEEP)
    elif was_felled:
        fighter.multiple_actions = fighter.multiple_penalty = 0
        fighter.has_retaliated = False
        knock_down(fight, fighter)


def lose(fight: ToadFight, victim: Fighter, damage: Damage, cause: str, by: Fighter | None) -> None:
    """Take the points off, and nothing more. Wounds stop at 0, and Vit and Fort don't."""
    if damage.mental:
        before = victim.mental_wounds
        victim.fort -= damage.wear
        victim.mental_wounds = max(0, before - damage.tear)
    else:
        before = victim.wounds
        fight.hurt(victim, damage.wear, by)
        victim.wounds = max(0, before - damage.tear)
    if fight.log.kept:
        fight.log.add(Damaged.of(victim, damage, cause, before))


def wound(
    fight: ToadFight,
    victim: Fighter,
    damage: Damage,
    cause: str,
    by: Fighter | None,
    subdues: bool = False,
) -> None:
    if subdues:
        to_spare = max(0, victim.left_of(damage.mental)[1] - 1)
        damage = Damage(damage.wear, min(damage.tear, to_spare), damage.mental)
    lose(fight, victim, damage, cause, by)
    if subdues:
        spare(fight, victim)
    settle(fight, victim)
    if victim.conditions and damage.wear + damage.tear > 0:
        victim.is_distracted = True
        victim.distraction += damage.tear
        wake(fight, victim)
        break_cover(fight, victim)


def knock_out(fight: ToadFight, victim: Fighter, rounds: int, subdues: bool) -> None:
    if fight.shrugs_off(victim, KNOCKED_OUT):
        return
    fight.impose(victim, Condition(KNOCKED_OUT).until_turn_ends(victim.index, rounds))
    tell(fight, victim, "lasts", str(rounds))
    if subdues:
        spare(fight, victim)
    settle(fight, victim)


def kill(fight: ToadFight, victim: Fighter, by: Fighter, subdues: bool) -> None:
    fight.hurt(victim, max(0, victim.health), by)
    victim.wounds = 0
    if subdues:
        spare(fight, victim)
    settle(fight, victim)


def heal(fight: ToadFight, patient: Fighter, healing: Damage) -> None:
    if patient.state == DEAD:
        return
    sheet = patient.sheet
    if healing.mental:
        wear = min(healing.wear, sheet.fort - patient.fort)
        tear = min(healing.tear, sheet.mental_wounds - patient.mental_wounds)
        patient.fort += wear
        patient.mental_wounds += tear
    else:
        wear = fight.heal(patient, healing.wear)
        tear = min(healing.tear, sheet.wounds - patient.wounds)
        patient.wounds += tear
    if fight.log.kept:
        left, wounds = patient.left_of(healing.mental)
        fight.log.add(Healed(patient.name, wear, tear, healing.mental, left, wounds))
    settle(fight, patient)


def rest(fight: ToadFight, fighter: Fighter, night: bool) -> None:
    """Rest for a night, or else for an hour."""
    house = fight.house
    wear = MINUTES_AN_HOUR * (house.night_hours if night else 1) // house.rest_minutes
    fight.lift(fighter, KNOCKED_OUT)
    if night:
        items = [spell.item for spell in fighter.sheet.spells]
        fighter.thrown = tuple([name for name in fighter.thrown if name in items])
    for mental in (False, True):
        heal(fight, fighter, Damage(wear, house.night_wounds if night else 0, mental))


def flee(fight: ToadFight, fighter: Fighter) -> None:
    """Leave the fight for good. One who is knocked down, held or unable to act stays."""
    if fighter.has(KNOCKED_DOWN) or fighter.hindrance():
        return
    change_state(fight, fighter, GONE)
