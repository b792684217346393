"""One fight's SQLite file. It knows of steps and a cursor, and nothing of what is in them."""

import json
import os
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from itertools import chain
from pathlib import Path, PurePath
from threading import RLock
from typing import Any, NamedTuple
from urllib.parse import quote

from fracas.core.errors import InputError, Problem, Remedy, os_problem
from fracas.core.text.shell import as_argument, for_shell
from fracas.files.io.safe_write import writing_safely

FORMAT = 4
SUFFIX = ".fracas"
SQLITE = b"SQLite format 3\0"
APPLICATION_ID = int.from_bytes(b"frcs")
# Opening checks this many of the latest steps, so that it takes no longer as a fight goes on.
STEPS_CHECKED = 50
SECONDS_TO_WAIT = 15

SCHEMA = f"""
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {FORMAT};
CREATE TABLE facts (key TEXT PRIMARY KEY, data BLOB NOT NULL);
CREATE TABLE steps (number INTEGER PRIMARY KEY, command BLOB NOT NULL, state BLOB NOT NULL);
"""
BEGINNING = "SELECT data, state FROM facts, steps WHERE key = 'ground' AND number = 0"


class Beginning(NamedTuple):
    """What tells one fight from another. Only a migration changes any of it."""

    format: int
    ground: bytes
    state: bytes


class SaveError(InputError):
    """A save can't be read or written. It is as it was before."""


def pack(data: Any) -> bytes:
    """zlib's checksum is what finds damage."""
    return zlib.compress(json.dumps(data, separators=(",", ":")).encode())


