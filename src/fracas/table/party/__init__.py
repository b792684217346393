"""One party from fight to fight: its file, and what is written into it."""
