"""First Aid: for bleeding, in a fight and after it, and before a night's rest."""

from collections.abc import Sequence
from typing import Final

from fracas.core.combat.abilities import ENDLESS
from fracas.core.combat.combatant import DEAD
from fracas.core.events.records import ConditionEnded
from fracas.games.novus.events import FirstAidBegun
from fracas.games.novus.rules.rolls import check, use_skill
from fracas.games.novus.rules.wounds import heal, is_bleeding
from fracas.games.novus.state.conditions import BLEEDING
from fracas.games.novus.state.fight import NovusFight
from fracas.games.novus.state.fighter import Fighter

FIRST_AID_TN: Final = 15
FIRST_AID_TN_PER_POINT: Final = 3
STABILIZING_TN: Final = 25
NURSING_TN: Final = 20
A_NIGHTS_HITS: Final = 5


def first_aid_tn(patient: Fighter) -> int:
    """For one who is down, a helper may roll to stabilize instead."""
    tn = FIRST_AID_TN + FIRST_AID_TN_PER_POINT * patient.amount(BLEEDING.name)
    return tn if patient.up else min(tn, STABILIZING_TN)


def why_not_aid(fight: NovusFight, healer: Fighter, patient: Fighter) -> str:
    if healer.has_acted or not 0 < healer.whole <= healer.points:
        return f"First Aid takes a whole turn, and {healer.name} hasn't one to give."
    if not is_bleeding(patient):
        return f"{patient.name} isn't bleeding."
    if not fight.reaches(healer, patient, 1):
        return f"First Aid is for a neighbor, and {patient.name} is too far away."
    return ""


def first_aid(fight: NovusFight, healer: Fighter, patient: Fighter) -> None:
    """Spend the whole turn trying to stop someone's bleeding."""
    fight.refuse(why_not_aid(fight, healer, patient))
    healer.points = 0
    healer.has_acted = True
    bandage(fight, healer, patient, first_aid_tn(patient))


def stabilize(fight: NovusFight, fallen: Fighter) -> None:
    """All that one who is down can do with a turn."""
    if is_bleeding(fallen) and not fallen.lost_turn():
        bandage(fight, fallen, fallen, STABILIZING_TN)


def bandage(fight: NovusFight, healer: Fighter, patient: Fighter, tn: int) -> None:
    if fight.log.kept:
        fight.log.add(FirstAidBegun(healer.name, patient.name))
    if use_skill(fight, healer, "first_aid", tn):
        if fight.log.kept:
            fight.log.add(ConditionEnded(patient.name, BLEEDING.name))
        fight.lift(patient, BLEEDING.name)


def those_bleeding(fight: NovusFight) -> list[Fighter]:
    """Those with the fewest rounds to live come first."""
    patients = [each for each in fight.combatants if is_bleeding(each)]
    dead_below: int = fight.house.dead_below
    return sorted(patients, key=lambda one: (one.health - dead_below) // one.amount(BLEEDING.name))


def tend(fight: NovusFight, fighter: Fighter, patients: list[Fighter]) -> None:
    """A turn after the fight, which goes to the first patient who is a friend or a captive."""
    if not fighter.up:
        stabilize(fight, fighter)
    elif not fighter.lost_turn():
        for patient in patients:
            is_wanted = patient.side == fighter.side or fight.wants_alive(fighter, patient)
            if is_wanted and is_bleeding(patient):
                bandage(fight, fighter, patient, first_aid_tn(patient))
                return


def rest(party: Sequence[tuple[NovusFight, Fighter]], night: bool) -> None:
    """For a night, or else for an hour. The healer is chosen before anyone has come round."""
    healers = [(f, e) for f, e in party if (e.up or e.is_safe) and e.sheet.first_aid_ranks]
    healers.sort(key=lambda healer: -healer[1].sheet.first_aid_ranks)
    for fight, fighter in party:
        if not night:
            con, divisor = fighter.sheet.stats["con"], fight.house.hour_rest_divisor
            heal(fight, fighter, con // divisor if divisor else 0)
        elif fighter.state != DEAD:
            hits: int = max(0, A_NIGHTS_HITS + fighter.sheet.bonuses["con"].total)
            if healers and fighter.health + hits < fighter.entrant.full_health:
                hits += nurse(healers[0][0], healers[0][1], fighter)
            heal(fight, fighter, hits)
            fighter.spell_points = fighter.sheet.spell_points
            for spell in fighter.sheet.spells:
                if spell.tn is not None and spell.uses != ENDLESS:
                    fighter.uses[spell.slot] = spell.uses
            for weapon in fighter.sheet.weapons:
                if weapon.uses != ENDLESS:
                    fighter.carried[weapon.slot].used = -weapon.used


def nurse(fight: NovusFight, healer: Fighter, patient: Fighter) -> int:
    """The hits that it adds to a night's rest. By then the fight's conditions have passed."""
    if fight.log.kept:
        fight.log.add(FirstAidBegun(healer.name, patient.name))
    skill = fight.log.figure("", healer.sheet.skill_totals["first_aid"])
    succeeds = check(fight, healer, "first_aid", skill, NURSING_TN)
    return healer.sheet.first_aid_ranks if succeeds else 0
