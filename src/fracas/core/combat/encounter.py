"""A fight as it is written down, checked and tallied, before any die is rolled."""

from dataclasses import dataclass, replace
from typing import Any, Final

from mypy_extensions import mypyc_attr

from fracas.core.errors import InputError, Place
from fracas.core.map.grid import Grid, Square
from fracas.core.text.names import look_up

BEST: Final = "best"
NEAREST: Final = "nearest"
RANDOM: Final = "random"


@mypyc_attr(serializable=True)
@dataclass
class Entrant:
    """One combatant as it comes to the fight. Only its game looks inside the `sheet`."""

    name: str
    kind: str
    side: str
    player: bool
    sheet: Any
    written: Any  # The sheet's keys, as a file would give them.
    full_health: int
    health: int
    state: str
    at: Square  # With no grid everyone is at [0, 0], and so within reach of everyone.
    surprised: bool
    conditions: list[str]  # Those that it starts with.
    absent: bool
    tactics: str
    targets: str
    flees_at: float  # 0 for never.
    finishes_downed: bool
    hidden: bool = False  # How it first sits at a table, as does its `disguise`.
    disguise: str = ""
    alias: str = ""  # At a table, what other sides know it as, if not by its name.


@mypyc_attr(serializable=True)
@dataclass(eq=False, repr=False)
class Encounter:
    """Combatants, the rules in force and the ground. Playing it never changes it."""

    game: str
    name: str
    file: str
    everyone: list[Entrant]
    house: Any
    house_rules: dict[str, Any]
    setting: Any
    grid: Grid | None
    max_rounds: int
    warnings: list[str]

    def __post_init__(self) -> None:
        self.combatants = [entrant for entrant in self.everyone if not entrant.absent]
        self.sides = list(dict.fromkeys([entrant.side for entrant in self.combatants]))
        self.side_numbers = {side: number for number, side in enumerate(self.sides)}
        self.recipe: Any = None  # What the loader made it from, so that it can be varied.

    def __repr__(self) -> str:
        return f"<Encounter {self.name!r}: {self.game}, {len(self.combatants)} combatants>"

    @property
    def party(self) -> str:
        """The side whose wins and losses we mean: the players', or else the first listed."""
        for entrant in self.combatants:
            if entrant.player:
                return entrant.side
        return self.sides[0]

    def with_only(self, entrants: list[Entrant]) -> "Encounter":
        """The same ground and rules, with just these present."""
        return self.with_everyone([replace(entrant, absent=False) for entrant in entrants])

    def with_everyone(self, entrants: list[Entrant]) -> "Encounter":
        return replace(self, everyone=entrants)

    def find(self, name: str) -> Entrant:
        """By name. "Orc" finds Orc 1, if no one is called just that."""
        named = {entrant.name: entrant for entrant in self.everyone}
        for entrant in self.everyone:
            if entrant.name.endswith(" 1"):
                named.setdefault(entrant.name[:-2], entrant)
        try:
            return look_up(name, named, "combatant")
        except InputError as error:
            raise error.at(Place(self.file)) from None
