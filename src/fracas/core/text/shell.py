"""Commands that can be pasted into this system's shell."""

import os
import re
import shlex
import sys

BARE_ON_WINDOWS = re.compile(r"[\w./\\:=+-]+")
# PowerShell acts on these even in double quotes.
POWERSHELL_EXPANDS = re.compile(r"\$[\w{(?^$:]|[`“”„]")


def for_shell(*words: str) -> str:
    return " ".join(map(for_windows, words)) if sys.platform == "win32" else shlex.join(words)


def for_windows(word: str) -> str:
    """Double quotes suit both cmd and PowerShell. Where nothing does, it is for PowerShell."""
    if BARE_ON_WINDOWS.fullmatch(word):
        return word
    if POWERSHELL_EXPANDS.search(word):
        return "'" + re.sub(r"['‘’\u201a\u201b]", r"\g<0>\g<0>", word) + "'"
    return '"' + re.sub(r"\\+$", r"\g<0>\g<0>", word).replace('"', '""') + '"'


def as_argument(file: str | os.PathLike[str]) -> str:
    """So that a file's name isn't taken for an option."""
    name = os.fspath(file)
    return f"./{name}" if name.startswith("-") else name
