"""Tells the folder's rosters from its notes, logs and other tables.

Reading a workbook takes a process, so what is found is kept until the file changes.
"""

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from fracas.core.errors import InputError, Problem, os_errors_as
from fracas.files import Document, read_bytes, read_file, survey_roster
from fracas.files.io.finding import TEXT_SUFFIXES, display_name, is_roster

FILES_KEPT = 512
# A list of weapons or of treasure has a column or two that a sheet has too.
FEWEST_KEYS = 2
KEYS_OF_A_ROSTER = 3
TOO_FEW = Problem("it has too little that belongs on a sheet.", "Give each combatant its figures.")

Stamp = tuple[int, int]


@dataclass(frozen=True)
class Guess:
    """What a file seems to be, going by its headers alone."""

    games: tuple[str, ...] = ()  # Several if its headers don't tell, and none if it can't be read.
    is_surely_a_roster: bool = False
    problems: tuple[Problem, ...] = ()  # Why it isn't worth loading.


def stamp_of(path: Path) -> Stamp:
    with os_errors_as(f"{path.name} can't be read", "Check the file."):
        status = path.stat()
    return status.st_mtime_ns, status.st_size


def guess_at(path: Path) -> Guess:
    try:
        return cached_guess(path, stamp_of(path))
    except InputError as error:
        return Guess(problems=error.details)


@lru_cache(FILES_KEPT)
def cached_guess(path: Path, _: Stamp) -> Guess:
    content = read_bytes(path)  # That it is locked just now is not to be remembered.
    try:
        games, keys = survey_roster(content, path.suffix.lower() in TEXT_SUFFIXES)
    except InputError as error:
        return Guess(problems=error.details)
    is_sure = keys >= KEYS_OF_A_ROSTER and path.suffix.lower() not in TEXT_SUFFIXES
    return Guess(tuple(games), is_sure, (TOO_FEW,) * (keys < FEWEST_KEYS))


def read(path: Path, game: str | None) -> Document:
    """Any kind of file. A roster's data is shared, so it must be copied to be changed."""
    if not is_roster(path):
        return read_file(path, game)
    found = cached_read(path, display_name(path), game, stamp_of(path))
    if isinstance(found, InputError):
        raise InputError(*found.details, warnings=found.warning_details)
    return found


@lru_cache(FILES_KEPT)
def cached_read(path: Path, name: str, game: str | None, _: Stamp) -> Document | InputError:
    """`name` is part of the key, since the messages hold it."""
    try:
        return read_file(path, game)
    except InputError as error:
        if not guess_at(path).games:  # The fault may pass, as a lock does.
            raise
        return error.with_traceback(None)
