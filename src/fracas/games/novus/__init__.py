"""Novus, by Tim Dugger. These names are what it takes to write tactics of one's own."""

from typing import TYPE_CHECKING

from fracas.core.lazy import exports

if TYPE_CHECKING:
    from fracas.core.abilities.actions import make_routine, use_power
    from fracas.games.novus.rules.attack import attack
    from fracas.games.novus.rules.declaring import declare
    from fracas.games.novus.rules.defense import block, dodge
    from fracas.games.novus.rules.first_aid import first_aid
    from fracas.games.novus.rules.lesser_actions import hold
    from fracas.games.novus.rules.movement import approach, flee, move, open_door, stand_up
    from fracas.games.novus.rules.riding import dismount, mount
    from fracas.games.novus.rules.running import run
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
    "block",
    "cast",
    "declare",
    "dismount",
    "dodge",
    "draw",
    "first_aid",
    "flee",
    "hold",
    "make_routine",
    "mount",
    "move",
    "open_door",
    "pick_up",
    "reload",
    "run",
    "stand_up",
    "use_power",
]

__getattr__ = exports(__name__)
