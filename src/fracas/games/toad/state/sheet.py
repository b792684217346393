"""A tallied sheet: all that is fixed about a combatant. Fights share it and never change it."""

from dataclasses import dataclass
from typing import Final

from mypy_extensions import mypyc_attr

from fracas.core.combat.abilities import Abilities, Effect

TOTAL: Final = "Total"
SURPRISE: Final = "Surprise"
PRONE: Final = "Prone"
GRAB: Final = "Grab"
DEFENSES: Final = (TOTAL, SURPRISE, PRONE, GRAB)

ABILITIES: Final = ("Reflex", "Muscle", "Durability", "Intuition", "Knowledge", "Charisma", "Speed")
EXERTION: Final = "exertion"
CONCENTRATION: Final = "concentration"

WALKING: Final = "walking"
SWIMMING: Final = "swimming"
FLYING: Final = "flying"
RUNNING: Final = "running"
SPRINTING: Final = "sprinting"
NATURAL_WAYS: Final = (WALKING, SWIMMING, "climbing", FLYING)
PACES: Final = (*NATURAL_WAYS, RUNNING, SPRINTING)

BLUNT: Final = "blunt"
BURNING: Final = "burning"
TYPES: Final = ("subdual", BLUNT, "sharp", BURNING)


@mypyc_attr(serializable=True)
@dataclass
class Damage:
    """Wear comes off Vit and tear off Physical Wounds, or if mental, Fort and Mental Wounds."""

    wear: int
    tear: int
    mental: bool


@mypyc_attr(serializable=True)
@dataclass
class Particulars:
    """What ToAd knows of an effect, as its `own`. The effect's dice give only the wear."""

    type: str = BLUNT
    tear: int | None = None  # None leaves it to the type.
    healed_tear: int = 0
    mental: bool = False
    is_a_spell: bool = False  # Only then can armor absorb it.
    is_by_hand: bool = False  # Then one who holds by it is a wrestler too.


USUAL_PARTICULARS: Final = Particulars()


def particulars_of(effect: Effect) -> Particulars:
    own: Particulars | None = effect.own
    return USUAL_PARTICULARS if own is None else own


@mypyc_attr(serializable=True)
@dataclass
class Blast:
    strength: int
    radius: int


@mypyc_attr(serializable=True)
@dataclass
class Weapon:
    """One way to attack. A spell has one too, for its range, blast and mean damage."""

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
    tags: list[str]


@mypyc_attr(serializable=True)
@dataclass
class Spell:
    name: str
    score: int | None  # None in an item that relies on its user.
    toll: Damage
    seconds: int
    weapon: Weapon
    effect: Effect
    hostile: bool
    spreads: bool  # Its effect says whom it falls on, by `on`, `within` or an area.
    uses: int
    draws_on: str  # What counts those uses: its item, or a name that no attack has.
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
    steps: int  # Its SPM, or its flight if it has one.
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
    abilities: Abilities
    # As it comes to the fight.
    current_fort: int
    current_wounds: int
    current_mental_wounds: int
    armor_damage: int
    used: tuple[str, ...]  # A name for each use that is spent already.
    casting: str  # A slow spell that is under way,
    turns_to_cast: int  # and how long it has to go.
    assumed: tuple[str, ...] = ()  # The defenses that were taken from a stated Total.
    inventory: tuple[str, ...] = ()
