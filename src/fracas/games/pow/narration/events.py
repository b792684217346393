"""What can happen in a PoW fight."""

from dataclasses import dataclass

from fracas.core.events.events import Event, Parts


@dataclass(frozen=True)
class Told(Event):
    """Something with no sum behind it. `what` is one of the reporter's words."""

    who: str
    what: str
    thing: str
    target: str


@dataclass(frozen=True)
class TurnRolled(Event):
    who: str
    roll: int
    breaks_a_tie: bool


@dataclass(frozen=True)
class GmRolled(Event):
    """For the turns of all the GM's creatures. It names none, since one may be hidden."""

    roll: int
    breaks_a_tie: bool


@dataclass(frozen=True)
class Attacked(Event):
    who: str
    target: str
    weapon: str


@dataclass(frozen=True)
class LuckRolled(Event):
    who: str
    choice: str
    luck: int


@dataclass(frozen=True)
class Misfortune(Event):
    who: str
    lost: int
    luck: int


@dataclass(frozen=True)
class Rolled(Event):
    """Against the target's Hit Range, or with no target, a Success Range."""

    who: str
    target: str
    roll: Parts
    total: int
    range: str
    success: bool
    is_public: bool  # Any roll but the GM's against a player character.


@dataclass(frozen=True)
class Damaged(Event):
    who: str
    amount: int
    parts: Parts
    cause: str
    before: int
    health: int


@dataclass(frozen=True)
class Healed(Event):
    who: str
    amount: int
    parts: Parts
    health: int


@dataclass(frozen=True)
class Searched(Event):
    who: str
    roll: int
    rarity: str


@dataclass(frozen=True)
class Share:
    owner: str
    rarity: str
    item: str


@dataclass(frozen=True)
class LootShared(Event):
    """At first as the dice suggest it, and then, `settled`, as the GM has changed it."""

    shares: tuple[Share, ...]
    settled: bool


@dataclass(frozen=True)
class Strip:
    """All that the players know of one Hit Range."""

    name: str
    hits: tuple[int, ...]
    misses: tuple[int, ...]
    out_of_date: tuple[int, ...]


@dataclass(frozen=True)
class RangesLearned(Event):
    strips: tuple[Strip, ...]
