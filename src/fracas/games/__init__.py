"""The games. Each is found by name, through the `fracas.games` entry point."""
