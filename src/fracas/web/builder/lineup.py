"""Who is in a draft: those that it lists, and those that it includes from other files."""

from copy import deepcopy
from dataclasses import dataclass
from itertools import count
from typing import Any

from fracas.core.errors import InputError
from fracas.core.sheets.forms import as_text
from fracas.core.sheets.values import read_truth, read_whole
from fracas.core.text.names import fold
from fracas.files import Entry, Inheritance
from fracas.files.edit.editable_table import merged
from fracas.files.io.plain_data import Table, get, put
from fracas.files.schema.forms import MOST_COMBATANTS, usual_side
from fracas.web.builder.draft import Draft

SHEET_KEYS = ("from", "kind")


@dataclass(eq=False)
class Member:
    """One entry. An included one's own table joins the file once it has something to amend."""

    own: Table
    inherited: Table
    included_from: str = ""

    def value(self, key: str, default: Any = None) -> Any:
        return get(self.own, key, get(self.inherited, key, default))

    @property
    def values(self) -> Table:
        return merged(self.inherited, self.own)

    @property
    def name(self) -> str:
        return " ".join(str(self.value("name", "")).split())

    @property
    def is_player(self) -> bool:
        return read_truth(self.value("player")) is True

    @property
    def is_absent(self) -> bool:
        return read_truth(self.value("absent")) is True

    @property
    def side(self) -> str:
        return str(self.value("side", usual_side(self.is_player)))

    @property
    def count(self) -> int:
        try:
            count = read_whole(self.value("count", 1))
        except InputError:
            return 1
        is_sound = isinstance(count, int | float) and 1 <= count <= MOST_COMBATANTS
        return int(count) if is_sound else 1

    @property
    def names(self) -> list[str]:
        if self.count == 1:
            return [self.name]
        return [f"{self.name} {number + 1}" for number in range(self.count)]


class Lineup:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.members: list[Member] = []
        self.gather()

    def listed(self, key: str) -> list[Any]:
        found = get(self.draft.data, key)
        return found if isinstance(found, list) else []

    def gather(self) -> None:
        """Faults are passed over here, so that a file that has them can still be mended."""
        tables = [each for each in self.listed("combatants") if isinstance(each, dict)]
        self.members = []
        with self.draft.folder.confined():
            inheritance = Inheritance(self.draft.game.name, self.draft.path, self.draft.data)
            for entry in singled_out(inheritance.included, {folded_name(each) for each in tables}):
                names, name = [*map(folded_name, tables)], fold(entry.name)
                own = tables.pop(names.index(name)) if name in names else {"name": entry.name}
                inherited = inheritance.of(own, entry)
                self.members.append(Member(own, inherited, entry.home[0].path.stem))
            self.members += [Member(own, inheritance.of(own)) for own in tables]

    def keep(self, member: Member) -> None:
        """List it in the draft after a change, unless it is included and amends nothing."""
        others = [each for each in self.listed("combatants") if each is not member.own]
        if member.included_from and len(member.own) == 1:
            put(self.draft.data, "combatants", others or None)
        elif len(others) == len(self.listed("combatants")):
            put(self.draft.data, "combatants", [*others, member.own])

    def keep_sheet(self, member: Member, old_name: str) -> None:
        """`from` finds a sheet by the entry's name, unless `kind` says whose it is."""
        if get(member.own, "from") and not get(member.own, "kind") and member.name != old_name:
            put(member.own, "kind", old_name)

    def add(self, table: Table) -> Member:
        return self.add_all([table])[0]

    def add_all(self, tables: list[Table]) -> list[Member]:
        """Each gets a free name, and if it has no side, that of the other players or monsters."""
        sides = {is_player: self.usual_side(is_player) for is_player in (True, False)}
        taken = self.taken_names()
        for table in tables:
            member = Member(table, {})
            put(table, "name", free_among(taken, member.name))
            put(table, "side", get(table, "side") or sides[member.is_player])
            taken |= {fold(each) for each in (member.name, *member.names)}
        put(self.draft.data, "combatants", [*self.listed("combatants"), *tables])
        self.gather()
        added = set(map(id, tables))
        return [each for each in self.members if id(each.own) in added]

    def usual_side(self, is_player: bool) -> str | None:
        allies = [each for each in self.members if each.is_player == is_player]
        players_sides = {fold(each.side) for each in self.members if each.is_player}
        sides = [e.side for e in allies if is_player or fold(e.side) not in players_sides]
        return sides[-1] if sides else None

    def taken_names(self) -> set[str]:
        return {fold(each) for member in self.members for each in (member.name, *member.names)}

    def pull(self, source: str, kind: str, is_player: bool) -> Member:
        """One more of a creature that is here already, or else a new entry that takes its sheet."""
        for member in self.members:
            is_same = get(member.own, "from") == source and member.name == kind
            if is_same and not is_player and not member.is_absent:
                put(member.own, "count", min(member.count + 1, MOST_COMBATANTS))
                return member
        table: Table = {"name": free_among(self.taken_names(), kind), "from": source}
        if table["name"] != kind:
            table["kind"] = kind
        return self.add(table | ({"player": True} if is_player else {}))

    def copy(self, member: Member) -> Member:
        table = deepcopy(member.own)
        put(table, "at", None)
        if get(table, "from"):
            put(table, "kind", get(table, "kind", member.name))
        put(table, "side", member.side)
        return self.add(table)

    def remove(self, member: Member) -> None:
        others = [each for each in self.listed("combatants") if each is not member.own]
        put(self.draft.data, "combatants", others or None)
        self.gather()

    def write_out(self, member: Member) -> None:
        """Give it a sheet of its own, in place of the one that it takes from elsewhere."""
        for key, value in member.values.items():
            put(member.own, key, None if fold(key) in SHEET_KEYS else value)
        member.inherited = {}

    def include(self, source: str) -> None:
        if source not in self.listed("include"):
            put(self.draft.data, "include", [*self.listed("include"), source])
            self.gather()

    def exclude(self, source: str) -> None:
        """The entries that amended its combatants go with them."""
        amending = [each.own for each in self.members if each.included_from]
        put(self.draft.data, "include", [e for e in self.listed("include") if e != source] or None)
        self.gather()
        for member in list(self.members):
            if not member.included_from and any(member.own is each for each in amending):
                self.remove(member)


def free_among(taken: set[str], name: str) -> str:
    names = (name if number == 1 else f"{name} ({number})" for number in count(1))
    return next(each for each in names if fold(each) not in taken)


def folded_name(table: Table) -> str:
    return fold(str(as_text(get(table, "name", ""))))


def singled_out(included: list[Entry], amended: set[str]) -> list[Entry]:
    """A `count` is listed one by one if the file amends any one of them."""
    entries: list[Entry] = []
    for entry in included:
        members = entry.members()
        is_split = fold(entry.name) not in amended and any(fold(m.name) in amended for m in members)
        entries += members if is_split else [entry]
    return entries
