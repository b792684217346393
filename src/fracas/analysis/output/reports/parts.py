"""What a report is made of, beyond a `Page`'s blocks."""

from collections.abc import Sequence
from dataclasses import dataclass

from markupsafe import Markup

from fracas.analysis.output.reports.frame import render
from fracas.core.game.description import find_game
from fracas.core.text.page import Table


@dataclass(frozen=True)
class Chart:
    title: str
    svg: Markup
    caption: str
    legend: Sequence[tuple[str, str]] = ()  # Each has a label and a color.


@dataclass(frozen=True)
class Charts:
    """Side by side, where there is room."""

    charts: Sequence[Chart]


Line = tuple[str, str]  # Its class in `report.css`, and its words.


@dataclass(frozen=True)
class Story:
    lines: Sequence[Line]


@dataclass(frozen=True)
class Fold:
    """The reader can open or close it, and it is printed only if open."""

    title: str
    blocks: Sequence["Block"]
    open: bool = False


Block = Table | Charts | Story | Fold | str


@dataclass(frozen=True)
class Section:
    title: str
    blocks: Sequence[Block]


def report(
    title: str, game: str, run: str, verdict: str, sections: Sequence[Section], stopped: bool
) -> str:
    """`run` says in a few words what was played."""
    parts = {"run": run, "verdict": verdict, "sections": sections, "stopped": stopped}
    return render("report.html", title, find_game(game), **parts)
