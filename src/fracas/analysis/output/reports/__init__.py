"""Each result as one HTML page that needs no other file."""
