"""PoW at the table: its actions, what is saved, and what players are told."""
