"""Stops the reading of a roster that has too many rows."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

from fracas.files.schema.forms import MOST_COMBATANTS, too_many

T = TypeVar("T")

# Room for every combatant to have some rows of notes.
MOST_ROWS = 10 * MOST_COMBATANTS


def at_most(rows: Iterable[T]) -> Iterator[T]:
    for number, row in enumerate(rows):
        if number == MOST_ROWS:
            raise too_many()
        yield row
