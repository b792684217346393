"""From the bytes of an XLSX, XLS or ODS file to the cells of its worksheets.

There are many ways for a tiny workbook to make calamine fill the memory, loop for ever or abort
the process. So it runs in a process of its own, which we watch. Only Linux could be left to cap it.
"""

import os
import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress

from fracas.core.errors import InputError
from fracas.files.rosters.records import Worksheet

MOST_MEMORY = 250_000_000
MOST_SECONDS = 10  # Of the processor's time, so that a busy machine refuses nothing more.
BETWEEN_LOOKS = 0.02

ZIP = b"PK\x03\x04"
COMPOUND_FILE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
READER = ["-P", "-m", "fracas.files.rosters.workbook_cells"]
TRIM = "Delete the rows and columns beyond the roster, or copy it into a new workbook."


def is_workbook(data: bytes) -> bool:
    return data.startswith((ZIP, COMPOUND_FILE))


def read_workbook(data: bytes) -> list[Worksheet]:
    """The worksheets that are visible and have something in them."""
    if not is_workbook(data):
        raise InputError("it isn't an XLSX, XLS or ODS workbook. Save it as one, or as CSV.")
    reader = run_reader(data)
    if reader.returncode == 0:
        answer: list[Worksheet] | InputError = pickle.loads(reader.stdout)
        if isinstance(answer, InputError):
            raise answer
        return answer
    complaint = reader.stderr.decode(errors="replace").strip()
    if "memory allocation" in complaint or "MemoryError" in complaint:
        raise too_much_memory()
    if reader.returncode == 1:  # Python's own failure, before it came to the workbook.
        cause = complaint.rpartition("\n")[2]
        raise InputError(f"workbooks can't be read here ({cause}). Save it as CSV.")
    raise damaged()


def run_reader(data: bytes) -> subprocess.CompletedProcess[bytes]:
    command = [sys.executable, *READER]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, map(str, sys.path)))}
    pipe = subprocess.PIPE
    with (
        subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe, env=environment) as reader,
        ThreadPoolExecutor(1) as thread,
    ):
        try:
            output = thread.submit(reader.communicate, data)
            while not wait([output], BETWEEN_LOOKS).done:
                check_appetite(reader.pid)
        except BaseException:
            reader.kill()
            raise
    return subprocess.CompletedProcess(command, reader.returncode, *output.result())


def check_appetite(pid: int) -> None:
    import psutil

    with suppress(psutil.Error):  # It has just ended.
        reader = psutil.Process(pid)
        # On Windows, a virtual environment's python.exe only launches the real one.
        for process in [reader, *(reader.children() if sys.platform == "win32" else ())]:
            if process.memory_info().rss > MOST_MEMORY:
                raise too_much_memory()
            if sum(process.cpu_times()[:2]) > MOST_SECONDS:
                raise InputError(
                    f"it is past the limit of {MOST_SECONDS} seconds for reading a workbook. {TRIM}"
                )


def too_much_memory() -> InputError:
    return InputError(
        f"it is past the limit of {MOST_MEMORY // 1_000_000} MB of memory for reading a workbook. "
        f"{TRIM}"
    )


def damaged() -> InputError:
    return InputError(
        "it is damaged, or isn't a spreadsheet. Open it, and save it again as XLSX or CSV."
    )
