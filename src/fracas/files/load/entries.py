"""A combatant as a file writes it, not yet checked, and how one entry amends another."""

from dataclasses import dataclass, field, replace
from functools import reduce
from pathlib import Path
from typing import Any

from fracas.core.combat.encounter import MOST_COMBATANTS
from fracas.core.errors import Place, Problem
from fracas.core.text.names import fold
from fracas.files.io.documents import Document

# The keys that say who an entry is and where, which a fight's amendment doesn't take back.
WHO_AND_WHERE = {"name", "side", "player", "count", "at", "absent", "from", "kind"}


@dataclass
class Entry:
    """One `[[combatants]]` table. Each key remembers the file and the entry that gave it."""

    home: tuple[Document, str | int]
    values: dict[str, Any] = field(default_factory=dict)
    origins: dict[str, tuple[Document, str | int]] = field(default_factory=dict)
    group: str = ""  # The name it shared with others, if it was one of a `count`.
    files: tuple[Path, ...] = ()  # Those that it was included by way of.
    original: "Entry | None" = None  # As it was before its `amendments`.
    amendments: tuple["Entry", ...] = ()

    @property
    def name(self) -> str:
        name = self.values.get("name")
        return name if isinstance(name, str) else ""

    def place(self, steps: str = "") -> Place:
        document, label = self.origins.get(steps.partition(".")[0], self.home)
        return document.place(label, steps)

    def place_of_key(self, key: str) -> Place:
        return replace(self.place(key), key=key)

    def adds_to_a_sheet_that_has(self, key: str, other: str) -> bool:
        """Whether it gives `key` itself, and takes `other` from an entry beneath it."""
        given = [self.origins[each] for each in (key, other) if each in self.values]
        return len(given) == 2 and given[0] is self.home and given[1] is not self.home

    def gaps(self) -> list[Problem]:
        """What a roster's row left blank, and no other entry has filled in."""
        homes = {(id(document), label): document for document, label in self.origins.values()}
        return [
            problem
            for (_, label), document in homes.items()
            for key, problem in document.gaps.get(label, {}).items()
            if key not in self.origins or self.origins[key][0] is document
        ]

    def under(self, other: "Entry") -> "Entry":
        """This entry with another's keys laid over it. Tables merge, unless one is emptied."""
        values = dict(self.values)
        for key, value in other.values.items():
            if value and isinstance(value, dict) and isinstance(values.get(key), dict):
                replaced = {fold(inner) for inner in value}
                value = {k: v for k, v in values[key].items() if fold(k) not in replaced} | value
            values[key] = value
        origins = self.origins | other.origins
        return replace(other, values=values, origins=origins, group=other.group or self.group)

    def amended_by(self, other: "Entry") -> "Entry":
        return replace(
            self.under(other),
            files=self.files,
            original=self.original or self,
            amendments=(*self.amendments, other),
        )

    def amendment(self, files: frozenset[Path]) -> "Entry | None":
        """All that those files changed in it, as one entry."""
        made = [each for each in self.amendments if each.home[0].path in files]
        return reduce(Entry.under, made).without(WHO_AND_WHERE) if made else None

    def unamended(self, files: frozenset[Path]) -> "Entry":
        """As it would be without that amendment."""
        if self.original is None or (amendment := self.amendment(files)) is None:
            return self
        others = [each for each in self.amendments if each.home[0].path not in files]
        own = reduce(Entry.under, others, self.original)
        # With any harm that the amended sheet had no room for.
        keys = {*amendment.values, "health", *(own.values.keys() - self.values.keys())}
        entry = self.without(keys).under(own.without(own.values.keys() - keys))
        return replace(entry, group=self.group)

    def without(self, keys: set[str]) -> "Entry":
        values = {key: value for key, value in self.values.items() if key not in keys}
        return Entry(self.home, values, {key: self.origins[key] for key in values})

    def members(self) -> list["Entry"]:
        """Each of a `count` as an entry of its own, so that one of them can be amended."""
        count, at = self.values.get("count"), self.values.get("at")
        disguise = self.values.get("disguise")
        if not isinstance(count, int) or not 1 < count <= MOST_COMBATANTS:
            return []
        if at is not None and (not isinstance(at, list) or len(at) != count):
            return []
        return [
            replace(
                self,
                values={**self.values, "name": f"{self.name} {n + 1}", "count": 1}
                | ({"at": at[n]} if at else {})
                | ({"disguise": f"{disguise} {n + 1}"} if disguise else {}),
                group=self.name,
            )
            for n in range(count)
        ]


def amended(included: list[Entry], own: list[Entry]) -> list[Entry]:
    """An entry with the name of an included combatant, or of one of a `count`, amends it."""
    entries, own = amend(included, own)
    names = {fold(entry.name) for entry in own}
    singled_out: list[Entry] = []
    for entry in entries:
        members = entry.members() if own and len(singled_out) <= MOST_COMBATANTS else []
        singled_out += members if any(fold(each.name) in names for each in members) else [entry]
    singles = {fold(entry.name) for entry in singled_out if entry.group}
    entries, repeated = amend(singled_out, [each for each in own if fold(each.name) in singles])
    return entries + repeated + [each for each in own if fold(each.name) not in singles]


def amend(entries: list[Entry], own: list[Entry]) -> tuple[list[Entry], list[Entry]]:
    """The entries as amended, each at most once, and those of `own` that amend none."""
    entries, rest = list(entries), []
    indexes = {fold(e.name): index for index, e in enumerate(entries) if e.name}
    for entry in own:
        index = indexes.pop(fold(entry.name), None)
        if index is None:
            rest.append(entry)
        else:
            entries[index] = entries[index].amended_by(entry.without({"name"}))
    return entries, rest
