"""From the bytes of a workbook to the cells of its worksheets.

There are many ways for a tiny workbook to make calamine fill the memory, loop for ever or
abort. So it runs in a process of its own. We watch that, since not every system can cap it.
"""

import os
import pickle
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from subprocess import DEVNULL, PIPE, TimeoutExpired
from tempfile import TemporaryDirectory

from fracas.core.errors import InputError, os_errors_as, past_limit
from fracas.files.rosters.records import Worksheet

MOST_MEMORY = 250_000_000
MOST_SECONDS = 10  # Of the processor's time, so that a busy machine refuses nothing more.
SECONDS_BETWEEN_CHECKS = 0.01

ZIP = b"PK\x03\x04"
COMPOUND_FILE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
INPUT = "input.xls"
TRIM = "Delete the rows and columns beyond the roster, or copy it into a new workbook."
DAMAGED = "it is damaged, or isn't a spreadsheet. Open it, and save it again as XLSX or CSV."
NO_READER, USE_CSV = "workbooks can't be read on this computer", "Save it as CSV."


def is_workbook(data: bytes) -> bool:
    return data.startswith((ZIP, COMPOUND_FILE))


def read_workbook(data: bytes) -> list[Worksheet]:
    """The worksheets that have something in them."""
    with (
        os_errors_as(NO_READER, USE_CSV),
        TemporaryDirectory(prefix="fracas-", ignore_cleanup_errors=True) as name,
    ):
        folder = Path(name)
        (folder / INPUT).write_bytes(data)
        answer: list[Worksheet] | InputError = pickle.loads(run_reader(folder))
    if isinstance(answer, InputError):
        raise answer
    return answer


def failure(exit_code: int, log: str) -> InputError:
    if "memory allocation" in log or "MemoryError" in log:
        return too_much_memory()
    if exit_code == 1:  # Python itself failed, before it came to the workbook.
        reason = log.strip().rpartition("\n")[2]
        return InputError(f"{NO_READER} ({reason}). {USE_CSV}")
    return InputError(DAMAGED)


def run_reader(folder: Path) -> bytes:
    command = [sys.executable, "-P", "-m", f"{__package__}.workbook_process", str(folder)]
    paths = os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, map(str, sys.path)))}
    with subprocess.Popen(command, stdin=DEVNULL, stdout=PIPE, stderr=PIPE, env=paths) as reader:
        try:
            answer, log = watched(reader)
        finally:
            reader.kill()
    if reader.returncode:
        raise failure(reader.returncode, log.decode(errors="replace"))
    return answer


def watched(reader: subprocess.Popen[bytes]) -> tuple[bytes, bytes]:
    while True:
        try:
            return reader.communicate(timeout=SECONDS_BETWEEN_CHECKS)
        except TimeoutExpired:
            check_limits(reader.pid)


def check_limits(pid: int) -> None:
    import psutil

    with suppress(psutil.Error):  # It has just ended.
        reader = psutil.Process(pid)
        # On Windows, a virtual environment's python.exe only launches the real one.
        for process in [reader, *(reader.children() if sys.platform == "win32" else ())]:
            if process.memory_info().rss > MOST_MEMORY:
                raise too_much_memory()
            if sum(process.cpu_times()[:2]) > MOST_SECONDS:
                raise past_limit(f"{MOST_SECONDS} seconds for reading a workbook", TRIM)


def too_much_memory() -> InputError:
    return past_limit(f"{MOST_MEMORY // 1_000_000} MB of memory for reading a workbook", TRIM)
