"""The commands, as functions. Each takes an `Encounter`, or anything that `load` does."""

from fracas.api.arguments import load
from fracas.api.balancing import balance, gauntlet, study
from fracas.api.fighting import fight, odds, simulate
from fracas.api.playing import play
from fracas.api.sheets import sheet

__all__ = ["balance", "fight", "gauntlet", "load", "odds", "play", "sheet", "simulate", "study"]
