"""What a game needs to read its sheets from files and rosters."""
