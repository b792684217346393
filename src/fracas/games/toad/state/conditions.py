"""The conditions that the rules ask for by name, and what any other can affect."""

from typing import Final

from fracas.games.toad.state.sheet import PRONE, SURPRISE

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

ACTIONS: Final = "actions"
DEFENSE: Final = "defense"
SPEED: Final = "speed"
TURN: Final = "turn"
NEXT_CHECK: Final = "next check"

LOWERS_DEFENSE_TO: Final = {
    ASLEEP: PRONE,
    CASTING: SURPRISE,
    CASTING_LONG: PRONE,
    CHARGING: SURPRISE,
    KNOCKED_DOWN: SURPRISE,
    SURPRISED: SURPRISE,
}
STOPS_ACTIONS: Final = {ASLEEP, FLOORED, HELD, SHOCKED}
STOPS_PARRIES: Final = {
    ASLEEP,
    BLIND,
    CASTING,
    CASTING_LONG,
    CHARGING,
    HELD,
    HOLDING,
    SURPRISED,
}
