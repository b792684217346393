"""A live fight, and what it is made of."""
