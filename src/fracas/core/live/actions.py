"""How something that a person can do describes itself, for a parser, a menu or a form."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum
from typing import Any


class Kind(Enum):
    COMBATANT = "NAME"
    COMBATANTS = "NAMES"
    CHOICE = "CHOICE"
    NUMBER = "N"
    SQUARE = "X Y"
    WORD = "WORD"
    PHRASE = "WORDS"  # As far as the next keyword.
    TEXT = "TEXT"  # All the rest of the line.
    FLAG = ""


@dataclass(frozen=True)
class Slot:
    """One argument. Those with no `keyword` come first, in order."""

    name: str
    kind: Kind
    keyword: str = ""
    optional: bool = False
    label: str = ""
    choices: Callable[[Any], Sequence[str]] = lambda actor: ()
    gm_only: bool = False  # A ruling, which a player on their own phone can't give.
    map_tells: bool = False  # So on a grid, giving it is a ruling.

    @property
    def usage(self) -> str:
        shown = self.kind not in (Kind.CHOICE, Kind.WORD, Kind.PHRASE, Kind.TEXT)
        label = self.label or self.name.upper()
        words = f"{self.keyword} {self.kind.value if shown else label}".strip()
        return f"[{words}]" if self.optional or self.keyword else words


def one_of(name: str, *choices: str, optional: bool = False) -> Slot:
    return Slot(
        name, Kind.CHOICE, label="|".join(choices), optional=optional, choices=lambda actor: choices
    )


@dataclass(frozen=True)
class Action:
    """A game's is run as `run(fight, actor, **slots)`. A slot that is left out isn't passed."""

    name: str
    help: str
    run: Callable[..., object]
    slots: tuple[Slot, ...] = ()

    @property
    def stands_alone(self) -> bool:
        return all(slot.optional or slot.keyword for slot in self.slots)

    @property
    def usage(self) -> str:
        return " ".join([self.name, *(slot.usage for slot in self.slots)])
