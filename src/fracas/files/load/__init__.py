"""From a file to an encounter. Start at `loader`."""
