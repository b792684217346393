"""From what the rules report to events, and from events to words."""
