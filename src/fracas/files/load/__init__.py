"""From plain data to an encounter."""
