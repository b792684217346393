"""Holds each combination of a study against the first, fight by fight."""

from collections.abc import Mapping
from typing import Any

from fracas.analysis.questions.margins import margin, paired_margin
from fracas.analysis.running.outcomes import Marks

Values = Mapping[str, Any]


class Contrast:
    """One kind of mark, counted, and held against the first combination's for the same fights."""

    def __init__(self, first: bytearray) -> None:
        self.first = first
        self.fights = self.count = self.gained = self.lost = 0

    def take(self, marks: bytes) -> None:
        theirs = int.from_bytes(self.first[self.fights : self.fights + len(marks)])
        ours = int.from_bytes(marks)
        self.fights += len(marks)
        self.count += ours.bit_count()
        self.gained += (ours & ~theirs).bit_count()
        self.lost += (theirs & ~ours).bit_count()

    @property
    def difference(self) -> float:
        return (self.gained - self.lost) / self.fights

    @property
    def margin(self) -> float:
        return paired_margin(self.gained, self.lost, self.fights)


class Combination:
    def __init__(self, values: Values, first: "Combination | None") -> None:
        self.values = values
        self.is_first = first is None
        self.won: Contrast = Contrast(first.won.first if first else bytearray())
        self.died: Contrast = Contrast(first.died.first if first else bytearray())
        self.rounds = 0

    def take(self, marks: Marks) -> None:
        for contrast, each in ((self.won, marks.won), (self.died, marks.died)):
            if self.is_first:
                contrast.first += each
            contrast.take(each)
        self.rounds += marks.rounds

    def widest_margin(self) -> float:
        return max(max(c.margin, margin(c.count, c.fights)) for c in (self.won, self.died))
