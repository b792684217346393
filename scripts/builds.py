"""Keeps a copy of each version of the source that is in use, and compiles it.

Run as a program, it compiles all that are due. ARCHITECTURE.md has the layout of a build's folder.
"""

import hashlib
import os
import shutil
import subprocess
import sys
import sysconfig
import tempfile
import time
import zipfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from environment import (
    HOME,
    PYTHON,
    ROOT,
    is_current,
    mark,
    pip,
    run,
    say,
    setting_up,
    write_metadata,
)
from locks import is_locked, lock

BUILDS = HOME / "builds"
LIST_LOCK = HOME / "builds.lock"  # For adding, taking or removing one.
BUILDER_LOCK = HOME / "builder.lock"
BUILT_FROM = ("pyproject.toml", "setup.py", "README.md", "LICENSE")
SHIPPED = (".py", ".toml", ".typed", ".css", ".js", ".html")
RETRY_SECONDS = 3600
IS_COMPILED = """
import sys
sys.path.insert(0, sys.argv[1])
import fracas
if not fracas.COMPILED:
    sys.exit("The C compiler is missing or failed. To see why, run: pip wheel -v --no-deps .")
"""


class Build:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.copy = folder / "copy"
        self.source = self.copy / "src"
        self.wheels = folder / "wheel"
        self.compiled = folder / "compiled"
        self.failure = folder / "failure.txt"
        self.users = folder / "users"

    def take(self) -> BinaryIO:
        """It won't be removed while this file is open."""
        return lock(self.users / os.urandom(8).hex())

    def is_in_use(self) -> bool:
        for user in self.users.glob("*"):
            if not is_locked(user):
                user.unlink()
        return any(self.users.glob("*"))

    def is_due(self) -> bool:
        if self.compiled.exists():
            return False
        try:
            tried_with = self.failure.read_text(encoding="utf-8").partition("\n")[0]
            age = time.time() - self.failure.stat().st_mtime
        except FileNotFoundError:
            return self.copy.exists()
        # Waiting can mend a lack of network or of memory, but not a lack of compiler.
        may_pass = bool(tried_with) or not self.wheels.exists()
        return tried_with != compiler() or (may_pass and age > RETRY_SECONDS)

    def compile(self) -> None:
        self.failure.unlink(missing_ok=True)
        tried_with = compiler()
        try:
            self.make_wheel()
            with appearing_whole(self.compiled) as folder:
                with zipfile.ZipFile(self.wheel()) as wheel:
                    wheel.extractall(folder)
                run([str(PYTHON), "-c", IS_COMPILED, str(folder)])
                run([str(PYTHON), "-m", "compileall", "-q", str(folder)])
        except (SystemExit, OSError) as error:
            self.failure.write_text(f"{tried_with}\n{error}\n", encoding="utf-8")

    def make_wheel(self) -> None:
        remove(self.wheels)
        # From another copy, so that the build finds nothing stale and leaves nothing behind.
        with tempfile.TemporaryDirectory() as work, appearing_whole(self.wheels) as folder:
            litter = shutil.ignore_patterns("__pycache__", "*.dist-info")
            shutil.copytree(self.copy, work, ignore=litter, dirs_exist_ok=True)
            pip("wheel", "--no-input", "--no-deps", "--wheel-dir", str(folder), work)

    def wheel(self) -> Path:
        return next(self.wheels.glob("*.whl"))


def take_current() -> tuple[Build, BinaryIO]:
    """The build of the source as it is now. Any other that is no longer in use is removed."""
    inside = (path for path in (ROOT / "src" / "fracas").rglob("*") if path.suffix in SHIPPED)
    paths = [ROOT / name for name in BUILT_FROM] + sorted(filter(Path.is_file, inside))
    files = {path.relative_to(ROOT).as_posix(): path.read_bytes() for path in paths}
    digest = hashlib.sha256(sys.version.encode())
    for name, content in files.items():
        if name != "README.md":
            digest.update(b"%b\0%b\0" % (name.encode(), content))
    build = Build(BUILDS / digest.hexdigest()[:12])
    with lock(LIST_LOCK):
        for each in every_build():
            if not each.is_in_use() and each.folder != build.folder:
                with suppress(OSError):  # Windows won't while a file of it is open.
                    remove(each.folder)
        if not build.copy.exists():
            with appearing_whole(build.copy) as folder:
                for name, content in files.items():
                    (folder / name).parent.mkdir(parents=True, exist_ok=True)
                    (folder / name).write_bytes(content)
                write_metadata(folder / "src")
        return build, build.take()


def every_build() -> list[Build]:
    return [Build(folder) for folder in BUILDS.glob("*") if folder.is_dir()]


