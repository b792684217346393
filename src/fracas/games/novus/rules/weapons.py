"""Weapons in and out of the hand, and how far they reach."""

from typing import Final

from mypy_extensions import i64

from fracas.core.combat.abilities import ENDLESS
from fracas.core.combat.combatant import check_on_sheet, gap_to
from fracas.core.combat.reach import why_not_melee
from fracas.games.novus.events import WeaponHandled
from fracas.games.novus.rules.action_points import DRAW_COST, spend, why_not_spend
from fracas.games.novus.state.fight import NovusFight
from fracas.games.novus.state.fighter import Fighter
from fracas.games.novus.state.sheet import Weapon

DRAWN: Final = "drawn"
RELOADING: Final = "reloading"
RELOADED: Final = "reloaded"
DROPPED: Final = "dropped"
PICKED_UP: Final = "picked up"
BROKEN: Final = "broken"


def tell(fight: NovusFight, fighter: Fighter, weapon: Weapon, how: str) -> None:
    if fight.log.kept:
        fight.log.add(WeaponHandled(fighter.name, weapon.name, how))


def range_of(fight: NovusFight, weapon: Weapon, more_feet: i64 = 0) -> i64:
    """In feet. `more_feet` is what a move adds to its increment."""
    if weapon.melee:
        return weapon.reach
    return (weapon.increment + more_feet) * fight.house.range_increments


def why_barred(fight: NovusFight, attacker: Fighter, target: Fighter, weapon: Weapon) -> str:
    """By a rank or by flight, however near it is."""
    if not weapon.melee:
        return ""
    return why_not_melee(fight, attacker, target, weapon.reach > fight.house.square_feet)


def in_range(
    fight: NovusFight, attacker: Fighter, target: Fighter, weapon: Weapon, more_feet: i64 = 0
) -> bool:
    if fight.is_eventful and why_barred(fight, attacker, target, weapon):
        return False
    return not fight.has_places or fight.reaches(
        attacker, target, fight.squares(range_of(fight, weapon, more_feet))
    )


def is_at_hand(fighter: Fighter, weapon: Weapon) -> bool:
    """Whether it could attack with it, once it is drawn and loaded."""
    return fighter.can_wield(weapon) and fighter.owns(weapon) and fighter.has_use_of(weapon)


def why_not_wield(fighter: Fighter, weapon: Weapon) -> str:
    """For one who can't."""
    if weapon.is_lent:
        return f"{weapon.name} is a breath. `use` the power that makes it."
    if not fighter.has_use_of(weapon):
        return f"{fighter.name} has no use of {weapon.name} left."
    if fighter.mounted and not weapon.usable_mounted:
        return f"{fighter.name} can't use {weapon.name} while mounted."
    return f"{fighter.name} hasn't the arms left to use {weapon.name}."


def to_reload(fighter: Fighter, weapon: Weapon) -> i64:
    """The action points that it still needs."""
    if weapon.reload == 0:
        return 0
    return fighter.carried[weapon.slot].to_reload


def is_loaded(fighter: Fighter, weapon: Weapon) -> bool:
    return to_reload(fighter, weapon) == 0


def why_not_draw(fight: NovusFight, fighter: Fighter, weapon: Weapon) -> str:
    if not fighter.owns(weapon):
        return f"{fighter.name} no longer has {weapon.name}."
    if fighter.holds(weapon):
        return f"{fighter.name} already has {weapon.name} in hand."
    return why_not_spend(fighter, DRAW_COST, "Drawing a weapon")


def draw(fight: NovusFight, fighter: Fighter, weapon: Weapon) -> None:
    """Take a weapon in hand, putting away what was there."""
    check_on_sheet(fighter, fighter.sheet.weapons, weapon, weapon.name)
    fight.refuse(why_not_draw(fight, fighter, weapon))
    spend(fighter, DRAW_COST)
    take_in_hand(fight, fighter, weapon, DRAWN)


def take_in_hand(fight: NovusFight, fighter: Fighter, weapon: Weapon, how: str) -> None:
    fighter.in_hand = fighter.sheet.weapons[weapon.slot]  # As its ordinary use.
    tell(fight, fighter, fighter.in_hand, how)


