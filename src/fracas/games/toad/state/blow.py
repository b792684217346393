"""One attack or spell, as it is declared and then worked out."""

from typing import Final

from mypy_extensions import mypyc_attr

from fracas.core.dice.figure import Figure
from fracas.games.toad.state.fighter import Fighter
from fracas.games.toad.state.sheet import Spell, Weapon

BANDS: Final = ("close", "medium", "long", "extreme")
OUT_OF_RANGE: Final = 4

# Why the target can't see it coming.
FLANKED: Final = "flanked"
SNEAK: Final = "sneak attack"

UNSTATED: Final = Figure()


@mypyc_attr(acyclic=True)
class Area:
    """Where a blast goes off. With no grid, the GM says who is caught in each of its rings."""

    def __init__(self, center: tuple[int, int], rings: list[list[Fighter]] | None = None) -> None:
        self.center = center
        self.rings = rings


@mypyc_attr(acyclic=True, free_list_len=1)
class Blow:
    def __init__(self, attacker: Fighter, target: Fighter, weapon: Weapon) -> None:
        self.attacker: Final = attacker
        self.target: Final = target
        self.weapon: Final = weapon
        # As declared.
        self.band = 0
        self.effort = False  # Exertion in melee, and concentration for anything else.
        self.charge = 0
        self.unseen = ""
        self.against = ""  # The defense that it meets. The GM may name it.
        self.is_retaliation = False
        self.is_free = False  # One of a routine, or an effect's.
        self.subdues = False
        self.spell: Spell | None = None
        self.focus = ""
        self.area: Area | None = None
        # As stated and rolled.
        self.defense = UNSTATED
        self.reason = ""  # Why it is that defense, if not the usual one.
        self.strength = 0  # Its final strength.

    @property
    def is_melee(self) -> bool:
        return self.weapon.range == 0 and self.spell is None

    @property
    def is_hold(self) -> bool:
        return self.weapon is self.attacker.sheet.wrestling
