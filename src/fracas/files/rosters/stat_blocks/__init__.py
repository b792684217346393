"""Stat blocks in text: lines, unwrapped, then labels, figures, passages and blocks."""
