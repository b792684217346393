"""Writes a command's output, but never over a user's own file."""

import csv
import hashlib
import io
import os
import re
import stat
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from platformdirs import user_cache_path

from fracas.core.errors import InputError, Problem, Remedy, os_errors_as
from fracas.files.io.safe_write import write_safely

# What a spreadsheet would take for a formula, with any apostrophes that already guard it.
FORMULA = re.compile(r"'*\s*[=+\-@]")


@dataclass(frozen=True)
class Output:
    """A file that is checked as it is named, so that no work is done for one that is refused.

    Unless it is forced, it replaces only our own output of the same `kind`, untouched since. With
    no `kind` it is for the user to edit, and replaces nothing.
    """

    path: Path
    kind: str | None = None
    force: bool = False

    def __post_init__(self) -> None:
        self.check()

    def check(self) -> None:
        with os_errors_as(f"{self.path} can't be written", "Name another."):
            if self.path.is_dir():
                raise InputError(f"{self.path} is a folder. Name a file in it.")
            if not self.path.parent.is_dir():
                raise InputError(
                    f"there is no folder {self.path.parent}. Make it, or name another."
                )
            if not self.path.exists():
                return
            if not self.path.is_file():
                raise InputError(f"{self.path} is no ordinary file. Name another.")
            if not self.force and (why := self.why_not_replace()):
                raise InputError(Problem(f"{self.path} {why}.", Remedy.FORCE))
            if os.access(self.path, os.W_OK):
                self.path.open("r+b").close()  # On Windows, this fails while Excel has it open.

    def why_not_replace(self) -> str:
        status = self.path.stat()
        if not status.st_mode & stat.S_IWUSR:
            return "is read-only"
        if not status.st_size or (self.kind and self.receipt().exists()):
            return ""
        return "exists, and we didn't write it as it is now" if self.kind else "exists"

    def receipt(self) -> Path:
        """An empty file, named for what the output holds. A CSV has no room for a checksum."""
        with self.path.open("rb") as file:
            digest = hashlib.file_digest(file, "sha256").hexdigest()
        return user_cache_path("fracas", appauthor=False) / "written" / f"{self.kind}-{digest}"

    def write(self, text: str) -> None:
        self.check()
        with os_errors_as(f"{self.path} can't be written", "Name another."):
            write_safely(self.path.resolve(), text.encode(), replace=True)  # A link stays one.
        if self.kind:
            with suppress(OSError):  # With no receipt, the next time takes a `force`.
                receipt = self.receipt()
                receipt.parent.mkdir(parents=True, exist_ok=True)
                receipt.touch()


def as_csv(rows: Iterable[Iterable[object]]) -> str:
    """Text that looks like a formula gets the apostrophe that keeps it text."""
    file = io.StringIO()
    csv.writer(file).writerows(
        [f"'{cell}" if isinstance(cell, str) and FORMULA.match(cell) else cell for cell in row]
        for row in rows
    )
    text = file.getvalue()
    # Without the mark, Excel takes UTF-8 for the local code page.
    return text if text.isascii() else f"\ufeff{text}"
