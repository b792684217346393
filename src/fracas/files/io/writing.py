"""Writes a command's output, but never over a user's own file."""

import csv
import io
import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from fracas.core.errors import InputError, Problem, Remedy, os_errors_as
from fracas.files.io.safe_write import write_safely

# What a spreadsheet would take for a formula, with any apostrophes that already guard it.
FORMULA = re.compile(r"'*\s*[=+\-@]")


@dataclass(frozen=True)
class Output:
    """A file that is checked as it is named, so that no work is done for one that is refused.

    It replaces only one with the same `mark` in its first `lines`, unless it is forced.
    """

    path: Path
    mark: str | None = None
    force: bool = False
    lines: int = 1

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
            if self.path.exists() and not self.force and not self.is_ours():
                whose = ", and we didn't write it" if self.mark else ""
                raise InputError(Problem(f"{self.path} exists{whose}.", Remedy.FORCE))

    def is_ours(self) -> bool:
        with self.path.open("rb") as file:
            top = b"".join(file.readline(4_000) for _ in range(self.lines))
        return not top or (self.mark is not None and self.mark.encode() in top)

    def write(self, text: str) -> None:
        self.check()
        with os_errors_as(f"{self.path} can't be written", "Name another."):
            write_safely(self.path, text.encode(), replace=True)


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
