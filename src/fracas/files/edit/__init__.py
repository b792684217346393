"""Changing a file, with its comments and layout kept."""
