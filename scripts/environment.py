"""Keeps a virtual environment with this checkout built into it, using only Python and pip."""

import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from typing import Any

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(f"fracas needs Python 3.11 or later, and this is {sys.version.split()[0]}.")

import tomllib

ROOT = Path(__file__).resolve().parent.parent
HOME = ROOT / ".venv-scripts"
PYTHON = HOME / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
WHEELS = HOME / "wheels"
BUILT_FROM = ("pyproject.toml", "setup.py", "README.md", "LICENSE")
SHIPPED = (".py", ".toml", ".typed", ".css", ".js", ".html")


def prepare() -> Path:
    """Build whatever is missing or out of date, and return the environment's Python."""
    with building():
        install_requirements()
    return PYTHON


@contextmanager
def building() -> Iterator[None]:
    """Compiling takes one core for minutes, so the block runs meanwhile.

    The block has the environment, and the new build is installed there when it ends.
    """
    if not PYTHON.exists() or not is_current("python", sys.version):
        create()
        mark("python", sys.version)
    digest = fingerprint()
    if is_current("source", digest):
        yield
        return
    say("Building fracas. With a C compiler this takes a few minutes, once.")
    with ThreadPoolExecutor() as background:
        wheel = background.submit(build_wheel)
        yield
    pip("install", "--no-deps", "--force-reinstall", str(wheel.result()))
    mark("source", digest)


def install_requirements(dev: bool = False) -> None:
    settings = pyproject()
    groups = {"run": settings["project"]["dependencies"]}
    if dev:
        extras = settings["project"].get("optional-dependencies", {})
        groups["dev"] = list(chain(settings["dependency-groups"]["dev"], *extras.values()))
    for group, requirements in groups.items():
        if not is_current(group, repr(requirements)):
            say(f"Installing what fracas needs {'to run' if group == 'run' else 'for its tests'}.")
            pip("install", *requirements)
            mark(group, repr(requirements))


def source_path() -> str:
    """A PYTHONPATH for running the source with no build: it has the version and the games too."""
    project = pyproject()["project"]
    metadata = ["Metadata-Version: 2.1", "Name: fracas", f"Version: {project['version']}"]
    entry_points = []
    for group, points in project["entry-points"].items():
        entry_points += [f"[{group}]", *(f"{name} = {target}" for name, target in points.items())]
    folder = HOME / "source" / "fracas.dist-info"
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "METADATA").write_text("\n".join(metadata), encoding="utf-8")
    (folder / "entry_points.txt").write_text("\n".join(entry_points), encoding="utf-8")
    return os.pathsep.join([str(ROOT / "src"), str(folder.parent)])


def pyproject() -> dict[str, Any]:
    return tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))


def fingerprint() -> str:
    digest = hashlib.sha256()
    for path in sources():
        if path.name != "README.md":
            digest.update(path.relative_to(ROOT).as_posix().encode() + path.read_bytes())
    return digest.hexdigest()


def sources() -> list[Path]:
    package = ROOT / "src" / "fracas"
    inside = (path for path in package.rglob("*") if path.suffix in SHIPPED)
    return [ROOT / name for name in BUILT_FROM] + sorted(inside)


def create() -> None:
    shutil.rmtree(HOME, ignore_errors=True)
    command = [sys.executable, "-m", "venv", str(HOME)]
    if subprocess.run(command, capture_output=True).returncode:
        # Debian's Python can't put pip in an environment, so the outer pip will serve.
        shutil.rmtree(HOME, ignore_errors=True)
        run([*command, "--without-pip"])
        mark("outer-pip", "yes")


def build_wheel() -> Path:
    shutil.rmtree(WHEELS, ignore_errors=True)
    # From a copy, so that the build leaves nothing in the checkout and finds nothing stale.
    with tempfile.TemporaryDirectory() as folder:
        for path in sources():
            copy = Path(folder) / path.relative_to(ROOT)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, copy)
        pip("wheel", "--no-deps", "--wheel-dir", str(WHEELS), folder)
    return next(WHEELS.glob("*.whl"))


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
