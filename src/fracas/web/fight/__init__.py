"""The fight, on the screens of the GM, the players and the TV."""
