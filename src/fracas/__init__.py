"""A combat engine for tabletop role-playing games."""

from typing import TYPE_CHECKING

from fracas.core.lazy import exports

if TYPE_CHECKING:
    from fracas.analysis.questions.advice import Advice
    from fracas.analysis.questions.balance import Balance
    from fracas.analysis.questions.gauntlet import Gauntlet
    from fracas.analysis.questions.odds import Odds
    from fracas.analysis.questions.replay import Replay
    from fracas.analysis.questions.simulation import Simulation
    from fracas.analysis.questions.study import Study
    from fracas.api.arguments import load
    from fracas.api.many_fights import advise, balance, gauntlet, simulate, study
    from fracas.api.one_fight import fight, odds
    from fracas.api.playing import play
    from fracas.api.sheets import sheet
    from fracas.core.combat.encounter import Encounter
    from fracas.core.errors import FracasError, IllegalAction, InputError
    from fracas.core.version import COMPILED, __version__
    from fracas.table.table import Table

__all__ = [
    "COMPILED",
    "Advice",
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
    "Table",
    "__version__",
    "advise",
    "balance",
    "fight",
    "gauntlet",
    "load",
    "odds",
    "play",
    "sheet",
    "simulate",
    "study",
]

__getattr__ = exports(__name__)
