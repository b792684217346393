"""Reading encounter files, with errors that point at the input."""
