"""All that the rest of fracas needs from a game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pkgutil import resolve_name
from typing import Any, ClassVar

from fracas.core.abilities.effects import Effects
from fracas.core.combat.combatant import DEAD, DOWN, UP
from fracas.core.combat.encounter import Encounter, Entrant
from fracas.core.combat.referee import Referee
from fracas.core.combat.tactics import TacticsFactory
from fracas.core.dice.rolls import Dice
from fracas.core.dice.source import Source
from fracas.core.errors import InputError
from fracas.core.events.log import SILENT
from fracas.core.events.narration import Narration
from fracas.core.game.description import find_game
from fracas.core.game.rulebook import Rulebook
from fracas.core.live.play import LivePlay, Outcome
from fracas.core.sheets.forms import Form
from fracas.core.sheets.shorthand import Shorthand
from fracas.core.text.page import Page

A_TENTH = 0  # As a step of a figure.
SMART = "smart"  # Every game has tactics of this name, and they are the default.


@dataclass(frozen=True)
class Tallied:
    """A sheet with its figures worked out."""

    sheet: object
    full_health: int
    warnings: tuple[tuple[str, str], ...] = ()  # Each has a key and a message.
    # The same, for keys that a file is refused for. A fight that is under way plays on with them.
    conflicts: tuple[tuple[str, str], ...] = ()


@dataclass(frozen=True)
class Trial:
    """One attack, ready to be made afresh with any dice."""

    run: Callable[[Source], Outcome]
    weapon: str
    arithmetic: str
    extras: tuple[str, ...]  # The name of each.


def check_can_fight(attacker: Entrant, target: Entrant) -> None:
    """For a trial in a game where the fallen can still be attacked."""
    if target.state == DEAD:
        raise InputError(f"{target.name} is dead. Choose another target.")
    if attacker.state != UP:
        raise InputError(f"{attacker.name} is {attacker.state}. Choose another attacker.")


class Engine(ABC):
    referee: Referee[Any, Any]
    narration: Narration
    tactics: ClassVar[Mapping[str, TacticsFactory]]
    rulebook: Rulebook
    live: LivePlay[Any, Any]
    sheet_form: type[Form]  # The keys that the game adds to a combatant,
    setting_form: type[Form] = Form  # and to the encounter as a whole.
    house_class: Callable[..., object] = dict  # It is given each house figure by its key.
    shorthand: Shorthand = Shorthand()
    counts: ClassVar[Mapping[str, Sequence[str]]] = {}  # What a fight's `counts` are of, in groups.
    effects: Effects[Any, Any] = Effects()
    # The keys that a report tries one step higher, with each one's step. A * takes the first.
    main_figures: ClassVar[Mapping[str, int]] = {}
    has_movement = True  # If not, the keys about distance and terrain are refused.
    starting_conditions: tuple[str, ...] = ()  # Each is a key, as `surprised` is.

    def house(self, figures: Mapping[str, Any]) -> object:
        """The house figures, as the rules want to read them."""
        return self.house_class(**figures)

    def setting(self, form: Any, entrants: Sequence[Entrant]) -> object:
        """What the rules need of the encounter's own keys, which may name those entrants."""
        return None

    def doubts(self, entrants: Sequence[Entrant]) -> Iterable[str]:
        """Warnings that no sheet gives by itself."""
        return ()

    @abstractmethod
    def tally(self, form: Any, house: Any) -> Tallied: ...

    def state_at(self, health: int, player: bool, sheet: Any, house: Any) -> str:
        """Whether one who comes with that much health is up, down or dead."""
        return UP if health > 0 else DOWN

    def guess_secrets(self, fight: Any, judge: Any, dice: Dice) -> None:
        """In a copy for `expert`, make up any figures that the judge's side doesn't know."""
        return

    @abstractmethod
    def show_sheet(self, entrant: Entrant) -> Page: ...

    def trial(
        self,
        encounter: Encounter,
        attacker: Entrant,
        target: Entrant,
        weapon: str | None,
        situation: Mapping[str, Any],
    ) -> Trial:
        """An attack as `plain` makes it. This serves a game with one attack for each combatant."""
        pair = encounter.with_only([attacker, target])

        def run(source: Source) -> Outcome:
            fight = self.referee.set_up(pair, source, SILENT)
            fight.is_resolving = True  # So no trait fires.
            return self.live.try_attack(fight, fight.combatants[0], target=fight.combatants[1])

        return Trial(run, "an attack", "", tuple(self.live.extras))


@cache
def engine_of(game: str) -> Engine:
    engine: Engine = resolve_name(find_game(game).engine)()
    return engine
