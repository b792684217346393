"""PoW at the table: its actions, the GM's rulings, and what is saved."""
