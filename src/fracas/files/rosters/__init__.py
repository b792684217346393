"""Combatants in spreadsheets and pasted stat blocks, read into the shape of an encounter file."""
