"""Samples for run.py: from typing `scripts/run` in a fresh clone until it prints the GM's link."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
import tomllib
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path

import psutil
from screens import OPEN

ROOT = Path(__file__).resolve().parent.parent
CLONED = ("pyproject.toml", "setup.py", "README.md", "LICENSE")
# The Python that a user would start it with, and not that of our environment.
PYTHON = str(Path(sys.base_prefix, "python.exe" if os.name == "nt" else "bin/python3"))


@contextmanager
def fresh_clone() -> Iterator[Path]:
    """The build that it starts is ended afterward, so as not to slow the next sample."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        clone = Path(folder).resolve()
        for name in CLONED:
            shutil.copy(ROOT / name, clone)
        for name in ("scripts", "src"):
            shutil.copytree(ROOT / name, clone / name, ignore=shutil.ignore_patterns("__pycache__"))
        try:
            yield clone
        finally:
            for process in psutil.process_iter(["cmdline"]):
                if str(clone / "scripts" / "builds.py") in (process.info["cmdline"] or ()):
                    end(process)


def end(process: psutil.Process) -> None:
    for each in (process, *process.children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            each.kill()


def seconds_to_link(*command: str | Path, scratch: Path) -> float:
    options = ["table", "--no-browser", "--folder", scratch / "served"]
    # A build that is killed can't clear away its temporary files.
    environment = os.environ | dict.fromkeys(["TMPDIR", "TEMP"], str(scratch))
    started = time.perf_counter()
    with psutil.Popen(
        [*command, *options], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, env=environment
    ) as table:
        link = table.stdout.readline()
        seconds = time.perf_counter() - started
        for each in (table, *(table.children(recursive=True) if os.name == "nt" else ())):
            each.kill()
    if not link.startswith(b"http"):
        sys.exit("The table didn't open.")
    return seconds


def run_seconds(clone: Path) -> float:
    return seconds_to_link(PYTHON, clone / "scripts" / "run", scratch=clone)


def first_seconds() -> float:
    with fresh_clone() as clone:
        return run_seconds(clone)


def dependencies_seconds() -> float:
    needed = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    with tempfile.TemporaryDirectory() as home:
        python = Path(home, "Scripts" if os.name == "nt" else "bin", "python")
        started = time.perf_counter()
        for command in [PYTHON, "-m", "venv", home], [python, "-m", "pip", "install", *needed]:
            subprocess.run(command, capture_output=True, check=True)
        return time.perf_counter() - started


def first_and_dependencies() -> tuple[float, float]:
    """Both at once, on a core each, since a machine's mood changes in the minute that one takes."""
    with ThreadPoolExecutor() as pool:
        first, alone = pool.submit(first_seconds), pool.submit(dependencies_seconds)
    return first.result(), alone.result()


@cache
def started_once() -> Path:
    clone = OPEN.enter_context(fresh_clone())
    run_seconds(clone)
    return clone


def second_and_direct() -> tuple[float, float]:
    """A second start, interpreted until the clone's build is done, and our own `fracas table`."""
    clone = started_once()
    return run_seconds(clone), seconds_to_link(sys.executable, "-m", "fracas", scratch=clone)
