"""Compiled code never looks for Ctrl-C, so this module has to stay interpreted."""


def let_signals_in() -> None:
    """Entering any interpreted function runs the signal handlers that are waiting."""
