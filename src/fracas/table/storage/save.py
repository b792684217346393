"""One fight's SQLite file. It knows of steps and a cursor, and nothing of what is in them."""

import json
import os
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from itertools import chain
from pathlib import Path
from typing import Any

from fracas.core.errors import InputError
from fracas.core.live.play import Data

FORMAT = 1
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


class SaveError(InputError):
    """A save can't be read or written. It is as it was before."""


def pack(data: Any) -> bytes:
    """zlib's checksum is what finds damage."""
    return zlib.compress(json.dumps(data, separators=(",", ":")).encode())


def header_of(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(100)


def looks_like_a_save(path: Path) -> bool:
    with suppress(OSError, ValueError):
        return path.suffix == SUFFIX or (path.is_file() and header_of(path).startswith(SQLITE))
    return False


class Save:
    def __init__(self, path: Path) -> None:
        """Nothing is written to a file until it has shown itself to be a sound save."""
        self.path = path
        self.check_header()
        with self.explained():
            self.connection = sqlite3.connect(
                f"{path.resolve().as_uri()}?mode=rw",
                uri=True,
                isolation_level=None,
                timeout=SECONDS_TO_WAIT,
            )
        try:
            with self.transaction(write=False):
                self.check_steps(STEPS_CHECKED)
        except BaseException:
            self.close()
            raise

    @classmethod
    def create(cls, path: Path, facts: dict[str, Any], command: Data, state: Data) -> "Save":
        """It appears whole or not at all, and never in place of another file."""
        draft = path.with_name(f".{path.name}.{os.getpid()}.new")
        try:
            draft.write_bytes(b"")
            with closing(sqlite3.connect(draft)) as connection, connection:
                connection.executescript(SCHEMA)
                rows = [(key, pack(data)) for key, data in facts.items()]
                connection.executemany("INSERT INTO facts VALUES (?, ?)", rows)
                connection.execute(
                    "INSERT INTO steps VALUES (0, ?, ?)", (pack(command), pack(state))
                )
            put_in_place(draft, path)
        except FileExistsError:
            raise SaveError(
                f"{path} exists already. Resume it with `fracas play {path}`, or save elsewhere."
            ) from None
        except (OSError, sqlite3.Error) as error:
            cause = getattr(error, "strerror", None) or error
            raise SaveError(
                f"{path} can't be written ({cause}). Use --save to put it elsewhere."
            ) from None
        finally:
            with suppress(OSError):
                draft.unlink()
        return cls(path)

    def close(self) -> None:
        self.connection.close()

    def check_header(self) -> None:
        try:
            header = header_of(self.path)
        except OSError as error:
            raise SaveError(
                f"{self.path} can't be read ({error.strerror}). Check the path."
            ) from None
        if not header.startswith(SQLITE) or int.from_bytes(header[68:72]) != APPLICATION_ID:
            raise SaveError(f"{self.path} is not a fracas save. `fracas play FILE` makes one.")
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
        with self.explained():
            self.connection.execute("BEGIN IMMEDIATE" if write else "BEGIN")
            try:
                yield
                self.connection.execute("COMMIT")
            finally:
                if self.connection.in_transaction:
                    self.connection.execute("ROLLBACK")

    def one(self, query: str, key: object) -> Any:
        row = self.connection.execute(query, (key,)).fetchone()
        return self.unpack(row and row[0])

    def fact(self, key: str) -> Any:
        return self.one("SELECT data FROM facts WHERE key = ?", key)

    def set_fact(self, key: str, data: Any) -> None:
        self.connection.execute("INSERT OR REPLACE INTO facts VALUES (?, ?)", (key, pack(data)))

    def state(self, number: int) -> Any:
        return self.one("SELECT state FROM steps WHERE number = ?", number)

    def command(self, number: int) -> Any:
        return self.one("SELECT command FROM steps WHERE number = ?", number)

    def commands(self, last: int) -> list[Data]:
        return list(map(self.unpack, self.packed_commands(last)))

    def packed_commands(self, last: int) -> list[bytes]:
        query = "SELECT command FROM steps WHERE number <= ? ORDER BY number"
        return [blob for (blob,) in self.connection.execute(query, (last,))]

    def has_step(self, number: int) -> bool:
        query = "SELECT 1 FROM steps WHERE number = ?"
        return self.connection.execute(query, (number,)).fetchone() is not None

    def drop_steps_after(self, number: int) -> None:
        self.connection.execute("DELETE FROM steps WHERE number > ?", (number,))

    def put_step(self, number: int, command: Data, state: Data) -> None:
        """Any that were undone make way for it."""
        self.drop_steps_after(number - 1)
        self.connection.execute(
            "INSERT INTO steps VALUES (?, ?, ?)", (number, pack(command), pack(state))
        )


def put_in_place(draft: Path, path: Path) -> None:
    try:
        os.link(draft, path)
    except FileExistsError:
        raise
    except OSError:  # A memory stick, say, which has no links.
        path.touch(exist_ok=False)
        draft.replace(path)
