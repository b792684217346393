"""Installs what the tests need from the system's package manager, where no password is asked."""

import os
import shutil
import subprocess
import sys


def apt(*packages: str) -> list[str]:
    """The steps that install those. There are none on a system without apt."""
    install = f"apt-get install -y --no-install-recommends {' '.join(packages)}"
    return ["apt-get update", install] if shutil.which("apt-get") else []


def by_hand(steps: list[str]) -> str:
    return " && ".join(f"sudo {step}" for step in steps)


def as_root() -> list[str]:
    return [] if os.geteuid() == 0 else ["sudo", "--non-interactive"]


def can_run(steps: list[str]) -> bool:
    """Only as root, or where sudo asks for no password."""
    if not steps:
        return False
    if not as_root():
        return True
    if not shutil.which("sudo"):
        return False
    return subprocess.run([*as_root(), "true"], capture_output=True).returncode == 0


def install(what: str, steps: list[str]) -> None:
    print(f"Installing {what}.", file=sys.stderr, flush=True)
    # One stale source fails an update without harming the install, so every step is tried.
    for step in steps:
        done = subprocess.run(
            [*as_root(), *step.split()],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            env=os.environ | {"DEBIAN_FRONTEND": "noninteractive"},
        )
        if done.returncode:
            print(done.stderr.decode(errors="replace"), file=sys.stderr)


def require(programs: dict[str, str]) -> None:
    """Installs those that are missing, or stops and says how. Each has its Debian package."""

    def missing() -> list[str]:
        return [package for program, package in programs.items() if not shutil.which(program)]

    if missing() and can_run(steps := apt(*missing())):
        install(", ".join(missing()), steps)
    if missing():
        command = f"sudo apt-get install --no-install-recommends {' '.join(missing())}"
        sys.exit(f"Some programs are missing. On Debian, install them with:\n\n    {command}")
