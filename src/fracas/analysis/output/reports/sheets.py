"""Sheets to print, one to a page, each with room to keep count of health."""

from collections.abc import Sequence
from dataclasses import dataclass

from fracas.analysis.output.reports.frame import render
from fracas.core.game.description import Game
from fracas.core.text.page import Page


@dataclass(frozen=True)
class Track:
    """A line of boxes for one combatant's health, which begins with what it has now."""

    name: str
    health: int
    full_health: int


def of_sheets(title: str, game: Game, sheets: Sequence[tuple[Page, Sequence[Track]]]) -> str:
    return render("sheets.html", title, game, sheets=sheets)
