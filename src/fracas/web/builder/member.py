"""One entry of a draft, with what it inherits and the names that it goes by."""

from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from typing import Any

from fracas.core.combat.encounter import MOST_COMBATANTS
from fracas.core.errors import InputError
from fracas.core.sheets.ability_forms import LARGEST_SPACE
from fracas.core.sheets.forms import as_text
from fracas.core.sheets.values import read_truth, read_whole
from fracas.core.text.names import fold
from fracas.files.edit.editable_table import merged
from fracas.files.io.plain_data import Table, get, put
from fracas.files.schema.forms import usual_side
from fracas.files.schema.sides import Claim, Sides


@dataclass(eq=False)
class Member:
    """One entry. An included one's own table joins the file once it has something to amend."""

    own: Table
    inherited: Table
    included_from: str = ""
    borrowers: list[Table] = field(default_factory=list)  # The entries whose `kind` means this one.
    sides: dict[Claim, str] = field(default_factory=dict)  # As the loader would settle them.

    def __post_init__(self) -> None:
        self.first_name = self.name
        self.mentioned_as = self.name  # What goals, cues and the like call it.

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
        return self.sides.get(self.claim) or self.claim.side or usual_side(self.is_player)

    @property
    def claim(self) -> Claim:
        return Claim(str(self.value("side", "")).strip(), self.is_player, self.is_absent)

    @property
    def count(self) -> int:
        return self.figure("count", MOST_COMBATANTS)

    @property
    def size(self) -> int:
        """The side of the space that it fills."""
        return self.figure("squares", LARGEST_SPACE)

    @property
    def comes_later(self) -> bool:
        return bool(self.value("arrives"))

    def figure(self, key: str, most: int) -> int:
        """1 if it is at fault."""
        try:
            figure = read_whole(self.value(key, 1))
        except InputError:
            return 1
        return int(figure) if isinstance(figure, int | float) and 1 <= figure <= most else 1

    @property
    def names(self) -> list[str]:
        return self.names_if_called(self.name)

    def names_if_called(self, name: str) -> list[str]:
        return [name] if self.count == 1 else [f"{name} {n + 1}" for n in range(self.count)]

    def rename(self, taken: set[str]) -> None:
        """Number its name if that is taken. No one's sheet changes with its name."""
        names = (self.name if n == 1 else f"{self.name} ({n})" for n in count(1))
        name = next(e for e in names if taken.isdisjoint(map(fold, (e, *self.names_if_called(e)))))
        if name != self.name:
            put(self.own, "name", name)
        if get(self.own, "from") and not get(self.own, "kind") and name != self.first_name:
            put(self.own, "kind", self.first_name)
        for table in self.borrowers:
            if name and get(table, "kind") and fold(name) != folded(table, "kind"):
                put(table, "kind", name)


def names_of(members: list[Member]) -> set[str]:
    return {fold(each) for member in members for each in (member.name, *member.names)}


def link_kinds(members: list[Member]) -> None:
    """A `kind` with no `from` names another entry of the same file."""
    named = {fold(each.name): each for each in reversed(members) if each.name}
    for member in members:
        if member.value("from") is None and (lender := named.get(folded(member.own, "kind"))):
            lender.borrowers.append(member.own)


def folded(table: Table, key: str = "name") -> str:
    return fold(str(as_text(get(table, key, ""))))


def settle_sides(members: list[Member]) -> None:
    claims = list(dict.fromkeys(each.claim for each in members))
    sides, settled = Sides(claims), dict[Claim, str]()
    for claim in claims:
        with suppress(InputError):
            settled[claim] = sides.of(claim)
    for each in members:
        each.sides = settled
