"""What a combatant's orders call for, under any tactics: whom to attack, and when to run."""

from fracas.core.combat.combatant import NO_ONE, gap
from fracas.core.combat.encounter import (
    BEST,
    BY_NAME,
    GUARD,
    NEAREST,
    RANDOM,
    STRONGEST,
    WEAKEST,
)
from fracas.core.combat.fight import C, Fight
from fracas.core.combat.side import weaker
from fracas.core.combat.tactics import MOST_WEIGHED, nearest_enemy, weakest_enemy


def ordered_target(fight: Fight[C], me: C, can_finish: bool = True) -> C | None:
    """The target that the encounter file calls for, or None if it leaves that to the tactics."""
    if me.entrant.finishes_downed and can_finish:
        for number, side in enumerate(fight.sides):
            if number != me.side:
                for fallen in side.down:
                    if fight.reaches(me, fallen, 1):
                        return fallen
    if me.quarry != NO_ONE and fight.combatants[me.quarry].up:
        return fight.combatants[me.quarry]
    if me.entrant.targets != BEST:
        return target_by(fight, me, me.entrant.targets)
    charge = charge_of(fight, me)
    return None if charge is None else menace_to(fight, me, charge)


def target_by(fight: Fight[C], me: C, way: str) -> C | None:
    if way == NEAREST:
        return nearest_enemy(fight, me)
    if way == WEAKEST:
        return weakest_enemy(fight, me)
    enemies = fight.enemies(me)
    if way == RANDOM:
        return enemies[fight.source.pick(len(enemies))]
    if way == STRONGEST:
        return strongest_of(enemies)
    if way != BY_NAME:
        return handiest(me, [each for each in enemies if each.is_caster()])
    for name in me.entrant.marks:
        found = handiest(me, [each for each in enemies if each.goes_by(name)])
        if found is not None:
            return found
    return None


def strongest_of(others: list[C]) -> C:
    """By full health, so that a side doesn't turn from one to another as it wears them down."""
    found = others[0]
    for other in others:
        lead = other.entrant.full_health - found.entrant.full_health
        if lead > 0 or (lead == 0 and weaker(other, found)):
            found = other
    return found


def handiest(me: C, others: list[C]) -> C | None:
    """The nearest, and of those the weakest."""
    found: C | None = None
    for other in others:
        farther = 0 if found is None else gap(me, other) - gap(me, found)
        if found is None or farther < 0 or (farther == 0 and weaker(other, found)):
            found = other
    return found


def charge_of(fight: Fight[C], me: C) -> C | None:
    """The friend that it is to guard, while that one is up."""
    if me.stance != GUARD or me.goes_by(me.entrant.charge):
        return None
    return handiest(me, [each for each in fight.allies(me) if each.goes_by(me.entrant.charge)])


def menace_to(fight: Fight[C], me: C, charge: C) -> C | None:
    """An enemy who stands beside the charge, or else who last attacked it."""
    if fight.has_places:
        near = fight.nearest_enemies(me, MOST_WEIGHED, charge.at)
        beside = [each for each in near if fight.reaches(each, charge, 1)]
        if beside:
            return handiest(me, beside)
    return handiest(me, [e for e in fight.enemies(me) if e.last_attacked == charge.index])


def wants_to_flee(fight: Fight[C], me: C) -> bool:
    share, leader = me.entrant.flees_at, me.entrant.flees_without
    if share > 0 and me.health / me.entrant.full_health <= share:
        return True
    if not leader:
        return False
    for other in fight.combatants:
        if other.goes_by(leader) and (other.up or other.arrives > 0):
            return False
    return True
