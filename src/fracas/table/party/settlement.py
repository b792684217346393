"""Writes what a fight did to the party into its file, once, or takes that back."""

import hashlib
import tomllib
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from fracas.core.errors import InputError, os_errors_as
from fracas.core.live.saving import Data
from fracas.core.text.names import fold, look_up
from fracas.core.text.words import listed, quoted
from fracas.files.edit.editable_file import EditableFile, check_suffix
from fracas.files.io.finding import numbered_names
from fracas.files.io.plain_data import get, spelling
from fracas.files.schema.forms import forms_of
from fracas.files.schema.longhand import shortened_entry
from fracas.table.party.changes import Change, Route, changes, value_in, with_value
from fracas.table.party.origin import Origin, Sheets, as_it_ended, seen_from, sheets_in, told
from fracas.table.party.party_file import PartyFile
from fracas.table.state.saved_fight import SavedFight
from fracas.table.views.export import summoned_by, who

NEW_FILE = "my-party"
BYTES = "latin-1"  # JSON holds only text, and this gives back any bytes.


@dataclass
class Part:
    """What is to be done to one file."""

    file: PartyFile
    names: list[str]
    changes: list[Change] = field(default_factory=list)
    logged: list[Data] = field(default_factory=list)
    unlogged: list[str] = field(default_factory=list)
    joining: list[Data] = field(default_factory=list)
    leaving: list[str] = field(default_factory=list)

    def result(self) -> PartyFile:
        sheets = {name: self.file.sheet(name) for name in self.names}
        for each in self.changes:
            if each.is_taken:
                sheets[each.who] = with_value(
                    self.file.form, sheets[each.who], each.route, each.new, each.place
                )
        return self.file.changed(sheets, self.logged, self.unlogged, self.joining, self.leaving)

    def fault_with(self, changes: list[Change]) -> str:
        try:
            Part(self.file, self.names, changes).result()
        except InputError as error:
            return str(error)
        return ""

    def find_faults(self) -> None:
        """A change is a clash too if the file, as it now is, wouldn't load with it."""
        for name in self.names if self.fault_with(self.changes) else ():
            own = [each for each in self.changes if each.who == name and each.is_taken]
            if fault := self.fault_with(own):
                guilty = [e for e in own if not self.fault_with([o for o in own if o is not e])]
                for each in guilty or own:
                    each.is_a_clash, each.is_taken, each.fault = True, None, fault


