"""Writes a file whole or not at all, even if the disk fills up or the power fails."""

import os
import re
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

# With the id of the process that is writing it. SQLite adds an ending of its own.
TEMPORARY = re.compile(r"\.fracas-(\d+)-[0-9a-f]{16}\.new(-journal)?")


@contextmanager
def writing_safely(path: Path, *, replace: bool, mode: int | None = None) -> Iterator[Path]:
    """Yields an empty file beside `path`, which takes its place if the block ends well.

    It is in no private folder, since on Windows it would keep that folder's permissions.
    A file that is replaced keeps its mode, unless one is given.
    Raises `FileExistsError` if `path` is taken and `replace` is false, or any other `OSError`.
    """
    remove_litter(path.parent)
    if mode is None and replace and path.exists():
        mode = stat.S_IMODE(path.stat().st_mode)
    temporary = path.with_name(f".fracas-{os.getpid()}-{os.urandom(8).hex()}.new")
    temporary.touch(0o666 if mode is None else 0o600, exist_ok=False)
    try:
        yield temporary
        with temporary.open("r+b") as file:
            sync(file.fileno())
        if mode is not None:
            set_mode(temporary, mode)
        if replace:
            move_over(temporary, path)
        else:
            move_to_free_name(temporary, path)
    finally:
        remove(temporary)


def write_safely(path: Path, content: bytes, *, replace: bool, mode: int | None = None) -> None:
    with writing_safely(path, replace=replace, mode=mode) as temporary:
        temporary.write_bytes(content)


def sync(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":  # There, that reaches only the drive's own cache.
        import fcntl

        with suppress(OSError):  # A network drive may offer no more.
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def remove_litter(folder: Path) -> None:
    """What a process left there when it was killed in the middle of a write."""
    for each in folder.glob(".fracas-*.new*"):
        import psutil  # It is slow to import, and there is seldom any.

        if (found := TEMPORARY.fullmatch(each.name)) and not psutil.pid_exists(int(found[1])):
            remove(each)


def set_mode(path: Path, mode: int) -> None:
    with suppress(OSError):  # Some file systems have no modes.
        path.chmod(mode)


def remove(temporary: Path) -> None:
    with suppress(OSError):
        try:
            temporary.unlink()
        except PermissionError:  # Windows deletes nothing that is read-only.
            temporary.chmod(0o600)
            temporary.unlink()


def move_over(temporary: Path, path: Path) -> None:
    try:
        temporary.replace(path)
    except PermissionError:
        # Nor does Windows replace what is read-only.
        if not path.is_file() or (mode := path.stat().st_mode) & stat.S_IWUSR:
            raise
        path.chmod(mode | stat.S_IWUSR)
        try:
            temporary.replace(path)
        finally:
            set_mode(path, mode)


def move_to_free_name(temporary: Path, path: Path) -> None:
    try:
        os.link(temporary, path)  # Unlike a rename, this fails if the name is taken.
    except FileExistsError:
        raise
    except OSError:  # Some file systems have no links.
        path.touch(exist_ok=False)
        temporary.replace(path)
