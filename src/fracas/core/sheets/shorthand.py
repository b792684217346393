"""How a game's books, and its players' spreadsheets, write a sheet."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from typing import Any, NamedTuple


class Written(NamedTuple):
    """A cell or a labelled figure, as it was typed."""

    header: str
    text: str


class Piece(NamedTuple):
    """A field of a printed stat block, or with no label one of its abilities."""

    label: str
    text: str
    place: str
    value: Any = None  # As a file would give it. Without one, the text is read as a cell is.


class Printing(NamedTuple):
    """The layout of a publisher's stat blocks: a name, then labelled fields, then abilities."""

    sign: re.Pattern[str]  # Found in such a block, and in no other.
    opening: re.Pattern[str]  # Its first label.
    label: re.Pattern[str]  # Any label, whose words are the group.
    read: Callable[[str, list[Piece]], list[Piece]]  # From its name and pieces to a roster's cells.


class Shorthand:
    """The defaults serve a game whose rosters use only its file keys."""

    # Words for its keys, besides the keys themselves. The first for a key is the one we write.
    # "stats.str" is inside a table, and "attacks.damage" is in one item of a list.
    headers: Mapping[str, str] = {}
    full_health = ""  # The key that holds a sheet's full health.
    arms: tuple[str, ...] = ("attacks",)  # The keys that give it something to fight with.
    # For a key whose value is the name of something on the sheet, the lists that may hold that.
    naming: Mapping[str, tuple[str, ...]] = {}
    # Keys whose headers may well mean something else, so a cell that isn't their value is left out.
    asides: tuple[str, ...] = ()
    partners: tuple[str, ...] = ()  # Those of them whose value is another of its side.
    printing: Printing | None = None

    def key_for(self, key: str, text: str) -> str:
        """The key that a cell is for, where its header's word has two meanings."""
        return key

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

    def lacks(self, sheet: dict[str, Any], empty: Collection[str]) -> list[str]:
        """The keys that a row has to give and doesn't, since a default for them would be a guess.

        `empty` has the keys of the columns in which it has nothing, not even a dash.
        """
        unarmed = sheet.keys().isdisjoint(self.arms)
        return [key for key in empty if unarmed and key.partition(".")[0] in self.arms][:1]

    def doubts(
        self, sheet: dict[str, Any], row: Mapping[str, Written]
    ) -> Iterator[tuple[str, str]]:
        """Each key whose figure could mean two things, given the rest of its row, and why."""
        return iter(())


def headers_for(words: dict[str, str]) -> dict[str, str]:
    """A `Shorthand`'s headers, from each key's words with commas between them."""
    return {word: key for key, listed in words.items() for word in listed.split(", ")}