class Settlement:
    """Nothing is written until it is accepted. With no `parts`, there is nothing to do.

    The fight's id goes into the file's history in the same write as its changes, so a kill at any
    point leaves a file that says truly whether it has had them.
    """

    def __init__(self, saved: SavedFight, undo: bool = False, into: Path | None = None) -> None:
        self.saved, self.is_an_undo = saved, undo
        self.work, self.origin = as_it_ended(saved), Origin.read(saved)
        self.revision, self.folder = saved.cursor.revision, saved.save.path.parent
        self.ended = sheets_in(self.work, list(self.origin.began))
        if not self.ended:
            raise InputError(f"{self.work.setup.name} has no party. Mark each one `player = true`.")
        self.parts: list[Part] = []
        self.notes: list[str] = []
        self.settled_in: list[Path] = []
        if into is not None:
            self.move_to(into)
        homes, homeless = self.homes()
        for home, names in homes.items():
            file = PartyFile.open(self.folder / home, self.work.setup.game)
            if self.is_settled_in(file, home):
                self.settled_in.append(file.path)
                if undo:
                    self.parts.append(self.undoing(file, home))
            elif not undo:
                self.parts.append(self.doing(file, names, may_join=into is not None))
        if homeless and not undo:
            self.parts.append(self.doing(self.new_file(homeless, into), homeless))
        for part in self.parts:
            part.find_faults()
        if not undo:
            self.note_how_it_stands()

    def note_how_it_stands(self) -> None:
        if self.parts and not self.work.fight.over:
            self.notes.append("The fight isn't over. This settles it as it stands.")
        if self.settled_in and self.origin.ended not in ({}, self.ended):
            self.notes.append("The fight has changed since. Take that back, and settle it again.")

    def move_to(self, path: Path) -> None:
        origin, home = self.origin, seen_from(self.saved.save.path, path)
        if not path.exists():
            if self.is_an_undo:
                raise InputError(f"{path} isn't there. Name the file that it was settled into.")
            check_suffix(path)
            origin.came_from |= {name: Path(old).name for name, old in origin.homes.items()}
            origin.homes = {}
            return
        for old in [each for each in origin.written if not (self.folder / each).exists()]:
            origin.follow(old, home)  # It has been renamed by hand.
        origin.homes = dict.fromkeys(self.ended, home)

    def homes(self) -> tuple[dict[str, list[str]], list[str]]:
        """Who goes to each file, and who has none. One who joined the fight goes with the rest."""
        origin, homes, homeless = self.origin, defaultdict(list), []
        for name in self.ended:
            home = origin.homes.get(name)
            if home is None and name not in origin.began:
                home = next(iter(origin.homes.values()), None)
            if home is not None and (self.folder / home).is_file():
                homes[home].append(name)
                continue
            if home is not None:
                origin.came_from[name] = f"{Path(home).name}, which isn't there"
            homeless.append(name)
        return homes, homeless

    def is_settled_in(self, file: PartyFile, home: str) -> bool:
        """Clearing a history by hand unsettles nothing, but putting back the old file does."""
        if any(get(each, "id") == self.origin.id for each in file.history):
            return True
        before = self.origin.written.get(home, {}).get("before", {})
        return self.origin.is_done and any(
            file.has(name) and file.sheet(name) != sheet for name, sheet in before.items()
        )

    def unsettled(self, history: list[Data]) -> list[Data]:
        """This fight, and those that led to it and aren't in that history."""
        own = {"id": self.origin.id, "what": told(self.work), "began": self.origin.began}
        fights, ids = [*self.origin.earlier, own], [get(each, "id") for each in history]
        return fights[max((n + 1 for n, e in enumerate(fights) if e["id"] in ids), default=0) :]

    def began(self, history: list[Data]) -> Sheets:
        sheets = dict(self.ended)
        for fight in reversed(self.unsettled(history)):
            sheets |= fight["began"]
        return sheets

    def entry(self, name: str, sheet: Data) -> Data:
        one = self.work.named[name]
        return who(one) | self.work.seat(one).own_part | sheet

    def new_file(self, names: list[str], path: Path | None) -> PartyFile:
        paths = (self.folder / name for name in numbered_names(NEW_FILE, ".toml"))
        path, began = path or next(each for each in paths if not each.exists()), self.began([])
        entries = [self.entry(name, began[name]) for name in names]
        entries += summoned_by(self.work, [self.work.named[name] for name in names])
        sources = [*dict.fromkeys(filter(None, map(self.origin.came_from.get, names)))]
        use = "as the party" if len(names) == len(self.ended) else "in their place"
        self.notes.append(
            f"{listed(names)} came from {listed(sources or ['no file'])}, and so will go into a "
            f"new file, {path.name}. Use that {use} from now on."
        )
        game = self.work.setup.game
        entries = [shortened_entry(forms_of(game).combatant, each) for each in entries]
        data = {"game": game, "name": "My party", "combatants": entries}
        return PartyFile(path, EditableFile(), data)

    def doing(self, file: PartyFile, names: list[str], may_join: bool = False) -> Part:
        part, began = (
            Part(file, [name for name in names if file.has(name)]),
            self.began(file.history),
        )
        part.logged = [{"what": e["what"], "id": e["id"]} for e in self.unsettled(file.history)]
        for name in names:
            if file.has(name):
                sheets = began[name], self.ended[name], file.sheet(name)
                part.changes += changes(file.form, name, *sheets)
            elif may_join or name not in self.origin.began:
                part.joining.append(self.entry(name, self.ended[name]))
                self.notes.append(f"{name} joins the party in {file.path.name}.")
            else:
                self.notes.append(f"{name} is no longer in {file.path.name}, and is left out.")
        for group in filter(None, dict.fromkeys(file.group_of(e.who) for e in part.changes)):
            self.notes.append(f"Each {group} gets an entry of its own, in place of the `count`.")
        return part

    def undoing(self, file: PartyFile, home: str) -> Part:
        if (written := self.origin.written.get(home)) is None:
            raise InputError(
                f"This fight was settled from another save: a later fight's, or a copy of this "
                f"one. Take it back there, or edit {file.path.name}."
            )
        part = Part(file, [name for name in written["after"] if file.has(name)])
        part.unlogged = written["ids"]
        for name in part.names:
            sheets = written["after"][name], written["before"][name], file.sheet(name)
            part.changes += changes(file.form, name, *sheets)
        for name, sheet in written.get("joined", {}).items():
            if file.has(name) and file.sheet(name) == sheet:
                part.leaving.append(name)
        return part

    def note_that_it_is_done(self) -> None:
        """For a save that was killed once the file had been written."""
        origin = self.origin
        if not (self.parts or self.is_an_undo or origin.is_done) and origin.written:
            origin.is_done = True
            origin.write(self.saved)

    @property
    def changes(self) -> list[Change]:
        return [each for part in self.parts for each in part.changes]

    def find(self, key: str) -> Change:
        return look_up(key, {each.key: each for each in self.changes}, "change")

    def amend(self, key: str, text: str) -> None:
        """Gives a value of the GM's own, to a key such as "Brannoc.purse.gp"."""
        for each in self.changes:
            if fold(each.key) == fold(key):
                self.set(each.who, each.route, value_of(text))
                return
        names = {name: name for part in self.parts for name in part.names}
        steps = [step.strip() for step in key.split(".")]
        # A name may have a full stop in it.
        folded = [fold(".".join(steps[:n])) for n in range(len(steps))]
        length = max((n for n, e in enumerate(folded) if e in map(fold, names)), default=1)
        name = look_up(".".join(steps[:length]), names, "member of the party")
        if len(steps) == length:
            raise InputError(f"{quoted(key)} names no key. Write it as in {name}.health.")
        self.set(name, tuple(steps[length:]), value_of(text))

    def set(self, name: str, route: Route, value: Any) -> None:
        """It is refused if the file wouldn't load with it."""
        part = next(each for each in self.parts if name in each.names)
        form, sheet = part.file.form, part.file.sheet(name)
        keys = {key: key for key in ("health", *form.model_fields)}
        spelt: Route = (look_up(route[0], keys, "key"),)
        for step in route[1:]:
            table = value_in(form, sheet, spelt)
            spelt += (spelling(table, step) if isinstance(table, dict) else step,)
        change = Change(name, spelt, value_in(form, sheet, spelt), value)
        old = next((each for each in part.changes if each.key == change.key), None)
        wanted = [change if e is old else e for e in part.changes] + [change] * (old is None)
        read = value_in(form, replace(part, changes=wanted).result().sheet(name), spelt)
        if isinstance(value, str) and isinstance(read, int):  # Such as "1,200", or "yes".
            change.new = read
        if old is None:
            part.changes.append(change)
        else:  # A page's tick boxes hold on to it.
            old.new, old.is_taken = change.new, True

    def check_decided(self) -> None:
        if clashes := [each.key for each in self.changes if each.is_taken is None]:
            raise InputError(f"The file has changed {listed(clashes)} too. Choose which to keep.")

    def accept(self) -> None:
        self.check_decided()
        with self.saved.reading():
            if self.saved.cursor.revision != self.revision:
                raise InputError("The fight has moved on in another window. Look at it again.")
        results = [(part, part.result()) for part in self.parts]
        for part in self.parts:  # Or the save would forget what another window has written.
            part.file.check_unchanged()
        origin = self.origin
        origin.is_done = False
        if not self.is_an_undo:
            origin.ended = self.ended
            for part, result in results:
                home = seen_from(self.saved.save.path, result.path)
                origin.homes |= dict.fromkeys(
                    [*part.names, *(e["name"] for e in part.joining)], home
                )
                origin.written[home] = record_of(part, result)
        origin.write(self.saved)
        for part, result in results:
            if not (self.is_an_undo and self.restore(part)):
                result.save()
        if not self.is_an_undo:
            origin.is_done = True
            origin.write(self.saved)

    def restore(self, part: Part) -> bool:
        """To the very byte, if the file is untouched since and the GM takes it all back."""
        file, path = part.file.file, part.file.path
        written = self.origin.written[seen_from(self.saved.save.path, path)]
        proposed = self.undoing(part.file, seen_from(self.saved.save.path, path))
        if written["digest"] != digest_of(file.original) or part.changes != proposed.changes:
            return False
        with os_errors_as(f"{path.name} can't be written", "Check the folder, and try again."):
            file.overwrite(path, written["original"].encode(BYTES))
        return True


def record_of(part: Part, result: PartyFile) -> Data:
    """All that it takes to undo it."""
    file, path = part.file.file, result.path
    original = file.original or file.bytes_for(part.file.data, path)
    return {
        "before": {name: part.file.sheet(name) for name in part.names},
        "after": {name: result.sheet(name) for name in part.names},
        "joined": {each["name"]: result.sheet(each["name"]) for each in part.joining},
        "ids": [each["id"] for each in part.logged],
        "original": original.decode(BYTES),
        "digest": digest_of(file.bytes_for(result.data, path)),
    }


def digest_of(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def value_of(text: str) -> Any:
    """As a file would read it, where words need no quotes and nothing at all takes the key out."""
    with suppress(ValueError, RecursionError):
        return tomllib.loads(f"value = {text.replace('−', '-')}")["value"]
    return text.strip() or None
