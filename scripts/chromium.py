"""Finds the system's Chromium for the browser tests, and installs it where it can."""

import os
import shutil
import sys

import system_packages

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
    command = system_packages.by_hand(steps()) or BY_HAND.get(sys.platform)
    how = f"Install it with:\n\n    {command}\n\nOr" if command else "Install it, or"
    return f"The browser tests need Chromium. {how} set {SETTING} to the path of one."


def check() -> None:
    """Stops at once if there is none and none can be installed."""
    if not find() and (os.environ.get(SETTING) or not system_packages.can_run(steps())):
        sys.exit(advice())


def require() -> str:
    check()
    if not find():
        system_packages.install("Chromium for the browser tests", steps())
    return find() or sys.exit(advice())
