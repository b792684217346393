"""Where to stand: at a post, behind a friend, or out of an enemy's reach."""

from typing import Final, Generic

from fracas.core.combat.combatant import NO_ONE, gap, gap_to
from fracas.core.combat.conditions import HIDDEN
from fracas.core.combat.encounter import HOLD, SKIRMISH
from fracas.core.combat.fight import C, F
from fracas.core.combat.orders import charge_of
from fracas.core.combat.ways import along_line, route, shorten
from fracas.core.map.board import Board
from fracas.core.map.grid import WATER, Square, direction_of, distance, line, neighbor
from fracas.core.map.search import Passing, exits_from

NO_PATH: Final[list[Square]] = []
AWAY: Final = [0, 1, 7, 2, 6]  # Turns from straight back.
MOST_FEARED: Final = 3
IN_REACH: Final = 100  # Being so is as bad as being this many squares nearer.
LEASH: Final = 2  # The squares that a guard will go from its charge.
WIDEST_DOORWAY: Final = 3
# Past these, the enemy isn't coming, or there are too many to keep in order.
ROUNDS_TO_WAIT: Final = 4
MOST_IN_A_BAND: Final = 12


class Footwork(Generic[F, C]):
    """A game says how its fighters move and how far they strike. It keeps no state."""

    def shoots(self, one: C) -> bool:
        """Whether it does its fighting from a distance."""
        raise NotImplementedError

    def could_shoot(self, one: C) -> bool:
        """If only with its second weapon. Such a one needn't come to those who wait for it."""
        raise NotImplementedError

    def lunge(self, fight: F, one: C) -> int:
        """From how many squares away it could move up and strike in one turn."""
        raise NotImplementedError

    def dash(self, fight: F, one: C) -> int:
        """The same, at a run."""
        return self.lunge(fight, one)

    def passing(self, fight: F, me: C) -> Passing:
        raise NotImplementedError

    def go(self, fight: F, me: C, path: list[Square]) -> None:
        """As far along it as the turn allows."""
        raise NotImplementedError

    def minds_water(self, me: C) -> bool:
        return not me.is_flying

    # Posts

    def takes_post(self, fight: F, me: C, may_wait: bool) -> bool:
        """Goes to any that its stance calls for. True if it is then to stay there this turn."""
        if me.stance == HOLD:
            return True
        if me.stance:
            charge = charge_of(fight, me)
            return charge is not None and self.stands_by(fight, me, charge)
        return may_wait and self.awaits_them(fight, me)

    def stands_by(self, fight: F, me: C, charge: C) -> bool:
        """Between its charge and the nearest enemy, until one comes near enough to go at."""
        near = self.nearest_seen(fight, me, 1, charge.at)
        if near and gap(near[0], charge) <= LEASH:
            return False
        passing, board = self.passing(fight, me), fight.board
        if near and board is not None and charge.size == 1:
            front = neighbor(charge.at, direction_of(charge.at, near[0].at))
            if board.is_open(front) and is_safe_for(board, me, front):
                self.go(fight, me, board.route(me.at, me.side, front, 0, passing))
                return True
        self.go(fight, me, route(fight, me, charge, 1, passing))
        return True

    def awaits_them(self, fight: F, me: C) -> bool:
        """A side that gains by waiting holds a doorway, or else screens those who shoot."""
        if not self.gains_by_waiting(fight, me):
            return False
        near = self.nearest_seen(fight, me, 1, me.at)
        if not near or gap(me, near[0]) <= self.dash(fight, me):
            return False
        foe, board, passing = near[0], fight.board, self.passing(fight, me)
        if board is not None and doorway_at(board, me.at):
            return True
        path = route(fight, me, foe, 1, passing)
        if board is not None:
            for square in path[: (len(path) + 1) // 2]:
                free = [each for each in doorway_at(board, square) if is_safe_for(board, me, each)]
                if free:
                    self.go(fight, me, board.route(me.at, me.side, free[0], 0, passing))
                    return True
        gaps = [gap(each, foe) for each in fight.allies(me) if self.shoots(each)]
        if gaps:
            self.go(fight, me, path[: max(0, gap(me, foe) - min(gaps) + LEASH)])
        return True

    def gains_by_waiting(self, fight: F, me: C) -> bool:
        """Until the first blow in melee. A power might catch them all where they stood."""
        if fight.round > ROUNDS_TO_WAIT or fight.encounter.scenario.goals or self.shoots(me):
            return False
        if self.lead_in_shooters(fight, me) <= 0:
            return False
        must_come = False
        for enemy in fight.enemies(me):
            has_closed = enemy.last_attacked != NO_ONE and not self.shoots(enemy)
            if has_closed or enemy.entrant.abilities.powers:
                return False
            must_come = must_come or not self.could_shoot(enemy)
        return must_come

    # Those who shoot

    def lead_in_shooters(self, fight: F, me: C) -> int:
        """How many more its side has than the others. In a big fight, that isn't looked into."""
        allies, enemies = fight.allies(me), fight.enemies(me)
        if max(len(allies), len(enemies)) > MOST_IN_A_BAND:
            return -1
        ours = len([each for each in allies if self.shoots(each)])
        return ours - len([each for each in enemies if self.shoots(each)])

    def those_in_front(self, fight: F, me: C) -> list[C]:
        """The friends that one who shoots can leave the melee to."""
        allies = fight.allies(me)
        if len(allies) > MOST_IN_A_BAND or not self.shoots(me):
            return []
        return [e for e in allies if not self.shoots(e) and e.stance != HOLD and not e.lost_turn()]

    def behind_the_front(self, fight: F, me: C, path: list[Square]) -> list[Square]:
        """As much of a path as leaves one of those nearer to the enemy. A goal can't wait."""
        if me.stance or fight.round > 2 * ROUNDS_TO_WAIT or fight.encounter.scenario.goals:
            return path
        front = self.those_in_front(fight, me)
        near = self.nearest_seen(fight, me, 1, path[-1]) if front and path else []
        if near:
            least = min([gap(each, near[0]) for each in front])
            for steps, square in enumerate(path):
                if gap_to(near[0], square) <= least:
                    return path[:steps]
        return path

    def way_back(
        self, fight: F, me: C, steps: int, mark: C | None, reach: int, must_escape: bool
    ) -> list[Square]:
        """Straight away from those who could come up and strike, keeping any mark in reach.

        If it `must_escape`, a way that leaves it within reach of all the same ones is none.
        """
        if steps <= 0:
            return NO_PATH
        peril = Peril()
        for each in self.nearest_seen(fight, me, MOST_FEARED, me.at):
            if not self.shoots(each) or (mark is None and not must_escape):
                lunge = self.lunge(fight, each)
                peril.add(each.at, (2 * lunge if me.stance == SKIRMISH else lunge) + each.size - 1)
        least = peril.at(me.at)
        if least == 0:
            return NO_PATH
        least -= IN_REACH * int(must_escape)
        best, passing = NO_PATH, self.passing(fight, me)
        for turn in AWAY:
            path = self.ray(fight, me, peril.enemies[0], turn, steps, passing)
            for count, square in enumerate(path):
                here = peril.at(square)
                if here < least and (mark is None or has_in_reach(fight, me, square, mark, reach)):
                    best, least = path[: count + 1], here
            if least == 0:
                break
        return best

    def ray(
        self, fight: F, me: C, enemy: Square, turn: int, steps: int, passing: Passing
    ) -> list[Square]:
        board = fight.board
        if board is None:
            back = along_line(me, steps if me.at[0] >= enemy[0] else -steps)
            return shorten(fight, back, steps, passing) if turn == 0 else NO_PATH
        way, here, count = (direction_of(enemy, me.at) + turn) % 8, me.at, 0
        while count < steps and self.is_easy_step(board, me, here, way):
            here, count = neighbor(here, way), count + 1
            if board.is_a_stop(board.grid.number(here), me.side, passing):
                break
        return shorten(fight, line(me.at, way, count), steps, passing)

    def is_easy_step(self, board: Board, me: C, here: Square, way: int) -> bool:
        """To a free square that is no hazard, and no swim."""
        there = neighbor(here, way)
        if (exits_from(board, board.grid.number(here), me.size) >> way) & 1 == 0:
            return False
        if me.size == 1 and not board.grid.is_rough and not board.grid.doors:
            return board.is_free(there)
        if not is_safe_for(board, me, there) or board.shut_doors_along(here, [there], me.size):
            return False
        return board.grid.terrain_at(there) != WATER or not self.minds_water(me)

    def nearest_seen(self, fight: F, me: C, count: int, to: Square) -> list[C]:
        near: list[C] = fight.nearest_enemies(me, count, to)
        return [each for each in near if not each.has(HIDDEN)]


class Peril:
    """Some enemies, and how near to each is too near."""

    def __init__(self) -> None:
        self.enemies: list[Square] = []
        self.lunges: list[int] = []

    def add(self, enemy: Square, lunge: int) -> None:
        self.enemies.append(enemy)
        self.lunges.append(lunge)

    def at(self, square: Square) -> int:
        total = 0
        for place, enemy in enumerate(self.enemies):
            too_near = self.lunges[place] + 1 - distance(enemy, square)
            if too_near > 0:
                total += IN_REACH + too_near
        return total


def has_in_reach(fight: F, me: C, square: Square, mark: C, reach: int) -> bool:
    board = fight.board
    if board is None:
        return distance(square, mark.at) <= reach
    return board.reaches(square, mark.at, reach, me.size, mark.size)


def is_safe_for(board: Board, me: C, square: Square) -> bool:
    if not board.fits(square, me.size, me.index):
        return False
    return me.is_flying or not board.is_on_hazard(square, me.size)


def doorway_at(board: Board, square: Square) -> list[Square]:
    """The squares across a narrow place, this one first. None, if it isn't one."""
    if not board.grid.has_walls:
        return NO_PATH
    for way in (0, 2):
        across = [square]
        for side in (way, way + 4):
            last, here = square, neighbor(square, side)
            while len(across) <= WIDEST_DOORWAY and board.grid.allows_step(last, here):
                across.append(here)
                last, here = here, neighbor(here, side)
        if len(across) <= WIDEST_DOORWAY:
            return across
    return NO_PATH
