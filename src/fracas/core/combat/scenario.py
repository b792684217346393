"""What an encounter says beyond who is in it: goals, the ground, and how far apart they start."""

from dataclasses import dataclass, field
from typing import Final

from mypy_extensions import mypyc_attr

from fracas.core.combat.abilities import Effect
from fracas.core.map.grid import Square

SURVIVE: Final = "survive"
DEFEAT: Final = "defeat"
REACH: Final = "reach"
CAPTURE: Final = "capture"
PROTECT: Final = "protect"
GOAL_KINDS: Final = (SURVIVE, DEFEAT, REACH, CAPTURE, PROTECT)
LAST_STANDING: Final = "last standing"  # The ending of a fight that is won with no goal met.


@mypyc_attr(serializable=True)
@dataclass
class Goal:
    name: str
    side: str
    kind: str
    rounds: int = 0
    names: list[str] = field(default_factory=list)  # For `reach`, none means the whole side.
    squares: list[Square] = field(default_factory=list)


@mypyc_attr(serializable=True)
@dataclass
class Scenario:
    goals: list[Goal] = field(default_factory=list)
    distance: int = 0  # In squares. With any, and no grid, everyone has a place on a line.
    ground: int = 0  # The terrain everywhere, with no grid.
    hazard: Effect | None = None
