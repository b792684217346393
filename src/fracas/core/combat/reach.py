"""Whom melee can strike, apart from distance: ranks, and those in the air."""

from typing import Final

from fracas.core.combat.combatant import Combatant
from fracas.core.combat.fight import C, Fight

HELD_OFF_BY_EACH: Final = 3  # Enemies, by each of a front rank.


def front_rank(members: list[C]) -> list[C]:
    """Of those who are up on one side. With no one in front, the back is the front."""
    return [each for each in members if not each.entrant.is_back] or members


def is_screened(fight: Fight[C], one: C) -> bool:
    if not one.entrant.is_back:
        return False
    return any(not each.entrant.is_back for each in fight.allies(one))


def gets_past(fight: Fight[C], attacker: C, target: C) -> bool:
    """Only those over the number that the front rank holds off do, and they are the last listed."""
    held_off = HELD_OFF_BY_EACH * len(front_rank(fight.allies(target)))
    in_front = [each for each in fight.enemies(target) if not is_screened(fight, each)]
    return attacker in in_front[held_off:]


def is_out_of_reach_above(target: Combatant) -> bool:
    return target.is_flying and not target.has_swooped


def why_not_melee(fight: Fight[C], attacker: C, target: C, has_reach: bool) -> str:
    if not fight.is_eventful:
        return ""
    if not has_reach and is_out_of_reach_above(target) and not attacker.is_flying:
        return f"{target.name} is in the air. It takes reach or a missile, until it swoops."
    if target.side == attacker.side:
        return ""
    if not has_reach and is_screened(fight, attacker):
        return f"{attacker.name} is in the back rank, and can't strike from there without reach."
    if is_screened(fight, target) and not gets_past(fight, attacker, target):
        return f"{target.name} is in the back rank, and its front rank is in the way."
    return ""


def open_to_melee(fight: Fight[C], attacker: C, enemies: list[C], has_reach: bool) -> list[C]:
    if not fight.is_eventful:
        return enemies
    return [each for each in enemies if not why_not_melee(fight, attacker, each, has_reach)]
