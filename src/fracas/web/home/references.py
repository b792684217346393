"""The files that `include` a file or take sheets or a map `from` it, and how they follow it."""

import os
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from fracas.core.errors import InputError
from fracas.core.text.words import listed
from fracas.files import Document, game_of, names_upset
from fracas.files.edit.editable_file import EditableFile
from fracas.files.io.confinement import is_inside
from fracas.files.io.finding import DOCUMENT_SUFFIXES, is_roster, locate
from fracas.files.io.plain_data import Table, as_list, get, put
from fracas.files.maps.map_file import MAP_KEYS
from fracas.web.server.draft_store import DraftStore, stored_drafts
from fracas.web.server.folder import Folder, is_a_map

MOST_NAMED = 5


def namings(data: Table) -> Iterator[tuple[Table, str]]:
    """Each table that names other files, with the key that does."""
    tables = [each for each in as_list(get(data, "combatants")) if isinstance(each, dict)]
    maps = [(grid, key) for key in MAP_KEYS if isinstance(grid := get(data, "grid"), dict)]
    for table, key in ((data, "include"), *((each, "from") for each in tables), *maps):
        if get(table, key):
            yield table, key


def file_meant(folder: Folder, name: object, user: Path) -> Path | None:
    with suppress(InputError), folder.confined():
        return locate(name, user.parent).resolve() if isinstance(name, str) and name else None
    return None


def files_named(folder: Folder, user: Document) -> set[Path]:
    names = {str(name) for table, key in namings(user.data) for name in as_list(get(table, key))}
    return {path for name in names if (path := file_meant(folder, name, user.path))}


def users_of(folder: Folder, path: Path) -> list[Document]:
    """In the folder, in those directly within it, and wherever their own references lead."""
    within = [e for e in folder.path.glob("[!.]*/*") if e.name.lower().endswith(DOCUMENT_SUFFIXES)]
    waiting = [folder.path / name for name in (*folder.encounters(), *folder.tables_and_texts())]
    waiting += within
    users, seen = [], {path.resolve()}
    for each in waiting:
        if each.resolve() in seen or not is_inside(each, folder.path):
            continue
        seen.add(each.resolve())
        with suppress(InputError):
            name = folder.name_of(each)
            document = folder.read(name, next(iter(folder.games_of(name)), None))
            waiting += (named := files_named(folder, document))
            users += [document] * (path.resolve() in named)
    return users


def names_of(folder: Folder, users: list[Document]) -> str:
    names = [folder.name_of(each.path) for each in users]
    more = len(names) - MOST_NAMED
    return listed(names[:MOST_NAMED] + [f"{more:,} more"] * (more > 0))


def broken_by(folder: Folder, users: list[Document], old: Path, new: str) -> list[Document]:
    """Those that name someone whom they wouldn't find, if `new` took the place of `old`."""
    broken = []
    for user in users:
        try:
            game = game_of(user.data, user.shown)
            before = folder.read(folder.name_of(old), game)
        except InputError:  # It is broken as it is.
            continue
        try:
            with folder.confined():
                after = replace(folder.read(new, game), path=before.path)
                broken += [user] * bool(names_upset(game, user, before, after))
        except InputError:
            broken.append(user)
    return broken


def following(folder: Folder, old: Path, new: Path) -> dict[Path, tuple[EditableFile, Table]]:
    """Each user of `old`, with its data once it names `new`. Nothing is written yet."""
    users = users_of(folder, old)
    if rosters := [each for each in users if is_roster(each.path)]:
        column = "Encounter grid" if is_a_map(old.name) else "From"
        raise InputError(
            f"{old.name} is named in the {column} column of {names_of(folder, rosters)}, and "
            f"fracas never changes a roster. Copy {old.name} instead, or change that column first."
        )
    check_drafts(folder, old, [old, *(each.path for each in users)])
    edits = {}
    for user in users:
        file, data = edits[user.path] = EditableFile.open(user.path)
        spelling = Path(os.path.relpath(new, user.path.parent)).as_posix()
        for table, key in namings(data):
            written = get(table, key)
            names = [
                spelling if file_meant(folder, each, user.path) == old.resolve() else each
                for each in as_list(written)
            ]
            put(table, key, names if isinstance(written, list) else names[0])
        file.text_for(data, user.path)  # It may be laid out in a way that can't be kept.
    return edits


def check_drafts(folder: Folder, old: Path, changing: list[Path]) -> None:
    """Changes that aren't saved would be left behind, with the old name in them."""
    waiting = [e.name for e in changing if DraftStore(folder, folder.name_of(e), None).latest()]
    for draft in stored_drafts(folder):
        document = Document(folder.path / (draft.file or "new"), draft.data)
        if old.resolve() in files_named(folder, document):
            waiting.append(draft.file or "a new encounter")
    if waiting:
        raise InputError(
            f"There are changes to {listed([*dict.fromkeys(waiting)])} that aren't saved. "
            "Save or discard them in the builder first."
        )
