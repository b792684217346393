"""What wounds to an arm, a leg or the head come to. `aim.py` has the penalties."""

from typing import Final

from mypy_extensions import i64

from fracas.games.novus.events import Wounded
from fracas.games.novus.rules.weapons import can_be_disarmed, disarm
from fracas.games.novus.state.blow import Blow
from fracas.games.novus.state.fight import NovusFight
from fracas.games.novus.state.fighter import Fighter
from fracas.games.novus.state.sheet import ARM, LEG

ARMS: Final = 2
HEAD_STEP: Final = 5  # With the Con bonus.


def wound_part(fight: NovusFight, blow: Blow, damage: i64) -> i64:
    """Returns the Boon Points that it earns."""
    victim = blow.target
    if blow.part == ARM:
        wound_arm(fight, victim, damage)
    elif blow.part == LEG:
        victim.leg_hits += 1
        victim.leg_damage += damage
        tell(fight, victim, "leg", victim.leg_damage, victim.has_useless_leg(), 0)
    else:
        before = steps_exceeded(victim)
        victim.head_damage += damage
        points = steps_exceeded(victim) - before if fight.house.boons else i64(0)
        tell(fight, victim, "head", victim.head_damage, False, points)
        return points
    return 0


def wound_arm(fight: NovusFight, victim: Fighter, damage: i64) -> None:
    """Once that one is useless, the other wields, and takes the wounds."""
    if victim.useless_arms >= ARMS:
        return
    victim.arm_hits += 1
    victim.arm_damage += damage
    is_useless = victim.arm_damage > victim.sheet.constitution
    tell(fight, victim, "arm", victim.arm_damage, is_useless, 0)
    if is_useless:
        victim.useless_arms += 1
        victim.arm_hits = victim.arm_damage = 0
        if can_be_disarmed(victim):
            disarm(fight, victim)


def head_step(victim: Fighter) -> i64:
    return max(1, HEAD_STEP + victim.sheet.bonuses["con"].total)


def steps_exceeded(victim: Fighter) -> i64:
    return max(0, victim.head_damage - 1) // head_step(victim)


def tell(
    fight: NovusFight, who: Fighter, part: str, total: i64, is_useless: bool, points: i64
) -> None:
    if fight.log.kept:
        fight.log.add(Wounded(who.name, part, total, is_useless, points))
