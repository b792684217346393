"""Novus, by Tim Dugger. These names are what it takes to write tactics of one's own."""

from typing import TYPE_CHECKING

from fracas.core.lazy import exports

if TYPE_CHECKING:
    from fracas.core.abilities.actions import make_routine, use_power
    from fracas.games.novus.rules.attack import attack
    from fracas.games.novus.rules.defense import dodge
    from fracas.games.novus.rules.first_aid import first_aid
    from fracas.games.novus.rules.movement import approach, flee, move, open_door, stand_up
    from fracas.games.novus.rules.spells import cast
    from fracas.games.novus.rules.weapons import draw, pick_up, reload
    from fracas.games.novus.tactics.brute import Brute
    from fracas.games.novus.tactics.plain import Plain
    from fracas.games.novus.tactics.smart import Smart

__all__ = [
    "Brute",
    "Plain",
    "Smart",
    "approach",
    "attack",
    "cast",
    "dodge",
    "draw",
    "first_aid",
    "flee",
    "make_routine",
    "move",
    "open_door",
    "pick_up",
    "reload",
    "stand_up",
    "use_power",
]

__getattr__ = exports(__name__)
