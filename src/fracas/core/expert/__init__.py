"""`expert` tactics, which serve any game: they try each turn on copies of the fight."""
