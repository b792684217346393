"""The GM's first page, and the page where phones join."""
