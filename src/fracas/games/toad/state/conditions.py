"""The table of conditions, and what one of the GM's own can affect."""

from typing import Final

from fracas.core.combat.conditions import HIDDEN, TURN, ConditionKind
from fracas.games.toad.state.sheet import PRONE, SURPRISE

# Those that a rule asks for by name.
ASLEEP: Final = "asleep"
BLIND: Final = "blind"
CASTING: Final = "casting"
CASTING_LONG: Final = "casting a long spell"
CHARGING: Final = "charging"
FLOORED: Final = "floored"  # By a critical, which takes the next round as well.
HELD: Final = "held"
HOLDING: Final = "holding"
KNOCKED_DOWN: Final = "knocked down"
KNOCKED_OUT: Final = "knocked out"
SHEATHED: Final = "sheathed"
SHOCKED: Final = "in shock"
SURPRISED: Final = "surprised"

LONG_SECONDS: Final = 60  # Of casting.

ACTIONS: Final = "actions"
DEFENSE: Final = "defense"
SPEED: Final = "speed"
EFFECTS: Final = (ACTIONS, DEFENSE, SPEED, TURN)
NEXT_CHECK: Final = "next check"


class ToadCondition(ConditionKind):
    def __init__(
        self,
        name: str,
        affects: str = "",
        amount: int = 0,
        *,
        also: tuple[str, ...] = (),
        by_gm: bool = True,
        is_measured: bool = False,
        by_spell: bool = False,
        at_start: bool = False,
        is_harmful: bool = True,
        defense: str = "",
        acts: bool = True,
        parries: bool = True,
    ) -> None:
        super().__init__(name, affects, amount, also=also, by_gm=by_gm, is_measured=is_measured)
        self.by_spell: Final = by_spell
        self.at_start: Final = at_start  # An encounter file can give it, as a key.
        self.is_harmful: Final = is_harmful
        self.defense: Final = defense  # The one that its bearer is lowered to.
        self.acts: Final = acts
        self.parries: Final = parries


CONDITIONS: Final = [
    ToadCondition(ASLEEP, by_spell=True, at_start=True, defense=PRONE, acts=False, parries=False),
    ToadCondition(HIDDEN, by_spell=True, at_start=True, is_harmful=False),
    ToadCondition(BLIND, by_spell=True, at_start=True, parries=False),
    ToadCondition(KNOCKED_DOWN, also=("prone",), by_spell=True, defense=SURPRISE),
    ToadCondition(SHOCKED, also=("shock", "shocked"), by_spell=True, acts=False),
    ToadCondition(SURPRISED, by_spell=True, defense=SURPRISE, parries=False),
    ToadCondition(SHEATHED, at_start=True),
    ToadCondition(KNOCKED_OUT, also=("unconscious",)),
    ToadCondition(HELD, is_measured=True, acts=False, parries=False),
    ToadCondition(HOLDING, by_gm=False, parries=False),
    ToadCondition(CASTING, by_gm=False, defense=SURPRISE, parries=False),
    ToadCondition(CASTING_LONG, by_gm=False, defense=PRONE, parries=False),
    ToadCondition(CHARGING, by_gm=False, defense=SURPRISE, parries=False),
    ToadCondition(FLOORED, by_gm=False, acts=False),
]

LOWERS_DEFENSE_TO: Final = {kind.name: kind.defense for kind in CONDITIONS if kind.defense}
STOPS_ACTIONS: Final = {kind.name for kind in CONDITIONS if not kind.acts}
STOPS_PARRIES: Final = {kind.name for kind in CONDITIONS if not kind.parries}


def while_casting(seconds: int) -> str:
    return CASTING if seconds < LONG_SECONDS else CASTING_LONG
