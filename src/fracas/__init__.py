"""A combat engine for tabletop role-playing games."""

from typing import TYPE_CHECKING

from fracas.core.lazy import exports

if TYPE_CHECKING:
    from fracas.analysis.balance import Balance
    from fracas.analysis.gauntlet import Gauntlet
    from fracas.analysis.odds import Odds
    from fracas.analysis.replay import Replay
    from fracas.analysis.simulation import Simulation
    from fracas.analysis.study import Study
    from fracas.api import balance, fight, gauntlet, load, odds, sheet, simulate, study
    from fracas.core.build import COMPILED, __version__
    from fracas.core.encounter import Encounter
    from fracas.core.errors import FracasError, IllegalAction, InputError

__all__ = [
    "COMPILED",
    "Balance",
    "Encounter",
    "FracasError",
    "Gauntlet",
    "IllegalAction",
    "InputError",
    "Odds",
    "Replay",
    "Simulation",
    "Study",
    "__version__",
    "balance",
    "fight",
    "gauntlet",
    "load",
    "odds",
    "sheet",
    "simulate",
    "study",
]

__getattr__ = exports(
    __name__,
    {
        "analysis.balance": "Balance",
        "analysis.gauntlet": "Gauntlet",
        "analysis.odds": "Odds",
        "analysis.replay": "Replay",
        "analysis.simulation": "Simulation",
        "analysis.study": "Study",
        "api": "balance fight gauntlet load odds sheet simulate study",
        "core.build": "COMPILED __version__",
        "core.encounter": "Encounter",
        "core.errors": "FracasError IllegalAction InputError",
    },
)