@contextmanager
def appearing_whole(folder: Path) -> Iterator[Path]:
    """The block fills another folder, which takes the name only if the block gets to its end."""
    part = folder.with_name(f"{folder.name}.{os.urandom(4).hex()}.part")
    part.mkdir(parents=True)
    try:
        yield part
        for _ in range(50):
            with suppress(PermissionError):  # On Windows, while a virus scanner has a file open.
                part.rename(folder)
                return
            time.sleep(0.1)
        part.rename(folder)
    finally:
        shutil.rmtree(part, ignore_errors=True)


def remove(folder: Path) -> None:
    """It loses its name first, so that what a kill leaves of it is never taken for the whole."""
    with suppress(FileNotFoundError):
        shutil.rmtree(folder.rename(folder.with_name(f"{os.urandom(4).hex()}.old")))


def compiler() -> str:
    """A line that changes when a compiler is installed, and is empty if there seems to be none."""
    if os.environ.get("FRACAS_INTERPRETED"):
        return ""
    if sys.platform == "win32":
        studios = Path(os.environ.get("PROGRAMDATA", ""), "Microsoft/VisualStudio/Packages")
        needed = sorted(studios.glob("_Instances/*/state.json"))
    else:
        name = (os.environ.get("CC") or sysconfig.get_config_var("CC") or "cc").split()[0]
        needed = [Path(shutil.which(name) or name), Path(sysconfig.get_path("include"), "Python.h")]
    if sys.platform == "darwin":  # Its `clang` is there even when the tools behind it aren't.
        tools = subprocess.run(["/usr/bin/xcode-select", "-p"], capture_output=True)
        if tools.returncode:
            return ""
        needed.append(Path(os.fsdecode(tools.stdout).strip()))
    try:
        return ", ".join(f"{path} {path.stat().st_mtime_ns}" for path in needed)
    except OSError:
        return ""


def compile_in_background() -> None:
    """It outlives us, holds none of our streams, and doesn't hear Ctrl-C."""
    doing = "Compiling" if compiler() else "Found no C compiler, but trying to compile"
    say(f"{doing} the rules in the background. Simulations are slower until that is done.")
    if sys.platform == "win32":
        flags = subprocess.CREATE_NO_WINDOW | subprocess.CREATE_NEW_PROCESS_GROUP
        apart = {"creationflags": flags | subprocess.IDLE_PRIORITY_CLASS}
    else:
        # Not a session of its own, which Linux would give a full share of the processor.
        apart = {"process_group": 0, "preexec_fn": lambda: os.nice(19)}
    streams = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.DEVNULL)
    subprocess.Popen([sys.executable, ROOT / "scripts" / "builds.py"], cwd=ROOT, **streams, **apart)


def compile_all() -> None:
    """One at a time, the newest first, however often the source is changed and run."""
    # A builder that is at work will come to ours. The wait is for one that is just leaving.
    with suppress(TimeoutError), lock(BUILDER_LOCK, patience=3):
        while True:
            with lock(LIST_LOCK):
                if not (due := [each for each in every_build() if each.is_due()]):
                    return
                build = max(due, key=lambda each: each.copy.stat().st_mtime_ns)
                in_use = build.take()
            with in_use, lock(build.folder / "lock"):
                if build.is_due():
                    build.compile()


@contextmanager
def installing() -> Iterator[None]:
    """Compiling takes minutes, so the block runs meanwhile.

    The block has the environment, and the wheel is installed there when it ends.
    """

    def finish() -> None:
        with lock(build.folder / "lock"):
            if not build.compiled.exists() and (build.is_due() or not build.wheels.exists()):
                say("Building fracas. With a C compiler this takes a few minutes, once.")
                build.compile()

    with setting_up():
        build, in_use = take_current()
    with in_use:
        try:
            with ThreadPoolExecutor() as background:
                finished = background.submit(finish)
                yield
        except KeyboardInterrupt:
            build.failure.unlink(missing_ok=True)  # Ctrl-C is no reason not to try again.
            raise
        finished.result()
        if not build.wheels.exists():
            sys.exit(build.failure.read_text(encoding="utf-8"))
        state = f"{build.wheel()} {build.wheel().stat().st_mtime_ns}"
        with setting_up():
            if not is_current("source", state):
                pip("install", "--no-deps", "--force-reinstall", str(build.wheel()))
                shutil.rmtree(HOME / "wheels", ignore_errors=True)
                shutil.copytree(build.wheels, HOME / "wheels")  # For tests/test_install.py.
                mark("source", state)


if __name__ == "__main__":
    compile_all()
