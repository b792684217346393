"""An encounter as it stands in the builder, and the file that it is saved to."""

import re
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from fracas.core.combat.encounter import Encounter
from fracas.core.errors import InputError, Problem
from fracas.core.game.description import find_game
from fracas.core.map.grid import Square
from fracas.files import Document, OwnMap, game_of, load_document
from fracas.files.edit.editable_file import EditableFile
from fracas.files.io.confinement import EXAMPLES
from fracas.files.io.finding import HOUSE_RULES_FILE, is_roster, locate, numbered_names
from fracas.files.io.plain_data import Table, get, put
from fracas.files.schema.forms import forms_of
from fracas.files.schema.longhand import shortened_entry
from fracas.files.vary.keys import Keys
from fracas.files.vary.variation import Variation
from fracas.files.vary.write_variant import variant_data
from fracas.web.builder.other_files import check_names, check_new_name
from fracas.web.home.references import files_named
from fracas.web.server.draft_store import DraftStore, StoredDraft
from fracas.web.server.folder import LONGEST_STEM, MAPS, READABLE, Folder, check_file_name, is_free
from fracas.web.server.maps import maps_named
from fracas.web.server.rosters import Stamp, stamp_of


class Draft:
    def __init__(self, folder: Folder, game: str, data: Table, file: EditableFile) -> None:
        self.folder = folder
        self.game = find_game(game)
        self.data = data
        self.file = file
        self.beside = folder.path  # Where it will be saved, while it has no file.
        self.copy_of = ""
        self.left_out: tuple[Problem, ...] = ()  # The warnings of the roster that it came from.
        self.spare_squares: dict[str, list[Square]] = {}  # By name: those that a lower count left.
        self.store = DraftStore(folder, None, self.game.name)
        for key in ("combatants", "include"):
            if isinstance(value := get(data, key), dict | str):
                put(data, key, [value])
        self.saved = deepcopy(data)

    @classmethod
    def resume(cls, folder: Folder, name: str | None, game: str | None) -> "Draft":
        """The page for that file, or for a new encounter of that game, as it was left."""
        store = DraftStore(folder, name, game)
        stored = store.latest()
        try:
            draft = cls.open(folder, name, game) if name else cls.new(folder, game or "")
        except InputError:
            if stored is None:
                raise
            draft = cls.new(folder, stored.game)  # Its changes outlive the file.
        draft.store = store
        if stored:
            path = folder.resolve(stored.file) if stored.file else None
            draft.file = EditableFile(path, stored.original.encode("latin-1"))
            draft.game, draft.data, draft.saved = find_game(stored.game), stored.data, stored.saved
            draft.spare_squares = stored.spare_squares
        return draft

    @classmethod
    def new(cls, folder: Folder, game: str) -> "Draft":
        return cls(folder, game, {"game": find_game(game).name}, EditableFile())

    @classmethod
    def open(cls, folder: Folder, name: str, game: str | None = None) -> "Draft":
        """A file of the folder's, or else a copy of an example or a roster."""
        with folder.confined():
            path = locate(name, folder.path)
        if is_roster(path):
            return cls.of_roster(folder, folder.read(name, game))
        file, data = EditableFile.open(path)
        if path.parent == EXAMPLES:
            file.path = None
            name_examples(data)
        draft = cls(folder, game_of(data, path.name), data, file)
        draft.copy_of = "the example" * (path.parent == EXAMPLES)
        return draft

    @classmethod
    def of_roster(cls, folder: Folder, roster: Document) -> "Draft":
        game = roster.data["game"]
        data = {"game": game, "name": roster.path.stem} | deepcopy(roster.data)
        draft = cls(folder, game, data | {"combatants": tables_of(roster)}, EditableFile())
        draft.beside, draft.copy_of = roster.path.parent, roster.path.name
        draft.left_out = roster.warnings
        return draft

    @property
    def path(self) -> Path:
        """Its own file, or where that would be."""
        return self.file.path or self.beside / self.free_name()

    @property
    def name(self) -> str:
        """What errors call its file."""
        return self.folder.name_of(self.path)

    @property
    def is_changed(self) -> bool:
        return repr(self.data) != repr(self.saved)

    def free_name(self) -> str:
        """From the title."""
        words = re.findall(r"\w+", str(get(self.data, "name", "")).casefold())
        stem = "-".join(words)[:LONGEST_STEM] or f"{self.game.name}-encounter"
        names = numbered_names(stem, ".toml")
        return next(e for e in names if e != HOUSE_RULES_FILE and is_free(self.beside / e))

    def keep(self) -> None:
        """Have the changes that aren't saved on the disk, for `resume`."""
        if not self.is_changed:
            self.store.remove()
            return
        stored = StoredDraft(
            game=self.game.name,
            data=self.data,
            saved=self.saved,
            file=self.name if self.file.path else None,
            original=self.file.original.decode("latin-1"),
            spare_squares=self.spare_squares,
        )
        self.store.write(stored)

    def save(self, name: str = "", anyway: bool = False) -> str:
        """Under another name it is a copy, which is the one being edited from then on."""
        path = self.path
        if (name := name.strip()) and name != path.name:
            path = path.with_name(file_name(name))
        self.folder.resolve(self.folder.name_of(path))
        if not anyway and path == self.file.path:
            old, new = Document(path, self.saved), Document(path, self.data)
            check_names(self.folder, self.game.name, old, new)
        elif not anyway:
            check_new_name(self.folder, path)
        self.file.save(self.data, path)
        self.saved = deepcopy(self.data)
        self.store.remove()
        self.store = DraftStore(self.folder, self.name, None)
        return self.name

    def stamps(self) -> dict[Path, Stamp]:
        """They change with any file that it may rest on, the house rules too."""
        named = files_named(self.folder, Document(self.path, self.data))
        beside = {self.path.parent, *(each.parent for each in named)} - {EXAMPLES}
        found = {}
        for path in (each for folder in beside for each in folder.glob("[!.]*")):
            with suppress(InputError):
                if path.suffix.lower() in (*READABLE, *MAPS) or path in named:
                    found[path] = stamp_of(path)
        return found

    def own_map(self) -> OwnMap:
        """The first time after a file has changed is slow, and so is for a thread."""
        beside = self.file.path.parent if self.file.path else self.beside
        return maps_named(self.folder, beside, self.data)

    def frozen(self) -> "FrozenDraft":
        return FrozenDraft(self.folder, self.path, deepcopy(self.data))

    def load(self) -> Encounter:
        return FrozenDraft(self.folder, self.path, self.data).load()


