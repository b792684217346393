"""What the players have found out about a Hit Range, by trial and error."""

from typing import Final

from mypy_extensions import mypyc_attr

# What is known of one roll. Where two that share a strip disagree, the greater is shown.
UNTRIED: Final = 0
OUT_OF_DATE: Final = 1  # It missed, but the range has been widened since.
MISSED: Final = 2
HIT: Final = 3


@mypyc_attr(acyclic=True)
class Lore:
    """The rolls known to hit and to miss, counted over all who go by one name."""

    def __init__(self) -> None:
        self.hits = 0
        self.misses = 0

    def count(self, mark: int, change: int) -> None:
        if mark == HIT:
            self.hits += change
        elif mark == MISSED:
            self.misses += change


def common_name(name: str) -> str:
    """Gremlin 1 and Gremlin 2 go by one name."""
    if not name[-1].isdigit():
        return name
    stem, _, number = name.rpartition(" ")
    return stem if stem and number.isdigit() else name
