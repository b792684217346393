"""How a game presents itself to the rest of fracas."""
