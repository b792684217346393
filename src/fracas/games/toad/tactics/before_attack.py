"""What any tactics must do before an attack can be made."""

from typing import Final

from fracas.core.abilities.resistance import USUAL, halves_taken
from fracas.core.combat import ways
from fracas.core.combat.combatant import gap, is_in_play
from fracas.core.combat.conditions import HIDDEN
from fracas.core.combat.footwork import Footwork
from fracas.core.combat.orders import ordered_target
from fracas.core.combat.tactics import nearest, way_to
from fracas.core.map.grid import Square
from fracas.core.map.search import Passing
from fracas.games.toad.rules.actions import why_not_act
from fracas.games.toad.rules.aim import band_at, band_of, farthest, why_barred
from fracas.games.toad.rules.check import is_hampered_by_water
from fracas.games.toad.rules.movement import (
    NoPassing,
    doors_beside,
    open_door,
    rising_score,
    steps_at,
    steps_left,
    walk,
    why_not_move,
    why_not_open,
)
from fracas.games.toad.state.blow import OUT_OF_RANGE
from fracas.games.toad.state.conditions import KNOCKED_DOWN
from fracas.games.toad.state.fight import ToadFight
from fracas.games.toad.state.fighter import Fighter
from fracas.games.toad.state.sheet import RUNNING, SPRINTING, Weapon
from fracas.games.toad.tactics.estimates import attack_worth, main_weapon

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
    if target is not None and not target.up and not could_finish(fight, me, target):
        target = ordered_target(fight, me, False)
    return nearest(me, foes) if target is not None and target.has(HIDDEN) else target


def could_finish(fight: ToadFight, me: Fighter, fallen: Fighter) -> bool:
    weapon = first_weapon(me)
    if fight.subdues(me, fallen) or why_barred(fight, me, fallen, weapon):
        return False
    return weapon.damage.tear * halves_taken(fallen, weapon.tags) >= USUAL


def could_get_up(fight: ToadFight, me: Fighter) -> bool:
    return me.has(KNOCKED_DOWN) and rising_score(fight, me).total > 0


def is_able(fight: ToadFight, me: Fighter) -> bool:
    """Whether it still has its action, after a move that may have met a hazard."""
    return me.up and not why_not_act(me) and not fight.decided


def in_range(fight: ToadFight, me: Fighter, target: Fighter, weapon: Weapon) -> bool:
    """And free to attack."""
    if fight.is_eventful:
        is_open = is_in_play(target) and not why_barred(fight, me, target, weapon)
        if not (is_open and me.owns(weapon) and is_able(fight, me)):
            return False
    return not fight.has_places or band_of(fight, me, target, weapon) != OUT_OF_RANGE


def band_after_a_walk(fight: ToadFight, me: Fighter, target: Fighter, weapon: Weapon) -> int:
    """A guess, which supposes that the way is straight and leads to a clear line."""
    if not fight.has_places or why_not_move(me) or not has_a_way(fight, me, target):
        return band_of(fight, me, target, weapon)
    return band_at(fight.house, weapon, gap(me, target) - steps_left(fight, me))


def worth_from_here(fight: ToadFight, me: Fighter, target: Fighter, weapon: Weapon) -> int:
    """An attack's, after a walk. One that is out of range even then counts for less."""
    if fight.is_eventful and why_barred(fight, me, target, weapon):
        return 0
    if not fight.has_places:
        return attack_worth(fight, me, target, weapon, 0)
    band = band_after_a_walk(fight, me, target, weapon)
    if band != OUT_OF_RANGE:
        return attack_worth(fight, me, target, weapon, band)
    can_close = has_a_way(fight, me, target) and not why_not_move(me)
    return attack_worth(fight, me, target, weapon, 0) // 3 if can_close else 0


def has_a_way(fight: ToadFight, me: Fighter, target: Fighter) -> bool:
    return fight.board is None or fight.board.grid.connects(me.at, target.at)


