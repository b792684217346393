"""One swing or shot, from its roll to its last Lightning Attack."""

from typing import Final

from fracas.core.combat.combatant import is_in_play
from fracas.core.dice.source import Menu
from fracas.core.events.records import Cured
from fracas.games.novus.rules.aim import roll_to_hit
from fracas.games.novus.rules.boon_points import apply_boons, spend_boons
from fracas.games.novus.rules.boons import LIGHTNING_ATTACK
from fracas.games.novus.rules.called_shots import wound_part
from fracas.games.novus.rules.damage import land
from fracas.games.novus.rules.rolls import check, save_bonus
from fracas.games.novus.rules.snags import suffer_snag
from fracas.games.novus.rules.weapons import in_range, release
from fracas.games.novus.state.blow import Blow
from fracas.games.novus.state.conditions import DISTRACTED, ENTRANCED, UNAWARE
from fracas.games.novus.state.fight import NovusFight
from fracas.games.novus.state.fighter import Fighter
from fracas.games.novus.state.sheet import ANYWHERE, Weapon

NO_FOE: Final = "no one"
LIGHTNING: Final = "lightning"


class TargetQuestion(Menu):
    """Whom to attack next, if anyone."""

    def __init__(self, key: str, attacker: Fighter, foes: list[Fighter]) -> None:
        super().__init__(key, attacker.index, [foe.name for foe in foes] + [NO_FOE])
        self.attacker = attacker
        self.foes = foes


def deliver(fight: NovusFight, blow: Blow) -> None:
    """Strike, let any traits answer, and go on to any Lightning Attack."""
    next_blow: Blow | None = blow
    while next_blow is not None:
        strike(fight, next_blow)
        if fight.is_eventful:
            blow.attacker.has_swooped = blow.attacker.has_swooped or blow.weapon.melee
            fight.resolve()
        next_blow = follow_up(fight, next_blow) if next_blow.has(LIGHTNING_ATTACK) else None


def strike(fight: NovusFight, blow: Blow) -> None:
    """A miss may bring a snag, and a hit may bring boons."""
    blow.attacker.last_attacked = blow.target.index
    release(blow.attacker, blow.weapon, blow.keeps_load)
    if roll_to_hit(fight, blow, earns_boons=fight.house.boons):
        follow_through(fight, blow)
    else:
        points = -blow.margin // fight.house.snag_step
        if points > 0 and fight.house.snags and not blow.weapon.is_lent:
            suffer_snag(fight, blow, points)
    if blow.target.conditions:
        rouse(fight, blow.target)


def follow_through(fight: NovusFight, blow: Blow) -> None:
    """All that comes of a hit."""
    if blow.boon_points > 0:
        spend_boons(fight, blow, blow.boon_points)
    damage = land(fight, blow)
    blow.has_landed = True
    if blow.part != ANYWHERE and blow.target.up:
        points = min(
            wound_part(fight, blow, damage), fight.house.most_boon_points - blow.boon_points
        )
        if points > 0:
            blow.boon_points += points
            spend_boons(fight, blow, points)
    if blow.bought:
        apply_boons(fight, blow, damage)
    if blow.move is not None and blow.target.up:
        blow.move.follow(fight, blow)


def rouse(fight: NovusFight, one: Fighter) -> None:
    """Being attacked ends unawareness, and brings a new save against Distractions."""
    fight.lift(one, UNAWARE.name)
    if one.distraction_tn == 0 or not one.up:
        return
    names = [name for name in (DISTRACTED.name, ENTRANCED.name) if one.has(name)]
    if names:
        bonus = save_bonus(fight, one, "wis")
        bonus.add("attacked in a fight", one.distraction_bonus)
        for name in names if check(fight, one, "wis", bonus, one.distraction_tn) else []:
            fight.lift(one, name)
            if fight.log.kept:
                fight.log.add(Cured(one.name, name))


def follow_up(fight: NovusFight, blow: Blow) -> Blow | None:
    """A Lightning Attack, on the same foe or another."""
    attacker, foe = blow.attacker, blow.target
    if fight.is_eventful and (not attacker.up or attacker.lost_turn()):
        return None
    same = [foe] if is_in_play(foe) and not fight.decided else []
    chosen = choose_foe(fight, LIGHTNING, attacker, blow.weapon, same)
    if chosen is None:
        return None
    again = blow.aimed_at(chosen)
    again.lightning += 1
    return again


def choose_foe(
    fight: NovusFight, key: str, me: Fighter, weapon: Weapon, first: list[Fighter]
) -> Fighter | None:
    """Among those `first`, and the enemies that are in sight, if any is in range."""
    seen = [e for e in fight.enemies(me) if e not in first and not fight.source.is_hidden(e.index)]
    foes = [each for each in first + seen if in_range(fight, me, each, weapon)]
    if len(foes) == 1 and foes[0].up:
        return foes[0]
    if not foes:
        return None
    question = TargetQuestion(key, me, foes)
    chosen = question.listed.index(fight.ask(question))
    return foes[chosen] if chosen < len(foes) else None
