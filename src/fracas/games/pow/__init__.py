"""PoW, by Shadowulf Studios. These names are what it takes to write tactics of one's own."""

from typing import TYPE_CHECKING

from fracas.core.lazy import exports

if TYPE_CHECKING:
    from fracas.core.abilities.actions import make_routine, use_power
    from fracas.games.pow.rules.aid import aid
    from fracas.games.pow.rules.attack import attack
    from fracas.games.pow.rules.defend import defend
    from fracas.games.pow.rules.ploys import try_ploy
    from fracas.games.pow.rules.wounds import flee
    from fracas.games.pow.tactics.brute import Brute
    from fracas.games.pow.tactics.plain import Plain
    from fracas.games.pow.tactics.smart import Smart

__all__ = [
    "Brute",
    "Plain",
    "Smart",
    "aid",
    "attack",
    "defend",
    "flee",
    "make_routine",
    "try_ploy",
    "use_power",
]

__getattr__ = exports(__name__)
