"""What any tactics must do before an attack can be made."""

from typing import Final

from fracas.core.combat.conditions import HIDDEN
from fracas.core.combat.tactics import nearest, ordered_target, way_to
from fracas.core.map.board import Board
from fracas.core.map.grid import distance
from fracas.games.toad.rules.aim import band_at, band_to, farthest
from fracas.games.toad.rules.movement import (
    NoPassing,
    rising_score,
    steps_at,
    steps_left,
    walk,
    why_not_move,
)
from fracas.games.toad.state.blow import OUT_OF_RANGE
from fracas.games.toad.state.conditions import KNOCKED_DOWN
from fracas.games.toad.state.fight import ToadFight
from fracas.games.toad.state.fighter import Fighter
from fracas.games.toad.state.sheet import SPRINTING, Weapon

# A search for a way through a crowd gives up after being turned back this often.
PATIENCE: Final = 12


def first_weapon(me: Fighter) -> Weapon:
    for weapon in me.sheet.weapons:
        if me.owns(weapon):
            return weapon
    raise AssertionError("everyone has bare hands")


def target_from_file(fight: ToadFight, me: Fighter, foes: list[Fighter]) -> Fighter | None:
    """The target that the encounter file calls for. Wear alone would finish no one."""
    can_finish = me.entrant.finishes_downed and first_weapon(me).damage.tear > 0
    target = ordered_target(fight, me, can_finish)
    return nearest(me, foes) if target is not None and target.has(HIDDEN) else target


def could_get_up(fight: ToadFight, me: Fighter) -> bool:
    return me.has(KNOCKED_DOWN) and rising_score(fight, me).total > 0


def in_range(fight: ToadFight, me: Fighter, target: Fighter, weapon: Weapon) -> bool:
    return fight.board is None or band_to(fight, me, target.at, weapon) != OUT_OF_RANGE


def band_after_a_walk(fight: ToadFight, me: Fighter, target: Fighter, weapon: Weapon) -> int:
    """A guess, which supposes that the way is straight and leads to a clear line."""
    if fight.board is None or why_not_move(me) or not fight.board.grid.connects(me.at, target.at):
        return band_to(fight, me, target.at, weapon)
    return band_at(fight.house, weapon, distance(me.at, target.at) - steps_left(fight, me))


def short_search(fight: ToadFight, me: Fighter) -> NoPassing:
    passing = NoPassing(fight, me)
    passing.patience = PATIENCE
    passing.enough = steps_at(fight, me, SPRINTING) + 1
    return passing


def close_in(
    fight: ToadFight, board: Board, me: Fighter, target: Fighter, weapon: Weapon
) -> Fighter:
    """Walk into range. Returns the target, or another enemy if the way to that one is barred."""
    if why_not_move(me):
        return within_reach(fight, me, target, weapon)
    reach = farthest(fight.house, weapon)
    other, path = way_to(fight, me, target, reach, short_search(fight, me))
    walk(fight, board, me, board.shorten(path, steps_left(fight, me)))
    if other.has(HIDDEN):
        return within_reach(fight, me, target, weapon)
    return other if path else within_reach(fight, me, other, weapon)


def within_reach(fight: ToadFight, me: Fighter, target: Fighter, weapon: Weapon) -> Fighter:
    """For one who can't get any nearer: the target if it is in range, or else the nearest."""
    if in_range(fight, me, target, weapon):
        return target
    near = fight.nearest_seen(me, 1, me.at)
    return near[0] if near else target
