"""Questions about an encounter that are answered by playing it."""
