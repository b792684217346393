"""The folder's maps and pictures, and the route that shows one to the GM."""

import threading
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from starlette.responses import Response

from fracas.core.errors import InputError
from fracas.files import OwnMap
from fracas.files.io.finding import locate
from fracas.files.io.plain_data import Table, get
from fracas.files.maps.map_file import MAP_KEYS, MapFile, read_map
from fracas.web.server.folder import Folder
from fracas.web.server.rosters import Stamp, stamp_of

DECODING = threading.Lock()  # One big picture takes hundreds of megabytes.


def maps_named(folder: Folder, beside: Path, data: Table) -> OwnMap:
    """One that can't be read is left out, since the loader will tell of it."""
    grid, found = get(data, "grid"), dict[str, MapFile | None]()
    for key in MAP_KEYS if isinstance(grid, dict) else ():
        if isinstance(name := get(grid, key), str) and name.strip():
            with suppress(InputError), folder.confined():
                path = locate(name, beside)
                found[key] = if_readable(path, key == "from", stamp_of(path))
    return OwnMap(found.get("from"), found.get("image"))


@lru_cache(maxsize=16)
def if_readable(path: Path, is_an_export: bool, stamp: Stamp) -> MapFile | None:
    with suppress(InputError):
        return read_map(path, is_an_export)
    return None


def picture_query(folder: Folder, file: MapFile) -> dict[str, str]:
    """The checksum makes a browser ask again once the file has changed."""
    name = folder.name_of(file.path.resolve())
    return {"file": name, "export": str(file.imported is not None), "v": str(file.checksum)}


def picture_response(folder: Folder, name: str, is_an_export: bool) -> Response | None:
    """It is slow, so it is for a thread."""
    with suppress(InputError), DECODING:
        path = folder.resolve(name)
        if path.is_file():
            content = for_a_screen(path, is_an_export, stamp_of(path))
            headers = {"Cache-Control": "private, max-age=86400"}
            return Response(content, media_type="image/jpeg", headers=headers)
    return None


@lru_cache(maxsize=4)
def for_a_screen(path: Path, is_an_export: bool, stamp: Stamp) -> bytes:
    from fracas.files.maps.pictures import reduced  # Pillow is slow to import.

    return reduced(read_map(path, is_an_export).picture())
