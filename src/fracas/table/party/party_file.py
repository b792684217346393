"""A file with a party in it, whose sheets are changed with its comments and layout left alone."""

import copy
from collections.abc import Collection, Sequence
from contextlib import suppress
from datetime import date
from functools import cached_property
from pathlib import Path
from typing import Any

from fracas.core.combat.combatant import Combatant
from fracas.core.errors import InputError, os_errors_as
from fracas.core.live.between_fights import sheet_after
from fracas.core.live.saving import Data
from fracas.core.text.names import fold
from fracas.files import Document, for_game, load_document, recipe_of
from fracas.files.edit.editable_file import EditableFile
from fracas.files.io.confinement import EXAMPLES, is_in_reach, out_of_reach
from fracas.files.io.finding import is_roster
from fracas.files.io.plain_data import as_list, get, put
from fracas.files.schema.fields import fields_of
from fracas.files.schema.forms import forms_of
from fracas.files.schema.longhand import part_of, shortened, shortened_entry
from fracas.files.vary.variation import rewritten
from fracas.files.vary.write_variant import entry_for, folded
from fracas.table.party.homes import first_written_in
from fracas.table.party.origin import Sheets, plain_sheet
from fracas.table.state.saved_fight import opening_copy


class PartyFile:
    """One that exists is sound, since making it loads it. A change gives another, to `save`."""

    def __init__(self, path: Path, file: EditableFile, data: Data) -> None:
        self.path, self.file, self.data = path, file, data
        file.keeps_remarks = True
        self.encounter = load_document(Document(path, data))
        self.work = opening_copy(self.encounter, seed=0)
        self.form = self.work.setup.engine.sheet_form
        self.named = {fold(each.name): each for each in self.work.fight.combatants}

    @classmethod
    def open(cls, path: Path, game: str | None = None) -> "PartyFile":
        """One that is only ever included may not name its `game`."""
        if not is_in_reach(path):
            raise out_of_reach(path.name)
        if path.parent == EXAMPLES or is_roster(path):
            raise InputError(
                f"{path.name} is a roster or an example, which is never written to. "
                "Save a copy as a .toml file, or settle a fight, which makes one."
            )
        file, data = EditableFile.open(path)
        return cls(path, file, for_game(Document(path, data), game).data)

    @cached_property
    def included(self) -> "PartyFile | None":
        """Those whom it includes, as they would be if it amended nothing."""
        if get(self.data, "include"):
            data = dict(self.data)
            put(data, "combatants", None)
            with suppress(InputError):
                return PartyFile(self.path, self.file, data)
        return None

    @property
    def party(self) -> list[Combatant]:
        """The player characters, and those on their side who aren't only there to be summoned."""
        everyone = self.work.fight.combatants
        sides = {each.entrant.side for each in everyone if each.entrant.player}
        present = {each.name for each in self.encounter.combatants}
        ours = (each for each in everyone if each.entrant.side in sides)
        return [each for each in ours if each.entrant.player or each.name in present]

    @property
    def history(self) -> list[Data]:
        return as_list(get(self.data, "history", []))

    def has(self, name: str) -> bool:
        return fold(name) in self.named

    def one(self, name: str) -> Combatant:
        return self.named[fold(name)]

    def sheet(self, name: str) -> Data:
        return plain_sheet(sheet_after(self.work.live, self.work.fight, self.one(name)))

    def figures(self) -> list[str]:
        """The keys that hold one number or truth, with those that a fight changes first."""
        simple = [e.key for e in fields_of(self.form).fields if e.kind in ("int", "number", "bool")]
        usual = (*self.form.harm_keys, *self.form.totals)
        return ["health", *sorted(simple, key=lambda key: key not in usual)]

    def changed(
        self,
        sheets: Sheets,
        logged: Sequence[Data] = (),
        unlogged: Collection[str] = (),
        joining: Sequence[Data] = (),
        leaving: Collection[str] = (),
    ) -> "PartyFile":
        """With those sheets, more of history or less (by id), and entries added or taken out."""
        data = copy.deepcopy(self.data)
        for name, sheet in sheets.items():
            self.rewrite(data, self.one(name).name, sheet)
        entries = as_list(get(data, "combatants", []))
        gone = {*map(fold, leaving)}
        if self.included:  # An amendment may have nothing left to say.
            gone |= {folded(each, "name") for each in entries if len(each) == 1}
        if gone:
            put(data, "combatants", [e for e in entries if folded(e, "name") not in gone] or None)
        if joining:
            entries = [shortened_entry(forms_of(self.encounter.game).combatant, e) for e in joining]
            put(data, "combatants", [*as_list(get(data, "combatants", [])), *entries])
        history = [each for each in self.history if get(each, "id") not in unlogged]
        history += [{"on": date.today().isoformat(), **each} for each in logged]
        if history != self.history:
            put(data, "history", history or None)
        return PartyFile(self.path, copy.copy(self.file), data)

    def check_unchanged(self) -> None:
        with os_errors_as(f"{self.path.name} can't be read", "Check the folder, and try again."):
            self.file.check_unchanged(self.path)

    def save(self) -> None:
        """Whole or not at all, and only over the file as it was read."""
        self.check_unchanged()
        self.file.save(self.data, self.path)

    def group_of(self, name: str) -> str:
        """The name of the `count` in this file that it is one of, if any."""
        entry = recipe_of(self.encounter).sources[self.one(name).name]
        is_a_member = fold(entry.name) != fold(name)
        return entry.name if is_a_member and first_written_in(entry) == self.path else ""

    def single_out(self, data: Data, group: str) -> None:
        """Each of a `count` gets an entry, with the group's name as its kind."""
        self.part_from(data, group)
        sources, entries = recipe_of(self.encounter).sources, []
        members = [e for e in self.work.fight.combatants if sources[e.name].name == group]
        for table in as_list(get(data, "combatants", [])):
            if folded(table, "name") != fold(group):
                entries.append(table)
                continue
            for number, one in enumerate(members, start=1):
                entries.append(entry := copy.deepcopy(table))
                put(entry, "name", one.name)
                put(entry, "count", None)
                if get(table, "kind") is None:
                    put(entry, "kind", group)
                    put(entry, "from", get(table, "from", ""))
                if get(table, "at") is not None:
                    put(entry, "at", list(one.at))
                if disguise := get(table, "disguise"):
                    put(entry, "disguise", f"{disguise} {number}")
        put(data, "combatants", entries)

    def rewrite(self, data: Data, name: str, new: Data) -> None:
        old, entry = self.sheet(name), recipe_of(self.encounter).sources[name]
        if not (keys := [key for key in old | new if old.get(key) != new.get(key)]):
            return
        if group := self.group_of(name):
            self.single_out(data, group)
        own_keys = {"health", *self.form.harm_keys}  # No one takes these from another.
        if not own_keys.issuperset(keys):
            self.part_from(data, name)
        table = entry_for(name, data)
        borrows = bool(get(table, "from", get(table, "kind")))
        beneath = entry.original.values if entry.original else {}
        if entry.home[0].path != self.path:
            beneath = entry.values
        included = self.included.sheet(name) if self.included and self.included.has(name) else None
        for key in keys:
            value = self.as_written(key, get(table, key), old.get(key), new.get(key))
            if included is not None and included.get(key) == new.get(key):
                value = None  # Left in, it would hide any later edit of the included file.
            elif key in {*beneath, *(included or ())} or (borrows and key not in own_keys):
                value = self.covering(name, key, old, value)
                if value is None and key in beneath:
                    value = ""  # Only a key that reads this as none will load.
                if value is None:
                    self.write_out(table, old, new)
                    return
            put(table, key, value)

    def as_written(self, key: str, written: Any, old: Any, new: Any) -> Any:
        """Things that stay in a list stay as the file has them."""
        field = part_of(fields_of(self.form), key)
        are_lists = isinstance(old, list) and isinstance(new, list)
        if are_lists and len(new) != len(old) == len(as_list(written or [])):
            kept = dict(zip(map(repr, old), as_list(written), strict=True))
            return [kept.get(repr(each)) or shortened(field, [each])[0] for each in new]
        return None if new is None else rewritten(field, written, old, new)

    def covering(self, name: str, key: str, old: Data, value: Any) -> Any:
        """Leaving a key out would bring back the one that the entry takes from elsewhere."""
        if isinstance(old.get(key), dict) and isinstance(value, dict) and key in self.form.totals:
            return {inner: 0 for inner in old[key] if get(value, inner) is None} | value
        if value is not None:
            return value
        if key == "health":
            return self.one(name).entrant.full_health
        if key.startswith("current_"):
            return old.get(key.removeprefix("current_"))
        return self.form.model_fields[key].default

    def part_from(self, data: Data, name: str) -> None:
        """Those who take their sheet from that one's mustn't gain or lose with it."""
        for table in as_list(get(data, "combatants", [])):
            other = folded(table, "name")
            takes_it = get(table, "from") is None and folded(table, "kind") == fold(name)
            if takes_it and other != fold(name):
                sheet = self.sheet(other if other in self.named else f"{other} 1")
                self.write_out(table, sheet, sheet)

    def write_out(self, table: Data, old: Data, new: Data) -> None:
        for key in old | new:
            put(table, key, self.as_written(key, get(table, key), old.get(key), new.get(key)))
        put(table, "from", "")
