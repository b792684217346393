"""An encounter with some of its values changed."""
