"""What happened, as plain typed data. Each game adds events of its own."""

import re
from dataclasses import asdict, dataclass

from fracas.core.map.grid import Square

Parts = tuple[tuple[str, int], ...]


@dataclass(frozen=True)
class Event:
    def to_dict(self) -> dict[str, object]:
        kind = re.sub(r"(?<=.)([A-Z])", r"_\1", type(self).__name__).lower()
        return {"type": kind, **asdict(self)}


@dataclass(frozen=True)
class RoundBegan(Event):
    number: int


@dataclass(frozen=True)
class OrderSet(Event):
    order: tuple[str, ...]


@dataclass(frozen=True)
class Moved(Event):
    who: str
    origin: Square
    to: Square
    squares: int


@dataclass(frozen=True)
class ConditionBegan(Event):
    who: str
    condition: str
    affects: str
    amount: int


@dataclass(frozen=True)
class ConditionEnded(Event):
    who: str
    condition: str


@dataclass(frozen=True)
class StateChanged(Event):
    who: str
    state: str


@dataclass(frozen=True)
class Standing:
    name: str
    side: str
    health: int
    full_health: int
    state: str


@dataclass(frozen=True)
class FightEnded(Event):
    winner: str | None
    rounds: int
    combatants: tuple[Standing, ...]
    escaped: bool = False
