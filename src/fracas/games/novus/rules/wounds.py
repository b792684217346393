"""Losing hits and getting them back."""

from typing import Final

from fracas.core.combat.combatant import DEAD, DOWN, GONE, NO_ONE, UP
from fracas.core.combat.conditions import Condition
from fracas.core.dice.figure import Figure
from fracas.games.novus.rules.movement import knock_prone
from fracas.games.novus.rules.rolls import use_skill
from fracas.games.novus.state.fight import NovusFight
from fracas.games.novus.state.fighter import BLEEDING, Fighter
from fracas.games.novus.state.house import House

FIRST_AID_TN: Final = 15
FIRST_AID_TN_PER_POINT: Final = 3


def state_at(house: House, hits: int) -> str:
    if hits > 0:
        return UP
    return DEAD if hits < house.dead_below else DOWN


def is_in_play(fighter: Fighter) -> bool:
    return fighter.up or fighter.state == DOWN


def wound(
    fight: NovusFight, victim: Fighter, amount: int, damage: Figure, cause: str, by: Fighter | None
) -> None:
    """Take `amount` off hits. `damage` is how it was worked out."""
    fight.hurt(victim, amount, by)
    fight.report.damaged(victim, amount, damage, cause)
    if victim.health <= 0 and is_in_play(victim):
        fall(fight, victim, state_at(fight.house, victim.health))


def wound_directly(
    fight: NovusFight, victim: Fighter, amount: int, cause: str, by: Fighter | None
) -> None:
    """Damage that no armor stops."""
    damage = fight.report.figure()
    damage.add("", amount)
    wound(fight, victim, max(0, amount), damage, cause, by)


def kill(fight: NovusFight, victim: Fighter, by: Fighter) -> None:
    fight.hurt(victim, max(0, victim.health), by)
    fall(fight, victim, DEAD)


def fall(fight: NovusFight, victim: Fighter, state: str) -> None:
    victim.points = 0
    victim.mounted = False
    fight.set_state(victim, state)


def heal(fight: NovusFight, patient: Fighter, healing: int) -> None:
    if patient.state == DEAD:
        return
    fight.report.healed(patient, fight.heal(patient, healing), healing)
    if patient.state == DOWN and patient.health > 0:
        fight.set_state(patient, UP)
        knock_prone(fight, patient)


def start_bleeding(fight: NovusFight, victim: Fighter, points: int, by: Fighter) -> None:
    fight.blood_drawn = True
    victim.cut_by = by.index
    fight.stack(victim, Condition(BLEEDING, amount=points))


def bleed(fight: NovusFight, fighter: Fighter) -> None:
    points = fighter.amount(BLEEDING)
    if points > 0 and is_in_play(fighter):
        by = None if fighter.cut_by == NO_ONE else fight.combatants[fighter.cut_by]
        wound_directly(fight, fighter, points, BLEEDING, by)


def first_aid_tn(patient: Fighter) -> int:
    return FIRST_AID_TN + FIRST_AID_TN_PER_POINT * patient.amount(BLEEDING)


def first_aid(fight: NovusFight, healer: Fighter, patient: Fighter) -> None:
    """Spend the whole turn trying to stop someone's bleeding."""
    if healer.has_acted or healer.points == 0:
        fight.refuse(f"First Aid takes a whole turn, and {healer.name} hasn't one to give.")
    if patient.state in (DEAD, GONE) or not patient.has(BLEEDING):
        fight.refuse(f"{patient.name} isn't bleeding.")
    if not fight.reaches(healer, patient, 1):
        fight.refuse(f"First Aid is for a neighbor, and {patient.name} is too far away.")
    healer.points = 0
    healer.has_acted = True
    fight.report.first_aid_begun(healer, patient)
    if use_skill(fight, healer, "first_aid", first_aid_tn(patient)):
        fight.report.condition_ended(patient, Condition(BLEEDING))
        fight.lift(patient, BLEEDING)


def rest(fight: NovusFight, fighter: Fighter, night: bool) -> None:
    """Rest for a night, or else for an hour."""
    con = fighter.sheet.stats["con"]
    heal(fight, fighter, con if night else con // fight.house.hour_rest_divisor)
    if night:
        for spell in fighter.sheet.spells:
            if spell.tn is not None:
                fighter.uses[spell.slot] = spell.uses
