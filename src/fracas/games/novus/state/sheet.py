"""A tallied sheet: all that is fixed about a combatant. Fights share it and never change it."""

from dataclasses import dataclass, field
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
# The rules use these too, but a sheet shows them only if it lists them.
OTHER_SKILLS: Final = {
    "acrobatics": "dex",
    "athletics": "str",
    "magecraft": "int",
    "perception": "wis",
    "stealth": "dex",
}
SCHOOLS: Final = {
    "casting": "int",
    "cleric": "wis",
    "druid": "wis",
    "mage": "int",
    "mystic": "will",
    "wizard": "int",
}
EVERY_SKILL: Final = SKILL_STATS | OTHER_SKILLS | SCHOOLS
COINS: Final = ("cp", "bp", "sp", "gp", "pp")

# Where a blow is aimed.
ANYWHERE: Final = 0
HEAD: Final = 1
ARM: Final = 2
LEG: Final = 3
PARTS: Final = {"head": HEAD, "arm": ARM, "leg": LEG}

BASH: Final = "bash"
SLASH: Final = "slash"
PIERCE: Final = "pierce"
NO_SLOT: Final = -1

# An effect's `own`, where it isn't a power's, a trait's or a hazard's.
CAST: Final = "cast"
POISON: Final = "poison"
SPARING_POISON: Final = "sparing poison"  # On a blow that subdues.
FALL: Final = "fall"  # Its damage is the fall's Base Damage.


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
    moves: list[str] = field(default_factory=list)  # Those bought for it, and Waylaying.
    heavy: bool = False
    crossbow: bool = False
    feeble: bool = False  # Nothing for the margin.
    is_lent: bool = False  # Only its spell or its power attacks with it, and at no range penalty.

    @property
    def melee(self) -> bool:
        return self.increment == 0

    @property
    def parries(self) -> bool:
        return self.melee and not self.natural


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
    sp: int = 0
    cost: int = 4  # In action points.
    school: str = "casting"
    bolt: Weapon | None = None  # For one that is cast against DEF, in place of its effect.
    stronger: list["Spell"] = field(default_factory=list)  # With its option once, twice and so on.
    farther_tn: int = 0  # These two are for an option that adds its range again.
    farther_sp: int = 0
    save_bonus: int = 0
    new_save_bonus: int = 0  # With any, its victim saves again whenever it is attacked.

    @property
    def effect(self) -> Effect:
        return self.power.effect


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
    rides: str = ""
    skill_totals: dict[str, int] = field(default_factory=dict)  # Of all that the rules use.
    acrobatics_ranks: int = 0
    part_armor: list[int] = field(default_factory=list)  # By where a blow is aimed.
    constitution: int = 0
    school: str = "casting"  # Its best.
    spell_points: int = 0
    spell_points_used: int = 0
    talents: list[str] = field(default_factory=list)
    level: int | None = None
    xp_earned: int = 0
    purse: dict[str, int] = field(default_factory=dict)
    carried: list[str] = field(default_factory=list)
    in_pouches: float = 0.0  # The pounds of that, and of the purse.
    in_backpack: float = 0.0
