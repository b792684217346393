"""Dice, sums, exact chances, and where a rule gets its dice and choices."""
