"""From the bytes of an XLSX, XLS or ODS file to the cells of its worksheets.

There are many ways for a tiny workbook to make calamine fill the memory, loop for ever or
abort. So it runs in a process of its own. We watch that, since not every system can cap it.
"""

import os
import pickle
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from subprocess import DEVNULL
from tempfile import TemporaryDirectory

from fracas.core.errors import InputError, os_errors_as, past_limit
from fracas.files.rosters.records import Worksheet

MOST_MEMORY = 250_000_000
MOST_SECONDS = 10  # Of the processor's time, so that a busy machine refuses nothing more.
SECONDS_BETWEEN_CHECKS = 0.01

ZIP = b"PK\x03\x04"
COMPOUND_FILE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
INPUT, ANSWER, LOG = "input.xls", "answer.pickle", "log.txt"
TRIM = "Delete the rows and columns beyond the roster, or copy it into a new workbook."
DAMAGED = "it is damaged, or isn't a spreadsheet. Open it, and save it again as XLSX or CSV."
NO_READER, USE_CSV = "workbooks can't be read on this computer", "Save it as CSV."


def is_workbook(data: bytes) -> bool:
    return data.startswith((ZIP, COMPOUND_FILE))


def read_workbook(data: bytes) -> list[Worksheet]:
    """The worksheets that are visible and have something in them."""
    with (
        os_errors_as(NO_READER, USE_CSV),
        TemporaryDirectory(prefix="fracas-", ignore_cleanup_errors=True) as name,
    ):
        folder = Path(name)
        (folder / INPUT).write_bytes(data)
        if exit_code := run_reader(folder):
            raise failure(exit_code, (folder / LOG).read_text("utf-8", errors="replace"))
        answer: list[Worksheet] | InputError = pickle.loads((folder / ANSWER).read_bytes())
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


def run_reader(folder: Path) -> int:
    command = [sys.executable, "-P", "-m", f"{__package__}.workbook_process", str(folder)]
    paths = os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, map(str, sys.path)))}
    with (
        (folder / LOG).open("wb") as log,
        subprocess.Popen(command, stdin=DEVNULL, stdout=log, stderr=log, env=paths) as reader,
    ):
        try:
            while reader.poll() is None:
                check_limits(reader.pid)
                time.sleep(SECONDS_BETWEEN_CHECKS)
        finally:
            reader.kill()
    return reader.returncode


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
