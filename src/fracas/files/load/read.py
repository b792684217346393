"""Step 1: reads a file of any kind that we know, as plain data in the shape of an encounter."""

import os
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from fracas.core.errors import InputError, Place, Problem, errors_at
from fracas.core.game.description import find_game, games
from fracas.core.text.names import fold, nearest_name
from fracas.core.text.words import listed, quoted
from fracas.files.io.confinement import EXAMPLES, base_folder, is_in_reach, out_of_reach
from fracas.files.io.documents import Document, read_bytes, read_document, within_size
from fracas.files.io.finding import HOUSE_RULES_FILE, TEXT_SUFFIXES, display_name, is_roster, locate
from fracas.files.io.plain_data import Table, spelling
from fracas.files.schema.faults import Faults

File = str | os.PathLike[str]
Readable = File | Mapping[str, Any]

PASTED = "pasted"


def read_input(file: Readable, game: str | None = None) -> Document:
    """From a path, a bundled example's name, or a dict."""
    if isinstance(file, Mapping):
        return for_game(Document(Path("<encounter>"), dict(file)), game)
    return read_file(locate(os.fspath(file)), game)


def read_file(
    path: Path, game: str | None = None, name: str | None = None, *, kind: str = ""
) -> Document:
    """`game` is for a file that doesn't say, and `name` for a lone stat block that doesn't.

    If only one `kind` is wanted, the others may be left out.
    """
    if not is_roster(path):
        return for_game(Document(path, read_document(path)), game)
    with errors_at(Place(display_name(path))):
        content = read_bytes(path)
    unnamed = (name or path.stem) if path.suffix.lower() in TEXT_SUFFIXES else None
    return as_roster_document(content, path, game, unnamed, kind)


def read_pasted(text: str | bytes, name: str, game: str | None) -> Document:
    """Stat blocks, or cells copied from a spreadsheet. A lone block with no name gets `name`."""
    content = text if isinstance(text, bytes) else text.encode(errors="replace")
    return as_roster_document(within_size(content), Path(PASTED), game, name)


def as_roster_document(
    content: bytes, path: Path, game: str | None, name: str | None, kind: str = ""
) -> Document:
    from fracas.files.rosters.formats import read_roster  # Most runs read no roster.

    return for_game(read_roster(content, path, game and find_game(game).name, name, kind), game)


def for_game(document: Document, game: str | None) -> Document:
    """Fills in `game` if the file names none, and refuses a file that names another."""
    if game is None:
        return document
    game = find_game(game).name
    said = document.data.get(spelling(document.data, "game"), game)
    if not isinstance(said, str) or fold(said) != fold(game):
        cause = f"{document.shown} is for {quoted(said)}, and not for {quoted(game)}."
        raise InputError(Problem(cause, "Use a file for the same game."))
    return replace(document, data=document.data | {spelling(document.data, "game"): said})


def game_of(data: Table, file: str) -> str:
    if (key := spelling(data, "game")) in data:
        with errors_at(Place(file, key="game")):
            return find_game(data[key] if isinstance(data[key], str) else quoted(data[key])).name
    if Path(file).name == HOUSE_RULES_FILE:
        raise InputError(f"{file} is no encounter. It is checked with any encounter beside it.")
    lines = listed([f'game = "{name}"' for name in games()], "or")
    near = nearest_name("game", [key for key in data if fold(key) != "name"])
    instead = f' in place of "{near}"' if near else ""
    fix = f"Put {lines} at the top{instead}."
    raise InputError(Problem("`game` is missing.", fix, (Place(file),)))


def read_house_rules(folder: Path, faults: Faults) -> Document:
    """Empty if the folder has none. A bundled example takes those of the current folder."""
    path = (base_folder() if folder == EXAMPLES else base_folder() / folder) / HOUSE_RULES_FILE
    with faults.catching():
        if not is_in_reach(path):
            raise out_of_reach(HOUSE_RULES_FILE)
        for found in (path, Path(f"{path}.txt"), Path(f"{path}.rtf")):  # As editors name it.
            if found.exists() and is_in_reach(found):
                return Document(found, read_document(found))
    return Document(path, {})
