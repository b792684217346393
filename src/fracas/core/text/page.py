"""An answer laid out for any face to draw: tables and lines for people, data for programs."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class TextTable:
    columns: Sequence[str]
    rows: Sequence[Sequence[str]]
    figures: Sequence[int] = ()  # The columns that hold numbers.
    title: str = ""


@dataclass(frozen=True)
class Histogram:
    title: str
    bars: Sequence[tuple[str, float]]  # Each has a label and a chance.


class Verbatim(str):
    """Lines that are never wrapped, so that a command in them can be copied whole."""


@dataclass(frozen=True)
class Page:
    title: str
    blocks: Sequence[TextTable | Histogram | str]
    data: dict[str, Any]

    @property
    def notice(self) -> str:
        """The game's own line, which every face puts last."""
        return str(self.data.get("notice", ""))
