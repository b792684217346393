"""What some systems can't do, for the tests that need it."""

import ctypes
import sys
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest


def can_link():
    with TemporaryDirectory() as folder, suppress(OSError):
        Path(folder, "link").symlink_to(folder)
        return Path(folder, "link").is_symlink()
    return False


IS_WINE = sys.platform == "win32" and hasattr(ctypes.windll.ntdll, "wine_get_version")
CAN_LINK = can_link()

needs_links = pytest.mark.skipif(
    not CAN_LINK, reason="Wine makes no symbolic links, and Windows only in Developer Mode."
)
needs_dask = pytest.mark.skipif(
    IS_WINE, reason="Dask waits for ever for Windows's coarse clock, and Wine's is fine."
)
