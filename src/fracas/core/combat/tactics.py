"""How the computer plays a combatant, and ways to pick an enemy that suit any game."""

from collections.abc import Callable
from typing import Any, Final, Generic, final

from mypy_extensions import mypyc_attr

from fracas.core.combat.combatant import GONE, NO_ONE, gap
from fracas.core.combat.fight import C, F, Fight
from fracas.core.combat.side import weaker
from fracas.core.combat.ways import arrives, route
from fracas.core.dice.source import Chooser
from fracas.core.map.grid import NO_DIRECTION, Square, direction_of
from fracas.core.map.search import Passing

# Weighing everyone on every turn would make a big fight quadratic.
MOST_WEIGHED: Final = 6
MOST_LOOKED_AT: Final = 24
# One who has no way to this many of the nearest is taken to have none to the rest.
MOST_FAILURES: Final = 2


@mypyc_attr(allow_interpreted_subclasses=True)
class Tactics(Chooser, Generic[F, C]):
    """Each combatant gets a new one for each fight, so it may remember what it likes."""

    def take_turn(self, fight: F, me: C) -> None:
        raise NotImplementedError

    def bide_time(self, fight: F, me: C) -> None:
        """In place of `take_turn`, when no enemy is up but a wave is due."""

    @final
    def play(self, fight: F, me: C) -> None:
        if not fight.is_eventful or fight.has_enemies(me):
            self.take_turn(fight, me)
        else:
            self.bide_time(fight, me)


TacticsFactory = Callable[[], Tactics[Any, Any]]


def weakest_enemy(fight: Fight[C], me: C) -> C:
    found: C | None = None
    for number, side in enumerate(fight.sides):
        if number != me.side:
            weakest = side.weakest()
            if weakest is not None and (found is None or weaker(weakest, found)):
                found = weakest
    assert found is not None, "a fight that isn't decided has an enemy up"
    return found


def nearest(me: C, others: list[C]) -> C | None:
    found: C | None = None
    for other in others:
        if other is not me and (found is None or gap(me, other) < gap(me, found)):
            found = other
    return found


def nearest_enemy(fight: Fight[C], me: C) -> C:
    """The nearest that the walls leave a way to, if there is one."""
    enemies = fight.enemies(me)
    if fight.board is None:
        return fight.nearest_enemies(me, 1, me.at)[0] if fight.has_places else enemies[0]
    grid, found = fight.board.grid, fight.nearest_enemies(me, 1, me.at)[0]
    if grid.connects(me.at, found.at):
        return found
    return nearest(me, [each for each in enemies if grid.connects(me.at, each.at)]) or enemies[0]


def shortlist(fight: Fight[C], me: C) -> list[C]:
    """A few enemies worth weighing: the nearest or one of each kind, and the weakest."""
    enemies = fight.enemies(me)
    if len(enemies) <= MOST_WEIGHED:
        return enemies
    if not fight.has_places:
        few = one_of_each(enemies)
    else:
        few = fight.nearest_enemies(me, MOST_WEIGHED, me.at)
    weakest = weakest_enemy(fight, me)
    if weakest not in few:
        few.append(weakest)
    return few


def one_of_each(others: list[C]) -> list[C]:
    """The weakest of each `count`, among the first listed."""
    few: list[C] = []
    for place, other in enumerate(others):
        if place == MOST_LOOKED_AT:
            break
        if few and few[-1].entrant.sheet is other.entrant.sheet:
            if other.health < few[-1].health:
                few[-1] = other
        elif len(few) < MOST_WEIGHED:
            few.append(other)
    return few


def way_to(
    fight: Fight[C], me: C, target: C, reach: int, passing: Passing
) -> tuple[C, list[Square]]:
    """A path into reach of the target, or if that is barred, of the enemy fewest steps away."""
    board, path = fight.board, route(fight, me, target, reach, passing)
    if board is None or arrives(fight, me, path, target, reach):
        return target, path
    if len(path) >= passing.enough and board.is_far(me.at, target.at, passing):
        return target, path
    found, failures = False, 0
    for enemy in shortlist(fight, me):
        if failures == MOST_FAILURES:
            break
        if enemy is target or (found and gap(me, enemy) - reach >= len(path)):
            continue
        if gap(me, enemy) > reach and not board.has_room(enemy.at, reach, enemy.size):
            continue
        way = route(fight, me, enemy, reach, passing)
        if not arrives(fight, me, way, enemy, reach):
            failures += 1
        elif not found or len(way) < len(path):
            target, path, found = enemy, way, True
    return target, path


def facing(fight: Fight[C], me: C) -> int:
    """Toward the enemy it last attacked, or the way it last moved, or its nearest enemy."""
    if me.last_attacked != NO_ONE:
        last = fight.combatants[me.last_attacked]
        if last.state != GONE and last.at != me.at:
            return direction_of(me.at, last.at)
    if me.heading != NO_DIRECTION:
        return me.heading
    near = fight.nearest_enemies(me, 1, me.at)
    return direction_of(me.at, near[0].at) if near else NO_DIRECTION