def short_search(fight: ToadFight, me: Fighter, dread: int = 0) -> NoPassing:
    passing = NoPassing(fight, me)
    passing.patience = PATIENCE
    passing.enough = steps_at(fight, me, SPRINTING) + 1
    passing.opens_doors, passing.dread = True, dread
    return passing


def advance(fight: ToadFight, me: Fighter, path: list[Square], dread: int = 0) -> None:
    """Walk as much of a path as it has the steps for, stopping to open each door."""
    if not path or not me.up or why_not_move(me):
        return
    board = fight.board
    path = ways.shorten(fight, path, steps_left(fight, me), short_search(fight, me, dread))
    if board is not None and (doors := board.shut_doors_along(me.at, path, me.size)):
        steps, before = 0, me.at
        while not board.shut_doors_along(before, [path[steps]], me.size):
            steps, before = steps + 1, path[steps]
        if board.fits(before, me.size, me.index):
            walk(fight, me, path[:steps])
            can_go_on = me.up and me.at == before and not why_not_open(fight, me)
            if can_go_on and doors[0] in doors_beside(fight, me):
                open_door(fight, me, doors[0])
                advance(fight, me, path[steps:], dread)
            return
    walk(fight, me, path)


def open_held_door(fight: ToadFight, me: Fighter, target: Fighter, reach: int) -> None:
    """On the way to the target. No path goes through it, so `advance` would leave it shut."""
    door = None if fight.board is None else fight.board.held_door(me.at, me.size, me.side)
    if door is None or not me.up or fight.reaches(me, target, reach):
        return
    if not why_not_open(fight, me):
        open_door(fight, me, door)


class ToadFootwork(Footwork[ToadFight, Fighter]):
    def shoots(self, one: Fighter) -> bool:
        weapon = main_weapon(one)
        for spell in one.sheet.spells:
            if spell.weapon.range > 0 and spell.weapon.damage.wear >= weapon.damage.wear:
                return True
        return weapon.range > 0

    def could_shoot(self, one: Fighter) -> bool:
        for weapon in one.sheet.weapons:
            if weapon.range > 0 and weapon.blast is None and one.owns(weapon):
                return True
        return self.shoots(one)

    def lunge(self, fight: ToadFight, one: Fighter) -> int:
        return one.sheet.steps + main_weapon(one).reach

    def dash(self, fight: ToadFight, one: Fighter) -> int:
        return steps_at(fight, one, RUNNING) + main_weapon(one).reach + 1

    def passing(self, fight: ToadFight, me: Fighter) -> Passing:
        return short_search(fight, me, ways.DREAD)

    def go(self, fight: ToadFight, me: Fighter, path: list[Square]) -> None:
        advance(fight, me, path, ways.DREAD)

    def minds_water(self, me: Fighter) -> bool:
        return is_hampered_by_water(me)


FOOTWORK: Final = ToadFootwork()


def close_in(fight: ToadFight, me: Fighter, target: Fighter, weapon: Weapon) -> Fighter:
    """Walk into range. Returns the target, or another enemy if the way to that one is barred."""
    if why_not_move(me):
        return within_reach(fight, me, target, weapon)
    reach = farthest(fight.house, weapon)
    open_held_door(fight, me, target, reach)
    other, path = way_to(fight, me, target, reach, short_search(fight, me))
    advance(fight, me, path)
    open_held_door(fight, me, other, reach)
    if other.has(HIDDEN):
        return within_reach(fight, me, target, weapon)
    return other if path else within_reach(fight, me, other, weapon)


def come_within(fight: ToadFight, me: Fighter, target: Fighter, reach: int, dread: int = 0) -> None:
    if fight.has_places and not why_not_move(me) and not fight.reaches(me, target, reach):
        path = ways.route(fight, me, target, reach, short_search(fight, me, dread))
        advance(fight, me, path, dread)


def within_reach(fight: ToadFight, me: Fighter, target: Fighter, weapon: Weapon) -> Fighter:
    """For one who can't get any nearer: the target if it is in range, or else the nearest."""
    if in_range(fight, me, target, weapon):
        return target
    near = fight.nearest_seen(me, 1, me.at)
    return near[0] if near else target
