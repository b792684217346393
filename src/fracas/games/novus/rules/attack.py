"""An attack, from declaring it to its last Lightning Attack."""

from typing import Final

from mypy_extensions import i64

from fracas.core.dice.source import Menu
from fracas.core.text.words import listed
from fracas.games.novus.rules.aim import attack_bonus
from fracas.games.novus.rules.boon_effects import apply_boons
from fracas.games.novus.rules.boons import MARGIN_A_POINT, spend_boons
from fracas.games.novus.rules.damage import land
from fracas.games.novus.rules.defense import defense, fight_defensively
from fracas.games.novus.rules.points import spend, too_few_points
from fracas.games.novus.rules.rolls import roll_for
from fracas.games.novus.rules.snags import suffer_snag
from fracas.games.novus.rules.weapons import check_is_own, in_range, is_loaded, range_of, release
from fracas.games.novus.rules.wounds import is_in_play
from fracas.games.novus.state.blow import LIGHTNING_ATTACK, Blow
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
) -> Blow:
    """Attack with a weapon in hand. `distance` is in feet, for a shot that no grid measures."""
    blow = declare(fight, attacker, target, weapon, defensively, damage_type, distance)
    make_attack(fight, blow)
    return blow


def make_attack(fight: NovusFight, blow: Blow) -> None:
    """Pay for an attack that has been allowed, and strike."""
    attacker = blow.attacker
    spend(fight, attacker, min(blow.weapon.cost, attacker.points), "An attack")
    attacker.attacks_made += 1
    if blow.defensive:
        fight_defensively(fight, attacker)
    next_blow: Blow | None = blow
    while next_blow is not None:
        strike(fight, next_blow)
        next_blow = follow_up(fight, next_blow) if next_blow.has(LIGHTNING_ATTACK) else None


def declare(
    fight: NovusFight,
    attacker: Fighter,
    target: Fighter,
    weapon: Weapon,
    defensively: bool = False,
    damage_type: str = "",
    distance: int = 0,
) -> Blow:
    """The attack as it would be made, if the rules allow it. Nothing is spent or rolled."""
    blow = aimed(attacker, target, weapon)
    blow.defensive = defensively
    blow.damage_type = damage_type or blow.damage_type
    blow.feet = distance
    objection = why_not_attack(fight, attacker, target, weapon)
    if not objection and (defensively or damage_type or distance):
        objection = why_not_so(fight, blow)
    if objection:
        fight.refuse(objection)
    return blow


def aimed(attacker: Fighter, target: Fighter, weapon: Weapon) -> Blow:
    check_is_own(attacker, weapon)
    blow = Blow(attacker, target, weapon)
    blow.short = is_a_point_short(attacker, weapon, attacker.points)
    return blow


def strike(fight: NovusFight, blow: Blow) -> None:
    """One swing or shot: a miss may bring a snag, and a hit may bring boons."""
    blow.attacker.last_attacked = blow.target.index
    release(blow.attacker, blow.weapon)
    if not roll_to_hit(fight, blow, earns_boons=fight.house.boons):
        points = -blow.margin // fight.house.snag_step
        friend = suffer_snag(fight, blow, points) if points > 0 and fight.house.snags else None
        if friend is not None:
            strike_friend(fight, blow.aimed_at(friend))
        return
    if blow.boon_points > 0:
        spend_boons(fight, blow)
    damage = land(fight, blow)
    if blow.bought:
        apply_boons(fight, blow, damage)


def strike_friend(fight: NovusFight, stray: Blow) -> None:
    if roll_to_hit(fight, stray, earns_boons=False):
        land(fight, stray)


def roll_to_hit(fight: NovusFight, blow: Blow, earns_boons: bool) -> bool:
    bonus, tn = attack_bonus(fight, blow), defense(fight, blow.target)
    dice = roll_for(fight, blow.attacker, "attack", bonus, tn.total)
    blow.margin = dice.total + bonus.total - tn.total
    if earns_boons and blow.margin > 0:
        blow.boon_points = blow.margin // MARGIN_A_POINT
    fight.attacks += 1
    fight.report.attacked(blow, dice, bonus, tn)
    return blow.margin >= 0


def follow_up(fight: NovusFight, blow: Blow) -> Blow | None:
    """A Lightning Attack, on the same foe or another, if any is in range."""
    attacker, foe = blow.attacker, blow.target
    others = [enemy for enemy in fight.enemies(attacker) if enemy is not foe]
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


def is_a_point_short(attacker: Fighter, weapon: Weapon, points: i64) -> bool:
    """Only a move or a mount excuses it."""
    return attacker.has_moved and 0 < points == weapon.cost - 1


def why_not_attack(fight: NovusFight, attacker: Fighter, target: Fighter, weapon: Weapon) -> str:
    """The rule that forbids this attack now, or nothing."""
    if attacker.points < weapon.cost and not is_a_point_short(attacker, weapon, attacker.points):
        return too_few_points(attacker, weapon.cost, f"An attack with {weapon.name}")
    if attacker.attacks_made >= fight.house.attacks_a_round:
        return f"{attacker.name} has no attack left this round."
    if target is attacker or not is_in_play(target):
        return f"{attacker.name} can't attack {target.name}."
    if not attacker.holds(weapon):
        return f"{attacker.name} doesn't have {weapon.name} in hand."
    if not is_loaded(attacker, weapon):
        return f"{weapon.name} isn't loaded."
    if attacker.mounted and not weapon.usable_mounted:
        return f"{attacker.name} can't use {weapon.name} while mounted."
    if not in_range(fight, attacker, target, weapon):
        return f"{target.name} is out of range of {weapon.name}, or behind a wall."
    return ""


def why_not_so(fight: NovusFight, blow: Blow) -> str:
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
