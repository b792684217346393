"""The command's arguments, with what Windows's shells leave for a program to expand."""

import glob
import sys
from pathlib import Path


def given_arguments() -> list[str]:
    """Typer's own way would take `~orcs.toml` for a user's home, and `$` or `[1]` for more."""
    if sys.platform != "win32":
        return sys.argv[1:]
    return [each for word in sys.argv[1:] for each in expanded(word)]


def expanded(word: str) -> list[str]:
    if word.startswith("~"):
        from fracas.files.io.finding import with_home

        word = with_home(word, Path())
    if "*" not in word and "?" not in word:  # No name on Windows can have these.
        return [word]
    return sorted(glob.glob(word.replace("[", "[[]"), recursive=True)) or [word]  # noqa: PTH207
