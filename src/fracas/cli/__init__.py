"""The terminal. It holds no rule and names no game."""
