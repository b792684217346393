"""Files that were deleted or replaced. Each waits in a hidden folder, and none is ever erased."""

import secrets
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from fracas.core.errors import InputError, os_errors_as
from fracas.web.server.folder import Folder, move

NAME = ".fracas-deleted"


@dataclass(frozen=True)
class Deleted:
    path: Path  # In a folder of its own, whose name begins with when it was deleted.

    @property
    def seconds(self) -> float:
        return int(self.path.parent.name.partition("-")[0]) / 1e9


def deleted_in(folder: Folder) -> list[Deleted]:
    """The latest comes first."""
    paths = (folder.path / NAME).glob("*-*/[!.]*")
    found = [Deleted(each) for each in paths if each.parent.name.partition("-")[0].isdecimal()]
    return sorted(found, key=lambda each: -each.seconds)


def throw_away(folder: Folder, name: str) -> Deleted:
    path = folder.resolve(name)
    kept = folder.path / NAME / f"{time.time_ns()}-{secrets.token_hex(2)}" / path.name
    with os_errors_as(f"{name} can't be deleted", "Reload the page, and try again."):
        kept.parent.mkdir(parents=True)
        path.rename(kept)
    return Deleted(kept)


def put_back(folder: Folder, deleted: Deleted) -> Deleted | None:
    """Under its own name, so that encounters find it again. Gives the file that had to make way."""
    name = deleted.path.name
    if not deleted.path.exists():
        raise InputError(f"{name} has been put back already. Reload the page.")
    displaced = throw_away(folder, name) if folder.resolve(name).exists() else None
    move(deleted.path, folder.resolve(name))
    with suppress(OSError):
        deleted.path.parent.rmdir()
    return displaced
