"""Whether fights are played compiled, and what to tell someone whose fights are not.

`scripts/run` names the folder of its build in FRACAS_BUILD. The `compiled` folder that appears
there is first on our path, so each worker that starts from then on imports it and not the source.
"""

import os
import sys
from pathlib import Path

LONG_RUN = 5.0  # Seconds, after which the advice is worth giving.

GETTING_A_COMPILER = {
    "win32": 'install the Build Tools for Visual Studio, with "Desktop development with C++"',
    "darwin": 'run "xcode-select --install"',
    "linux": 'run "sudo apt install build-essential python3-dev" or '
    '"sudo dnf install gcc python3-devel"',
}
SLOW = "fracas is running interpreted. Compiled, it gives the same results many times as fast."


def is_build_ready() -> bool:
    """Whether `scripts/run` has finished compiling, which it may do while we run."""
    folder = os.environ.get("FRACAS_BUILD")
    return bool(folder and Path(folder, "compiled").exists())


def speed_advice() -> str:
    """Nothing if new work is played compiled, or if the user has asked that it shouldn't be."""
    from fracas.core.version import COMPILED  # It is slow to import.

    if COMPILED or is_build_ready() or os.environ.get("FRACAS_INTERPRETED"):
        return ""
    how = GETTING_A_COMPILER.get(sys.platform, "install one, and Python's headers")
    advice = f"{SLOW} That takes a C compiler: if you have none, {how}."
    if not (folder := os.environ.get("FRACAS_BUILD")):
        return f'{advice} Then run "pip install --force-reinstall --no-deps ." in a checkout.'
    if (failure := Path(folder, "failure.txt")).exists():
        return f"{advice} Then start scripts/run again. {failure} tells of the last try."
    return (
        f"{SLOW} scripts/run has begun compiling it, which takes a few minutes while the computer "
        "is otherwise idle. If that is cut short, it begins again at the next start."
    )
