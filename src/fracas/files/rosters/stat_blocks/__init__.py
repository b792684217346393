"""Stat blocks in text: lines, then labels, then figures, then passages, then blocks."""
