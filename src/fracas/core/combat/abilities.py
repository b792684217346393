"""What a monster can do beyond a plain attack, as data. Sheets hold these, and saves do."""

from dataclasses import dataclass, field
from typing import Any, Final

from mypy_extensions import mypyc_attr

from fracas.core.combat.conditions import Affliction
from fracas.core.dice.rolls import DiceExpression

# Whom an effect is on.
TARGET: Final = "target"
SELF: Final = "self"
ENEMIES: Final = "enemies"
ALLIES: Final = "allies"

RADIUS: Final = "radius"
CONE: Final = "cone"
LINE: Final = "line"

# When a trait fires.
FIGHT_STARTS: Final = "fight starts"
TURN_STARTS: Final = "turn starts"
ROUND_ENDS: Final = "round ends"
HITS: Final = "hits"
IS_HIT: Final = "is hit"
BLOODIED: Final = "bloodied"
FALLS: Final = "falls"
ALLY_FALLS: Final = "ally falls"
TRIGGERS: Final = (FIGHT_STARTS, TURN_STARTS, ROUND_ENDS, HITS, IS_HIT, BLOODIED, FALLS, ALLY_FALLS)
ENTERS_HAZARD: Final = "enters hazard"

# Tags that come unasked.
WEAPON: Final = "weapon"
SPELL: Final = "spell"
MAGIC: Final = "magic"

CERTAIN: Final = 10_000  # Chances are out of this.
ENDLESS: Final = -1  # Uses.
ALL_FIGHT: Final = 0  # A condition's rounds.


@mypyc_attr(serializable=True)
@dataclass
class Effect:
    """What a spell, an item, a poison, a ploy, a power, a trait or a hazard does.

    Lengths are in the game's unit, and tags are folded.
    """

    name: str = ""
    damage: DiceExpression | None = None
    tags: list[str] = field(default_factory=list)
    healing: DiceExpression | None = None
    drains: bool = False  # The healing goes to its user.
    condition: Affliction | None = None
    cures: list[str] = field(default_factory=list)
    holds: bool = False
    attack: str = ""
    summons: str = ""
    count: int = 1
    save: str = ""
    save_tn: int = 0  # Or 0, for the game's usual one.
    half: bool = False
    on: str = TARGET
    within: int = 0  # Or 0, for anywhere.
    shape: str = ""
    size: int = 0
    catches: int = 0  # With no grid. It is 0 unless this is an area.
    own: Any = None  # Whatever else its game has to know of it.

    @property
    def is_harmful(self) -> bool:
        hinders = self.condition is not None and self.condition.harmful and self.healing is None
        return self.damage is not None or hinders or self.holds or self.attack != ""


@mypyc_attr(serializable=True)
@dataclass
class Power:
    """It is used in place of the turn's attack. So is an item, in a game with no rule for them."""

    effect: Effect
    range: int = 0
    recharge: int = 0
    every: int = 0
    uses: int = ENDLESS
    used: int = 0  # Before this fight.
    is_item: bool = False

    @property
    def name(self) -> str:
        return self.effect.name


@mypyc_attr(serializable=True)
@dataclass
class Trait:
    effect: Effect
    when: str
    chance: int = CERTAIN
    uses: int = ENDLESS
    used: int = 0

    @property
    def name(self) -> str:
        return self.effect.name


@mypyc_attr(serializable=True)
@dataclass
class Regeneration:
    effect: Effect
    every: int = 1
    unless: list[str] = field(default_factory=list)
    when_down: bool = False


@mypyc_attr(serializable=True)
@dataclass
class Against:
    """One entry of `resists`, `vulnerable` or `immune`."""

    to: str
    unless: list[str] = field(default_factory=list)


@mypyc_attr(serializable=True)
@dataclass
class Abilities:
    routine: list[str] = field(default_factory=list)
    regeneration: Regeneration | None = None
    resists: list[Against] = field(default_factory=list)
    vulnerable: list[Against] = field(default_factory=list)
    immune: list[Against] = field(default_factory=list)
    immune_conditions: list[str] = field(default_factory=list)
    powers: list[Power] = field(default_factory=list)
    traits: list[Trait] = field(default_factory=list)
    squares: int = 1
    flight: int = 0
    notes: str = ""
    summons: list[str] = field(default_factory=list)  # By any means, spells too.
    are_any: bool = False  # Without any, a fight needn't look out for what sets them off.
    unplayed: list[str] = field(default_factory=list)


NO_ABILITIES: Final = Abilities()
