"""Tales of Adventure, by J.D. McDonnell. These names are what it takes to write tactics."""

from typing import TYPE_CHECKING

from fracas.core.lazy import exports

if TYPE_CHECKING:
    from fracas.core.abilities.actions import make_routine, use_power
    from fracas.games.toad.rules.actions import draw, shake_awake
    from fracas.games.toad.rules.attack import attack
    from fracas.games.toad.rules.casting import abandon, cast, release
    from fracas.games.toad.rules.charge import charge
    from fracas.games.toad.rules.movement import approach, move, set_pace, stand_up
    from fracas.games.toad.rules.wounds import flee
    from fracas.games.toad.rules.wrestling import break_free, keep_hold, wrestle
    from fracas.games.toad.tactics.brute import Brute
    from fracas.games.toad.tactics.plain import Plain
    from fracas.games.toad.tactics.smart import Smart

__all__ = [
    "Brute",
    "Plain",
    "Smart",
    "abandon",
    "approach",
    "attack",
    "break_free",
    "cast",
    "charge",
    "draw",
    "flee",
    "keep_hold",
    "make_routine",
    "move",
    "release",
    "set_pace",
    "shake_awake",
    "stand_up",
    "use_power",
    "wrestle",
]

__getattr__ = exports(__name__)
