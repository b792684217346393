"""Who is in a draft: those that it lists, and those that it includes from other files."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import copy, deepcopy
from typing import Any

from fracas.core.combat.encounter import MOST_COMBATANTS
from fracas.core.errors import InputError
from fracas.core.text.names import fold
from fracas.core.text.words import listed
from fracas.files import Entry, Inheritance
from fracas.files.io.plain_data import Table, get, put
from fracas.files.schema.sides import ENEMIES, PARTY, is_friendly
from fracas.web.builder.draft import Draft
from fracas.web.builder.member import Member, folded, link_kinds, names_of, settle_sides
from fracas.web.builder.mentions import Mentions
from fracas.web.server.consent import NeedsConsent

SHEET_KEYS = ("from", "kind")
PLACING_KEYS = {"name", "at", "absent", "side"}  # They say nothing of someone who has left.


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
            for entry in singled_out(inheritance.included, {folded(e) for e in tables}):
                names, name = [*map(folded, tables)], fold(entry.name)
                own = tables.pop(names.index(name)) if name in names else {"name": entry.name}
                inherited = inheritance.of(own, entry)
                self.members.append(Member(own, inherited, entry.home[0].path.stem))
            self.members += [Member(own, inheritance.of(own)) for own in tables]
        link_kinds(self.members)
        settle_sides(self.members)

    def refresh(self, member: Member) -> None:
        """The sheet that it takes may have been edited since it was gathered."""
        if not member.included_from:
            with self.draft.folder.confined():
                inheritance = Inheritance(self.draft.game.name, self.draft.path, self.draft.data)
                member.inherited = inheritance.of(member.own)

    @property
    def included(self) -> list[Member]:
        return [each for each in self.members if each.included_from]

    def keep(self, member: Member) -> None:
        """List it in the draft after a change, unless it is included and amends nothing."""
        others = [each for each in self.listed("combatants") if each is not member.own]
        if member.included_from and len(member.own) == 1:
            put(self.draft.data, "combatants", others or None)
        elif len(others) == len(self.listed("combatants")):
            put(self.draft.data, "combatants", [*others, member.own])
        settle_sides(self.members)

    def renamed(self, member: Member) -> None:
        """With an included combatant's name, it would become an amendment to that one."""
        member.rename(names_of(self.included))
        self.mentions().follow(member)

    def mentions(self) -> Mentions:
        return Mentions(self.draft.data, self.members, self.keep)

    def add(self, table: Table) -> Member:
        return self.add_all([table])[0]

    def add_all(self, tables: list[Table]) -> list[Member]:
        """Each gets a free name, and if it has no side, that of the other players or monsters."""
        sides = {is_player: self.usual_side(is_player) for is_player in (True, False)}
        taken, newcomers = names_of(self.members), [Member(table, {}) for table in tables]
        link_kinds(newcomers)
        for member in newcomers:
            member.rename(taken)
            put(member.own, "side", get(member.own, "side") or sides[member.is_player])
            taken |= names_of([member])
        for member in newcomers:
            Mentions({}, newcomers, lambda _: None).follow(member)
        put(self.draft.data, "combatants", [*self.listed("combatants"), *tables])
        self.gather()
        added = set(map(id, tables))
        return [each for each in self.members if id(each.own) in added]

    def usual_side(self, is_player: bool) -> str | None:
        allies = [each for each in self.members if each.is_player] if is_player else self.foes
        return allies[-1].side if allies else None

    @property
    def foes(self) -> list[Member]:
        """Those who aren't on a side with the party, whether or not that has come yet."""
        ours = {fold(PARTY), *(fold(each.side) for each in self.members if each.is_player)}
        return [e for e in self.members if fold(e.side) not in ours and not is_friendly(e.side)]

    def pull(self, source: str, kind: str, is_player: bool) -> Member:
        """One more of a foe that is here already, or else a new entry that takes its sheet."""
        for member in self.foes:
            is_same = (
                get(member.own, "from") == source and member.value("kind", member.name) == kind
            )
            if is_same and not is_player and not member.is_absent:
                put(member.own, "count", min(member.count + 1, MOST_COMBATANTS))
                return member
        return self.add({"name": kind, "from": source} | ({"player": True} if is_player else {}))

    def copy(self, member: Member) -> Member:
        table = deepcopy(member.own)
        put(table, "at", None)
        put(table, "side", member.side)
        return self.add(table)

    def remove(self, member: Member, anyway: bool = False) -> None:
        place = [*map(id, self.listed("combatants"))].index(id(member.own))

        def remove(lineup: Lineup) -> None:
            with lineup.keeping_sheets():
                lineup.unlist([Member(lineup.listed("combatants")[place], {})])

        self.take_out(remove, anyway)

    def take_out(self, change: Callable[["Lineup"], None], anyway: bool) -> None:
        """What names those who leave goes with them. To ask first, it is tried on a copy."""
        if not anyway:
            trial = copy(self.draft)
            trial.data = deepcopy(trial.data)
            if lost := Lineup(trial).lost_by(change):
                raise NeedsConsent(f"That also removes {listed(lost)}. Go ahead?")
        self.lost_by(change)

    def lost_by(self, change: Callable[["Lineup"], None]) -> list[str]:
        before = self.mentions().known()
        change(self)
        self.gather()
        return self.mentions().drop(before - self.mentions().known())

    def unlist(self, members: list[Member]) -> None:
        gone = {id(each.own) for each in members}
        others = [each for each in self.listed("combatants") if id(each) not in gone]
        put(self.draft.data, "combatants", others or None)

    @contextmanager
    def keeping_sheets(self) -> Iterator[None]:
        """Whoever's sheet is taken out of the encounter in this block is left with a copy of it."""
        self.gather()
        before = {id(each.own): each for each in self.members if each.inherited}
        yield
        self.gather()
        for member in self.members:
            if not member.inherited and id(member.own) in before:
                self.write_out(before[id(member.own)])
        self.gather()

    def write_out(self, member: Member) -> None:
        """Give it a sheet of its own, in place of the one that it takes from elsewhere."""
        for key, value in deepcopy(member.values).items():
            put(member.own, key, None if fold(key) in SHEET_KEYS else value)
        member.inherited = {}

    def include(self, source: str) -> dict[str, str]:
        """Gives the new name, by the old, of each of the draft's own who had a newcomer's."""
        if source in self.listed("include"):
            return {}
        with self.draft.folder.confined():
            entries = Inheritance(self.draft.game.name, self.draft.path, {"include": source})
        newcomers = [Member(each.values, {}) for each in entries.included]
        new_names = names_of(newcomers)
        self.gather()
        clashing = [each for each in self.members if names_of([each]) & new_names]
        if twice := [each.name for each in clashing if each.included_from]:
            raise InputError(
                f"Another included file has {listed(twice)} already. "
                "Add those that you want one at a time, or stop including that file."
            )
        for member in clashing:
            member.rename(new_names | names_of(self.members))
            self.mentions().follow(member)
        put(self.draft.data, "include", [*self.listed("include"), source])
        self.gather()
        self.take_sides(newcomers)
        return {each.first_name: each.name for each in clashing}

    def take_sides(self, newcomers: list[Member]) -> None:
        """A bestiary may give each creature a side, and here they would fight one another."""
        names = names_of(newcomers)
        foes = self.foes
        friends = [each for each in self.members if each not in foes]
        for camp, usual in (foes, ENEMIES), (friends, PARTY):
            new = [each for each in camp if fold(each.name) in names]
            there = [each.side for each in camp if each not in new and not each.is_absent]
            if there or len({fold(each.side) for each in new}) > 1:
                side = there[-1] if there else usual
                for member in [each for each in new if fold(each.side) != fold(side)]:
                    put(member.own, "side", side)
                    put(self.draft.data, "combatants", [*self.listed("combatants"), member.own])
        self.gather()

    def exclude(self, source: str, anyway: bool = False) -> None:
        self.take_out(lambda lineup: lineup.stop_including(source), anyway)

    def stop_including(self, source: str) -> None:
        """Anyone of whom the draft says more than where they stand stays, as its own."""
        with self.keeping_sheets():
            placed = {id(e.own) for e in self.included if set(map(fold, e.own)) <= PLACING_KEYS}
            others = [each for each in self.listed("include") if each != source]
            put(self.draft.data, "include", others or None)
            self.gather()
            self.unlist([e for e in self.members if id(e.own) in placed and not e.included_from])


def singled_out(included: list[Entry], amended: set[str]) -> list[Entry]:
    """A `count` is listed one by one if the file amends any one of them."""
    entries: list[Entry] = []
    for entry in included:
        members = entry.members()
        is_split = fold(entry.name) not in amended and any(fold(m.name) in amended for m in members)
        entries += members if is_split else [entry]
    return entries
