"""Locks between processes, which the system lifts when their holder ends, however it ends."""

import math
import sys
import time
from pathlib import Path
from typing import BinaryIO

if sys.platform == "win32":
    import msvcrt
else:
    import fcntl


def lock(path: Path, patience: float = math.inf) -> BinaryIO:
    """Held until the file is closed. Raises `TimeoutError` after `patience` seconds."""
    path.parent.mkdir(parents=True, exist_ok=True)
    deadline = time.monotonic() + patience
    file = path.open("ab")
    while True:
        try:
            if sys.platform == "win32":
                msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
            else:
                fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            return file
        except (BlockingIOError, PermissionError):
            if time.monotonic() >= deadline:
                file.close()
                raise TimeoutError(f"{path} is locked.") from None
            time.sleep(0.1)


def is_locked(path: Path) -> bool:
    try:
        lock(path, patience=0).close()
    except TimeoutError:
        return True
    return False
