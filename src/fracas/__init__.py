"""A combat engine for tabletop role-playing games."""

from typing import TYPE_CHECKING

from fracas.core.lazy import exports

if TYPE_CHECKING:
    from fracas.analysis.odds import Odds
    from fracas.analysis.replay import Replay
    from fracas.analysis.simulation import Simulation
    from fracas.api import fight, load, odds, sheet, simulate
    from fracas.core.build import COMPILED, __version__
    from fracas.core.encounter import Encounter
    from fracas.core.errors import FracasError, IllegalAction, InputError

__all__ = [
    "COMPILED",
    "Encounter",
    "FracasError",
    "IllegalAction",
    "InputError",
    "Odds",
    "Replay",
    "Simulation",
    "__version__",
    "fight",
    "load",
    "odds",
    "sheet",
    "simulate",
]

__getattr__ = exports(
    __name__,
    {
        "analysis.odds": "Odds",
        "analysis.replay": "Replay",
        "analysis.simulation": "Simulation",
        "api": "fight load odds sheet simulate",
        "core.build": "COMPILED __version__",
        "core.encounter": "Encounter",
        "core.errors": "FracasError IllegalAction InputError",
    },
)
