"""A tallied sheet, and a prepared ploy. Fights share them and never change them."""

from dataclasses import dataclass, field
from typing import Final

from mypy_extensions import mypyc_attr

from fracas.core.combat.abilities import ENDLESS, WEAPON, Abilities, Effect
from fracas.core.dice.rolls import DiceExpression

HIGHEST: Final = 99
RARITIES: Final = ("common", "uncommon", "rare", "legendary")


@mypyc_attr(serializable=True)
@dataclass
class Range:
    """A Hit, Success or Treasure Range. Its parts are in order and apart, and both ends count."""

    parts: list[tuple[int, int]]

    def holds(self, roll: int) -> bool:
        for low, high in self.parts:
            if low <= roll <= high:
                return True
        return False

    def size(self) -> int:
        size = 0
        for low, high in self.parts:
            size += high - low + 1
        return size


def joined(parts: list[tuple[int, int]]) -> Range:
    """The range that covers all those parts, as far as they lie within 0 to 99."""
    merged: list[tuple[int, int]] = []
    for low, high in sorted(parts):
        if merged and low <= merged[-1][1] + 1:
            low, before = merged.pop()
            high = max(high, before)
        merged.append((max(0, low), min(HIGHEST, high)))
    return Range(merged)


def is_a_bare_pair(parts: list[tuple[int, int]]) -> bool:
    """Such as `25, 70`, which could be taken for the ends of one range."""
    return len(parts) == 2 and all(low == high for low, high in parts)


def shown(span: Range) -> str:
    is_clear = not is_a_bare_pair(span.parts)
    return ", ".join(
        [str(low) if low == high and is_clear else f"{low}-{high}" for low, high in span.parts]
    )


def usual_tags() -> list[str]:
    return [WEAPON]


def range_shown_as(text: str) -> Range:
    """An effect keeps its save as `shown` writes it."""
    ends = [part.split("-") for part in text.split(", ")]
    return Range([(int(each[0]), int(each[-1])) for each in ends])


@mypyc_attr(serializable=True)
@dataclass
class Weapon:
    name: str
    damage: DiceExpression
    special: bool
    tags: list[str] = field(default_factory=usual_tags)
    uses: int = ENDLESS
    used: int = 0  # Before this fight.


@mypyc_attr(serializable=True)
@dataclass
class Sheet:
    hp: int
    hit_range: Range
    vitality: int
    knowledge: int
    luck: int
    specialty: str
    reflex: bool
    bloodlust: bool
    knows_range: bool
    weapons: list[Weapon]
    treasure: list[Range]  # One for each rarity,
    loot: list[list[str]]  # and the items that a find of it may be.
    inventory: list[str]
    dead: bool
    abilities: Abilities = field(default_factory=Abilities)


@mypyc_attr(serializable=True)
@dataclass
class Ploy:
    """Free Will, thought out before the fight."""

    name: str
    by: str  # A name, a kind or a side. With none, any player character.
    on: str  # The same. With none, its user.
    success_range: Range
    uses: int
    effect: Effect
    lose_turns: int
    widen_by: int
    widen_to: Range | None
    escape: bool


@mypyc_attr(serializable=True)
@dataclass
class Setting:
    ploys: list[Ploy]

    @property
    def is_eventful(self) -> bool:
        return any(ploy.effect.holds or ploy.effect.summons != "" for ploy in self.ploys)

    @property
    def summons(self) -> list[str]:
        return [ploy.effect.summons for ploy in self.ploys if ploy.effect.summons]
