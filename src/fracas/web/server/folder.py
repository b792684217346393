"""The folder being served. Every file name that comes from a browser passes through here."""

import os
import re
from contextlib import AbstractContextManager
from dataclasses import dataclass
from pathlib import Path

from fracas.core.combat.encounter import Encounter
from fracas.core.errors import InputError, os_errors_as
from fracas.core.text.names import can_be_shown, fold
from fracas.core.text.words import listed, quoted
from fracas.files import LARGEST_FILE, Document, load_document
from fracas.files.io.confinement import confined_to, is_inside, out_of_reach
from fracas.files.io.finding import (
    DOCUMENT_SUFFIXES,
    HOUSE_RULES_FILE,
    ROSTER_SUFFIXES,
    examples,
    is_roster,
    locate,
    numbered_names,
    with_home,
)
from fracas.files.io.safe_write import move_to_free_name, write_safely
from fracas.files.maps.map_file import EXPORT_SUFFIXES, PICTURE_SUFFIXES
from fracas.table.storage.save import SUFFIX
from fracas.web.server import rosters

DOCUMENTS = (".toml", ".json")
READABLE = (*DOCUMENTS, *ROSTER_SUFFIXES)
MAPS = (*EXPORT_SUFFIXES, *PICTURE_SUFFIXES)
KINDS = listed(list(READABLE), "or")
LONGEST_STEM = 60
# What some system forbids in a name, and the names that Windows keeps for devices.
UNSAFE = re.compile(r'[\x00-\x1f<>:"|?*]|^(?=(con|prn|aux|nul|com\d|lpt\d)(\.|$))', re.IGNORECASE)
NOT_IN_A_NAME = re.compile(r"[\\/]|^[.~]")
HOUSE_RULES = re.compile(r"house-rules ?(\([0-9]+\))?\.toml(\.txt|\.rtf)?", re.IGNORECASE)


@dataclass
class Folder:
    path: Path

    def __post_init__(self) -> None:
        self.path = Path(self.path).resolve()

    def encounters(self) -> list[str]:
        """Parties and bestiaries too, since they are files of the same kind."""
        names = self.names(*DOCUMENT_SUFFIXES)
        return [name for name in names if not name.startswith(HOUSE_RULES_FILE)]

    def tables_and_texts(self) -> list[str]:
        """Any of them might be a roster. Excel's lock files are left out."""
        names = filter(is_roster, self.names(*ROSTER_SUFFIXES))
        return [name for name in names if not name.startswith("~$")]

    def maps(self) -> list[str]:
        """Exports and pictures, by their names alone."""
        return self.names(*MAPS)

    def games_of(self, name: str) -> tuple[str, ...]:
        """Those that a roster's headers fit best."""
        return rosters.guess_at(self.resolve(name)).games if is_roster(name) else ()

    def saves(self) -> list[str]:
        """The one last played comes first."""
        times = {name: (self.path / name).stat().st_mtime_ns for name in self.names(SUFFIX)}
        return sorted(times, key=lambda name: -times[name])

    def names(self, *suffixes: str) -> list[str]:
        with os_errors_as(f"{self.path} can't be read", "Check the folder."):
            found = [each for each in self.path.iterdir() if each.name.lower().endswith(suffixes)]
            names = [each.name for each in found if is_inside(each, self.path) and each.is_file()]
        return sorted(names, key=str.casefold)

    def resolve(self, name: str) -> Path:
        """Where a file of that name is, or would be."""
        path = self.path / with_home(name.replace("\\", "/"), self.path)
        if not is_inside(path, self.path) or path.resolve() == self.path:
            raise out_of_reach(name)
        return path

    def name_of(self, path: Path) -> str:
        return path.relative_to(self.path).as_posix()

    def confined(self) -> AbstractContextManager[None]:
        return confined_to(self.path)

    def read(self, name: str, game: str | None = None) -> Document:
        """A file of the folder's, or a bundled example. `game` is for one that doesn't tell."""
        with self.confined():
            return rosters.read(locate(name), game)

    def load(self, name: str, party: Document | None = None, game: str | None = None) -> Encounter:
        with self.confined():
            return load_document(self.read(name, game), party)

    def free_name(self, stem: str, suffix: str) -> str:
        names = numbered_names(stem, suffix)
        return next(name for name in names if is_free(self.path / name))

    def upload(self, name: str, data: bytes) -> str:
        """Keep a file under the last part of its name, numbered if that is taken."""
        if not plain_name(name).endswith(READABLE):
            raise InputError(f"{quoted(name)} isn't a {KINDS} file, or a map. Upload one of those.")
        if len(data) > LARGEST_FILE:
            raise InputError(f"{quoted(name)} is past the limit of 5 MB for a file. Split it.")
        return self.keep(name, data)

    def keep(self, name: str, data: bytes) -> str:
        stem, suffix = split_name(plain_name(name))
        with os_errors_as(f"{quoted(name)} can't be written", "Check the folder."):
            kept = self.free_name(stem, suffix)
            write_safely(self.resolve(kept), data, replace=False)
        return kept


def plain_name(given: str) -> str:
    """The last part of an upload's name, as any system will take it."""
    path = Path(given.replace("\\", "/").rpartition("/")[2])
    stem = UNSAFE.sub("_", path.stem.strip(".~ "))[:LONGEST_STEM] or "upload"
    return stem + path.suffix.lower()


def split_name(name: str) -> tuple[str, str]:
    """Its stem and its extension, which is all of ".toml.txt"."""
    length = max(
        len(e) for e in (*DOCUMENT_SUFFIXES, Path(name).suffix) if name.lower().endswith(e.lower())
    )
    return name[: len(name) - length], name[len(name) - length :]


def is_a_map(name: str) -> bool:
    return name.lower().endswith(MAPS)


def is_an_export(name: str) -> bool:
    return name.lower().endswith(EXPORT_SUFFIXES)


def is_house_rules(name: str) -> bool:
    """As an editor or a browser may have named it, too."""
    return bool(HOUSE_RULES.fullmatch(name))


def check_file_name(name: str) -> None:
    is_unsafe = NOT_IN_A_NAME.search(name) or UNSAFE.search(name) or not can_be_shown(name)
    if is_unsafe or len(name) > 2 * LONGEST_STEM:
        raise InputError(f"{quoted(name)} won't do for a file. Use a few letters, digits and -.")


def move(old: Path, new: Path) -> None:
    """Never over another file."""
    with os_errors_as(f"{old.name} can't be moved", "Reload the page, and try again."):
        if new.exists() and new.samefile(old):  # This system ignores case.
            old.rename(new)
            return
        move_to_free_name(old, new)
        try:
            old.unlink(missing_ok=True)
        except OSError:
            new.unlink()
            raise


def is_free(path: Path) -> bool:
    return not os.path.lexists(path) and namesake(path) is None


def namesake(path: Path, but: Path | None = None) -> Path | None:
    """An example or a file that `include` or `from` may now mean by this one's bare name."""
    if path.suffix.lower() not in READABLE:
        return None
    beside = [each for each in path.parent.glob("*") if each.suffix.lower() in READABLE]
    others = (each for each in (*beside, *examples().values()) if each != but)
    return next((each for each in others if fold(each.stem) == fold(path.stem)), None)
