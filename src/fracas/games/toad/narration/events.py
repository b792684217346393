"""What can happen in a ToAd fight. In `Parts`, the figure from the sheet has no label."""

from dataclasses import dataclass

from fracas.core.events.events import Event, Parts
from fracas.core.map.grid import Square


@dataclass(frozen=True)
class Rolled:
    """A check. One made with book dice has no `face`."""

    face: int | None
    score: Parts
    strength: int


@dataclass(frozen=True)
class Stated:
    """A defense. Against a mental spell none applies, and it has no `name`."""

    name: str
    reason: str
    parts: Parts


@dataclass(frozen=True)
class Told(Event):
    """Something with no sum behind it. `what` is one of the reporter's words."""

    who: str
    what: str
    thing: str
    target: str


@dataclass(frozen=True)
class Checked(Event):
    who: str
    purpose: str
    check: Rolled
    success: bool


@dataclass(frozen=True)
class Contested(Event):
    """A try at breaking a hold."""

    who: str
    strength: int
    defense: int
    hold: int


@dataclass(frozen=True)
class Declared(Event):
    """An attack or a spell, before anything is rolled."""

    who: str
    target: str
    action: str  # attack, charge, wrestle, cast, begin or release.
    weapon: str
    further: tuple[str, ...]
    effort: str
    focus: str
    at: Square | None
    turns: int  # Until a spell that is begun goes off.


@dataclass(frozen=True)
class SpeedRolled(Event):
    who: str
    face: int
    speed: Parts
    total: int


@dataclass(frozen=True)
class Attacked(Event):
    who: str
    target: str
    weapon: str
    check: Rolled
    defense: Stated
    strength: int
    hit: bool


@dataclass(frozen=True)
class Met(Event):
    """The strength of a spell, a blast or a fumbled blow, set against one defense."""

    who: str
    action_strength: int
    defense: Stated
    strength: int
    hit: bool


@dataclass(frozen=True)
class Mishap(Event):
    who: str
    kind: str
    number: int


@dataclass(frozen=True)
class Absorbed(Event):
    who: str
    wear: int
    tear: int
    lost: int
    armor: int
    magic: int  # Of the armor that is left.


@dataclass(frozen=True)
class Damaged(Event):
    who: str
    wear: int
    tear: int
    mental: bool
    cause: str
    left: int
    wounds_before: int
    wounds: int


@dataclass(frozen=True)
class Healed(Event):
    who: str
    wear: int
    tear: int
    mental: bool
    left: int
    wounds: int
