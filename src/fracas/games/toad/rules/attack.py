"""Declaring an attack, and any further ones with it."""

from typing import Final

from fracas.core.combat.combatant import is_in_play
from fracas.core.map.grid import Square
from fracas.games.toad.rules import actions
from fracas.games.toad.rules.aim import band_of, band_to, why_barred, why_no_touch
from fracas.games.toad.rules.check import why_not_effort
from fracas.games.toad.rules.exchange import exchange
from fracas.games.toad.rules.log import tell_declared
from fracas.games.toad.state.blow import FLANKED, OUT_OF_RANGE, Area, Blow
from fracas.games.toad.state.fight import ToadFight
from fracas.games.toad.state.fighter import Fighter
from fracas.games.toad.state.sheet import Weapon

NO_FURTHER: Final[list[Fighter]] = []


def attack(
    fight: ToadFight,
    attacker: Fighter,
    target: Fighter,
    weapon: Weapon,
    *,
    further: list[Fighter] = NO_FURTHER,
    effort: bool = False,
    at: Square | None = None,
) -> Blow:
    """Attack the target and then each of `further`. Returns the first blow.

    `effort` is exertion in melee and concentration at range. `at` is a square for a blast.
    """
    blow = aimed(fight, attacker, target, weapon, at)
    blow.effort = effort
    make_attacks(fight, blow, further)
    return blow


def aimed(
    fight: ToadFight, attacker: Fighter, target: Fighter, weapon: Weapon, at: Square | None = None
) -> Blow:
    blow = Blow(attacker, target, weapon)
    if weapon.blast is not None:
        blow.area = Area(target.at if at is None else at)
    if fight.has_places:
        if at is None or blow.area is None:
            blow.band = band_of(fight, attacker, target, weapon)
        else:
            blow.band = band_to_square(fight, attacker, at, weapon)
    return blow


def band_to_square(fight: ToadFight, attacker: Fighter, square: Square, weapon: Weapon) -> int:
    if fight.board is not None and not fight.board.grid.is_floor(square):
        return OUT_OF_RANGE
    return band_to(fight, attacker, square, weapon)


def why_not_aim(fight: ToadFight, blow: Blow) -> str:
    """What an attack and a spell both need: a target in range, and any effort to be allowed."""
    target = blow.target
    if blow.area is None and not is_in_play(target):
        return f"{target.name} is {target.state}."
    if blow.band == OUT_OF_RANGE:
        wall = "" if fight.board is None else ", or behind a wall"
        mark = target.name if blow.area is None else "That"
        return f"{mark} is out of range of {blow.weapon.name}{wall}."
    if fight.is_eventful and blow.area is None:
        if blow.spell is None:
            rule = why_barred(fight, blow.attacker, target, blow.weapon)
        else:
            rule = why_no_touch(blow.attacker, target, blow.weapon)
        if rule:
            return rule
    return why_not_effort(fight, blow.attacker, blow.is_melee) if blow.effort else ""


def why_not_attack(fight: ToadFight, blow: Blow) -> str:
    attacker = blow.attacker
    if rule := actions.why_not_use(attacker, blow.weapon) or actions.why_not_act(attacker):
        return rule
    if blow.target is attacker and blow.area is None:
        return f"{attacker.name} can't attack {attacker.name}."
    return why_not_aim(fight, blow)


def declare(fight: ToadFight, blow: Blow, further: list[Fighter]) -> None:
    """All the attacks are named up front, so the later ones penalize the first too."""
    attacker = blow.attacker
    actions.check_is_own(attacker, blow.weapon)
    fight.refuse(why_not_attack(fight, blow))
    if further:
        fight.refuse(actions.why_not_multiple_actions(fight, attacker, len(further)))
        for target in further:
            fight.refuse(why_not_attack(fight, further_blow(fight, blow, target)))
    actions.take_action(fight, attacker)
    for _ in further:
        actions.take_multiple_action(attacker, fight.house.multiple_penalty)
    tell_declared(fight, blow, further)


def further_blow(fight: ToadFight, first: Blow, target: Fighter) -> Blow:
    blow = aimed(fight, first.attacker, target, first.weapon)
    blow.subdues = first.subdues
    if not fight.has_places:
        blow.band = first.band
    return blow


def make_attacks(fight: ToadFight, blow: Blow, further: list[Fighter]) -> None:
    """A further attack on one who has fallen meanwhile is wasted."""
    attacker, was_up = blow.attacker, blow.target.up
    # What the GM has said of the first holds for the rest, except that only one can be a sneak.
    against, unseen = blow.against, FLANKED if blow.unseen == FLANKED else ""
    declare(fight, blow, further)
    exchange(fight, blow)
    for target in further:
        if fight.is_eventful and fight.decided:
            return
        is_there = target.up or (target is blow.target and not was_up and is_in_play(target))
        if is_there and attacker.can_act() and attacker.owns(blow.weapon):
            again = further_blow(fight, blow, target)
            if target is blow.target:
                again.against, again.unseen = against, unseen
            exchange(fight, again)
