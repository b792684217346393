"""Reading commands, and carrying them out."""
