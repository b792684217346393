"""A file that a `[grid]` names, read and checked once for as long as it stays the same."""

import zlib
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from fracas.core.errors import InputError, Place, errors_at, os_errors_as, past_limit
from fracas.files.io.finding import display_name

if TYPE_CHECKING:
    from fracas.files.maps.universal_vtt import Imported

MAP_KEYS = ("from", "image")  # Those of `[grid]` that name such a file.
LARGEST_MAP = 100 * 2**20
EXPORT_SUFFIXES = (".dd2vtt", ".df2vtt", ".uvtt")
PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp")


@dataclass(frozen=True)
class MapFile:
    """It doesn't hold the picture, which most commands have no use for."""

    path: Path
    checksum: int
    pixels: tuple[int, int]
    imported: "Imported | None"  # None for a bare picture.

    def picture(self) -> bytes:
        with errors_at(Place(display_name(self.path))):
            content = bytes_of(self.path)
            if zlib.crc32(content) != self.checksum:
                raise InputError("it has changed since it was read. Try again.")
            return parts_of(content, self.imported is not None)[1]


def check_size(size: int) -> None:
    if size > LARGEST_MAP:
        raise past_limit("100 MB for a map", "Export it with fewer pixels to a square.")


def bytes_of(path: Path) -> bytes:
    with os_errors_as("it can't be read", "Check the file."), path.open("rb") as file:
        check_size(path.stat().st_size)
        content = file.read(LARGEST_MAP + 1)
    check_size(len(content))
    return content


def parts_of(content: bytes, is_an_export: bool) -> tuple["Imported | None", bytes]:
    from fracas.files.maps.universal_vtt import read_export  # Pillow is slow to import.

    return read_export(content) if is_an_export else (None, content)


def map_in(content: bytes, path: Path, is_an_export: bool) -> MapFile:
    from fracas.files.maps.pictures import size_of

    check_size(len(content))
    imported, picture = parts_of(content, is_an_export)
    return MapFile(path, zlib.crc32(content), size_of(picture), imported)


def read_map(path: Path, is_an_export: bool) -> MapFile:
    with errors_at(Place(display_name(path))):
        with os_errors_as("it can't be read", "Check the file."):
            status = path.stat()
        return as_it_was(path.absolute(), is_an_export, status.st_mtime_ns, status.st_size)


@lru_cache(maxsize=16)  # The builder loads its encounter after every edit.
def as_it_was(path: Path, is_an_export: bool, changed_at: int, size: int) -> MapFile:
    return map_in(bytes_of(path), path, is_an_export)
