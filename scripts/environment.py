"""Keeps a virtual environment with what this checkout needs, using only Python and pip."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import chain
from pathlib import Path
from typing import Any

from locks import is_locked, lock

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(f"fracas needs Python 3.11 or later, and this is {sys.version.split()[0]}.")

import tomllib

ROOT = Path(__file__).resolve().parent.parent
HOME = ROOT / ".venv-scripts"
PYTHON = HOME / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
LOCK = HOME / "setup.lock"


@contextmanager
def setting_up() -> Iterator[None]:
    """In the block the environment exists, and no other script is changing it."""
    if is_locked(LOCK):
        say(f"Waiting for another script to finish setting up {HOME.name}.")
    with lock(LOCK):
        if not PYTHON.exists() or not is_current("python", sys.version):
            say(f"Setting up {HOME.name}.")
            create()
            mark("python", sys.version)
        yield


def install_requirements(dev: bool = False) -> None:
    settings = pyproject()
    groups = {"run": settings["project"]["dependencies"]}
    if dev:
        extras = settings["project"].get("optional-dependencies", {})
        groups["dev"] = list(chain(settings["dependency-groups"]["dev"], *extras.values()))
    with setting_up():
        for group, requirements in groups.items():
            if not is_current(group, repr(requirements)):
                purpose = "to run" if group == "run" else "for its tests"
                say(f"Installing what fracas needs {purpose}. This takes a minute or so, once.")
                pip("install", *requirements)
                mark(group, repr(requirements))


def source_path() -> str:
    """A PYTHONPATH for running the source with no build: it has the version and the games too."""
    write_metadata(HOME / "source")
    return os.pathsep.join([str(ROOT / "src"), str(HOME / "source")])


def write_metadata(place: Path) -> None:
    project = pyproject()["project"]
    metadata = ["Metadata-Version: 2.1", "Name: fracas", f"Version: {project['version']}"]
    entry_points = []
    for group, points in project["entry-points"].items():
        entry_points += [f"[{group}]", *(f"{name} = {target}" for name, target in points.items())]
    folder = place / "fracas.dist-info"
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "METADATA").write_text("\n".join(metadata), encoding="utf-8")
    (folder / "entry_points.txt").write_text("\n".join(entry_points), encoding="utf-8")


def pyproject() -> dict[str, Any]:
    return tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))


def create() -> None:
    clear()
    command = [sys.executable, "-m", "venv", str(HOME)]
    if subprocess.run(command, capture_output=True).returncode:
        # Debian's Python can't put pip in an environment, so the outer pip will serve.
        clear()
        run([*command, "--without-pip"])
        mark("outer-pip", "yes")


def clear() -> None:
    for path in HOME.iterdir():
        if path.is_dir() and not path.is_symlink():
            shutil.rmtree(path, ignore_errors=True)
        elif path != LOCK:
            with suppress(PermissionError):  # On Windows, a lock that is held.
                path.unlink()


def pip(*arguments: str) -> None:
    if is_current("outer-pip", "yes"):
        run([sys.executable, "-m", "pip", "--python", str(PYTHON), *arguments])
    else:
        run([str(PYTHON), "-m", "pip", *arguments])


def run(command: list[str]) -> None:
    """Quietly, since our stdout belongs to the command that the user asked for."""
    done = subprocess.run(
        command,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        env=without_pythonpath(),
    )
    if done.returncode:
        output = done.stdout.decode(errors="replace")
        sys.exit(f"{output}\nSetting up failed at: {' '.join(command)}")


def without_pythonpath() -> dict[str, str]:
    return {key: value for key, value in os.environ.items() if key != "PYTHONPATH"}


def is_current(step: str, state: str) -> bool:
    stamp = HOME / f"{step}.stamp"
    return stamp.exists() and stamp.read_text(encoding="utf-8") == state


def mark(step: str, state: str) -> None:
    (HOME / f"{step}.stamp").write_text(state, encoding="utf-8")


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)
