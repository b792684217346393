"""The conditions that the rules know by name. A GM or a ploy can make up others."""

from typing import Final

from fracas.core.combat.conditions import HELD, TURN, ConditionKind

# What a condition can affect.
ROLLS: Final = "rolls"
DAMAGE: Final = "damage"
EFFECTS: Final = (ROLLS, DAMAGE, TURN)

DEFENDING: Final = "defending"
GUARDING: Final = "defending another"
MARKED: Final = "drawing attention"
STALLED: Final = "stalled"
SURPRISED: Final = "surprised"


class PowCondition(ConditionKind):
    def __init__(
        self,
        name: str,
        affects: str = "",
        *,
        by_action: bool = False,
        is_told: bool = True,
        is_reserved: bool = True,
    ) -> None:
        """One that comes `by_action` of its bearer comes no other way, and ends if they fall."""
        super().__init__(name, affects, by_gm=not by_action, is_reserved=is_reserved)
        self.is_told: Final = is_told  # If not, what brings it on has its own words.


CONDITIONS: Final = [
    PowCondition(DEFENDING, by_action=True, is_told=False),
    PowCondition(GUARDING, by_action=True, is_told=False),
    PowCondition(MARKED, by_action=True),
    PowCondition(STALLED, TURN, is_told=False),
    PowCondition(SURPRISED, TURN),
    PowCondition("stunned", TURN),
    PowCondition(HELD, is_reserved=False),
]
BY_ACTION: Final = [each.name for each in CONDITIONS if not each.by_gm]
