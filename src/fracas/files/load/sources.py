"""Reads a file of any kind that we know, as data in the shape of an encounter."""

from dataclasses import replace
from pathlib import Path

from fracas.core.errors import InputError, Place
from fracas.core.game.description import find_game
from fracas.core.text.names import fold
from fracas.core.text.words import quoted
from fracas.files.io.documents import check_size, read_bytes, read_document
from fracas.files.io.examples import PROSE, ROSTERS
from fracas.files.io.origins import Document

__all__ = ["ROSTERS", "for_game", "read_pasted", "read_source"]

PASTED = "pasted"


def read_source(
    path: Path, shown: str, game: str | None = None, name: str | None = None
) -> Document:
    """`game` is for a file that doesn't say, and `name` for a lone stat block that doesn't."""
    game = None if game is None else find_game(game).name
    if path.suffix.lower() not in ROSTERS:
        return for_game(Document(path, read_document(path, shown)), shown, game)
    from fracas.files.rosters.opening import read_roster

    try:
        data = read_bytes(path)
    except InputError as error:
        raise error.at(Place(shown)) from None
    unnamed = (name or path.stem) if path.suffix.lower() in PROSE else None
    return for_game(read_roster(data, path, shown, game, unnamed), shown, game)


def read_pasted(text: str | bytes, name: str, game: str | None) -> Document:
    """Stat blocks, or cells copied from a spreadsheet. A lone block with no name gets `name`."""
    from fracas.files.rosters.opening import read_roster

    game = None if game is None else find_game(game).name
    data = text if isinstance(text, bytes) else text.encode(errors="replace")
    check_size(data)
    return for_game(read_roster(data, Path(PASTED), PASTED, game, name), PASTED, game)


def for_game(document: Document, shown: str, game: str | None) -> Document:
    if game is None:
        return document
    said = [value for key, value in document.data.items() if fold(key) == "game"]
    game = find_game(game).name
    if not said:
        return replace(document, data=document.data | {"game": game})
    if not isinstance(said[0], str) or fold(said[0]) != fold(game):
        raise InputError(
            f"{shown} is for {quoted(said[0])}, and not for {quoted(game)}. "
            "Use a file for the same game."
        )
    return document
