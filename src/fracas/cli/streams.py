"""Output that any console can take."""

import codecs
import io
import sys
import unicodedata
from collections.abc import Iterable

PLAINER = {
    "−": "-",
    "–": "-",
    "—": "-",
    "↑": "^",
    "↓": "v",
    "→": "->",
    "×": "x",
    "±": "+/-",
    "…": "...",
    "’": "'",
}


def plainer(error: UnicodeError) -> tuple[str, int]:
    """Spell a character more plainly when the console has no such one."""
    assert isinstance(error, UnicodeEncodeError)
    character = error.object[error.start]
    bare = unicodedata.normalize("NFKD", character).encode("ascii", "ignore").decode()
    return PLAINER.get(character) or bare or "?", error.start + 1


def tolerate_any_console() -> None:
    codecs.register_error("fracas.plainer", plainer)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="fracas.plainer")


def complain(message: str) -> None:
    print(message, file=sys.stderr)


def warn(warnings: Iterable[str]) -> None:
    for warning in warnings:
        complain(f"Warning: {warning}")
