"""A fight: who is in it, their conditions, and the passing of turns."""
