"""Novus at the table: its actions, the GM's rulings, the map and what is saved."""
