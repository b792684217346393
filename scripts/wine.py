"""Keeps Windows Python under Wine, with what fracas and its tests need, in `.venv-windows`."""

import os
import platform
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from subprocess import DEVNULL, PIPE, STDOUT
from threading import Thread
from typing import IO

import system_packages
from environment import ROOT, pyproject, run, say, source_path

HOME = ROOT / ".venv-windows"
WINDOWS = HOME / "python"
TOOLS = HOME / "tools"
PREFIX = HOME / "wine"
PYTHON = "python=3.11"
SECONDS_FOR_LAST_WORDS = 3
# No offer to fetch Mono or Gecko, Microsoft's C library and not Wine's, and no debugger to wait on.
LIBRARIES = "mscoree,mshtml=;ucrtbase=n,b;winedbg.exe,winemenubuilder.exe=d"
# A test runs pip, which has to trust whatever it does outside Wine.
CERTIFICATES = ("PIP_CERT", "SSL_CERT_FILE", "REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE")


def prepare() -> None:
    """Sets up whatever is missing or out of date."""
    require_programs()
    settings = pyproject()
    project = settings["project"]
    needs = [
        project["dependencies"],
        project["optional-dependencies"],
        settings["dependency-groups"],
    ]
    once("python", repr([PYTHON, needs]), install_python)
    once("wine", str(HOME), make_prefix)


def python(*arguments: str) -> int:
    """Runs it on the source as it stands. Under Wine it can't start with a file for its output."""
    command = ["wine", str(WINDOWS / "python.exe"), *arguments]
    process = subprocess.Popen(
        command, cwd=ROOT, env=variables(), stdin=PIPE, stdout=PIPE, stderr=STDOUT, bufsize=0
    )
    process.stdin.close()
    # In a thread, since any process that is left behind keeps the pipe open.
    relay = Thread(target=show, args=[process.stdout], daemon=True)
    relay.start()
    try:
        return process.wait()
    finally:
        relay.join(SECONDS_FOR_LAST_WORDS)


def show(pipe: IO[bytes]) -> None:
    while output := pipe.read(4096):
        sys.stdout.buffer.write(output)
        sys.stdout.flush()


def variables() -> dict[str, str]:
    trusted = {name: as_windows(os.environ[name]) for name in CERTIFICATES if name in os.environ}
    return {
        **os.environ,
        **trusted,
        "WINEPREFIX": str(PREFIX),
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": LIBRARIES,
        "WINEPATH": as_windows(WINDOWS, WINDOWS / "Library" / "bin"),
        "LC_ALL": "C.UTF-8",  # Wine names files in this encoding. Windows's own stays cp1252.
        "PYTHONPATH": as_windows(*source_path().split(os.pathsep)),
        "PYTHONDONTWRITEBYTECODE": "",  # Or each of the many processes compiles every library.
        "PYTHONPYCACHEPREFIX": as_windows(HOME / "bytecode"),  # It holds Windows's paths.
    }


def as_windows(*paths: Path | str) -> str:
    return ";".join(f"Z:{path}".replace("/", "\\") for path in paths)


def once(step: str, state: str, do: Callable[[], None]) -> None:
    stamp = HOME / f"{step}.stamp"
    if not stamp.exists() or stamp.read_text(encoding="utf-8") != state:
        stamp.unlink(missing_ok=True)
        do()
        stamp.write_text(state, encoding="utf-8")


def require_programs() -> None:
    if (sys.platform, platform.machine()) != ("linux", "x86_64"):
        sys.exit("This needs Linux on x86-64. On Windows itself, run `py scripts/test`.")
    if not shutil.which("micromamba"):
        sys.exit("This needs micromamba, to fetch Windows Python. Install it, and run this again.")
    system_packages.require({"wine": "wine", "ld": "binutils"})


def install_python() -> None:
    say("Installing Windows Python, and what fracas and its tests need.")
    for folder in WINDOWS, TOOLS:
        shutil.rmtree(folder, ignore_errors=True)
    create = ["micromamba", "create", "--yes", "--override-channels", "--channel", "conda-forge"]
    run([*create, "--prefix", str(WINDOWS), "--platform", "win-64", PYTHON])
    shutil.rmtree(WINDOWS / "lib", ignore_errors=True)  # Wine would take it for `Lib`.
    # pip would choose the dependencies of the system that it runs on.
    run([*create, "--prefix", str(TOOLS), "uv"])
    project = str(ROOT / "pyproject.toml")
    install = [str(TOOLS / "bin" / "uv"), "pip", "install", "--python", sys.executable]
    install += ["--python-platform", "windows", "--python-version", PYTHON.partition("=")[2]]
    install += ["--target", str(WINDOWS / "Lib" / "site-packages")]
    run([*install, "pip", "--requirements", project, "--all-extras", "--group", f"{project}:dev"])
    # Extensions in Rust get random numbers from a library that Wine 8 lacks.
    exports = HOME / "bcryptprimitives.def"
    exports.write_text("EXPORTS\nProcessPrng = advapi32.SystemFunction036\n", encoding="utf-8")
    library = WINDOWS / "bcryptprimitives.dll"
    run(["ld", "-m", "i386pep", "--shared", "-e", "0", str(exports), "-o", str(library)])


def make_prefix() -> None:
    say("Setting up Wine.")
    shutil.rmtree(PREFIX, ignore_errors=True)
    for step in ["wineboot", "--init"], ["winecfg", "-v", "win10"]:
        if subprocess.call(["wine", *step], env=variables(), stdout=DEVNULL, stderr=DEVNULL):
            sys.exit(f"Setting up failed at: wine {' '.join(step)}")
    # Windows shares its drive as \\localhost\c$, and a test keeps a save there.
    share = PREFIX / "dosdevices" / "unc" / "localhost" / "c$"
    share.parent.mkdir(parents=True)
    share.symlink_to(PREFIX / "drive_c")
