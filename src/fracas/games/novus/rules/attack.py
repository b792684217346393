"""An attack, from declaring it to its last Lightning Attack."""

from typing import Final

from fracas.core.combat.combatant import check_on_sheet, is_in_play
from fracas.core.dice.source import Menu
from fracas.core.text.words import listed
from fracas.games.novus.rules.action_points import is_a_point_short_of, spend, why_not_spend
from fracas.games.novus.rules.aim import roll_to_hit
from fracas.games.novus.rules.boon_points import apply_boons, spend_boons
from fracas.games.novus.rules.boons import LIGHTNING_ATTACK
from fracas.games.novus.rules.damage import land
from fracas.games.novus.rules.defense import fight_defensively
from fracas.games.novus.rules.snags import suffer_snag
from fracas.games.novus.rules.weapons import in_range, is_loaded, range_of, release, why_barred
from fracas.games.novus.state.blow import Blow
from fracas.games.novus.state.fight import NovusFight
from fracas.games.novus.state.fighter import Fighter
from fracas.games.novus.state.sheet import Weapon

NO_FOE: Final = "no one"


class LightningQuestion(Menu):
    """Whom to attack next, if anyone."""

    def __init__(self, blow: Blow, foes: list[Fighter]) -> None:
        super().__init__("lightning", blow.attacker.index, [foe.name for foe in foes] + [NO_FOE])
        self.attacker = blow.attacker
        self.foes = foes


def attack(
    fight: NovusFight,
    attacker: Fighter,
    target: Fighter,
    weapon: Weapon,
    *,
    defensively: bool = False,
    damage_type: str = "",
    distance: int = 0,
    to_subdue: bool = False,
) -> Blow:
    """Attack with a weapon in hand. `distance` is in feet, for a shot that no grid measures."""
    blow = aimed(attacker, target, weapon)
    blow.defensive = defensively
    blow.damage_type = damage_type or blow.damage_type
    blow.feet = distance
    blow.to_subdue = to_subdue
    fight.refuse(why_not_attack(fight, attacker, target, weapon) or why_not_that_way(fight, blow))
    make_attack(fight, blow)
    return blow


def make_attack(fight: NovusFight, blow: Blow) -> None:
    """Pay for an attack that has been allowed, and strike."""
    attacker = blow.attacker
    spend(attacker, blow.weapon.cost)
    attacker.attacks_made += 1
    if blow.defensive:
        fight_defensively(fight, attacker)
    deliver(fight, blow)


def deliver(fight: NovusFight, blow: Blow) -> None:
    """Strike, let any traits answer, and go on to any Lightning Attack."""
    next_blow: Blow | None = blow
    while next_blow is not None:
        strike(fight, next_blow)
        if fight.is_eventful:
            blow.attacker.has_swooped = blow.attacker.has_swooped or blow.weapon.melee
            fight.resolve()
        next_blow = follow_up(fight, next_blow) if next_blow.has(LIGHTNING_ATTACK) else None


def aimed(attacker: Fighter, target: Fighter, weapon: Weapon) -> Blow:
    check_on_sheet(attacker, attacker.sheet.weapons, weapon, weapon.name)
    blow = Blow(attacker, target, weapon)
    blow.short = is_a_point_short(attacker, weapon)
    return blow


def strike(fight: NovusFight, blow: Blow) -> None:
    """One swing or shot: a miss may bring a snag, and a hit may bring boons."""
    blow.attacker.last_attacked = blow.target.index
    release(blow.attacker, blow.weapon)
    if not roll_to_hit(fight, blow, earns_boons=fight.house.boons):
        points = -blow.margin // fight.house.snag_step
        if points > 0 and fight.house.snags:
            suffer_snag(fight, blow, points)
        return
    if blow.boon_points > 0:
        spend_boons(fight, blow)
    damage = land(fight, blow)
    if blow.bought:
        apply_boons(fight, blow, damage)


def follow_up(fight: NovusFight, blow: Blow) -> Blow | None:
    """A Lightning Attack, on the same foe or another, if any is in range and in sight."""
    attacker, foe = blow.attacker, blow.target
    if fight.is_eventful and (not attacker.up or attacker.lost_turn()):
        return None
    others = [
        e for e in fight.enemies(attacker) if e is not foe and not fight.source.is_hidden(e.index)
    ]
    foes = [foe, *others] if is_in_play(foe) and not fight.decided else others
    foes = [each for each in foes if in_range(fight, attacker, each, blow.weapon)]
    if not foes:
        return None
    question = LightningQuestion(blow, foes)
    is_plain = len(foes) == 1 and foes[0].up
    chosen = 0 if is_plain else question.listed.index(fight.ask(question))
    if chosen == len(foes):
        return None
    again = blow.aimed_at(foes[chosen])
    again.lightning += 1
    return again


def is_a_point_short(attacker: Fighter, weapon: Weapon) -> bool:
    return is_a_point_short_of(attacker, weapon.cost)


def why_not_attack(fight: NovusFight, attacker: Fighter, target: Fighter, weapon: Weapon) -> str:
    """The rule that forbids this attack now, or nothing."""
    if attacker.points < weapon.cost and not is_a_point_short(attacker, weapon):
        return why_not_spend(attacker, weapon.cost, f"An attack with {weapon.name}")
    if attacker.attacks_made >= fight.house.attacks_a_round:
        return f"{attacker.name} has no attack left this round."
    if target.index == attacker.index or not is_in_play(target):
        return f"{attacker.name} can't attack {target.name}."
    if not attacker.holds(weapon):
        return f"{attacker.name} doesn't have {weapon.name} in hand."
    if not attacker.has_use_of(weapon):
        return f"{attacker.name} has no use of {weapon.name} left."
    if not is_loaded(attacker, weapon):
        return f"{weapon.name} isn't loaded."
    if attacker.mounted and not weapon.usable_mounted:
        return f"{attacker.name} can't use {weapon.name} while mounted."
    if not in_range(fight, attacker, target, weapon):
        too_far = f"{target.name} is out of range of {weapon.name}, or behind a wall."
        return why_barred(fight, attacker, target, weapon) or too_far
    return ""


def why_not_that_way(fight: NovusFight, blow: Blow) -> str:
    """The rule that forbids the way it was declared, or nothing."""
    weapon = blow.weapon
    if blow.defensive and not weapon.parries:
        return f"Fighting defensively takes a melee weapon or cestus, and not {weapon.name}."
    if blow.defensive and not blow.attacker.sheet.can_dodge:
        return f"{blow.attacker.name} has too great a load to fight defensively."
    if blow.damage_type not in weapon.types:
        return f"{weapon.name} can {listed(weapon.types, 'or')}, but not {blow.damage_type}."
    if blow.feet > 0:
        limit: int = max(range_of(fight, weapon), fight.house.square_feet)
        if blow.feet > limit:
            return f"{weapon.name} reaches {limit} ft, and not {blow.feet}."
    return ""
