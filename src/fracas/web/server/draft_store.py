"""Changes that aren't saved yet, kept in hidden files of the folder until they are."""

import json
import secrets
from collections.abc import Iterator
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from pydantic import BaseModel

from fracas.core.errors import InputError, Remedy, os_errors_as
from fracas.core.map.grid import Square
from fracas.files.io.plain_data import Table
from fracas.files.io.safe_write import write_safely
from fracas.web.server.folder import Folder
from fracas.web.server.settings import Versioned

PREFIX = ".fracas-draft"
FORMAT = 1


class StoredDraft(BaseModel):
    format: int = FORMAT
    game: str
    data: Table
    saved: Table  # The data before these changes.
    # Only an encounter has the rest.
    file: str | None = None
    original: str = ""  # The bytes that its file had, as Latin-1.
    spare_squares: dict[str, list[Square]] = {}


def stored_drafts(folder: Folder) -> Iterator[StoredDraft]:
    """Those of every page, but for any that are damaged."""
    for path in folder.path.glob(f"{PREFIX}-*"):
        with suppress(OSError, ValueError):
            yield StoredDraft.model_validate_json(path.read_bytes())


class DraftStore:
    """The drafts of one page, which is known by the `file` and `game` in its address.

    A tab never replaces or removes what another tab has written. It starts a file of its own.
    """

    def __init__(self, folder: Folder, file: str | None, game: str | None) -> None:
        self.folder = folder
        self.stem = f"{PREFIX}-{sha256(json.dumps([file, game]).encode()).hexdigest()[:16]}"
        self.path = self.new_path()
        self.content = b""  # As this tab last read or wrote it.

    def new_path(self) -> Path:
        return self.folder.path / f"{self.stem}-{secrets.token_hex(4)}"

    @property
    def is_ours(self) -> bool:
        return self.path.exists() and self.path.read_bytes() == self.content

    def latest(self) -> StoredDraft | None:
        with os_errors_as("the changes that weren't saved can't be read", "Check the folder."):
            if not (paths := list(self.folder.path.glob(f"{self.stem}-*"))):
                return None
            self.path = max(paths, key=lambda each: each.stat().st_mtime_ns)
            self.content = self.path.read_bytes()
        try:
            stored = json.loads(self.content)
            if Versioned.model_validate(stored).format <= FORMAT:
                return StoredDraft.model_validate(stored)
            cause = "is from a newer fracas"
        except ValueError:
            cause = "is damaged"
        raise InputError(
            f"{self.path} holds changes that weren't saved, but it {cause}. "
            "Move or delete it to go on without them."
        )

    def write(self, draft: StoredDraft) -> None:
        content = json.dumps(dict(draft), default=str).encode()
        with os_errors_as("these changes can't be kept on the disk", Remedy.FREE_SPACE):
            if not self.is_ours:
                self.path = self.new_path()
            elif content == self.content:
                return
            write_safely(self.path, content, replace=True, mode=0o600)
        self.content = content

    def remove(self) -> None:
        with os_errors_as(f"{self.path.name} can't be removed", "Check the folder."):
            if self.is_ours:
                self.path.unlink()
