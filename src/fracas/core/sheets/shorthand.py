"""How a game's books, and its players' spreadsheets, write a sheet."""

from collections.abc import Mapping
from typing import Any


class Shorthand:
    """The defaults serve a game whose rosters use only its file keys."""

    # Words for its keys, besides the keys themselves. The first for a key is the one we write.
    # "stats.str" is inside a table, and "attacks.damage" is in one item of a list.
    headers: Mapping[str, str] = {}
    full_health = ""  # The key that holds a sheet's full health.

    def read(self, key: str, text: str) -> Any:
        """A cell in the game's own notation, as a file would give it. None if it has none for that.

        A list's key gives a list, whose items may lack keys that other columns will fill in.
        Raises `InputError` for text that can't be read.
        """
        return None

    def write(self, key: str, value: Any) -> str | None:
        """The reverse of `read`. Text that wouldn't be read back as the same value is not used."""
        return None

    def complete(self, sheet: dict[str, Any]) -> None:
        """Fills in values that depend on the whole row."""
        for number, attack in enumerate(sheet.get("attacks", ()), start=1):
            if isinstance(attack, dict):
                attack.setdefault("name", "Attack" if number == 1 else f"Attack {number}")


def headers_for(words: dict[str, str]) -> dict[str, str]:
    """A `Shorthand`'s headers, from each key's words with commas between them."""
    return {word: key for key, listed in words.items() for word in listed.split(", ")}
