"""Writes a file whole or not at all, even if the disk fills up or the power fails."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path


@contextmanager
def writing_safely(path: Path, *, replace: bool, mode: int | None = None) -> Iterator[Path]:
    """Yields an empty file beside `path`, which takes its place if the block ends well.

    Raises `FileExistsError` if `path` is taken and `replace` is false, or any other `OSError`.
    """
    temporary = path.with_name(f".{os.urandom(8).hex()}.new")
    temporary.touch(0o666 if mode is None else 0o600, exist_ok=False)
    try:
        yield temporary
        with temporary.open("r+b") as file:
            os.fsync(file.fileno())
        if mode is not None:
            with suppress(OSError):  # Some file systems have no modes.
                temporary.chmod(mode)
        if replace:
            temporary.replace(path)
        else:
            move_to_free_name(temporary, path)
    finally:
        with suppress(OSError):
            temporary.unlink()


def write_safely(path: Path, content: bytes, *, replace: bool, mode: int | None = None) -> None:
    with writing_safely(path, replace=replace, mode=mode) as temporary:
        temporary.write_bytes(content)


def move_to_free_name(temporary: Path, path: Path) -> None:
    try:
        os.link(temporary, path)  # Unlike a rename, this fails if the name is taken.
    except FileExistsError:
        raise
    except OSError:  # Some file systems have no links.
        path.touch(exist_ok=False)
        temporary.replace(path)
