"""How the computer plays PoW."""
