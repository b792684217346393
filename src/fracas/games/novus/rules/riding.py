"""Riding, getting on and off, and mounts that have sheets of their own."""

from fracas.core.combat.combatant import NO_ONE
from fracas.core.text.names import fold
from fracas.games.novus.events import Mounted
from fracas.games.novus.rules.action_points import MOVE_COST, spend, why_not_spend
from fracas.games.novus.rules.movement import knock_prone
from fracas.games.novus.rules.rolls import use_skill
from fracas.games.novus.state.conditions import PRONE
from fracas.games.novus.state.fight import NovusFight
from fracas.games.novus.state.fighter import Fighter


def find_steed(rider: Fighter, everyone: list[Fighter]) -> None:
    """The first of that name that has no rider yet."""
    name = fold(rider.sheet.rides)
    for one in everyone:
        is_free = one.rider == NO_ONE and not one.sheet.mount
        if is_free and name in (fold(one.entrant.name), fold(one.entrant.stem)):
            rider.steed, one.rider = one.index, rider.index
            return


def control_mount(fight: NovusFight, rider: Fighter) -> bool:
    """A rider's turn opens with a Riding roll, unless the mount is trained for war."""
    if not rider.mounted or rider.sheet.steady_mount:
        return True
    return use_skill(fight, rider, "riding", fight.house.riding_tn)


def throw_if_fallen(fight: NovusFight, rider: Fighter) -> None:
    steed = fight.combatants[rider.steed]
    if rider.mounted and rider.up and (not steed.up or steed.has(PRONE.name)):
        rider.mounted = False
        knock_prone(fight, rider)


def why_not_mount(fight: NovusFight, rider: Fighter) -> str:
    if rider.mounted or not rider.sheet.mount:
        return f"{rider.name} {'is mounted already' if rider.mounted else 'has no `mount`'}."
    if rider.is_grounded():
        return f"{rider.name} is {rider.exposure() or rider.lost_turn()}, and can't mount."
    if rider.steed != NO_ONE:
        steed = fight.combatants[rider.steed]
        if not steed.up or not fight.reaches(rider, steed, 1):
            return f"{steed.name} has to be up, and beside {rider.name}."
    return why_not_spend(rider, MOVE_COST, "Mounting")


def mount(fight: NovusFight, rider: Fighter) -> None:
    fight.refuse(why_not_mount(fight, rider), can_force=rider.sheet.mount != "")
    change_seat(fight, rider, True)


def why_not_dismount(fight: NovusFight, rider: Fighter) -> str:
    if not rider.mounted:
        return f"{rider.name} isn't mounted."
    if rider.is_held():
        return f"{rider.name} is held, and can't dismount."
    return why_not_spend(rider, MOVE_COST, "Dismounting")


def dismount(fight: NovusFight, rider: Fighter) -> None:
    fight.refuse(why_not_dismount(fight, rider), can_force=rider.mounted)
    change_seat(fight, rider, False)


def change_seat(fight: NovusFight, rider: Fighter, mounted: bool) -> None:
    spend(rider, MOVE_COST)
    rider.mounted = mounted
    rider.moves_made += 1
    rider.feet_left, rider.walks_on = 0, False
    if fight.log.kept:
        fight.log.add(Mounted(rider.name, mounted))
