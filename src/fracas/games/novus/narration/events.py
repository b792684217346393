"""What can happen in a Novus fight. In `Parts`, the figure from the sheet has no label."""

from dataclasses import dataclass

from fracas.core.events.events import Event, Parts


@dataclass(frozen=True)
class Rolled:
    faces: tuple[int, ...]
    total: int
    nova: bool


@dataclass(frozen=True)
class InitiativeRolled(Event):
    who: str
    dice: Rolled
    bonus: int
    total: int


@dataclass(frozen=True)
class Checked(Event):
    """A skill roll or a save. `purpose` is the skill or the stat."""

    who: str
    purpose: str
    dice: Rolled
    bonus: Parts
    total: int
    tn: int
    success: bool


@dataclass(frozen=True)
class FateSpent(Event):
    who: str
    purpose: str
    dice: Rolled


@dataclass(frozen=True)
class TurnLost(Event):
    who: str
    cause: str


@dataclass(frozen=True)
class Attacked(Event):
    who: str
    target: str
    weapon: str
    lightning: bool
    dice: Rolled
    bonus: Parts
    total: int
    defense: Parts
    margin: int
    hit: bool
    boon_points: int


@dataclass(frozen=True)
class BoonsBought(Event):
    who: str
    boons: tuple[str, ...]


@dataclass(frozen=True)
class Snagged(Event):
    who: str
    points: int
    snag: str


@dataclass(frozen=True)
class Damaged(Event):
    who: str
    amount: int
    parts: Parts
    cause: str
    health: int


@dataclass(frozen=True)
class Healed(Event):
    who: str
    amount: int
    rolled: int
    health: int


@dataclass(frozen=True)
class WeaponHandled(Event):
    who: str
    weapon: str
    how: str


@dataclass(frozen=True)
class StoodUp(Event):
    who: str


@dataclass(frozen=True)
class SpellCast(Event):
    who: str
    target: str
    spell: str
    item: bool


@dataclass(frozen=True)
class FirstAidBegun(Event):
    who: str
    target: str
