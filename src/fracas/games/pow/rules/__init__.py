"""The rules of a fight, a topic to a module."""
