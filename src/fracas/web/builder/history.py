"""Undo and Redo, for a table that is changed in place."""

from collections import deque
from copy import deepcopy

from fracas.files.io.plain_data import Table

MOST_STEPS = 100


class History:
    def __init__(self, data: Table) -> None:
        self.data = data
        self.present = deepcopy(data)
        self.past: deque[Table] = deque(maxlen=MOST_STEPS)
        self.future: deque[Table] = deque()
        self.field: object = None

    def record(self, field: object = None) -> None:
        """After each change. A run of them in one `field`, as in typing, is one step."""
        if repr(self.data) != repr(self.present):
            if field is None or field != self.field:
                self.past.append(self.present)
            self.present, self.field = deepcopy(self.data), field
            self.future.clear()

    def undo(self) -> None:
        self.step(self.past, self.future)

    def redo(self) -> None:
        self.step(self.future, self.past)

    def step(self, source: deque[Table], other: deque[Table]) -> None:
        if source:
            other.append(self.present)
            self.present, self.field = source.pop(), None
            self.data.clear()
            self.data.update(deepcopy(self.present))
