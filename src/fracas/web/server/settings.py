"""What the table remembers between runs, in one hidden file that only its owner can read."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, Field, ValidationError

from fracas.core.errors import InputError, Remedy, os_errors_as
from fracas.files.io.safe_write import write_safely

NAME = ".fracas-table"
FORMAT = 1

Token = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{22,}$")]


def new_token() -> str:
    """128 bits, which still makes a QR code that scans from across a table."""
    return secrets.token_urlsafe(16)


class Seat(BaseModel):
    token: Token
    label: str
    combatants: tuple[str, ...]
    enemies: dict[str, tuple[str, ...]] = {}  # Those that the GM has let it play, by the fight.
    own_dice: bool = False


class Versioned(BaseModel):
    format: int


class Settings(Versioned):
    gm: Token
    tv: Token
    seats: list[Seat] = []
    fight: str | None = None  # The save that every screen shows.
    origin: str | None = None  # The encounter that it was started from,
    origin_digest: str | None = None  # and what that held then.
    turn_seconds: int = 0  # For the timer, if there is one.
    party: str | None = None  # The file of the party that Home judges for, and that phones show.
    day: list[str] = []  # The encounters that the GM has put in a row,
    rests: list[str] = []  # and the rest before each, or "".


class SettingsFile:
    """The file is read again when it changes, so two servers on one folder agree."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / NAME
        self.stamp = self.stamp_now()
        if self.stamp is None:
            self.write(Settings(format=FORMAT, gm=new_token(), tv=new_token()))
        else:
            self.latest = self.read()

    @property
    def current(self) -> Settings:
        if (stamp := self.stamp_now()) != self.stamp:
            self.stamp = stamp
            with suppress(InputError):  # Damage mid-game must not lock the group out.
                self.latest = self.read()
        return self.latest

    @contextmanager
    def changing(self) -> Iterator[Settings]:
        """Nothing changes unless it reaches the disk."""
        draft = self.current.model_copy(deep=True)
        yield draft
        self.write(draft)

    def stamp_now(self) -> tuple[int, int, int] | None:
        try:
            status = self.path.stat()
        except OSError:
            return None
        return status.st_ino, status.st_mtime_ns, status.st_size

    def read(self) -> Settings:
        try:
            data = self.path.read_bytes()
            if Versioned.model_validate_json(data).format > FORMAT:
                raise InputError(f"{self.path} is from a newer fracas. Upgrade to use this folder.")
            return Settings.model_validate_json(data)
        except (OSError, ValidationError) as error:
            cause = error.strerror if isinstance(error, OSError) else "it is damaged"
            raise InputError(
                f"{self.path} can't be read ({cause}). Delete it to get new links and seats. "
                "Your encounters and fights aren't in it."
            ) from None

    def write(self, settings: Settings) -> None:
        content = settings.model_dump_json(indent=2).encode()
        with os_errors_as(f"{self.path.parent} can't be written to", Remedy.FREE_SPACE):
            write_safely(self.path, content, replace=True, mode=0o600)
        self.latest, self.stamp = settings, self.stamp_now()
