"""The browser table: the GM's screen, the builder, and each player's phone."""
