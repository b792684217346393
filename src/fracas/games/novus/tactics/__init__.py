"""How the computer plays Novus."""
