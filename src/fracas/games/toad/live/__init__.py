"""ToAd at the table: its actions, book dice, what is saved, and what players are told."""
