"""A tallied sheet: all that is fixed about a combatant. Fights share it and never change it."""

from dataclasses import dataclass
from typing import Final

from mypy_extensions import mypyc_attr

from fracas.core.combat.conditions import Affliction

TOTAL: Final = "Total"
SURPRISE: Final = "Surprise"
PRONE: Final = "Prone"
GRAB: Final = "Grab"
DEFENSES: Final = (TOTAL, SURPRISE, PRONE, GRAB)

ABILITIES: Final = ("Reflex", "Muscle", "Durability", "Intuition", "Knowledge", "Charisma", "Speed")
EXERTION: Final = "exertion"
CONCENTRATION: Final = "concentration"

WALKING: Final = "walking"
RUNNING: Final = "running"
SPRINTING: Final = "sprinting"
NATURAL_WAYS: Final = (WALKING, "swimming", "climbing", "flying")
PACES: Final = (*NATURAL_WAYS, RUNNING, SPRINTING)

ENDLESS: Final = -1  # Uses.


@mypyc_attr(serializable=True)
@dataclass
class Damage:
    """Wear comes off Vit and tear off Physical Wounds, or if mental, Fort and Mental Wounds."""

    wear: int
    tear: int
    mental: bool


@mypyc_attr(serializable=True)
@dataclass
class Blast:
    strength: int
    radius: int


@mypyc_attr(serializable=True)
@dataclass
class Weapon:
    """One way to attack. A spell has one too, for its range, damage and blast."""

    name: str
    hit: int  # Without its magic.
    magic: int
    par: int
    damage: Damage
    range: int  # The steps of close range, or 0 for melee.
    reach: int
    blast: Blast | None
    natural: bool
    score: int  # What keeps it whole in a fumble.
    uses: int
    familiar: bool


@mypyc_attr(serializable=True)
@dataclass
class Spell:
    name: str
    score: int | None  # None in an item that relies on its user.
    toll: Damage
    seconds: int
    weapon: Weapon
    healing: Damage | None
    condition: Affliction | None
    hostile: bool
    item: str  # The enchanted item or scroll that holds it, if one does.
    destroys_item: bool
    book: str  # The spell book that it has yet to be learned from, if any.


@mypyc_attr(serializable=True)
@dataclass
class Sheet:
    vit: int
    fort: int
    wounds: int
    mental_wounds: int
    speed: int
    spm: int
    reflex: int
    muscle: int
    durability: int
    intuition: int
    knowledge: int
    charisma: int
    general_attack: int
    exertion: int
    concentration: int
    weight_defense: int
    magic_resistance: int
    casting_penalty: int
    load: float
    max_lift: float | None
    encumbrance: int  # Kept apart from every score, to be applied when rolling.
    can_move: bool
    moves_by: str
    total_defense: int
    surprise_defense: int
    prone_defense: int
    grab_defense: int
    armor: int  # With its magic.
    armor_magic: int
    dodge: int
    defense_parts: dict[str, int]
    weapons: list[Weapon]  # Bare hands come last.
    wrestling: Weapon
    spells: list[Spell]
    foci: dict[str, int]
    tools: dict[str, int]
    skills: dict[str, int]
    schools: dict[str, int]
    gets_up_with: str
    blind_fighting: bool
    slips_past: bool
    # As it comes to the fight.
    current_fort: int
    current_wounds: int
    current_mental_wounds: int
    armor_damage: int
    assumed: tuple[str, ...] = ()  # The defenses that were taken from a stated Total.