@dataclass(frozen=True)
class FrozenDraft:
    """A draft as it stood at one moment, which can be sent to another process."""

    folder: Folder
    path: Path
    data: Table

    def load(self) -> Encounter:
        with self.folder.confined():
            return load_document(Document(self.path, self.data))

    def with_value(self, key: str, value: Any) -> "FrozenDraft":
        keys = Keys(self.load())
        return self.varied(Variation(keys).set(keys.find(key), value))

    def varied(self, variation: Variation) -> "FrozenDraft":
        return FrozenDraft(self.folder, self.path, variant_data(self.data, variation))


def tables_of(roster: Document) -> list[Table]:
    """Its combatants as a person would write them in TOML."""
    if gaps := [problem for each in roster.gaps.values() for problem in each.values()]:
        raise InputError(*gaps)
    form = forms_of(roster.data["game"]).combatant
    return [shortened_entry(form, each) for each in deepcopy(roster.data["combatants"])]


def file_name(name: str) -> str:
    check_file_name(name)
    if Path(name).suffix.lower() not in (".toml", ".json"):
        name += ".toml"
    if name.casefold() == HOUSE_RULES_FILE:
        raise InputError(f"{HOUSE_RULES_FILE} is kept for the house rules. Give another name.")
    return name


def name_examples(data: Table) -> None:
    """The files beside an example aren't beside its copy, which finds them by name instead."""
    if "include" in data:
        data["include"] = [name.removesuffix(".toml") for name in data["include"]]
    for entry in data["combatants"]:
        if "from" in entry:
            entry["from"] = entry["from"].removesuffix(".toml")
