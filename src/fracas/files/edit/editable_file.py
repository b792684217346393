"""A file that is being edited: saved as its author wrote it, and never over anyone's work."""

import os
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from fracas.core.errors import InputError, Place, errors_at, os_errors_as
from fracas.files.edit.json_patch import patch_json
from fracas.files.edit.toml_patch import patch_toml
from fracas.files.io.confinement import EXAMPLES
from fracas.files.io.documents import decode, read_bytes, read_document
from fracas.files.io.finding import locate
from fracas.files.io.plain_data import Table, as_list, get, put
from fracas.files.io.safe_write import write_safely
from fracas.files.maps.map_file import MAP_KEYS


@dataclass
class EditableFile:
    path: Path | None = None  # None until it has a file of its own.
    original: bytes = b""
    keeps_remarks: bool = False  # Even on a line that goes: for changes that no person made.

    @classmethod
    def open(cls, path: Path) -> tuple["EditableFile", Table]:
        """The file, and its data."""
        with errors_at(Place(path.name)):
            original = read_bytes(path)
        return cls(path, original), read_document(path, path.name)

    @property
    def is_json(self) -> bool:
        return decode(self.original).lstrip().startswith("{")

    def text_for(self, data: Table, path: Path) -> str:
        if path.suffix.lower() == ".json" or (self.is_json and path == self.path):
            return patch_json(decode(self.original) if self.is_json else "", data)
        old = "" if self.is_json else decode(self.original)
        text = patch_toml(old, without_nulls(data), self.keeps_remarks)
        if text is None and path != self.path:
            text = patch_toml("", without_nulls(data))
        if text is None:
            raise InputError(
                f"{path.name} is laid out in a way that this change would spoil. "
                "Save under another file name, which leaves it as it is."
            )
        return text

    def bytes_for(self, data: Table, path: Path) -> bytes:
        text = self.text_for(data, path)
        has_returns = b"\r\n" in self.original.replace(b"\0", b"")  # UTF-16 has a 0 between them.
        return (text.replace("\n", "\r\n") if has_returns else text).encode()

    def save(self, data: Table, path: Path) -> None:
        """To its own file if that is as we left it, or else to one that doesn't exist yet."""
        content = self.bytes_for(data, path)
        with os_errors_as(f"{path.name} can't be written", "Check the folder, and try again."):
            try:
                if path == self.path and path.exists():
                    self.overwrite(path, content)
                else:
                    write_safely(path, content, replace=False)
            except FileExistsError:
                taken = f"{path.name} is taken by another file. Give another name."
                raise InputError(taken) from None
        self.path, self.original = path, content

    def check_unchanged(self, path: Path) -> None:
        if (path.read_bytes() if path.exists() else b"") != self.original:
            raise ChangedOnDisk(
                f"{path.name} has been changed elsewhere since it was opened here, so nothing "
                "was saved."
            )

    def overwrite(self, path: Path, content: bytes) -> None:
        self.check_unchanged(path)
        if content == self.original:
            return
        path = path.resolve()
        path.open("ab").close()  # A rename would get round a file's being read-only.
        write_safely(path, content, replace=True)


class ChangedOnDisk(InputError):
    """Someone else has saved the file since we read it."""


def without_nulls(value: Any) -> Any:
    """JSON's null leaves a key out, and TOML has none."""
    if isinstance(value, dict):
        return {key: without_nulls(inner) for key, inner in value.items() if inner is not None}
    if isinstance(value, list):
        return [without_nulls(each) for each in value if each is not None]
    return value


def check_suffix(out: Path) -> None:
    if out.suffix.lower() not in (".toml", ".json"):
        raise InputError(f"{out} is no name for an encounter. End it with .toml or .json.")


def relocate(data: Table, source: Path, out: Path) -> None:
    """Respells each `include` and `from`, so that `out` finds the files that `source` did."""
    if names := get(data, "include"):
        put(data, "include", [found_from(out, each, source) for each in as_list(names)])
    for table in as_list(get(data, "combatants", [])):
        if name := get(table, "from"):
            put(table, "from", found_from(out, name, source))
    for key in MAP_KEYS:
        if name := get(get(data, "grid", {}), key):
            put(get(data, "grid"), key, found_from(out, name, source))


def found_from(out: Path, name: str, source: Path) -> str:
    wanted = locate(name, source.parent).resolve()
    spellings = [name, *[wanted.stem] * (wanted.parent == EXAMPLES.resolve())]
    with suppress(ValueError):  # On Windows, it may be on another drive.
        spellings.append(Path(os.path.relpath(wanted, out.resolve().parent)).as_posix())
    for each in spellings:
        with suppress(InputError):
            if locate(each, out.parent).resolve() == wanted:
                return each
    return wanted.as_posix()
