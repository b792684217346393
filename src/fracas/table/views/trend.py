"""Each side's chance of winning through a fight, worked out from the states that it saved."""

from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from zlib import crc32

from fracas.table.state.live_fight import Journal
from fracas.table.storage.save import Save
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


def moments_of(journal: Journal) -> list[Moment]:
    """The present, and evenly spaced steps before it. Most stay the same as the fight goes on."""
    with journal.reading():
        steps = journal.save.packed_commands(journal.cursor.head)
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
    with closing(Save(path)) as save:
        journal = Journal(save)
        if moment not in moments_of(journal):
            return None
        with journal.reading():
            journal.cursor.head = min(moment.step, journal.cursor.head)
            stage = journal.stage()
        wins = chances_to_win(stage)
    sides = dict.fromkeys(each.entrant.side for each in stage.fight.combatants)
    chances = {side: wins[side] / wins.total() for side in sides}
    return Point(moment.step, stage.fight.round, chances)
