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

from fracas.core.errors import InputError
from fracas.files.rosters.records import Worksheet

MOST_MEMORY = 250_000_000
MOST_SECONDS = 10  # Of the processor's time, so that a busy machine refuses nothing more.
BETWEEN_LOOKS = 0.01

ZIP = b"PK\x03\x04"
COMPOUND_FILE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
GIVEN, ANSWER, LOG = "given.xls", "answer.pickle", "log.txt"
TRIM = "Delete the rows and columns beyond the roster, or copy it into a new workbook."

Answer = list[Worksheet] | InputError


def is_workbook(data: bytes) -> bool:
    return data.startswith((ZIP, COMPOUND_FILE))


def read_workbook(data: bytes) -> list[Worksheet]:
    """The worksheets that are visible and have something in them."""
    if not is_workbook(data):
        raise InputError("it isn't an XLSX, XLS or ODS workbook. Save it as one, or as CSV.")
    try:
        with TemporaryDirectory(prefix="fracas-", ignore_cleanup_errors=True) as folder:
            answer = answer_for(data, Path(folder))
    except OSError as error:
        raise no_reader(error.strerror or str(error)) from None
    if isinstance(answer, InputError):
        raise answer
    return answer


def answer_for(data: bytes, folder: Path) -> Answer:
    (folder / GIVEN).write_bytes(data)
    exit_code = run_reader(folder)
    if exit_code == 0:
        answer: Answer = pickle.loads((folder / ANSWER).read_bytes())
        return answer
    complaint = (folder / LOG).read_text("utf-8", errors="replace").strip()
    if "memory allocation" in complaint or "MemoryError" in complaint:
        return too_much_memory()
    # 1 is Python's own failure, before it came to the workbook.
    return no_reader(complaint.rpartition("\n")[2]) if exit_code == 1 else damaged()


def run_reader(folder: Path) -> int:
    command = [sys.executable, "-P", "-m", f"{__package__}.workbook_process", str(folder)]
    ours = os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, map(str, sys.path)))}
    with (
        (folder / LOG).open("wb") as log,
        subprocess.Popen(command, stdin=DEVNULL, stdout=log, stderr=log, env=ours) as reader,
    ):
        try:
            while reader.poll() is None:
                check_appetite(reader.pid)
                time.sleep(BETWEEN_LOOKS)
        finally:
            reader.kill()
    return reader.returncode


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


def no_reader(cause: str) -> InputError:
    return InputError(f"workbooks can't be read on this computer ({cause}). Save it as CSV.")
