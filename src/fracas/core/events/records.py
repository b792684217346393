"""What happened, as plain typed data. Each game adds events of its own."""

import re
from collections.abc import Callable
from dataclasses import asdict, dataclass
from enum import Enum, auto
from functools import cache
from typing import Annotated, ClassVar, TypeVar, dataclass_transform, get_args, get_type_hints

from fracas.core.map.grid import Square

T = TypeVar("T")


class Role(Enum):
    """What a field names. It is swapped before the event is worded, if that is a secret."""

    COMBATANT = auto()
    SIDE = auto()
    ATTACK = auto()  # Or a spell, an item or a skill, of the event's `who`.
    LABEL = auto()  # Words that may be the GM's own, such as a condition's name.


Who = Annotated[str, Role.COMBATANT]
SideName = Annotated[str, Role.SIDE]
AttackName = Annotated[str, Role.ATTACK]
Label = Annotated[str, Role.LABEL]
Parts = tuple[tuple[Label, int], ...]  # The terms of a sum, each with its label.


class Record:
    """An event, or a part of one."""

    TAG: ClassVar[str]

    @classmethod
    @cache
    def hints(cls) -> dict[str, list[object]]:
        """For each field, all that its annotation is made of."""
        hints = get_type_hints(cls, include_extras=True)
        return {name: parts_of(hint) for name, hint in hints.items()}

    @classmethod
    @cache
    def naming_combatants(cls) -> list[str]:
        """The fields that do, or that hold a record that does."""
        return [
            name
            for name, parts in cls.hints().items()
            if Role.COMBATANT in parts or any(e.naming_combatants() for e in records_among(parts))
        ]

    def role_of(self, field: str) -> Role | None:
        """From its annotation. Override this where it depends on another field."""
        return next((each for each in self.hints()[field] if isinstance(each, Role)), None)


class Event(Record):
    def is_a_wound(self) -> bool:
        """To its `who`, which a screen shows at a glance."""
        return False

    def means(self) -> str:
        """The attack, spell or ability with which its `who` is about to do any damage."""
        return ""

    def to_dict(self) -> dict[str, object]:
        kind = re.sub(r"(?<=.)([A-Z])", r"_\1", self.TAG).lower()
        return {"type": kind, **asdict(self)}  # type: ignore[call-overload]


@dataclass_transform(frozen_default=True)
def saved_as(tag: str) -> Callable[[type[T]], type[T]]:
    """Makes a frozen dataclass of a `Record`. Saves hold the tag, so it must never change."""

    def decorate(kind: type[T]) -> type[T]:
        kind.TAG = tag  # type: ignore[attr-defined]
        return dataclass(frozen=True)(kind)

    return decorate


def parts_of(hint: object) -> list[object]:
    return [hint, *(part for inner in get_args(hint) for part in parts_of(inner))]


def records_among(parts: list[object]) -> list[type[Record]]:
    return [each for each in parts if isinstance(each, type) and issubclass(each, Record)]


def records_within(kind: type[Record]) -> list[type[Record]]:
    """That class, and those of the records that its fields hold."""
    inner = (each for parts in kind.hints().values() for each in records_among(parts))
    return [kind, *(found for each in inner for found in records_within(each))]


@saved_as("RoundBegan")
class RoundBegan(Event):
    number: int


@saved_as("OrderSet")
class OrderSet(Event):
    order: tuple[Who, ...]


@saved_as("Moved")
class Moved(Event):
    who: Who
    origin: Square
    to: Square
    squares: int


@saved_as("ConditionBegan")
class ConditionBegan(Event):
    who: Who
    condition: Label
    affects: str
    amount: int


@saved_as("ConditionEnded")
class ConditionEnded(Event):
    who: Who
    condition: Label


@saved_as("StateChanged")
class StateChanged(Event):
    who: Who
    state: str


@saved_as("Standing")
class Standing(Record):
    name: Who
    side: SideName
    health: int
    full_health: int
    state: str


@saved_as("FightEnded")
class FightEnded(Event):
    winner: SideName | None
    rounds: int
    combatants: tuple[Standing, ...]
    escaped: bool = False


@saved_as("AbilityUsed")
class AbilityUsed(Event):
    who: Who
    name: AttackName
    how: str  # A key of `USES`, in the narration.
    targets: tuple[Who, ...]
    aim: Who = ""  # Whom a power was used on,
    at: Square | None = None  # or the square.

    def means(self) -> str:
        return self.name

    def role_of(self, field: str) -> Role | None:
        return Role.LABEL if field == "name" and self.how == "hazard" else super().role_of(field)


@saved_as("AbilityRolled")
class AbilityRolled(Event):
    """For a trait's chance, or a power's recharge. It takes `needed` or less."""

    who: Who
    name: AttackName
    faces: int
    rolled: int
    needed: int


@saved_as("Resisted")
class Resisted(Event):
    who: Who
    how: str
    condition: Label = ""


@saved_as("Cured")
class Cured(Event):
    who: Who
    condition: Label


@saved_as("HealthChanged")
class HealthChanged(Event):
    """By an effect, in a game with no event of its own for that."""

    who: Who
    change: int
    parts: Parts
    health: int

    def is_a_wound(self) -> bool:
        return self.change < 0


@saved_as("Summoned")
class Summoned(Event):
    who: Who
    by: Who


@saved_as("NoneCame")
class NoneCame(Event):
    who: Who
    is_at_limit: bool


@saved_as("Arrived")
class Arrived(Event):
    who: Who


@saved_as("GotAway")
class GotAway(Event):
    who: Who


@saved_as("DoorOpened")
class DoorOpened(Event):
    who: Who
    at: Square


@saved_as("GoalDecided")
class GoalDecided(Event):
    goal: Label
    side: SideName
    is_met: bool
