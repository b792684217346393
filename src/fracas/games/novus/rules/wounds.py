"""Losing hits and getting them back."""

from fracas.core.combat.combatant import DEAD, DOWN, NO_ONE, UP, is_in_play
from fracas.core.dice.figure import Figure
from fracas.core.dice.rolls import DiceExpression
from fracas.games.novus.events import Damaged, Healed
from fracas.games.novus.rules.action_points import lose_the_rest
from fracas.games.novus.rules.movement import knock_prone
from fracas.games.novus.rules.riding import throw_if_fallen
from fracas.games.novus.state.conditions import BLEEDING
from fracas.games.novus.state.fight import NovusFight
from fracas.games.novus.state.fighter import Fighter
from fracas.games.novus.state.house import House


def state_at(house: House, hits: int) -> str:
    if hits > 0:
        return UP
    return DEAD if hits < house.dead_below else DOWN


def wound(
    fight: NovusFight, victim: Fighter, amount: int, damage: Figure, cause: str, by: Fighter | None
) -> None:
    """Take `amount` off hits. `damage` is how it was worked out."""
    fight.hurt(victim, amount, by)
    if fight.log.kept:
        fight.log.add(Damaged(victim.name, amount, damage.parts, cause, victim.health))
    if victim.health <= 0 and is_in_play(victim):
        fall(fight, victim, state_at(fight.house, victim.health))


def wound_directly(
    fight: NovusFight, victim: Fighter, amount: int, cause: str, by: Fighter | None
) -> None:
    """Damage that no armor stops."""
    wound(fight, victim, max(0, amount), fight.log.figure("", amount), cause, by)


def wound_by_dice(
    fight: NovusFight, victim: Fighter, dice: DiceExpression, armor: int, by: Fighter
) -> None:
    damage = fight.log.figure("rolled", fight.source.roll(dice, by.index, "damage").total)
    damage.add("armor", -armor)
    wound(fight, victim, max(0, damage.total), damage, "", by)


def spare(victim: Fighter, amount: int, damage: Figure) -> int:
    """What is left of a subduing blow's damage, which takes hits no lower than 0."""
    most = max(0, victim.health)
    if amount > most:
        damage.add("to subdue", most - damage.total)
    return min(amount, most)


def knock_out(fight: NovusFight, victim: Fighter, by: Fighter) -> None:
    if victim.up:
        fight.hurt(victim, max(0, victim.health), by)
        fall(fight, victim, DOWN)


def kill(fight: NovusFight, victim: Fighter, by: Fighter) -> None:
    fight.hurt(victim, max(0, victim.health), by)
    fall(fight, victim, DEAD)


def fall(fight: NovusFight, victim: Fighter, state: str) -> None:
    lose_the_rest(victim)
    victim.mounted = False
    fight.set_state(victim, state)
    if victim.rider != NO_ONE:
        throw_if_fallen(fight, fight.combatants[victim.rider])


def heal(fight: NovusFight, patient: Fighter, healing: int) -> None:
    if patient.state == DEAD:
        return
    gained = fight.heal(patient, healing)
    if fight.log.kept:
        fight.log.add(Healed(patient.name, gained, healing, patient.health))
    if patient.state == DOWN and patient.health > 0:
        fight.set_state(patient, UP)
        knock_prone(fight, patient)


def start_bleeding(fight: NovusFight, victim: Fighter, points: int, by: Fighter) -> None:
    fight.blood_drawn = True
    victim.cut_by = by.index
    fight.stack(victim, BLEEDING.of(points))


def is_bleeding(fighter: Fighter) -> bool:
    return fighter.amount(BLEEDING.name) > 0 and is_in_play(fighter)


def bleed(fight: NovusFight, fighter: Fighter) -> None:
    if is_bleeding(fighter):
        by = None if fighter.cut_by == NO_ONE else fight.combatants[fighter.cut_by]
        wound_directly(fight, fighter, fighter.amount(BLEEDING.name), BLEEDING.name, by)
