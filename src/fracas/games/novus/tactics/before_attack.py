"""The steps that any tactics must take before an attack can be made."""

from typing import Final

from mypy_extensions import i64

from fracas.core.abilities.actions import struggle, why_not_struggle
from fracas.core.combat.combatant import check_on_sheet
from fracas.core.combat.encounter import HOLD
from fracas.core.combat.footwork import Footwork
from fracas.core.combat.tactics import way_to
from fracas.core.combat.ways import DREAD, route, suit
from fracas.core.map.grid import Square
from fracas.core.map.search import Passing
from fracas.games.novus.rules.action_points import DRAW_COST, POINTS_A_ROUND, STAND_COST
from fracas.games.novus.rules.movement import (
    A_RUN,
    flee,
    is_stranded,
    open_door,
    set_out,
    squares_in,
    stand_up,
    why_not_move,
    why_not_open,
)
from fracas.games.novus.rules.weapons import (
    can_reach,
    can_reload,
    draw,
    is_loaded,
    pick_up,
    range_of,
    reload,
)
from fracas.games.novus.state.conditions import PRONE
from fracas.games.novus.state.fight import NovusFight
from fracas.games.novus.state.fighter import Fighter
from fracas.games.novus.state.sheet import Weapon
from fracas.games.novus.tactics.estimates import SURE, spell_threat, usual_weapon

# A search for a way through a crowd gives up after being turned back this often.
PATIENCE: Final = 40


def can_use(fight: NovusFight, me: Fighter, weapon: Weapon) -> bool:
    """Now, or once it is in hand and loaded."""
    is_usable = me.can_wield(weapon) and me.has_use_of(weapon)
    return is_usable and (me.owns(weapon) or can_reach(fight, me, weapon))


def points_to_take(fight: NovusFight, me: Fighter, weapon: Weapon) -> i64:
    if me.holds(weapon):
        return 0
    if me.owns(weapon):
        return DRAW_COST
    return fight.house.pick_up_cost


def get_up(fight: NovusFight, me: Fighter) -> None:
    if me.has(PRONE.name) and me.points >= STAND_COST:
        stand_up(fight, me)


def break_free(fight: NovusFight, me: Fighter) -> None:
    if me.is_held() and not why_not_struggle(fight, me):
        struggle(fight, me)


def leave(fight: NovusFight, me: Fighter) -> bool:
    """Flee, once it is up and free. False if it is neither gone nor has spent anything on that."""
    break_free(fight, me)
    get_up(fight, me)
    flee(fight, me)
    return me.has_acted or not me.up


def make_ready(fight: NovusFight, me: Fighter, weapon: Weapon) -> None:
    """Get a weapon in hand and loaded, as far as the points go."""
    if not me.holds(weapon):
        check_on_sheet(me, me.sheet.weapons, weapon, weapon.name)
        if me.points < points_to_take(fight, me, weapon):
            return
        if me.owns(weapon):
            draw(fight, me, weapon)
        else:
            pick_up(fight, me, weapon)
    reload_in_hand(fight, me)


def reload_in_hand(fight: NovusFight, me: Fighter) -> None:
    weapon = me.in_hand
    if weapon is not None and not is_loaded(me, weapon) and can_reload(me, weapon):
        reload(fight, me, weapon)


def short_search(fight: NovusFight, me: Fighter, dread: int) -> Passing:
    passing = suit(Passing(), me)
    passing.patience = PATIENCE
    passing.enough = squares_in(fight, me, me.points)
    passing.opens_doors = True
    passing.dread = dread
    return passing


class NovusFootwork(Footwork[NovusFight, Fighter]):
    def shoots(self, one: Fighter) -> bool:
        weapon = one.sheet.weapons[0]
        return not weapon.melee or spell_threat(one) > weapon.damage * SURE

    def could_shoot(self, one: Fighter) -> bool:
        for weapon in one.sheet.weapons:
            if not weapon.melee and not weapon.thrown and one.owns(weapon):
                return True
        return self.shoots(one)

    def lunge(self, fight: NovusFight, one: Fighter) -> int:
        weapon = usual_weapon(one)
        moves = A_RUN * max(0, POINTS_A_ROUND - weapon.cost + fight.leeway)
        return squares_in(fight, one, moves) + fight.squares(weapon.reach)

    def passing(self, fight: NovusFight, me: Fighter) -> Passing:
        return short_search(fight, me, DREAD)

    def go(self, fight: NovusFight, me: Fighter, path: list[Square]) -> None:
        if path and not why_not_move(fight, me):
            set_out(fight, me, path, self.passing(fight, me))


FOOTWORK: Final = NovusFootwork()


def give_ground(fight: NovusFight, me: Fighter, moves: int, must_escape: bool) -> None:
    if fight.has_places and moves > 0 and me.stance != HOLD and me.up:
        steps = squares_in(fight, me, moves)
        FOOTWORK.go(fight, me, FOOTWORK.way_back(fight, me, steps, None, 0, must_escape))


def would_go_back_and_forth(me: Fighter) -> bool:
    return me.moves_made > 0 and me.attacks_made == 0


def skirmish_back(fight: NovusFight, me: Fighter) -> None:
    if not would_go_back_and_forth(me):
        give_ground(fight, me, me.points, must_escape=False)


def go_toward(fight: NovusFight, me: Fighter, other: Fighter, reach: int, dread: int) -> None:
    """Until it is within that many squares."""
    get_up(fight, me)
    if fight.has_places and me.stance != HOLD and not why_not_move(fight, me):
        passing = short_search(fight, me, dread)
        set_out(fight, me, route(fight, me, other, reach, passing), passing)


def open_held_door(fight: NovusFight, me: Fighter) -> None:
    """No path goes through it, so `set_out` would leave it shut."""
    door = None if fight.board is None else fight.board.held_door(me.at, me.size, me.side)
    if door is not None and me.up and not why_not_open(fight, me, door):
        open_door(fight, me, door)


def close_in(
    fight: NovusFight, me: Fighter, target: Fighter, weapon: Weapon, is_wary: bool = False
) -> Fighter:
    """Move into range. Returns the target, or another enemy if the way to that one is barred."""
    if not fight.has_places or me.points == 0 or me.has(PRONE.name):
        return target
    reach = fight.squares(range_of(fight, weapon))
    if fight.reaches(me, target, reach):
        return target
    break_free(fight, me)
    if me.stays_put() or is_stranded(fight, me):
        return target
    open_held_door(fight, me)
    passing = short_search(fight, me, DREAD if is_wary else 0)
    target, path = way_to(fight, me, target, reach, passing)
    if is_wary and not weapon.melee:
        path = FOOTWORK.behind_the_front(fight, me, path)
    set_out(fight, me, path, passing)
    if not fight.reaches(me, target, reach):
        open_held_door(fight, me)
    return target
