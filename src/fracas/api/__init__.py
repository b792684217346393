"""The commands, as functions. Each takes an `Encounter`, or anything that `load` does."""
