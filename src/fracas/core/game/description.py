"""How a game introduces itself. This much is read at every start, so it imports little."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from importlib.metadata import entry_points
from pkgutil import resolve_name

from fracas.core.errors import InputError
from fracas.core.text.names import look_up
from fracas.core.text.page import Page

ENTRY_POINT = "fracas.games"


@dataclass(frozen=True)
class Option:
    """Something that a person fills in."""

    name: str
    help: str
    kind: type[str] | type[int] | type[float] | type[bool] = str
    required: bool = False
    positional: bool = False
    many: bool = False


@dataclass(frozen=True)
class GameCommand:
    """A command of the game's own. It is given an encounter, or else the house figures."""

    name: str
    help: str
    function: str  # As "module:name".
    options: tuple[Option, ...] = ()
    takes_encounter: bool = False

    @property
    def run(self) -> Callable[..., Page]:
        function: Callable[..., Page] = resolve_name(self.function)
        return function


@dataclass(frozen=True)
class CommandGroup:
    name: str
    help: str
    commands: tuple[GameCommand, ...]


@dataclass(frozen=True)
class Game:
    name: str
    title: str
    credit: str
    engine: str  # Its `Engine` class, as "module:name".
    notice: str = ""  # One line that goes under each of its reports.
    situation: tuple[Option, ...] = ()  # What `odds` can be told about an attack.
    commands: tuple[CommandGroup, ...] = ()


@cache
def games() -> dict[str, Game]:
    """Every installed game, by name."""
    points = sorted(entry_points(group=ENTRY_POINT), key=lambda point: point.name)
    return {point.name: point.load() for point in points}


def find_game(name: str) -> Game:
    if not games():
        raise InputError("no game is installed. Install fracas with pip, which registers them.")
    return look_up(name, games(), "game")
