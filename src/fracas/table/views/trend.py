"""Each side's chance of winning through a fight, worked out from the states that it saved."""

from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from zlib import crc32

from fracas.table.state.saved_fight import SavedFight
from fracas.table.views.forecast import chances_to_win

MOST_POINTS = 32


@dataclass(frozen=True)
class Moment:
    step: int
    checksum: int  # Of the steps so far, since `undo` lets others take their numbers.


@dataclass(frozen=True)
class Point:
    step: int
    round: int
    chances: dict[str, float]


def moments_of(saved: SavedFight) -> list[Moment]:
    """The present, and evenly spaced steps before it. Most stay the same as the fight goes on."""
    with saved.reading():
        steps = saved.packed_steps()
    stride = 1
    while len(steps) > stride * MOST_POINTS:
        stride *= 2
    moments, checksum = [], 0
    for step, packed in enumerate(steps):
        checksum = crc32(packed, checksum)
        if step % stride == 0 or step == len(steps) - 1:
            moments.append(Moment(step, checksum))
    return moments


def point_at(path: Path, moment: Moment) -> Point | None:
    """For another process to run. None if that moment has been undone since."""
    with closing(SavedFight(path)) as saved:
        if moment not in moments_of(saved):
            return None
        with saved.reading():
            saved.cursor.head = min(moment.step, saved.cursor.head)
            work = saved.working_copy()
        wins = chances_to_win(work)
    sides = dict.fromkeys(each.entrant.side for each in work.fight.combatants)
    chances = {side: wins[side] / wins.total() for side in sides}
    return Point(moment.step, work.fight.round, chances)
