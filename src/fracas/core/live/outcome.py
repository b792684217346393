"""What exact odds are kept of."""

from typing import NamedTuple


class Outcome(NamedTuple):
    """One way for an attack to go. `extras` are counts that the game wants odds on."""

    hit: bool
    damage: int
    extras: tuple[int, ...] = ()
    fells: bool = False  # By some other means than damage to health.
