"""Finds the system's Chromium for the browser tests, and installs it where it can."""

import os
import shutil
import subprocess
import sys

NAMES = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    r"C:\Program Files (x86)\Microsoft\Edge\Application\msedge.exe",
)
# The package managers that can be run unattended, as root.
INSTALLERS = {
    "apt-get": ["apt-get update", "apt-get install -y --no-install-recommends chromium"],
    "dnf": ["dnf install -y chromium"],
    "pacman": ["pacman -S --noconfirm chromium"],
    "zypper": ["zypper --non-interactive install chromium"],
}
BY_HAND = {"darwin": "brew install --cask google-chrome", "win32": "winget install Google.Chrome"}
SETTING = "FRACAS_CHROMIUM"


def find() -> str | None:
    names = [os.environ[SETTING]] if os.environ.get(SETTING) else NAMES
    return next(filter(None, map(shutil.which, names)), None)


def steps() -> list[str]:
    return next((each for tool, each in INSTALLERS.items() if shutil.which(tool)), [])


def advice() -> str:
    if os.environ.get(SETTING):
        return f"{SETTING} is {os.environ[SETTING]}, which is no program. Correct it or unset it."
    command = " && ".join(f"sudo {step}" for step in steps()) or BY_HAND.get(sys.platform)
    how = f"Install it with:\n\n    {command}\n\nOr" if command else "Install it, or"
    return f"The browser tests need Chromium. {how} set {SETTING} to the path of one."


def as_root() -> list[str]:
    return [] if os.geteuid() == 0 else ["sudo", "--non-interactive"]


def can_install() -> bool:
    """Only as root, or where sudo asks for no password."""
    if os.environ.get(SETTING) or not steps():
        return False
    if not as_root():
        return True
    if not shutil.which("sudo"):
        return False
    return subprocess.run([*as_root(), "true"], capture_output=True).returncode == 0


def install() -> None:
    print("Installing Chromium for the browser tests.", file=sys.stderr, flush=True)
    # One stale source fails an update without harming the install, so every step is tried.
    for step in steps():
        done = subprocess.run(
            [*as_root(), *step.split()],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            env=os.environ | {"DEBIAN_FRONTEND": "noninteractive"},
        )
        if done.returncode:
            print(done.stderr.decode(errors="replace"), file=sys.stderr)


def check() -> None:
    """Stops at once if there is none and none can be installed."""
    if not (find() or can_install()):
        sys.exit(advice())


def require() -> str:
    check()
    if not find():
        install()
    return find() or sys.exit(advice())