def why_not_reload(fight: NovusFight, fighter: Fighter, weapon: Weapon) -> str:
    if not fighter.holds(weapon):
        return f"{fighter.name} must have {weapon.name} in hand to reload it."
    if is_loaded(fighter, weapon):
        return f"{weapon.name} needs no reloading."
    if can_reload(fighter, weapon):
        return ""
    rule = why_not_spend(fighter, to_reload(fighter, weapon), "Reloading")
    return f"{rule} It runs over only if it takes a whole round's points."


def can_reload(fighter: Fighter, weapon: Weapon) -> bool:
    return 0 < to_reload(fighter, weapon) <= fighter.points or 0 < fighter.whole <= fighter.points


def reload(fight: NovusFight, fighter: Fighter, weapon: Weapon) -> None:
    """All at once, or else with a whole round's points, and the rest later."""
    check_on_sheet(fighter, fighter.sheet.weapons, weapon, weapon.name)
    fight.refuse(why_not_reload(fight, fighter, weapon), can_force=not is_loaded(fighter, weapon))
    carried = fighter.carried[weapon.slot]
    points = max(1, min(fighter.points, carried.to_reload))
    spend(fighter, points)
    carried.to_reload -= points
    tell(fight, fighter, weapon, RELOADING if carried.to_reload else RELOADED)


def release(fighter: Fighter, weapon: Weapon, keeps_load: bool) -> None:
    """What attacking does to the weapon itself."""
    if weapon.reload > 0 and not keeps_load:
        fighter.carried[weapon.slot].to_reload = weapon.reload
    if weapon.uses != ENDLESS:
        fighter.carried[weapon.slot].used += 1
    if weapon.slot == fighter.sheet.off_hand:
        fighter.off_hand_used = True
    if weapon.thrown and not weapon.natural:
        fighter.carried[weapon.slot].count -= 1
        if not fighter.owns(weapon):
            empty_hand(fighter, weapon)


def empty_hand(fighter: Fighter, weapon: Weapon) -> None:
    if fighter.in_hand is not None and fighter.in_hand.slot == weapon.slot:
        fighter.in_hand = None


def can_be_disarmed(fighter: Fighter) -> bool:
    weapon = fighter.in_hand
    return weapon is not None and not weapon.natural and not weapon.worn


def disarm(fight: NovusFight, fighter: Fighter) -> None:
    weapon = fighter.in_hand
    if weapon is not None:
        carried = fighter.carried[weapon.slot]
        carried.count -= 1
        carried.dropped += 1
        carried.lies_at = fighter.at
        fighter.in_hand = None
        tell(fight, fighter, weapon, DROPPED)


def lies_near(fighter: Fighter, weapon: Weapon) -> bool:
    if weapon.natural:
        return False
    carried = fighter.carried[weapon.slot]
    return carried.dropped > 0 and gap_to(fighter, carried.lies_at) <= 1


def can_reach(fight: NovusFight, fighter: Fighter, weapon: Weapon) -> bool:
    """One that it has dropped, with no thin wall between."""
    board = fight.board
    return lies_near(fighter, weapon) and (
        board is None
        or board.reaches(fighter.at, fighter.carried[weapon.slot].lies_at, 1, fighter.size)
    )


def why_not_pick_up(fight: NovusFight, fighter: Fighter, weapon: Weapon) -> str:
    if not can_reach(fight, fighter, weapon):
        return f"{weapon.name} isn't lying within reach of {fighter.name}."
    return why_not_spend(fighter, fight.house.pick_up_cost, "Picking up a weapon")


def pick_up(fight: NovusFight, fighter: Fighter, weapon: Weapon) -> None:
    """Take a dropped weapon back in hand."""
    check_on_sheet(fighter, fighter.sheet.weapons, weapon, weapon.name)
    is_near = can_reach(fight, fighter, weapon)
    fight.refuse(why_not_pick_up(fight, fighter, weapon), can_force=is_near)
    spend(fighter, fight.house.pick_up_cost)
    carried = fighter.carried[weapon.slot]
    carried.dropped -= 1
    carried.count += 1
    take_in_hand(fight, fighter, weapon, PICKED_UP)


def break_weapon(fight: NovusFight, fighter: Fighter, weapon: Weapon) -> None:
    fighter.carried[weapon.slot].broken += 1
    if not weapon.thrown:  # One that was thrown is gone already.
        fighter.carried[weapon.slot].count -= 1
        empty_hand(fighter, weapon)
    tell(fight, fighter, weapon, BROKEN)
