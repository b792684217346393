"""A tallied sheet: all that is fixed about a combatant. Fights share it and never change it."""

from dataclasses import dataclass
from typing import Final

from mypy_extensions import i64, mypyc_attr

from fracas.core.combat.abilities import ENDLESS, Abilities, Effect, Power
from fracas.core.dice.figure import Figure

STATS: Final = ("chr", "con", "dex", "int", "spd", "str", "will", "wis")
SKILL_STATS: Final = {
    "melee": "str",
    "missile": "dex",
    "unarmed": "str",
    "first_aid": "wis",
    "casting": "int",
    "riding": "dex",
}
BASH: Final = "bash"
NO_SLOT: Final = -1

# An effect's `own`, where it isn't a power's, a trait's or a hazard's.
CAST: Final = "cast"
POISON: Final = "poison"
SPARING_POISON: Final = "sparing poison"  # On a blow that subdues.


@mypyc_attr(serializable=True)
@dataclass
class Spell:
    """A spell, or a potion or other item, which has no TN."""

    name: str
    slot: i64
    tn: int | None
    uses: i64
    used: i64
    power: Power  # Its effect and its range, so that it is aimed as a power is.
    hostile: bool
    is_simple: bool  # At most damage, healing and a condition, on one target, and no half.

    @property
    def effect(self) -> Effect:
        return self.power.effect


@mypyc_attr(serializable=True)
@dataclass
class Weapon:
    """One way to attack. A weapon that can also be thrown has two, which share a slot."""

    name: str
    slot: i64
    bonus: i64
    damage: i64
    bonus_figure: Figure
    damage_figure: Figure
    ranks: i64
    types: list[str]
    cost: i64
    reach: i64  # In feet, or 0 for the squares around.
    increment: i64  # In feet, or 0 for melee.
    reload: i64
    tags: list[str]  # All but its damage type.
    uses: int = ENDLESS
    used: int = 0  # Before this fight.
    thrown: bool = False
    ordinary: bool = True  # False for the thrown use of a melee weapon, and for brawling.
    two_handed: bool = False
    natural: bool = False
    worn: bool = False
    bow: bool = False
    usable_mounted: bool = True
    beats_shields: bool = False
    pole_arm: bool = False
    spear: bool = False
    poison: Effect | None = None

    @property
    def melee(self) -> bool:
        return self.increment == 0

    @property
    def parries(self) -> bool:
        return self.melee and not self.natural


@mypyc_attr(serializable=True)
@dataclass
class Sheet:
    stats: dict[str, int]
    bonuses: dict[str, Figure]
    stat_rolls: dict[str, Figure]
    strength_bonus: i64
    will_bonus: i64
    speed_bonus: i64
    hits: Figure
    defense: Figure  # With empty hands.
    shield: str
    shield_defense: i64
    off_hand: i64  # A slot.
    off_hand_defense: i64
    magic_defense: i64
    armor_rating: Figure
    initiative: Figure
    move: int
    can_dodge: bool
    load: list[tuple[str, float]]
    saves: dict[str, Figure]
    skills: dict[str, Figure]
    weapons: list[Weapon]  # Ordinary uses, then thrown ones, and brawling last.
    counts: list[int]  # How many there are in each slot.
    spells: list[Spell]
    mount: str
    steady_mount: bool
    flying: bool
    fate_points: int
    weight: float | None
    gear_weight: float
    abilities: Abilities
    first_aid_ranks: int = 0
    mounted_move: int = 0
