"""A fight as it is written down, checked and tallied, before any die is rolled."""

from dataclasses import dataclass, field, replace
from typing import Any, Final

from mypy_extensions import mypyc_attr

from fracas.core.combat.abilities import NO_ABILITIES, Abilities
from fracas.core.combat.conditions import Affliction
from fracas.core.combat.scenario import Scenario
from fracas.core.errors import InputError, Place
from fracas.core.map.grid import Grid, Square
from fracas.core.text.names import fold, look_up

BEST: Final = "best"
NEAREST: Final = "nearest"
RANDOM: Final = "random"
WEAKEST: Final = "weakest"
STRONGEST: Final = "strongest"
CASTERS: Final = "casters"
WAYS_TO_TARGET: Final = (BEST, NEAREST, RANDOM, WEAKEST, STRONGEST, CASTERS)
BY_NAME: Final = "by name"

ADVANCE: Final = "advance"
HOLD: Final = "hold"
SKIRMISH: Final = "skirmish"
GUARD: Final = "guard"
STANCES: Final = (ADVANCE, HOLD, SKIRMISH)  # Those that name no one.

MOST_COMBATANTS: Final = 2_000

# When someone arrives, if not in some round.
HERE: Final = 0
ON_CUE: Final = -1


def stem_of(name: str) -> str:
    """Gremlin 1 and Gremlin 2 go by one name."""
    if not name[-1].isdigit():
        return name
    stem, _, number = name.rpartition(" ")
    return stem if stem and number.isdigit() else name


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
    afflictions: list[Affliction] = field(default_factory=list)  # From the key `conditions`.
    arrives: int = HERE
    cue_name: str = ""  # For one that arrives ON_CUE: on whom it waits,
    cue: str = ""  # and for what.
    flees_without: str = ""
    subdues: bool = False
    is_back: bool = False
    marks: list[str] = field(default_factory=list)  # Its `targets`, if they are BY_NAME.
    stance: str = ""  # With none, that is left to its tactics.
    charge: str = ""  # Whom it is to GUARD.

    def __post_init__(self) -> None:
        self.stem: str = stem_of(self.name)
        self.abilities: Abilities = getattr(self.sheet, "abilities", NO_ABILITIES)
        self.triggers: list[str] = [trait.when for trait in self.abilities.traits]

    def orders(self) -> dict[str, Any]:
        """Any `targets` and `stance`, as a file gives them."""
        given: dict[str, Any] = {}
        if self.targets != BEST:
            given["targets"] = self.marks if self.targets == BY_NAME else self.targets
        if self.stance:
            given["stance"] = f"{self.stance} {self.charge}".strip()
        return given

    def take_orders(self, orders: dict[str, Any]) -> None:
        """In place of those that it has of the same keys."""
        if isinstance(targets := orders.get("targets"), list):
            self.targets, self.marks = BY_NAME if targets else BEST, targets
        elif targets is not None:
            self.targets, self.marks = targets, []
        if (stance := orders.get("stance")) is not None:
            self.stance, _, self.charge = stance.partition(" ")

    def with_orders(self, orders: dict[str, Any]) -> "Entrant":
        twin = replace(self)
        twin.take_orders(orders)
        return twin

    def afresh(self) -> "Entrant":
        """One more of its kind: whole, here, and in plain sight."""
        return replace(
            self,
            player=False,
            health=self.full_health,
            state="up",
            surprised=False,
            conditions=[],
            afflictions=[],
            absent=False,
            hidden=False,
            disguise="",
            alias="",
            arrives=HERE,
        )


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
    effects: Any  # The game's `Effects`, and the `Triggers` that call on them.
    triggers: Any
    scenario: Scenario = field(default_factory=Scenario)
    backdrop: Any = None  # Given a length in pixels, it makes a JPEG of the map's picture.

    def __post_init__(self) -> None:
        self.combatants = [entrant for entrant in self.everyone if not entrant.absent]
        self.sides = list(dict.fromkeys([entrant.side for entrant in self.combatants]))
        self.side_numbers = {side: number for number, side in enumerate(self.sides)}
        self.recipe: Any = None  # What the loader made it from, so that it can be varied.
        self.found: dict[str, Entrant | None] = {}
        self.summoned: dict[str, Entrant] = {}
        # If not, no rule need look out for anything but blows.
        self.is_eventful: bool = bool(self.scenario.goals) or self.scenario.hazard is not None
        if getattr(self.setting, "is_eventful", False):
            self.is_eventful = True
        for each in self.combatants:
            if each.abilities.are_any or each.arrives != HERE or each.is_back:
                self.is_eventful = True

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
        """The same ground and rules, with just these present, face to face and with no goal."""
        present = [replace(e, absent=False, arrives=HERE, is_back=False) for e in entrants]
        return replace(self, everyone=present, scenario=replace(self.scenario, goals=[]))

    def with_everyone(self, entrants: list[Entrant]) -> "Encounter":
        return replace(self, everyone=entrants)

    def called(self, name: str) -> Entrant | None:
        """The first that goes by that name, absent or not, or else the first of that kind."""
        if name not in self.found:
            named = [e for e in self.everyone if fold(name) in (fold(e.stem), fold(e.name))]
            named += [each for each in self.everyone if fold(each.kind) == fold(name)]
            self.found[name] = named[0] if named else None
        return self.found[name]

    def one_more(self, model: Entrant, name: str, summoner: Entrant) -> Entrant:
        """Kept, since a dataclass is slow to make, and every fight summons much the same."""
        key = f"{model.name}\n{name}\n{summoner.side}\n{summoner.tactics}"
        if key not in self.summoned:
            self.summoned[key] = replace(
                model.afresh(), name=name, side=summoner.side, tactics=summoner.tactics
            )
        return self.summoned[key]

    def names_absent(self) -> set[str]:
        return {entrant.name for entrant in self.everyone if entrant.absent}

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
