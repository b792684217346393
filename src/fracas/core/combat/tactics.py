"""How the computer plays a combatant, and ways to pick an enemy that suit any game."""

from collections.abc import Callable
from typing import Any, Final, Generic

from mypy_extensions import mypyc_attr

from fracas.core.combat.combatant import GONE, NO_ONE, Combatant
from fracas.core.combat.encounter import NEAREST, RANDOM
from fracas.core.combat.fight import C, F, Fight
from fracas.core.combat.side import weaker
from fracas.core.dice.source import Chooser
from fracas.core.map.board import Board, Passing
from fracas.core.map.grid import NO_DIRECTION, Square, direction_of, distance

# Weighing everyone on every turn would make a big fight quadratic.
MOST_WEIGHED: Final = 6
# One who has no way to this many of the nearest is taken to have none to the rest.
MOST_FAILURES: Final = 2


@mypyc_attr(allow_interpreted_subclasses=True)
class Tactics(Chooser, Generic[F, C]):
    """Each combatant gets a new one for each fight, so it may remember what it likes."""

    def take_turn(self, fight: F, me: C) -> None:
        raise NotImplementedError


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
        if other is not me and (
            found is None or distance(me.at, other.at) < distance(me.at, found.at)
        ):
            found = other
    return found


def nearest_enemy(fight: Fight[C], me: C) -> C:
    """The nearest that the walls leave a way to, if there is one."""
    enemies = fight.enemies(me)
    if fight.board is None:
        return enemies[0]
    grid, found = fight.board.grid, fight.nearest_enemies(me, 1, me.at)[0]
    if grid.connects(me.at, found.at):
        return found
    return nearest(me, [each for each in enemies if grid.connects(me.at, each.at)]) or enemies[0]


def shortlist(fight: Fight[C], me: C) -> list[C]:
    """A few enemies worth weighing: the nearest or the first listed, and the weakest."""
    enemies = fight.enemies(me)
    if len(enemies) <= MOST_WEIGHED:
        return enemies
    if fight.board is None:
        few = enemies[:MOST_WEIGHED]
    else:
        few = fight.nearest_enemies(me, MOST_WEIGHED, me.at)
    weakest = weakest_enemy(fight, me)
    if weakest not in few:
        few.append(weakest)
    return few


def way_to(
    fight: Fight[C], board: Board, me: C, target: C, reach: int, passing: Passing
) -> tuple[C, list[Square]]:
    """A path into reach of the target, or if that is barred, of the enemy fewest steps away."""
    path = board.route(me.at, me.side, target.at, reach, passing)
    if board.reaches(path[-1] if path else me.at, target.at, reach):
        return target, path
    if len(path) >= passing.enough and board.is_far(me.at, target.at, passing):
        return target, path
    found, failures = False, 0
    for enemy in shortlist(fight, me):
        if failures == MOST_FAILURES:
            break
        if enemy is target or (found and distance(me.at, enemy.at) - reach >= len(path)):
            continue
        if distance(me.at, enemy.at) > reach and not board.has_room(enemy.at, reach):
            continue
        way = board.route(me.at, me.side, enemy.at, reach, passing)
        arrives = board.reaches(way[-1] if way else me.at, enemy.at, reach)
        failures += int(not arrives)
        if arrives and (not found or len(way) < len(path)):
            target, path, found = enemy, way, True
    return target, path


def ordered_target(fight: Fight[C], me: C, can_finish: bool = True) -> C | None:
    """The target that the encounter file calls for, or None if it leaves that to the tactics."""
    if me.entrant.finishes_downed and can_finish:
        for number, side in enumerate(fight.sides):
            if number != me.side:
                for fallen in side.down:
                    if fight.reaches(me, fallen, 1):
                        return fallen
    if me.entrant.targets == NEAREST:
        return nearest_enemy(fight, me)
    if me.entrant.targets == RANDOM:
        enemies = fight.enemies(me)
        return enemies[fight.source.pick(len(enemies))]
    return None


def wants_to_flee(me: Combatant) -> bool:
    share = me.entrant.flees_at
    return share > 0 and me.health / me.entrant.full_health <= share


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
