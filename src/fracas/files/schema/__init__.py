"""The keys of an encounter file, and checking values against them."""
