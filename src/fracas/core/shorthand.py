"""How a game's books, and its players' spreadsheets, write a sheet."""

from collections.abc import Mapping
from typing import Any


class Shorthand:
    """The defaults serve a game whose rosters use only its file keys."""

    # Words for its keys, besides the keys themselves. The first for a key is the one we write.
    # "stats.str" is inside a table, and "attacks.damage" is in one item of a list.
    headers: Mapping[str, str] = {}

    def read(self, key: str, text: str) -> Any:
        """A cell in the game's own notation, as a file would give it. None if it has none for that.

        A list's key gives a list, whose items may lack keys that other columns will fill in.
        Raises `InputError` for text that can't be read.
        """
        return None

    def write(self, key: str, value: Any) -> str | None:
        """The reverse, from longhand. What wouldn't be read back the same is not used."""
        return None