def header_of(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(100)


def uri_of(path: PurePath) -> str:
    """It opens only what exists. `as_uri` makes a host of a share's server, and SQLite has none."""
    return f"file:{quote(os.fsencode(path), safe='')}?mode=rw"


def looks_like_a_save(path: Path) -> bool:
    with suppress(OSError, ValueError):
        return path.suffix == SUFFIX or (path.is_file() and header_of(path).startswith(SQLITE))
    return False


class Save:
    def __init__(self, path: Path) -> None:
        """Nothing is written to a file until it has shown itself to be a sound save."""
        self.path = path
        self.lock = RLock()  # A program may use it from any thread.
        self.is_closed = False
        self.place = path.absolute()
        self.beginning: Beginning | None = None
        self.connection, self.stamp = self.connect(), self.stamp_now()
        try:
            with self.transaction(write=False):
                self.check_steps(STEPS_CHECKED)
        except BaseException:
            self.close()
            raise

    @staticmethod
    def create(path: Path, facts: dict[str, Any], step: object, state: object) -> None:
        """It appears whole or not at all, and never in place of another file."""
        rows = [(key, pack(data)) for key, data in facts.items()]
        try:
            with (
                writing_safely(path, replace=False) as new,
                closing(sqlite3.connect(new)) as connection,
                connection,
            ):
                connection.executescript(SCHEMA)
                connection.executemany("INSERT INTO facts VALUES (?, ?)", rows)
                connection.execute("INSERT INTO steps VALUES (0, ?, ?)", (pack(step), pack(state)))
        except FileExistsError:
            fix, name = Remedy.RESUME_OR_SAVE_ELSEWHERE, for_shell(as_argument(path))
            raise SaveError(Problem(f"{path} exists already.", fix, subject=name)) from None
        except (OSError, sqlite3.Error) as error:
            cause = f"{path} can't be written ({getattr(error, 'strerror', None) or error})."
            raise SaveError(Problem(cause, Remedy.SAVE_ELSEWHERE)) from None

    def connect(self) -> sqlite3.Connection:
        self.check_header()
        with self.explained():
            connection = sqlite3.connect(
                uri_of(self.place.resolve()),
                uri=True,
                isolation_level=None,
                timeout=SECONDS_TO_WAIT,
                check_same_thread=False,
            )
            connection.execute("PRAGMA fullfsync = ON")  # Or macOS stops at the drive's cache.
            return connection

    def stamp_now(self) -> tuple[int, int, int]:
        try:
            status = self.place.stat()
        except OSError:
            raise SaveError(
                f"{self.path} has been moved or deleted. Put it back, or open it where it is now."
            ) from None
        return status.st_ino, status.st_mtime_ns, status.st_size

    def keep_up(self) -> None:
        """Another window may have written to the file, or someone may have replaced it."""
        if (stamp := self.stamp_now()) != self.stamp:
            old, self.connection = self.connection, self.connect()
            old.close()
            self.stamp = stamp

    def check_same_fight(self) -> None:
        now = Beginning(self.format, *self.connection.execute(BEGINNING).fetchone() or (b"", b""))
        was = self.beginning or now
        if now != was and not (now.format > was.format and now.state == was.state):
            raise SaveError(f"{self.path} has been replaced by another fight. Open it again.")
        self.beginning = now

    def close(self) -> None:
        with self.lock:
            self.is_closed = True
            self.connection.close()

    def check_header(self) -> None:
        try:
            header = header_of(self.place)
        except OSError as error:
            problem = os_problem(error, f"{self.path} can't be read", "Check the path.")
            raise SaveError(problem) from None
        if not header.startswith(SQLITE) or int.from_bytes(header[68:72]) != APPLICATION_ID:
            raise SaveError(Problem(f"{self.path} is not a fracas save.", Remedy.START_A_SAVE))
        if (version := int.from_bytes(header[60:64])) > FORMAT:
            raise SaveError(
                f"{self.path} is from a newer fracas (format {version}, and this reads {FORMAT}). "
                "Upgrade to open it."
            )

    def check_steps(self, latest: int = -1) -> None:
        """Read the facts and that many steps, by default all, to be sure that they are sound."""
        if latest < 0 and self.connection.execute("PRAGMA quick_check").fetchone() != ("ok",):
            raise self.damaged()
        steps = self.connection.execute(
            "SELECT command, state FROM steps ORDER BY number DESC LIMIT ?", (latest,)
        )
        for row in chain(self.connection.execute("SELECT data FROM facts"), steps):
            for blob in row:
                self.unpack(blob, parse=False)

    def damaged(self) -> SaveError:
        return SaveError(f"{self.path} is damaged, and has been left as it is. Use a copy, if any.")

    def unpack(self, blob: Any, parse: bool = True) -> Any:
        try:
            text = zlib.decompress(blob)
            return json.loads(text) if parse else text
        except (zlib.error, TypeError, ValueError):
            raise self.damaged() from None

    @contextmanager
    def explained(self) -> Iterator[None]:
        try:
            yield
        except UnicodeDecodeError:
            raise self.damaged() from None
        except sqlite3.Error as error:
            code = getattr(error, "sqlite_errorcode", 0) & 0xFF
            if code in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR):
                cause = "the disk is full or failing. Free some space"
            elif code in (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_PERM):
                cause = "it or its folder is read-only. Copy it to where you can write"
            elif code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
                cause = "another program is holding it. Let that finish"
            else:
                raise self.damaged() from None
            raise SaveError(
                f"{self.path} can't be written: {cause}, and try again. Every earlier step is safe."
            ) from None

    @contextmanager
    def transaction(self, write: bool) -> Iterator[None]:
        """A writer has the file to itself, so two windows take turns and lose nothing."""
        with self.lock, self.explained():
            if self.is_closed:
                raise SaveError(f"{self.path} has been closed. Open it again to go on.")
            self.keep_up()
            self.connection.execute("BEGIN IMMEDIATE" if write else "BEGIN")
            try:
                self.check_same_fight()
                yield
                self.connection.execute("COMMIT")
                if write:
                    self.stamp = self.stamp_now()
            finally:
                if self.connection.in_transaction:
                    self.connection.execute("ROLLBACK")

    @property
    def format(self) -> int:
        return int(self.connection.execute("PRAGMA user_version").fetchone()[0])

    def upgrade(self, facts: dict[str, Any]) -> None:
        """The format's number is part of the transaction, so it changes only with these facts."""
        for key, data in facts.items():
            self.set_fact(key, data)
        self.connection.execute(f"PRAGMA user_version = {FORMAT}")

    def fact_keys(self) -> list[str]:
        return [key for (key,) in self.connection.execute("SELECT key FROM facts")]

    def one(self, query: str, key: object) -> Any:
        row = self.connection.execute(query, (key,)).fetchone()
        return self.unpack(row and row[0])

    def fact(self, key: str) -> Any:
        return self.one("SELECT data FROM facts WHERE key = ?", key)

    def set_fact(self, key: str, data: Any) -> None:
        self.connection.execute("INSERT OR REPLACE INTO facts VALUES (?, ?)", (key, pack(data)))

    def state(self, number: int) -> Any:
        return self.one("SELECT state FROM steps WHERE number = ?", number)

    def step(self, number: int) -> Any:
        return self.one("SELECT command FROM steps WHERE number = ?", number)

    def packed_steps(self, last: int) -> list[bytes]:
        query = "SELECT command FROM steps WHERE number <= ? ORDER BY number"
        return [blob for (blob,) in self.connection.execute(query, (last,))]

    def has_step(self, number: int) -> bool:
        query = "SELECT 1 FROM steps WHERE number = ?"
        return self.connection.execute(query, (number,)).fetchone() is not None

    def drop_steps_after(self, number: int) -> None:
        self.connection.execute("DELETE FROM steps WHERE number > ?", (number,))

    def add_step(self, number: int, step: object, state: object) -> None:
        self.connection.execute(
            "INSERT INTO steps VALUES (?, ?, ?)", (number, pack(step), pack(state))
        )
