"""All that the rest of fracas needs from a game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pkgutil import resolve_name
from typing import Any

from fracas.core.combat.encounter import Encounter, Entrant
from fracas.core.combat.referee import Referee
from fracas.core.combat.tactics import TacticsFactory
from fracas.core.dice.source import Source
from fracas.core.events.events import Event
from fracas.core.events.recorder import Recorder
from fracas.core.events.reporter import Reporter
from fracas.core.game.description import find_game
from fracas.core.game.rulebook import Rulebook
from fracas.core.live.outcome import Outcome
from fracas.core.live.play import LivePlay
from fracas.core.sheets.forms import Form
from fracas.core.sheets.shorthand import Shorthand
from fracas.core.text.page import Page


@dataclass(frozen=True)
class Tallied:
    """A sheet with its figures worked out."""

    sheet: object
    full_health: int
    warnings: tuple[tuple[str, str], ...] = ()  # Each has a key and a message.


@dataclass(frozen=True)
class Trial:
    """One attack, ready to be made afresh with any dice."""

    run: Callable[[Source], Outcome]
    weapon: str
    arithmetic: str
    extras: tuple[str, ...]  # The name of each.


class Engine(ABC):
    referee: Referee[Any, Any]
    reporter: type[Reporter]
    recorder: type[Recorder]
    tactics: Mapping[str, TacticsFactory]
    rulebook: Rulebook
    live: LivePlay
    sheet_form: type[Form]  # The keys that the game adds to a combatant,
    setting_form: type[Form] = Form  # and to the encounter as a whole.
    shorthand: Shorthand = Shorthand()
    rarities: tuple[str, ...] = ()  # Of its loot, if it has rules for that.
    starting_conditions: tuple[str, ...] = ()  # Each is a key, as `surprised` is.

    @abstractmethod
    def house(self, figures: Mapping[str, Any]) -> object:
        """The house figures, as the rules want to read them."""

    def setting(self, form: Any, entrants: Sequence[Entrant]) -> object:
        """What the rules need of the encounter's own keys, which may name those entrants."""
        return None

    @abstractmethod
    def tally(self, form: Any, house: Any) -> Tallied: ...

    @abstractmethod
    def state_at(self, health: int, player: bool, sheet: Any, house: Any) -> str:
        """Whether one who comes with that much health is up, down or dead."""

    @abstractmethod
    def show_sheet(self, entrant: Entrant) -> Page: ...

    @abstractmethod
    def trial(
        self,
        encounter: Encounter,
        attacker: Entrant,
        target: Entrant,
        weapon: str | None,
        situation: Mapping[str, Any],
    ) -> Trial:
        """An attack as `plain` makes it."""

    @abstractmethod
    def narrate(self, event: Event) -> str: ...


@cache
def engine_of(game: str) -> Engine:
    engine: Engine = resolve_name(find_game(game).engine)()
    return engine
