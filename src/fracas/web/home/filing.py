"""Renames, copies and deletes the folder's files, and keeps whatever depends on them working."""

from contextlib import ExitStack, suppress
from pathlib import Path

from fracas.core.errors import InputError, os_errors_as
from fracas.core.sheets.forms import LONGEST_NAME
from fracas.core.text.names import can_be_shown
from fracas.core.text.words import quoted
from fracas.files.edit.editable_file import EditableFile
from fracas.files.io.finding import DOCUMENT_SUFFIXES
from fracas.files.io.plain_data import Table, get, put
from fracas.files.io.safe_write import write_safely
from fracas.web.home import bin
from fracas.web.home.references import following, names_of, users_of
from fracas.web.server.consent import NeedsConsent
from fracas.web.server.folder import (
    Folder,
    check_file_name,
    is_house_rules,
    move,
    namesake,
    split_name,
)
from fracas.web.site import Site

COPY = " (copy)"


def has_a_title(name: str) -> bool:
    return name.lower().endswith(DOCUMENT_SUFFIXES)


def rename(site: Site, name: str, wanted: str, title: str | None = None) -> str:
    """Gives its new name, which has the same extension. With no `title`, that stays as it is."""
    folder, suffix = site.folder, split_name(name)[1]
    wanted = wanted.strip()
    new = wanted if wanted.lower().endswith(suffix.lower()) else wanted + suffix
    old_path, edits = folder.resolve(name), {}
    if new != name:
        check_free(folder, old_path, new)
        edits = following(folder, old_path, folder.resolve(new))
    if title is not None:
        edits[folder.resolve(new)] = retitled(old_path, folder.resolve(new), title)
    with site.moving(name, new), ExitStack() as undo:
        if new != name:
            move(old_path, folder.resolve(new))
            undo.callback(move, folder.resolve(new), old_path)
        write_all(edits)
        undo.pop_all()
    return new


def check_free(folder: Folder, old: Path, name: str) -> None:
    check_file_name(name)
    if is_house_rules(name):
        raise InputError(f"{name} is kept for the house rules. Give another name.")
    path = folder.resolve(name)
    if path.exists() and not path.samefile(old):
        raise InputError(f"{name} is taken by another file. Give another name.")
    if split_name(old.name)[0] != split_name(name)[0] and (other := namesake(path, but=old)):
        what = other.name if other.parent == path.parent else f"the example {other.stem}"
        raise InputError(f"An encounter could take {name} for {what}. Give another name.")


def retitled(old: Path, new: Path, title: str) -> tuple[EditableFile, Table]:
    title = " ".join(title.split())
    if len(title) > LONGEST_NAME or not can_be_shown(title):
        raise InputError(f"{quoted(title)} won't do for a title. Use up to {LONGEST_NAME} letters.")
    file, data = EditableFile.open(old)
    file.path = new
    put(data, "name", title or None)
    return file, data


def write_all(edits: dict[Path, tuple[EditableFile, Table]]) -> None:
    """All of them, or none."""
    with ExitStack() as undo:
        for path, (file, data) in edits.items():
            original = file.original
            file.save(data, path)
            undo.callback(write_safely, path.resolve(), original, replace=True)
        undo.pop_all()


def copy(folder: Folder, name: str) -> str:
    """Gives the copy's name. Its title says that it is one, so that the two cards differ."""
    stem, suffix = split_name(name)
    new = folder.free_name(f"{stem}-copy", suffix)
    with os_errors_as(f"{name} can't be copied", "Check the folder, and try again."):
        write_safely(folder.resolve(new), folder.resolve(name).read_bytes(), replace=False)
    if has_a_title(name):
        with suppress(InputError):  # One that can't be read is copied as it is.
            file, data = EditableFile.open(folder.resolve(new))
            if isinstance(title := get(data, "name"), str):
                put(data, "name", title[: LONGEST_NAME - len(COPY)] + COPY)
                file.save(data, folder.resolve(new))
    return new


def delete(site: Site, name: str, anyway: bool = False) -> bin.Deleted:
    if not anyway and name == site.current:
        raise NeedsConsent(f"{name} is on the table, and will leave every screen. Delete it?")
    if not anyway and (users := users_of(site.folder, site.folder.resolve(name))):
        raise NeedsConsent(f"{name} is used by {names_of(site.folder, users)}. Delete it anyway?")
    with site.moving(name, None):
        return bin.throw_away(site.folder, name)


def restore(site: Site, deleted: bin.Deleted, anyway: bool = False) -> None:
    name = deleted.path.name
    if not anyway and deleted.path.exists() and site.folder.resolve(name).exists():
        raise NeedsConsent(
            f"There is another {name} now. Swap them? That one will wait under “Deleted files”."
        )
    with site.moving(name, None):
        bin.put_back(site.folder, deleted)
