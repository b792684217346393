"""What can happen in a PoW fight."""

from collections.abc import Iterable
from typing import Final, Self

from fracas.core.combat.encounter import stem_of
from fracas.core.dice.figure import Figure
from fracas.core.events.records import AttackName, Event, Label, Parts, Record, Role, Who, saved_as
from fracas.games.pow.state.fight import PowFight
from fracas.games.pow.state.fighter import HIT, MISSED, OUT_OF_DATE, Fighter
from fracas.games.pow.state.sheet import RARITIES, Range, shown

# What can be told in a few words, with no sum behind it.
AIDS: Final = "aids"
BLOODLUST: Final = "bloodlust"
DEFENDS: Final = "defends"
ESCAPES: Final = "escapes"
LOSES_TURN: Final = "loses turn"
REFLEX: Final = "reflex"
STALLS: Final = "stalls"
STEPS_IN: Final = "steps in"
TRIES: Final = "tries"
WIDENED: Final = "widened"


@saved_as("Told")
class Told(Event):
    who: Who
    what: str  # One of those above.
    thing: str  # A ploy, a side, a condition or a number of turns.
    target: Who

    def role_of(self, field: str) -> Role | None:
        if field == "thing":
            return {TRIES: Role.ATTACK, ESCAPES: Role.SIDE, LOSES_TURN: Role.LABEL}.get(self.what)
        return super().role_of(field)

    def means(self) -> str:
        return self.thing if self.what == TRIES else ""


@saved_as("TurnRolled")
class TurnRolled(Event):
    who: Who
    roll: int
    breaks_a_tie: bool


@saved_as("GmRolled")
class GmRolled(Event):
    """For the turns of all the GM's creatures. It names none, since one may be hidden."""

    roll: int
    breaks_a_tie: bool


@saved_as("Attacked")
class Attacked(Event):
    who: Who
    target: Who
    weapon: AttackName

    def means(self) -> str:
        return self.weapon


@saved_as("LuckRolled")
class LuckRolled(Event):
    who: Who
    choice: str
    luck: int


@saved_as("Misfortune")
class Misfortune(Event):
    who: Who
    lost: int
    luck: int


@saved_as("Rolled")
class Rolled(Event):
    """Against the target's Hit Range, or with no target, a Success Range."""

    who: Who
    target: Who
    roll: Parts
    total: int
    range: str
    success: bool
    is_public: bool  # Any roll but the GM's against a player character.
    is_save: bool = False

    @classmethod
    def of(
        cls, who: Fighter, target: Fighter | None, roll: Figure, against: Range, is_save: bool
    ) -> Self:
        name, success = target.name if target else "", against.holds(roll.total)
        is_public = target is None or who.entrant.player or not target.entrant.player
        span = shown(against)
        return cls(who.name, name, roll.parts, roll.total, span, success, is_public, is_save)


@saved_as("Damaged")
class Damaged(Event):
    who: Who
    amount: int
    parts: Parts
    cause: Label
    before: int
    health: int

    def is_a_wound(self) -> bool:
        return True


@saved_as("Healed")
class Healed(Event):
    who: Who
    amount: int
    parts: Parts
    health: int


@saved_as("Searched")
class Searched(Event):
    who: Who
    roll: int
    rarity: str


@saved_as("Share")
class Share(Record):
    owner: Who
    rarity: str
    item: Label


@saved_as("LootShared")
class LootShared(Event):
    """At first as the dice suggest it, and then, `settled`, as the GM has changed it."""

    shares: tuple[Share, ...]
    settled: bool


def shares_of(fight: PowFight) -> tuple[Share, ...]:
    return tuple(
        Share(fight.combatants[find.owner].name, RARITIES[find.rarity], find.item)
        for find in fight.finds
    )


@saved_as("Strip")
class Strip(Record):
    """All that the players know of one Hit Range."""

    name: Label  # What its creatures go by, as in Gremlin for Gremlin 2.
    hits: tuple[int, ...]
    misses: tuple[int, ...]
    out_of_date: tuple[int, ...]


@saved_as("RangesLearned")
class RangesLearned(Event):
    strips: tuple[Strip, ...]


def strips_of(fighters: Iterable[Fighter]) -> tuple[Strip, ...]:
    """One for each name that they are shown under, so that a disguise has a strip of its own."""
    merged: dict[str, list[int]] = {}
    for fighter in fighters:
        if fighter.marks:
            name = stem_of(fighter.name)
            merged[name] = list(map(max, merged.get(name, fighter.marks), fighter.marks))
    return tuple(
        Strip(name, *(rolls_with(mark, marks) for mark in (HIT, MISSED, OUT_OF_DATE)))
        for name, marks in merged.items()
    )


def rolls_with(mark: int, marks: list[int]) -> tuple[int, ...]:
    return tuple(roll for roll, each in enumerate(marks) if each == mark)
