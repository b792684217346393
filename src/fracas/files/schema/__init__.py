"""The keys of an encounter file."""
