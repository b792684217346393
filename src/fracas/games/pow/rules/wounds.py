"""Losing HP and getting it back."""

from fracas.core.abilities.actions import refresh
from fracas.core.combat.abilities import ENDLESS
from fracas.core.combat.combatant import DEAD, DOWN, GONE, UP
from fracas.core.combat.conditions import HELD
from fracas.core.dice.figure import Figure
from fracas.games.pow.events import Damaged, Healed
from fracas.games.pow.state.conditions import BY_ACTION
from fracas.games.pow.state.fight import PowFight
from fracas.games.pow.state.fighter import Fighter
from fracas.games.pow.state.sheet import Sheet


def state_at(health: int, is_spared: bool, sheet: Sheet) -> str:
    """At 0 a creature dies, unless it regenerates even then."""
    if health > 0:
        return UP
    regeneration = sheet.abilities.regeneration
    return DOWN if is_spared or (regeneration is not None and regeneration.when_down) else DEAD


def state_of(fighter: Fighter) -> str:
    """A player character is only ever down, and so is one who was knocked out."""
    is_spared = fighter.entrant.player or (fighter.is_subdued and not fighter.up)
    return state_at(fighter.health, is_spared, fighter.sheet)


def wound(
    fight: PowFight,
    victim: Fighter,
    amount: int,
    damage: Figure,
    cause: str,
    by: Fighter | None,
    subdues: bool = False,
) -> None:
    """Take `amount` off HP, which stops at 0. `damage` is how it was worked out."""
    before = victim.health
    fight.hurt(victim, amount, by)
    victim.health = max(0, victim.health)
    if fight.log.kept:
        fight.log.add(Damaged(victim.name, amount, damage.parts, cause, before, victim.health))
    if victim.health == 0 and victim.up:
        victim.is_subdued = subdues
        drop_out(fight, victim, DOWN if subdues else state_of(victim))


def drop_out(fight: PowFight, fighter: Fighter, state: str) -> None:
    for name in BY_ACTION:
        fight.lift(fighter, name)
    fight.set_state(fighter, state)


def heal(fight: PowFight, patient: Fighter, healing: Figure) -> None:
    if patient.state != DEAD:
        gained = fight.heal(patient, max(0, healing.total))
        if fight.log.kept:
            fight.log.add(Healed(patient.name, gained, healing.parts, patient.health))
        if patient.state == DOWN and patient.health > 0:
            fight.set_state(patient, UP)


def rest(fight: PowFight, fighter: Fighter, night: bool) -> None:
    """Rest for a night, or else for an hour."""
    label, amount = ("", fighter.sheet.hp) if night else ("Vitality", fighter.sheet.vitality)
    heal(fight, fighter, fight.log.figure(label, amount))
    for weapon in fighter.sheet.weapons:
        if night and weapon.uses != ENDLESS:
            refresh(fighter, weapon.name)


def flee(fight: PowFight, fighter: Fighter) -> None:
    """Leave the fight for good. One who is held or unable to act stays."""
    if fighter.has(HELD) or fighter.lost_turn():
        return
    drop_out(fight, fighter, GONE)
