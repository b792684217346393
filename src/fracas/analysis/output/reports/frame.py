"""What every HTML report is made of: its templates, and its sections, charts and stories."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from fracas.core.game.description import Game, find_game
from fracas.core.text.page import Page, TextTable
from fracas.core.text.words import number, percent
from fracas.core.version import __version__


@cache
def templates() -> Environment:
    environment = Environment(
        loader=PackageLoader(__package__, "."),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters |= {
        "number": number,
        "percent": percent,
        "kind": lambda block: type(block).__name__,
    }
    return environment


def render(template: str, title: str, game: Game, **parts: object) -> str:
    """The template extends `frame.html`."""
    page = templates().get_template(template)
    return page.render(title=title, game=game, version=__version__, **parts)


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


Block = TextTable | Charts | Story | Fold | str


@dataclass(frozen=True)
class Section:
    title: str
    blocks: Sequence[Block]


def report(
    title: str,
    game: str,
    run: str,
    verdict: str,
    sections: Sequence[Section],
    stopped: bool,
    warnings: Sequence[str],
) -> str:
    """`run` says in a few words what was played."""
    parts = {"run": run, "verdict": verdict, "sections": sections, "stopped": stopped}
    return render("report.html", title, find_game(game), warnings=warnings, **parts)


@dataclass(frozen=True)
class Track:
    """A line of boxes for one combatant's health, which begins with what it has now."""

    name: str
    health: int
    full_health: int


def sheets_report(title: str, game: Game, sheets: Sequence[tuple[Page, Sequence[Track]]]) -> str:
    """Sheets to print, one to a page."""
    return render("sheets.html", title, game, sheets=sheets)
