"""Tells the folder's rosters from its notes, logs and other tables.

Reading a workbook takes a process, so what is found is kept until the file changes.
"""

from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from pathlib import Path

from fracas.core.errors import InputError, Problem
from fracas.core.game.engine import engine_of
from fracas.files.io.documents import decode, read_bytes
from fracas.files.io.examples import PROSE, ROSTERS, shown
from fracas.files.io.origins import Document
from fracas.files.load.sources import read_source
from fracas.files.rosters import opening
from fracas.files.rosters.headers import headers_of, likeliest_games, plain
from fracas.files.rosters.workbooks import is_workbook

FILES_KEPT = 512
RECORDS_TO_TELL = 200
PROSE_TO_TELL = 100_000  # Characters.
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


def is_roster(name: str | Path) -> bool:
    """By its extension alone."""
    return Path(name).suffix.lower() in ROSTERS


def stamp_of(path: Path) -> Stamp:
    try:
        status = path.stat()
    except OSError as error:
        raise InputError(f"{path.name} can't be read ({error.strerror}). Check the file.") from None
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
        headers = headers_in(content, path.suffix.lower() in PROSE)
    except InputError as error:
        return Guess(problems=error.details)
    games = likeliest_games(headers)
    found = {column.top.key for column in map(headers_of(games[0]).find, headers) if column}
    keys = found.intersection(engine_of(games[0]).sheet_form.known_keys())
    is_told = "game" in map(plain, headers)
    is_sure = len(keys) >= KEYS_OF_A_ROSTER and path.suffix.lower() not in PROSE
    return Guess(
        tuple(games[:1] if is_told else games), is_sure, (TOO_FEW,) * (len(keys) < FEWEST_KEYS)
    )


def headers_in(content: bytes, is_prose: bool) -> set[str]:
    is_long_prose = is_prose and len(content) > PROSE_TO_TELL and not is_workbook(content)
    start = (
        decode(content)[:PROSE_TO_TELL].rpartition("\n")[0].encode() if is_long_prose else content
    )
    records = opening.records_in(start, is_prose, [])
    return {given.header for each in islice(records, RECORDS_TO_TELL) for given in each.given}


def read(path: Path, game: str | None) -> Document:
    """Any kind of file. A roster's data is shared, so it must be copied to be changed."""
    if not is_roster(path):
        return read_source(path, shown(path), game)
    found = cached_read(path, shown(path), game, stamp_of(path))
    if isinstance(found, InputError):
        raise InputError(*found.details, warnings=found.warning_details)
    return found


@lru_cache(FILES_KEPT)
def cached_read(path: Path, name: str, game: str | None, _: Stamp) -> Document | InputError:
    try:
        return read_source(path, name, game)
    except InputError as error:
        if not guess_at(path).games:  # The fault may pass, as a lock does.
            raise
        return error.with_traceback(None)
