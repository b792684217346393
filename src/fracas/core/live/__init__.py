"""What a game says of itself for live play."""
